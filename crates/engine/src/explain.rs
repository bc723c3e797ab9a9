//! What can be said of an answer that was rejected, without giving away the right one.

use std::cmp::Ordering;
use std::fmt;

use anyhow::{Result, ensure};
use common::{Progress, Question, parse};
use itertools::Itertools;

use crate::{AnyDay, Query};

/// How an answer compares with the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// It is the right one.
    Right,
    /// It is a larger number.
    TooHigh,
    /// It is a smaller number.
    TooLow,
    /// It differs, and they are not both whole numbers.
    Wrong,
}

impl Comparison {
    fn of(given: &str, right: &str) -> Self {
        match whole_number(given).zip(whole_number(right)).map(|(given, right)| given.cmp(&right)) {
            _ if given == right => Self::Right,
            Some(Ordering::Equal) => Self::Right,
            Some(Ordering::Greater) => Self::TooHigh,
            Some(Ordering::Less) => Self::TooLow,
            None => Self::Wrong,
        }
    }
}

/// Reads `-12`, and `2,511,944` as a spreadsheet shows it.
fn whole_number(text: &str) -> Option<i128> {
    text.parse().ok().or_else(|| parse::count(text).ok().map(i128::from))
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Right => "right",
            Self::TooHigh => "too high",
            Self::TooLow => "too low",
            Self::Wrong => "wrong",
        })
    }
}

/// The judgement of an answer as the answer to one part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The part and its step count.
    pub question: Question,
    /// The user's answer.
    pub given: String,
    /// How it compares with the right one.
    pub comparison: Comparison,
    /// The name and the advice of each known mistake that gives exactly this answer.
    pub mistakes: Vec<(String, String)>,
    /// How many known mistakes were worked out for this input.
    pub tried: usize,
    /// Another part, to which this is the right answer.
    pub right_for: Option<usize>,
}

/// Judges `given` as the answer to each question of `queries` that the day has solved. If it is
/// right for one of them, only that one is returned.
pub fn explain(
    day: &AnyDay,
    queries: &[Query],
    given: &str,
    progress: &Progress,
) -> Result<Vec<Explanation>> {
    let given = given.trim();
    let loaded: Vec<_> = queries.iter().map(|query| day.load(query)).try_collect()?;
    let mut explanations = Vec::new();
    for puzzle in &loaded {
        for &question in &puzzle.questions {
            let Some(right) = puzzle.solve(question, progress)? else { continue };
            let comparison = Comparison::of(given, &right.value);
            let (given, mistakes) = (given.into(), Vec::new());
            let found =
                Explanation { question, given, comparison, mistakes, tried: 0, right_for: None };
            if comparison == Comparison::Right {
                return Ok(vec![found]);
            }
            explanations.push((puzzle, found));
        }
    }
    ensure!(!explanations.is_empty(), "part {} is unsolved here", queries[0].part.unwrap_or(1));

    let is_given = |answer: &str| Comparison::of(given, answer) == Comparison::Right;
    let asked = explanations.iter().map(|(_, found)| found.question.part).collect_vec();
    for (puzzle, found) in &mut explanations {
        for suspect in puzzle.suspects(found.question) {
            let Some(answer) = suspect.answer() else { continue };
            found.tried += 1;
            found.mistakes.extend(is_given(&answer).then_some((suspect.name, suspect.look_for)));
        }
        let mut others = (1..).zip(day.parts).filter(|(part, _)| !asked.contains(part));
        found.right_for = others.find_map(|(part, own)| {
            let answer = puzzle.solve(Question { part, steps: own.steps }, progress).ok()??;
            is_given(&answer.value).then_some(part)
        });
    }
    Ok(explanations.into_iter().map(|(_, found)| found).collect())
}

/// A line for the comparison, and one for each mistake. [`Self::given`] is written unescaped.
impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is {} for part {}.", self.given, self.comparison, self.question.part)?;
        if let Some(other) = self.right_for {
            write!(f, " It is the right answer to part {other}.")?;
        }
        match (self.mistakes.len(), self.tried) {
            (0, _) if self.right_for.is_some() => {}
            (0, 0) => {}
            (0, tried) => write!(f, " No known mistake gives it ({tried} tried).")?,
            (1, _) => write!(f, " This mistake gives exactly that:")?,
            _ => write!(f, " Each of these gives exactly that:")?,
        }
        self.mistakes.iter().try_for_each(|(name, look_for)| write!(f, "\n  {name}: {look_for}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_compared_as_numbers_and_all_else_as_text() {
        for (given, right, comparison) in [
            ("9", "10", Comparison::TooLow),
            ("-3", "-20", Comparison::TooHigh),
            ("2,511,944", "2511944", Comparison::Right),
            ("046", "46", Comparison::Right),
            ("6,4", "6,4", Comparison::Right),
            ("6,5", "6,4", Comparison::Wrong),
            ("many", "46", Comparison::Wrong),
        ] {
            assert_eq!(Comparison::of(given, right), comparison, "{given} for {right}");
        }
    }
}
