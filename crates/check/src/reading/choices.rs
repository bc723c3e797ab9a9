//! The numbers that the user is asked to choose from, when the rules settle nothing. If there is
//! none, nothing suggests that the program answers the part.

use itertools::Itertools;

use super::rules::Answers;
use super::series::Series;
use super::{Line, Reading};
use crate::report::Number;

const MAX_CHOICES: usize = 6;

/// What a part that is not written yet tends to print.
const STUBS: [i128; 2] = [0, -1];

/// How likely a number is to be a part's answer. A greater one is likelier.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likelihood {
    is_right: bool,
    has_the_label: bool,
    is_candidate: bool,
}

impl Reading {
    /// Every candidate that is left over, and each other number that is printed as an answer would
    /// be. If there are many, the likeliest are kept.
    pub(super) fn choices(&self, part: usize, answers: &Answers) -> Vec<Number> {
        let mut indices = self.untaken(answers).collect_vec();
        if self.follows_the_grid() {
            indices.retain(|&index| self.may_be_the_answer(index, part, answers));
        }
        // The sort is stable, so of numbers that are as likely, the later is taken.
        indices.sort_by_key(|&index| likelihood(&self.series[index], part));
        let likeliest_first = indices.into_iter().rev();
        let distinct = likeliest_first.unique_by(|&index| self.series[index].first_value());

        let mut choices = Vec::new();
        for index in distinct.take(MAX_CHOICES).sorted() {
            let series = &self.series[index];
            choices.push(Number { value: series.first_value(), line: series.first.line.clone() });
        }
        choices
    }

    fn may_be_the_answer(&self, index: usize, part: usize, answers: &Answers) -> bool {
        let series = &self.series[index];
        if series.is_candidate || series.first.label == Some(part) {
            return true;
        }
        let line = &series.first.line;
        let ends_its_line = self.series.get(index + 1).is_none_or(|next| next.first.line != *line);
        if !ends_its_line {
            return false;
        }
        // Until an answer is found, any candidate may be one.
        let mut models = answers.values().copied().collect_vec();
        if models.is_empty() {
            models = self.candidates_left(answers);
        }
        models.retain(|&model| self.series[model].first.line.stream == line.stream);

        let is_a_stub = series.is_constant()
            && STUBS.contains(&series.first_value())
            && !series.first.has_a_noun;
        (is_a_stub && !models.is_empty())
            || models.iter().any(|&model| self.are_alike(&self.series[model].first.line, line))
    }

    /// Whether two different lines begin with the same words, as `Teil 1: 46` and `Teil 2: 7` do.
    fn are_alike(&self, one: &Line, other: &Line) -> bool {
        one != other && self.opening_words(one) == self.opening_words(other)
    }

    /// The words before the first whole number on `line`.
    fn opening_words(&self, line: &Line) -> Option<&str> {
        let series = self.series.iter().find(|series| series.first.line == *line)?;
        Some(&series.first.words)
    }
}

fn likelihood(series: &Series, part: usize) -> Likelihood {
    Likelihood {
        is_right: series.is_always_right_for(part),
        has_the_label: series.first.label == Some(part),
        is_candidate: series.is_candidate,
    }
}
