//! Watches the user's real project while the program runs in the copy.
//!
//! No copy can redirect every path: a program may build one from its home, or have it compiled in.
//! So after the first run, which writes only what it would write by hand, we look whether anything
//! real has changed. If so, the check stops before a grid of ours can overwrite it.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::listing::Listing;
use super::project::Project;
use crate::deadline::{Deadline, Stop};

/// A large project is slow to list. After the first few runs, it is looked at only so often that
/// the runs get this many times as long as the looks.
const RUNNING_PER_LOOKING: u32 = 5;
const RUNS_ALWAYS_FOLLOWED_BY_A_LOOK: usize = 4;

pub struct Guard {
    project: Project,
    scratch: PathBuf,
    before: Listing,
    runs: usize,
    next_look: Instant,
}

impl Guard {
    pub fn new(project: Project, scratch: &Path, before: Listing) -> Self {
        Self { project, scratch: scratch.into(), before, runs: 0, next_look: Instant::now() }
    }

    pub fn project(&self) -> &Project {
        &self.project
    }

    /// Fails if the real project is seen to have changed.
    pub fn after_run(&mut self, deadline: Deadline) -> Result<(), Stop> {
        self.runs += 1;
        let start = Instant::now();
        if self.runs > RUNS_ALWAYS_FOLLOWED_BY_A_LOOK && start < self.next_look {
            return Ok(());
        }
        let now = Listing::of(&self.project, &self.scratch, deadline)?;
        if let Some(path) = self.before.first_change(&now) {
            return Err(Stop::ProjectChanged(path));
        }
        let pause: Duration = RUNNING_PER_LOOKING * start.elapsed();
        self.next_look = Instant::now() + pause;
        Ok(())
    }
}
