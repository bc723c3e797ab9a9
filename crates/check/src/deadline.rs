//! The time by which some work must end, and the other reasons for which it ends early.

use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// How often a wait looks at the clock.
pub const POLL: Duration = Duration::from_millis(2);

/// Why some work ended early.
#[derive(Debug)]
pub enum Stop {
    /// Its share of the budget ran out.
    OutOfTime,
    /// The user pressed Ctrl-C.
    Interrupted,
    /// This file in the user's real project changed, so the copy may not be protecting it.
    ProjectChanged(PathBuf),
    /// Something went wrong, such as a full disk.
    Error(anyhow::Error),
}

impl From<anyhow::Error> for Stop {
    fn from(error: anyhow::Error) -> Self {
        Self::Error(error)
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Error(error.into())
    }
}

#[derive(Clone, Copy)]
pub struct Deadline<'a> {
    end: Option<Instant>,
    is_interrupted: &'a dyn Fn() -> bool,
}

impl<'a> Deadline<'a> {
    /// A deadline that only an interrupt can bring.
    pub fn never(is_interrupted: &'a dyn Fn() -> bool) -> Self {
        Self { end: None, is_interrupted }
    }

    /// The earlier of this deadline and `time` from now.
    pub fn within(self, time: Duration) -> Self {
        let end = Instant::now() + time;
        let earlier = self.end.unwrap_or(end).min(end);
        Self { end: Some(earlier), ..self }
    }

    /// This deadline, put off by `time`.
    pub fn later_by(self, time: Duration) -> Self {
        Self { end: self.end.map(|end| end + time), ..self }
    }

    /// Fails if it is time to stop.
    pub fn check(self) -> Result<(), Stop> {
        if (self.is_interrupted)() {
            return Err(Stop::Interrupted);
        }
        if self.end.is_some_and(|end| Instant::now() >= end) {
            return Err(Stop::OutOfTime);
        }
        Ok(())
    }
}

/// Whether some work was done in time, for a caller that can go on with the part that was done.
pub fn was_in_time(work: Result<(), Stop>) -> Result<bool, Stop> {
    match work {
        Ok(()) => Ok(true),
        Err(Stop::OutOfTime) => Ok(false),
        Err(stop) => Err(stop),
    }
}
