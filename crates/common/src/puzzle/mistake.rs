//! The ways in which people get a puzzle wrong, and which of them lead to a given answer.

use itertools::Itertools;

use crate::{Answer, Progress, Puzzle, Question};

/// A way to get puzzle `P` wrong. `check` and `explain` name it when it gives the user's answer.
///
/// ```
/// use common::{Answer, Mistake, Part, Progress, Puzzle, Question};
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
/// let fence = Fence(9);
/// let suspects = fence.suspects(Question::part(1));
/// assert_eq!((&*suspects[0].name, suspects[0].answer()), ("no-last-post", Some("9".into())));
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

    pub(crate) fn applies_to(&self, part: usize) -> bool {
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

/// A mistake that a program might make on one input. Its answer is worked out only on demand.
pub struct Suspect<'a> {
    /// A short name that no other suspect of the same question has. It is the same on every input.
    pub name: String,
    /// What to look for in a program.
    pub look_for: String,
    answer: Box<dyn Fn() -> Option<String> + 'a>,
}

impl<'a> Suspect<'a> {
    /// A suspect whose answer is what `answer` returns.
    pub fn new(
        name: impl Into<String>,
        look_for: impl Into<String>,
        answer: impl Fn() -> Option<String> + 'a,
    ) -> Self {
        Self { name: name.into(), look_for: look_for.into(), answer: Box::new(answer) }
    }

    /// The answer of a program with this mistake, or `None` if it has none or that would take long.
    pub fn answer(&self) -> Option<String> {
        (self.answer)()
    }
}
