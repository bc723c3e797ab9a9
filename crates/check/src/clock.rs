//! The time budget, and the reasons for which work ends early.

use std::cell::Cell;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

/// How often a wait looks at the clock.
pub const POLL: Duration = Duration::from_millis(2);

pub struct Clock<'a> {
    pub deadline: Cell<Option<Instant>>,
    pub is_interrupted: &'a dyn Fn() -> bool,
}

impl Clock<'_> {
    pub fn is_late(&self) -> bool {
        self.deadline.get().is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// Fails if it is time to stop.
    pub fn check(&self) -> Result<()> {
        ensure!(!(self.is_interrupted)(), "interrupted");
        ensure!(!self.is_late(), "the budget ran out");
        Ok(())
    }

    /// Turns an exhausted budget into `None`, for a caller that can go on with what it has.
    pub fn in_time<T>(&self, result: Result<T>) -> Result<Option<T>> {
        result.map(Some).or_else(|error| if self.is_late() { Ok(None) } else { Err(error) })
    }
}
