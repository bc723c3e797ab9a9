//! Which number answers which part. A part's answer is the first of these that exists:
//!
//! 1. The last candidate that showed the number which the user gave.
//! 2. The only candidate after the part's label on a line.
//! 3. The candidate that the evidence points to, if it points to a part for every candidate left.
//! 4. The only candidate of all, if only one part is in question.
//!
//! Otherwise the user must be asked, unless nothing suggests that the program answers the part.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::series::Series;
use super::{Line, Reader, Reading, Told};
use crate::report::Number;

/// The most numbers that the user is given to choose from.
const MAX_CHOICES: usize = 6;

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
type Answers = BTreeMap<usize, usize>;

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
        if self.focus.has_line && self.focus.part.is_some() {
            return None;
        }
        let left = self.candidates_left(answers);
        let is_labelled =
            |series: &Series| series.first.label == Some(part) && !series.place.is_in_log();
        let index =
            left.iter().copied().filter(|&it| is_labelled(&self.series[it])).exactly_one().ok()?;
        let series = &self.series[index];
        if series.is_always_right_for(part) {
            return Some(index);
        }
        if series.answers_instead_of(part).is_some() || self.line_starts_with_a_candidate(series) {
            return None;
        }
        // `Part 1 visited 18302 states` is no wrong answer if the right one is printed elsewhere.
        let is_right_elsewhere =
            left.iter().any(|&other| self.series[other].is_always_right_for(part));
        (series.first.is_next_to_label || !is_right_elsewhere).then_some(index)
    }

    /// In `46 (part 1), 51 (part 2) in all`, each label is for the number before it.
    fn line_starts_with_a_candidate(&self, labelled: &Series) -> bool {
        let mut on_its_line =
            self.series.iter().filter(|other| other.first.line == labelled.first.line);
        on_its_line.any(|other| other.is_candidate && other.first.label.is_none())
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

    /// The numbers that could be `part`'s answer: every candidate that is left over, and each number
    /// that is printed as an answer would be. If there are many, the likeliest are kept.
    fn choices(&self, part: usize, answers: &Answers) -> Vec<Number> {
        let are_all_constant = !self.follows_the_grid();
        let mut indices = self.untaken(answers).collect_vec();
        indices.retain(|&index| {
            let series = &self.series[index];
            are_all_constant
                || series.is_candidate
                || series.first.label == Some(part)
                || self.looks_like_an_answer(index, answers)
        });
        // Likeliest last. The sort is stable, so later numbers beat earlier ones.
        indices.sort_by_key(|&index| {
            let series = &self.series[index];
            (
                series.is_always_right_for(part),
                series.first.label == Some(part),
                series.is_candidate,
            )
        });
        let likeliest =
            indices.into_iter().rev().unique_by(|&index| self.series[index].first_value());
        let mut choices = Vec::new();
        for index in likeliest.take(MAX_CHOICES).sorted() {
            let series = &self.series[index];
            choices.push(Number { value: series.first_value(), line: series.first.line.clone() });
        }
        choices
    }

    /// Whether a number ends a line that begins with the same words as the line of an answer does,
    /// as `Teil 2: 0` does after `Teil 1: 46`. Until an answer is found, any candidate may be one.
    fn looks_like_an_answer(&self, index: usize, answers: &Answers) -> bool {
        let line = &self.series[index].first.line;
        let ends_its_line = self.series.get(index + 1).is_none_or(|next| next.first.line != *line);
        if !ends_its_line {
            return false;
        }
        let models = if answers.is_empty() {
            self.candidates_left(answers)
        } else {
            answers.values().copied().collect()
        };
        let mut model_lines = models.iter().map(|&model| &self.series[model].first.line);
        if model_lines.clone().contains(line) {
            return false;
        }
        model_lines.any(|model| {
            model.stream == line.stream && self.opening_words(model) == self.opening_words(line)
        })
    }

    /// The words before the first whole number on `line`.
    fn opening_words(&self, line: &Line) -> Option<&str> {
        let first = self.series.iter().find(|series| series.first.line == *line)?;
        Some(&first.first.words)
    }

    fn untaken(&self, answers: &Answers) -> impl Iterator<Item = usize> {
        (0..self.series.len()).filter(|index| !answers.values().contains(index))
    }

    fn candidates_left(&self, answers: &Answers) -> Vec<usize> {
        self.untaken(answers).filter(|&index| self.series[index].is_candidate).collect()
    }

    /// The parts that have no answer yet, and of which the user has said nothing.
    fn parts_left(&self, answers: &Answers) -> Vec<usize> {
        let is_left = |part: &usize| !answers.contains_key(part) && !self.told.contains_key(part);
        self.parts.iter().copied().filter(is_left).collect()
    }
}
