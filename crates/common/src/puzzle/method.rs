//! What a day's `part_1` and `part_2` say, and calling them.
//!
//! Each of the two computes an answer, or is one of two stock bodies: [`unsolved`] or
//! [`Rules::simulated`]. A stock body has no value to return, so it returns an error that [`call`]
//! recognises. It also has a return type of its own, so [`Method::of`] can tell which of the three
//! a day wrote without an input, and without running it.

use std::any::TypeId;
use std::error::Error;
use std::fmt::{self, Debug, Display, Formatter};

use anyhow::{Result, ensure};

#[cfg(doc)]
use crate::Rules;
use crate::{Answer, Progress, Puzzle, Question};

/// How a day wrote the method for one part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    /// It is left out, or its body is [`unsolved`].
    Unwritten,
    /// Its body is [`Rules::simulated`].
    Simulated,
    /// It returns an answer of its own.
    Computed,
}

impl Method {
    pub fn of<P: Puzzle>(part: usize) -> Self {
        match part {
            1 => Self::by_return_type(P::part_1),
            2 => Self::by_return_type(P::part_2),
            _ => Self::Unwritten,
        }
    }

    fn by_return_type<P: Puzzle, T: 'static>(_method: fn(&'static P) -> Result<T>) -> Self {
        if TypeId::of::<T>() == TypeId::of::<Unsolved>() {
            Self::Unwritten
        } else if TypeId::of::<T>() == TypeId::of::<Simulated>() {
            Self::Simulated
        } else {
            Self::Computed
        }
    }
}

/// Answers `question` by its part's method, or gives `None` if that is unsolved.
pub(super) fn call<P: Puzzle>(
    puzzle: &P,
    question: Question,
    progress: &Progress,
) -> Result<Option<Answer>> {
    let part = question.part;
    let method = Method::of::<P>(part);
    if method == Method::Computed {
        ensure!(
            question.complete::<P>()? == Question::part(part).complete::<P>()?,
            "`part_{part}` cannot answer for another step count, since it is not told the count; \
             write `Puzzle::solve` in its place, or simulate the part"
        );
    }

    let returned = match part {
        1 => puzzle.part_1().map(Answer::new),
        2 => puzzle.part_2().map(Answer::new),
        _ => return Ok(None),
    };
    let error = match returned {
        Ok(answer) => return Ok(Some(answer)),
        Err(error) => error,
    };
    if error.is::<Unsolved>() {
        return Ok(None);
    }
    // A computed part gets this error from `Self::simulated()?` or `self.part_1()?`. It meant to
    // compute with the value, so the rules' answer would not be its answer.
    if method == Method::Simulated
        && let Some(AskTheRules(ask)) = error.downcast_ref::<AskTheRules<P>>()
    {
        return ask(puzzle, question, progress).map(Some);
    }
    Err(error)
}

/// The body of [`part_1`](Puzzle::part_1) or `part_2` until it is written.
pub fn unsolved() -> Result<Unsolved> {
    Err(Unsolved(()).into())
}

/// The return type of [`unsolved`], and its error.
#[derive(Debug)]
pub struct Unsolved(());

impl Display for Unsolved {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("this part is not written yet")
    }
}

impl Error for Unsolved {}

/// The return type of [`Rules::simulated`]. It has no values.
#[derive(Debug)]
pub enum Simulated {}

impl Display for Simulated {
    fn fmt(&self, _: &mut Formatter<'_>) -> fmt::Result {
        match *self {}
    }
}

/// The error of [`Rules::simulated`]. It holds the function that runs the rules, which [`call`]
/// could not name, as it knows `P` only as a [`Puzzle`].
pub(super) struct AskTheRules<P>(pub fn(&P, Question, &Progress) -> Result<Answer>);

impl<P> Display for AskTheRules<P> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(
            "`Self::simulated()` must be the whole of a part, and has no value to compute with; \
             `Run::last_state(self, 1)?` gives the state that part 1 ends in, and \
             `Run::last_number(self, 1)?` its answer",
        )
    }
}

// A derived `Debug` would require `P: Debug`.
impl<P> Debug for AskTheRules<P> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("AskTheRules")
    }
}

impl<P> Error for AskTheRules<P> {}
