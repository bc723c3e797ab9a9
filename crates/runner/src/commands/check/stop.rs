//! Why work ends early, and the clock that says when.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::anyhow;

use crate::terminal::interrupt::Interrupt;

/// How often a wait looks at the clock.
pub const POLL: Duration = Duration::from_millis(2);

/// As much as a main thread has, so that a recursive solver goes as deep here as elsewhere.
const STACK: usize = 8 << 20;

pub enum Stop {
    Interrupted,
    OutOfBudget,
    /// We cannot go on, through no fault in the program's answers.
    Error(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Error(error.into())
    }
}

pub struct Clock {
    pub budget: Duration,
    start: Instant,
    interrupt: Interrupt,
}

impl Clock {
    pub fn new(budget: Duration, interrupt: Interrupt) -> Self {
        Self { budget, start: Instant::now(), interrupt }
    }

    /// Grants the whole budget again.
    pub fn restart(&mut self) {
        self.start = Instant::now();
    }

    pub fn check(&self) -> Result<(), Stop> {
        if self.interrupt.is_requested() {
            Err(Stop::Interrupted)
        } else if self.start.elapsed() >= self.budget {
            Err(Stop::OutOfBudget)
        } else {
            Ok(())
        }
    }

    /// Does `job` on another thread, which is abandoned if we must stop first.
    pub fn wait_for<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Stop> {
        let (sender, result) = mpsc::channel();
        thread::Builder::new().stack_size(STACK).spawn(move || _ = sender.send(job()))?;
        loop {
            self.check()?;
            match result.recv_timeout(POLL) {
                Ok(value) => return Ok(value),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => Err(anyhow!("the day's own code panicked"))?,
            }
        }
    }
}
