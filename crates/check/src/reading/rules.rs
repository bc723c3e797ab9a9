//! Which number answers which part. A part's answer is the first of these that exists:
//!
//! 1. The last candidate that showed the number which the user gave.
//! 2. The only candidate after the part's label on a line, or the first there if that is right.
//! 3. The candidate that the evidence points to, if it points to a part for every candidate left.
//! 4. The only candidate of all, if only one part is in question.
//!
//! Otherwise the user must be asked, unless nothing suggests that the program answers the part.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::series::Series;
use super::{Reader, Reading, Told};
use crate::report::Number;

/// What is known of one part's answer.
pub enum Finding {
    Placed(Reader),
    /// Nothing suggests that the program answers it.
    Absent,
    /// The user says that the program does not answer it.
    Disowned,
    /// The program's only answer is to this other part.
    AnswersInstead(usize),
    /// It may be any of these, or none.
    Unclear(Vec<Number>),
}

/// The index in [`Reading::series`] of each part's answer.
pub(super) type Answers = BTreeMap<usize, usize>;

impl Reading {
    pub fn finding(&self, part: usize) -> Finding {
        let answers = self.answers();
        if let Some(&index) = answers.get(&part) {
            let place = self.series[index].place.clone();
            return Finding::Placed(Reader { place, separator: self.separator });
        }
        if self.told.get(&part) == Some(&Told::NoAnswer) {
            return Finding::Disowned;
        }
        let choices = self.choices(part, &answers);
        let is_accounted_for = choices.is_empty() && !self.labels.contains(&part);
        match answers.keys().next() {
            Some(&other) if is_accounted_for && self.focus.part.is_some() => {
                Finding::AnswersInstead(other)
            }
            Some(_) if is_accounted_for => Finding::Absent,
            _ => Finding::Unclear(choices),
        }
    }

    pub fn has_candidates_left(&self) -> bool {
        !self.candidates_left(&self.answers()).is_empty()
    }

    /// The candidates that rule 3 would have to pair off, if they are few enough for that.
    pub(super) fn pairable_candidates(&self) -> Vec<usize> {
        let is_settled = self.focus.part.is_some_and(|part| self.answers().contains_key(&part));
        let answers = self.told_or_labelled();
        let left = self.candidates_left(&answers);
        if is_settled || left.len() > self.parts_left(&answers).len() {
            return Vec::new();
        }
        left
    }

    /// The parts that neither the user, nor a label, nor the evidence so far points to.
    pub(super) fn parts_without_evidence(&self) -> Vec<usize> {
        let mut parts = self.parts_left(&self.told_or_labelled());
        parts.retain(|&part| !self.has_evidence_for(part));
        parts
    }

    fn answers(&self) -> Answers {
        let mut answers = self.told_or_labelled();
        if let Some(pairs) = self.paired_off(&answers) {
            answers.extend(pairs);
        }
        if let Some((part, index)) = self.only_candidate(&answers) {
            answers.insert(part, index);
        }
        answers
    }

    fn told_or_labelled(&self) -> Answers {
        let mut answers = Answers::new();
        for (&part, &told) in &self.told {
            if let Told::Answer(value) = told
                && let Some(index) = self.that_showed(value, part, &answers)
            {
                answers.insert(part, index);
            }
        }
        for part in self.parts_left(&answers) {
            if let Some(index) = self.after_label(part, &answers) {
                answers.insert(part, index);
            }
        }
        answers
    }

    /// Rule 1. A stub's constant is no candidate, but the user may well say that it is the answer.
    fn that_showed(&self, value: i128, part: usize, answers: &Answers) -> Option<usize> {
        let matching =
            self.untaken(answers).filter(|&index| self.series[index].first_value() == value);
        // Two parts can have the same answer on one grid, so the other part's place comes last.
        matching.max_by_key(|&index| {
            let series = &self.series[index];
            let may_be_this_part = series.answers_instead_of(part).is_none();
            (series.is_candidate, may_be_this_part, series.first.label == Some(part))
        })
    }

    /// Rule 2.
    fn after_label(&self, part: usize, answers: &Answers) -> Option<usize> {
        let are_labels_ignored = self.focus.has_line && self.focus.part.is_some();
        if are_labels_ignored {
            return None;
        }
        let mut labelled = self.candidates_left(answers);
        labelled.retain(|&index| self.series[index].first.label == Some(part));
        labelled.retain(|&index| !self.series[index].place.is_in_log());
        let (&index, others) = labelled.split_first()?;
        let series = &self.series[index];

        if series.is_always_right_for(part) {
            // In `Part 2: 51 (from column 3)`, the other candidates only add to the answer.
            let is_on_its_line =
                |&other: &usize| self.series[other].first.line == series.first.line;
            let leads_the_others =
                series.first.is_next_to_label && others.iter().all(is_on_its_line);
            return (others.is_empty() || leads_the_others).then_some(index);
        }
        (others.is_empty() && !self.may_be_no_answer(series, part)).then_some(index)
    }

    /// Whether a wrong number after the label of `part` may be something other than its answer.
    fn may_be_no_answer(&self, series: &Series, part: usize) -> bool {
        if series.answers_instead_of(part).is_some() {
            return true;
        }
        let mut candidates = self.series.iter().filter(|other| other.is_candidate);
        // In `46 (part 1), 51 (part 2) in all`, each label is for the number before it.
        let comes_before_the_labels =
            |other: &Series| other.first.line == series.first.line && other.first.label.is_none();
        if candidates.clone().any(comes_before_the_labels) {
            return true;
        }
        // `Part 1 took 18302 steps` may be a statistic, if the right answer is printed elsewhere.
        // A bare `Part 1: 18302` is the answer whatever else is printed.
        let has_words = !series.first.is_next_to_label || series.first.has_a_noun;
        has_words && candidates.any(|other| other.is_always_right_for(part))
    }

    /// Rule 3.
    fn paired_off(&self, answers: &Answers) -> Option<Answers> {
        let parts_left = self.parts_left(answers);
        let mut pairs = Answers::new();
        for index in self.candidates_left(answers) {
            let part = *self.evident_parts.get(&index)?;
            // If both parts have labels, an answer under the other one's is a mix-up.
            let label = self.series[index].first.label;
            let is_swapped =
                label.is_some_and(|label| label != part) && self.has_labelled_candidate(part);
            if is_swapped || !parts_left.contains(&part) || pairs.contains_key(&part) {
                return None;
            }
            pairs.insert(part, index);
        }
        Some(pairs)
    }

    pub(super) fn has_labelled_candidate(&self, part: usize) -> bool {
        self.series.iter().any(|series| series.is_candidate && series.first.label == Some(part))
    }

    /// Rule 4.
    fn only_candidate(&self, answers: &Answers) -> Option<(usize, usize)> {
        let only_part = self.parts.iter().copied().exactly_one().ok();
        let part = self.focus.part.or(only_part)?;
        if !answers.is_empty() || self.told.contains_key(&part) {
            return None;
        }
        let index = self.candidates_left(answers).into_iter().exactly_one().ok()?;
        (!self.series[index].place.is_in_log()).then_some((part, index))
    }

    pub(super) fn untaken(&self, answers: &Answers) -> impl Iterator<Item = usize> {
        (0..self.series.len()).filter(|index| !answers.values().contains(index))
    }

    pub(super) fn candidates_left(&self, answers: &Answers) -> Vec<usize> {
        self.untaken(answers).filter(|&index| self.series[index].is_candidate).collect()
    }

    /// The parts that have no answer yet, and of which the user has said nothing.
    fn parts_left(&self, answers: &Answers) -> Vec<usize> {
        let is_left = |part: &usize| !answers.contains_key(part) && !self.told.contains_key(part);
        self.parts.iter().copied().filter(is_left).collect()
    }
}
