//! The time budget, and the reasons for which work ends early.

use std::cell::Cell;
use std::fmt;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

/// How often a wait looks at the clock.
pub const POLL: Duration = Duration::from_millis(2);

/// The error that ends work early.
#[derive(Debug, PartialEq, Eq)]
pub enum Stop {
    /// The user asked us to stop.
    Interrupted,
    /// The time is used up. [`check`](crate::check) reports this, and never returns it.
    OutOfBudget,
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Interrupted { "interrupted" } else { "the budget ran out" })
    }
}

/// Turns an exhausted budget into `None`, for a caller that can go on with what it has.
pub fn within_budget<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.downcast_ref() == Some(&Stop::OutOfBudget) => Ok(None),
        result => result.map(Some),
    }
}

pub struct Clock<'a> {
    pub deadline: Cell<Option<Instant>>,
    pub is_interrupted: &'a dyn Fn() -> bool,
}

impl Clock<'_> {
    pub fn stop_after(&self, time: Duration) {
        self.deadline.set(Some(Instant::now() + time));
    }

    /// Fails if it is time to stop.
    pub fn check(&self) -> Result<()> {
        ensure!(!(self.is_interrupted)(), Stop::Interrupted);
        ensure!(self.deadline.get().is_none_or(|end| Instant::now() < end), Stop::OutOfBudget);
        Ok(())
    }
}
