use anyhow::{Result, bail};

use super::method::{self, Method};
use crate::{Answer, Progress, Puzzle};

/// What one part of a puzzle asks for.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    /// What the answer counts, such as `"energized tiles"`.
    pub counts: &'static str,
    /// The steps after which it is asked, or `None` if it takes no step count.
    pub steps: Option<u64>,
}

impl Part {
    /// A part that takes no step count.
    pub const fn counting(counts: &'static str) -> Self {
        Self { counts, steps: None }
    }

    /// The same part, asked after `steps` steps.
    #[must_use]
    pub const fn after(self, steps: u64) -> Self {
        Self { steps: Some(steps), ..self }
    }

    /// The parts of `P`: those that it lists, and part 2 if its method is written.
    pub fn all<P: Puzzle>() -> &'static [Self] {
        const { assert!(!P::PARTS.is_empty(), "PARTS must list a part") };
        if P::PARTS.len() == 1 && Method::of::<P>(2) != Method::Unwritten {
            return const { &[P::PARTS[0], Self::counting("")] };
        }
        P::PARTS
    }

    /// The part that a view of `P` shows if none is asked for. It is 1, unless `part_1` computes its
    /// answer and `part_2` is [simulated](crate::Rules::simulated).
    pub fn watched<P: Puzzle>() -> usize {
        match (Method::of::<P>(1), Method::of::<P>(2)) {
            (Method::Computed, Method::Simulated) => 2,
            _ => 1,
        }
    }
}

/// Which part to answer, and after how many steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    /// The part's number, from 1.
    pub part: usize,
    /// The step count, or `None` for the part's own.
    pub steps: Option<u64>,
}

impl Question {
    /// `part`, with its own step count.
    pub const fn part(part: usize) -> Self {
        Self { part, steps: None }
    }

    /// The same part, after `steps` steps.
    #[must_use]
    pub const fn after(self, steps: u64) -> Self {
        Self { steps: Some(steps), ..self }
    }

    /// Fills in the part's own step count, if none is given. It is an error if `P` lacks the part.
    pub fn complete<P: Puzzle>(self) -> Result<Self> {
        let Some(own) = Part::all::<P>().get(self.part.wrapping_sub(1)) else {
            bail!("{} has no part {}", P::NAME, self.part);
        };
        Ok(Self { steps: self.steps.or(own.steps), ..self })
    }

    /// The answer of `puzzle`, or `None` if the part is unsolved. Every command gets its answers here.
    ///
    /// If the day wrote the part's own method, `part_1` or `part_2`, that answers. Otherwise
    /// [`Puzzle::solve`] does.
    pub fn ask<P: Puzzle>(self, puzzle: &P, progress: &Progress) -> Result<Option<Answer>> {
        let question = self.complete::<P>()?;
        match Method::of::<P>(question.part) {
            Method::Unwritten => puzzle.solve(question, progress),
            Method::Simulated | Method::Computed => method::call(puzzle, question, progress),
        }
    }

    /// The step at which a solver of `P` stops: `u64::MAX` if the part runs until it is over.
    ///
    /// # Panics
    ///
    /// If `P` has no such part.
    pub fn last_step<P: Puzzle>(self) -> u64 {
        self.complete::<P>().expect("the puzzle has this part").steps.unwrap_or(u64::MAX)
    }
}
