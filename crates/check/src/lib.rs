//! Judges a user's program against a day, and finds a small grid that it gets wrong.
//!
//! [`check`] settles how the program runs, prints and takes sizes, and never revisits that. From
//! then on it only asks whether a grid fails.
//!
//! | step | module | with |
//! | --- | --- | --- |
//! | copy the project, and run the program on a grid | `tester` | `program`, `oracle` |
//! | find where it prints its answers | `settle` | `reading` |
//! | look for a grid that it fails on | `search` | `judge`, `grids` |
//! | shrink that grid, and name the bug | `diagnose` | `shrink`, `naming` |
//! | give each part a verdict | `verdict` | `report` |

#![warn(missing_docs)]

mod clock;
mod diagnose;
mod grids;
mod judge;
mod naming;
mod oracle;
mod program;
mod reading;
mod report;
mod search;
mod settle;
mod shrink;
mod tester;
mod verdict;

use std::ffi::OsString;
use std::num::NonZeroIsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use engine::{AnyDay, Query};

pub use grids::marks;
pub use report::*;

use clock::Clock;
use tester::Tester;

/// What to check, and how.
pub struct Options {
    /// The program and its arguments. Never empty.
    pub command: Vec<OsString>,
    /// The input, the part, the step count and the settings.
    pub query: Query,
    /// Whether that input is the user's own, which is tried first. If not, it only shows whether
    /// the settings are valid.
    pub has_input: bool,
    /// The file that the program may open by name.
    pub file: Option<PathBuf>,
    /// Whether to run the program in the current folder, and not in a copy.
    pub in_place: bool,
    /// The only line of output that holds an answer. A negative one counts from the end.
    pub line: Option<NonZeroIsize>,
    /// How many grids a right program gets. The default is as many as take it about ten seconds.
    pub grids: Option<usize>,
    /// The time limit for one run.
    pub timeout: Duration,
    /// The time for finding a failure, and again for explaining it. See [`Self::budget`].
    pub budget: Option<Duration>,
}

impl Options {
    /// The budget that was given, or else the default, which does not count the program's build.
    pub fn budget(&self) -> Duration {
        self.budget.unwrap_or((3 * self.timeout).max(Duration::from_secs(60)))
    }
}

/// Checks the program. It is an error if `is_interrupted` stops that before a failure is found.
pub fn check(day: &AnyDay, options: &Options, is_interrupted: &dyn Fn() -> bool) -> Result<Report> {
    let clock = Clock { deadline: None.into(), is_interrupted };
    let mut judge = settle::settle(Tester::new(day, options, &clock)?)?;
    clock.in_time(search::search(&mut judge))?;
    let failures = judge.failures().into_iter();
    let mut failures: Vec<_> = failures.map(|it| verdict::failure(&judge, it)).collect();
    let stopped = diagnose::diagnose(&mut judge, &mut failures).err();
    Ok(verdict::report(&judge, failures, stopped))
}
