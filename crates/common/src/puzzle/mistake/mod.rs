//! The ways in which people get a puzzle wrong, and the answer that each leads to.
//!
//! A day lists a few as [`Mistake`]s, or generates many with [`Variants`]. Either way, `check` and
//! `explain` receive them as [`Suspect`]s.

mod suspect;
mod variants;

pub use suspect::{Inquiry, Suspect};
pub use variants::Variants;

use crate::{Answer, Question};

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
    /// The only part in which it can be made, or `None` if it can be made in any part.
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

/// A mistake's name and advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// A short name, such as `first-tile-skipped`.
    pub name: &'static str,
    /// What to look for in a program.
    pub look_for: &'static str,
}
