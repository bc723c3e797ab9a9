//! The ways in which people get a puzzle wrong, and which of them lead to a given answer.

use std::cmp::Ordering;
use std::fmt;

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::{Answer, Progress, Puzzle, Question, parse};

/// A way to get puzzle `P` wrong. `check` and `explain` name it when it gives the user's answer.
///
/// ```
/// use common::{Answer, Explanation, Mistake, Part, Progress, Puzzle, Question, Verdict};
///
/// struct Fence(u64);
///
/// impl Puzzle for Fence {
///     const NAME: &str = "fence";
///     const ABOUT: &str = "The posts of a fence of so many panels";
///     const EXAMPLE: &[u8] = b"3";
///     const PARTS: &[Part] = &[Part::counting("posts")];
///     const MISTAKES: &[Mistake<Self>] = &[Mistake::<Self>::new(
///         "no-last-post",
///         "The last panel needs a post at both ends.",
///         |fence, _| Some(Answer::new(fence.0)),
///     )];
///
///     fn parse(text: &str) -> anyhow::Result<Self> {
///         Ok(Self(text.trim().parse()?))
///     }
///
///     fn solve(&self, _: Question, _: &Progress) -> anyhow::Result<Option<Answer>> {
///         Ok(Some(Answer::new(self.0 + 1)))
///     }
/// }
///
/// let explanation = Explanation::of(&Fence(9), Question::part(1), "9", &Progress::default())?;
/// assert_eq!(explanation.verdict, Verdict::TooLow);
/// assert_eq!(explanation.mistakes[0].name, "no-last-post");
/// # anyhow::Ok(())
/// ```
#[derive(Debug)]
pub struct Mistake<P> {
    /// What the user is told.
    pub hint: Hint,
    /// The only part in which it can be made, or `None` if that is any.
    pub part: Option<usize>,
    /// The answer that it leads to, or `None` if there is none or finding it would take long.
    pub answer: fn(&P, Question) -> Option<Answer>,
}

impl<P> Mistake<P> {
    /// A mistake that can be made in any part.
    pub const fn new(
        name: &'static str,
        look_for: &'static str,
        answer: fn(&P, Question) -> Option<Answer>,
    ) -> Self {
        Self { hint: Hint { name, look_for }, part: None, answer }
    }

    /// The same mistake, which can be made only in `part`.
    #[must_use]
    pub const fn only_in(self, part: usize) -> Self {
        Self { part: Some(part), ..self }
    }

    /// The answer that a program with this mistake gives to `question`.
    pub fn gives(&self, puzzle: &P, question: Question) -> Option<String> {
        Some(self.applies_to(question.part).then(|| (self.answer)(puzzle, question))??.value)
    }

    fn applies_to(&self, part: usize) -> bool {
        self.part.is_none_or(|only| only == part)
    }
}

/// The right answer to each part of `inputs`, over those of `P`'s mistakes, for a snapshot.
///
/// # Panics
///
/// If an input cannot be parsed or solved.
pub fn mistake_table<P: Puzzle>(inputs: &[&[u8]]) -> String {
    let puzzles = inputs.iter().map(|input| P::from_bytes(input).unwrap()).collect_vec();
    let row = |name: &str, answer: &dyn Fn(&P) -> Option<String>| {
        let cell = |puzzle| format!("{:>10}", answer(puzzle).unwrap_or("-".into()));
        format!("{name:32}{}\n", puzzles.iter().map(cell).join(""))
    };
    let mut table = String::new();
    for part in 1..=P::PARTS.len() {
        let question = Question::part(part).complete::<P>().unwrap();
        let right = |puzzle: &P| Some(puzzle.solve(question, &Progress::default()).unwrap()?.value);
        table += &row(&format!("PART {part}"), &right);
        for mistake in P::MISTAKES.iter().filter(|mistake| mistake.applies_to(part)) {
            table += &row(mistake.hint.name, &|puzzle| mistake.gives(puzzle, question));
        }
    }
    table
}

/// A mistake in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// A short name, such as `first-tile-skipped`.
    pub name: &'static str,
    /// What to look for in a program.
    pub look_for: &'static str,
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.name, self.look_for)
    }
}

/// How an answer stands to the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is the right one.
    Right,
    /// It is a larger number.
    TooHigh,
    /// It is a smaller number.
    TooLow,
    /// It differs, and they are not both whole numbers.
    Wrong,
}

impl Verdict {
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

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Right => "right",
            Self::TooHigh => "too high",
            Self::TooLow => "too low",
            Self::Wrong => "wrong",
        })
    }
}

/// What can be said of someone's answer, without giving away the right one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The part that was asked.
    pub part: usize,
    /// Their answer.
    pub given: String,
    /// Whether it is right.
    pub verdict: Verdict,
    /// The known mistakes that give exactly this answer, if it is wrong.
    pub mistakes: Vec<Hint>,
    /// How many known mistakes were worked out for this input.
    pub tried: usize,
    /// Another part, to which this is the right answer.
    pub right_for: Option<usize>,
}

impl Explanation {
    /// Holds `given` against the right answer and then, if need be, against each known mistake's.
    pub fn of<P: Puzzle>(
        puzzle: &P,
        question: Question,
        given: &str,
        progress: &Progress,
    ) -> Result<Self> {
        let (question, given) = (question.complete::<P>()?, given.trim());
        let part = question.part;
        let right = puzzle.solve(question, progress)?;
        let right = right.with_context(|| format!("part {part} is unsolved here"))?;
        let verdict = Verdict::of(given, &right.value);
        let (mut mistakes, mut tried, mut right_for) = (Vec::new(), 0, None);
        if verdict != Verdict::Right {
            let is_given = |answer: &str| Verdict::of(given, answer) == Verdict::Right;
            for mistake in P::MISTAKES {
                let answer = mistake.gives(puzzle, question);
                tried += usize::from(answer.is_some());
                mistakes.extend(answer.filter(|answer| is_given(answer)).map(|_| mistake.hint));
            }
            right_for = (1..=P::PARTS.len()).filter(|&other| other != part).find(|&other| {
                let answer = Question::part(other).complete::<P>();
                let answer = answer.and_then(|question| puzzle.solve(question, progress));
                matches!(answer, Ok(Some(answer)) if is_given(&answer.value))
            });
        }
        Ok(Self { part, given: given.into(), verdict, mistakes, tried, right_for })
    }
}

/// A line for the verdict, and one for each mistake. [`Self::given`] is written as it came.
impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is {} for part {}.", self.given, self.verdict, self.part)?;
        if let Some(other) = self.right_for {
            write!(f, " It is the right answer to part {other}.")?;
        }
        match (&self.mistakes[..], self.tried) {
            ([], _) if self.right_for.is_some() => Ok(()),
            ([], 0) => Ok(()),
            ([], tried) => write!(f, " No known mistake gives it ({tried} tried)."),
            ([only], _) => write!(f, " This mistake gives exactly that:\n  {only}"),
            (all, _) => {
                write!(f, " Each of these gives exactly that:\n  {}", all.iter().format("\n  "))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_compared_as_numbers_and_all_else_as_text() {
        for (given, right, verdict) in [
            ("9", "10", Verdict::TooLow),
            ("-3", "-20", Verdict::TooHigh),
            ("2,511,944", "2511944", Verdict::Right),
            ("046", "46", Verdict::Right),
            ("6,4", "6,4", Verdict::Right),
            ("6,5", "6,4", Verdict::Wrong),
            ("many", "46", Verdict::Wrong),
        ] {
            assert_eq!(Verdict::of(given, right), verdict, "{given} for {right}");
        }
    }
}
