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
/// assert_eq!(suspects[0].name, "no-last-post");
/// assert_eq!(suspects[0].answer(), Some("9".into()));
/// ```
#[derive(Debug)]
pub struct Mistake<P> {
    name: &'static str,
    look_for: &'static str,
    only_part: Option<usize>,
    answer: fn(&P, Question) -> Option<Answer>,
}

impl<P> Mistake<P> {
    /// A mistake that can be made in any part. It has a short `name`, such as `first-tile-skipped`,
    /// and a sentence on what to `look_for` in a program. `answer` gives the answer that it leads
    /// to, or `None` if there is none or finding it would take long.
    pub const fn new(
        name: &'static str,
        look_for: &'static str,
        answer: fn(&P, Question) -> Option<Answer>,
    ) -> Self {
        Self { name, look_for, only_part: None, answer }
    }

    /// The same mistake, which can be made only in `part`.
    #[must_use]
    pub const fn only_in(self, part: usize) -> Self {
        Self { only_part: Some(part), ..self }
    }

    /// This mistake as a suspect, if it can be made on `question`.
    pub(crate) fn suspect<'a>(&'a self, puzzle: &'a P, question: Question) -> Option<Suspect<'a>> {
        if self.only_part.is_some_and(|part| part != question.part) {
            return None;
        }
        let answer = move |_: &Inquiry| {
            let answer = (self.answer)(puzzle, question)?;
            Some(answer.value)
        };
        let name = self.name.into();
        Some(Suspect { name, look_for: self.look_for.into(), answer: Box::new(answer) })
    }
}
