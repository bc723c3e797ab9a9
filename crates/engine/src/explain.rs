//! What can be said of an answer that was rejected, without giving away the right one.

use std::cmp::Ordering;
use std::fmt;

use anyhow::{Result, ensure};
use common::{Inquiry, Progress, Question};
use itertools::Itertools;

use crate::number::whole_number;
use crate::{AnyDay, Loaded, Query};

/// The most mistakes that the text shows.
const SHOWN: usize = 3;

/// How an answer compares with the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// It is the right one.
    Right,
    /// It is a larger number.
    TooHigh,
    /// It is a smaller number.
    TooLow,
    /// It is not a number, and the right one is.
    NotANumber,
    /// It differs from a right answer that is text.
    Wrong,
}

impl Comparison {
    fn of(given: &str, right: &str) -> Self {
        let order = match (whole_number(given), whole_number(right)) {
            _ if given == right => Ordering::Equal,
            (Some(given), Some(right)) => given.cmp(&right),
            (_, None) => return Self::Wrong,
            (None, Some(right)) => match given.parse::<f64>() {
                Ok(fraction) if fraction.is_finite() => fraction.total_cmp(&(right as f64)),
                _ => return Self::NotANumber,
            },
        };
        match order {
            Ordering::Equal => Self::Right,
            Ordering::Greater => Self::TooHigh,
            Ordering::Less => Self::TooLow,
        }
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Right => "right",
            Self::TooHigh => "too high",
            Self::TooLow => "too low",
            Self::NotANumber => "not a number",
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
    /// The name and the advice of each known mistake that would give this answer, likeliest first.
    pub mistakes: Vec<(String, String)>,
    /// Another part, to which this is the right answer.
    pub right_for: Option<usize>,
    /// All of that in sentences. The user's answer is in them unescaped.
    text: String,
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// Judges `given` as the answer to each question of `queries` that the day has solved. If it is
/// right for one of them, only that one is returned.
pub fn explain(
    day: &AnyDay,
    queries: &[Query],
    given: &str,
    progress: &Progress,
) -> Result<Vec<Explanation>> {
    let loaded: Vec<_> = queries.iter().map(|query| day.load(query)).try_collect()?;
    let mut wrong = Vec::new();
    for puzzle in &loaded {
        for &question in &puzzle.questions {
            let Some(right) = puzzle.solve(question, progress)? else { continue };
            match Explanation::new(question, given.trim(), &right.value) {
                found if found.comparison == Comparison::Right => return Ok(vec![found]),
                found => wrong.push((puzzle, found)),
            }
        }
    }
    ensure!(!wrong.is_empty(), "part {} is unsolved here", queries[0].part.unwrap_or(1));

    let asked = wrong.iter().map(|(_, found)| found.question.part).collect_vec();
    for (puzzle, found) in &mut wrong {
        let mut others = (1..).zip(day.parts).filter(|(part, _)| !asked.contains(part));
        found.right_for = others.find_map(|(part, own)| {
            let answer = puzzle.solve(Question { part, steps: own.steps }, progress).ok()??;
            found.is_given(&answer.value).then_some(part)
        });
        if let Some(other) = found.right_for {
            found.text += &format!(" It is the right answer to part {other}.");
        }
        if found.comparison != Comparison::NotANumber {
            found.try_mistakes(puzzle, progress);
            if day.generator.is_some() && asked.last() == Some(&found.question.part) {
                found.text += "\nTo learn more, run the `check` command on your program.";
            }
        }
    }
    Ok(wrong.into_iter().map(|(_, found)| found).collect())
}

impl Explanation {
    fn new(question @ Question { part, .. }: Question, given: &str, right: &str) -> Self {
        let comparison = Comparison::of(given, right);
        let text = match comparison {
            Comparison::NotANumber => {
                format!("\"{given}\" is not a number; part {part} asks for one.")
            }
            _ => format!("{given} is {comparison} for part {part}."),
        };
        Self { question, given: given.into(), comparison, mistakes: vec![], right_for: None, text }
    }

    fn is_given(&self, answer: &str) -> bool {
        Comparison::of(&self.given, answer) == Comparison::Right
    }

    fn try_mistakes(&mut self, puzzle: &Loaded, progress: &Progress) {
        let inquiry = Inquiry::new(whole_number(&self.given).and_then(|it| it.try_into().ok()));
        let suspects = puzzle.suspects(self.question);
        for (done, suspect) in (0..).zip(&suspects) {
            progress.report(done, suspects.len() as u64);
            if suspect.answer_for(&inquiry).is_some_and(|answer| self.is_given(&answer)) {
                self.mistakes.push((suspect.name.clone(), suspect.look_for.clone()));
            }
        }
        // Variants of one mistake share their advice, which is shown once.
        let distinct = self.mistakes.iter().unique_by(|(_, look_for)| look_for).collect_vec();
        let finding = match distinct.len() {
            0 if self.right_for.is_some() || suspects.is_empty() => "",
            0 => " No mistake that was tried would give it.",
            1 => " This mistake would give it:",
            2..=SHOWN => " Any of these mistakes would give it, likeliest first:",
            all => &format!(" Any of {all} mistakes would give it. The likeliest are:"),
        };
        self.text += finding;
        for (name, look_for) in distinct.iter().take(SHOWN) {
            self.text += &format!("\n  {name}: {look_for}");
        }
        if !distinct.is_empty() {
            self.text += "\nThat is only a guess: one number can match by chance.";
        }
        if inquiry.was_cut_short() {
            self.text += "\nSome mistakes were skipped, as they would take too long here.";
        }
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
            ("46", "6,4", Comparison::Wrong),
            ("46.0", "46", Comparison::Right),
            ("+46.", "46", Comparison::Right),
            ("2,511,944.00", "2511944", Comparison::Right),
            ("2.511944e6", "2511944", Comparison::Right),
            ("46.5", "46", Comparison::TooHigh),
            ("-0.5", "0", Comparison::TooLow),
            ("9007199254740993.0", "9007199254740992", Comparison::TooHigh),
            ("1e40", "46", Comparison::TooHigh),
            ("many", "46", Comparison::NotANumber),
            ("NaN", "46", Comparison::NotANumber),
            ("", "46", Comparison::NotANumber),
        ] {
            assert_eq!(Comparison::of(given, right), comparison, "{given} for {right}");
        }
    }
}
