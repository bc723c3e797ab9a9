//! Watches the user's real files while the program runs in the copy.
//!
//! No copy can redirect every path: a program may build one from its home, or have it compiled in.
//! So after the first run, which writes only what it would write by hand, we look whether anything
//! real has changed. If so, the check stops before a grid of ours can overwrite it.

use std::path::{Path, PathBuf};
use std::time::Instant;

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
    next_look: Instant,
}

impl Guard {
    /// `listing` is what was copied of `project`.
    pub fn new(project: Project, scratch: &Path, mut listing: Listing) -> Self {
        listing.add_files(project.personal_files_outside());
        Self { project, scratch: scratch.into(), before: listing, next_look: Instant::now() }
    }

    pub fn project(&self) -> &Project {
        &self.project
    }

    /// Looks, if that is due after this many `runs`.
    pub fn after_runs(&mut self, runs: usize, deadline: Deadline) -> Result<(), Stop> {
        let start = Instant::now();
        if runs > RUNS_ALWAYS_FOLLOWED_BY_A_LOOK && start < self.next_look {
            return Ok(());
        }
        self.look(deadline)?;
        self.next_look = Instant::now() + RUNNING_PER_LOOKING * start.elapsed();
        Ok(())
    }

    /// Fails if a real file has changed.
    pub fn look(&self, deadline: Deadline) -> Result<(), Stop> {
        let mut now = Listing::of(&self.project, &self.scratch, deadline)?;
        now.add_files(self.project.personal_files_outside());
        match self.before.first_change(&now) {
            Some(path) => Err(Stop::ProjectChanged(path)),
            None => Ok(()),
        }
    }
}
