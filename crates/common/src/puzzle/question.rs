use anyhow::{Context, Result};

use crate::Puzzle;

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
        let Self { part, steps } = self;
        let own = P::PARTS.get(part.wrapping_sub(1));
        let own = own.with_context(|| format!("{} has no part {part}", P::NAME))?;
        Ok(Self { part, steps: steps.or(own.steps) })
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
