//! The user's program: where it runs, and how a grid reaches it.
//!
//! We do not try to learn how the program reads. Each grid is put in its input file, on standard
//! input, and in place of the argument `{}`, all at once.
//!
//! | to | see |
//! | --- | --- |
//! | decide what belongs to the program | `project`, `listing`, `paths` |
//! | copy that | `scratch`, `copy`, `redirects` |
//! | see that the real files stay as they are | `guard`, `cargo` |
//! | save a grid as the user's input is saved | `format`, `grid_file` |
//! | start the program, and end it | `launch`, `process`, `family`, `crash` |

mod cargo;
mod copy;
mod crash;
mod family;
mod format;
mod grid_file;
mod guard;
mod launch;
mod listing;
mod paths;
mod process;
mod project;
mod redirects;
mod scratch;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::anyhow;
use common::parse::decode;

pub use crash::{Crash, Obstacle};
pub use format::{FileFormat, Quirk};
pub use process::MAX_OUTPUT_MIB;
pub use scratch::TEMP_VARIABLE;

use crate::deadline::{Deadline, Stop};
use crate::run::Ending;
use crate::setup::Options;
use copy::Copier;
use family::Family;
use grid_file::GridFile;
use guard::Guard;
use launch::{Launch, Translation};
use listing::Listing;
use process::Exit;
use project::Project;
use redirects::Redirects;
use scratch::{Scratch, cannot_write};

/// A first run that has made this many new files is building, and is given [`BUILD_STEP`] more.
const BUILD_FILES: usize = 5;
const BUILD_STEP: Duration = Duration::from_secs(60);
const MAX_BUILD: Duration = Duration::from_secs(900);

pub struct Program {
    launch: Launch,
    grid_file: GridFile,
    guard: Guard,
    family: Family,
    scratch: Scratch,
    /// The user's current folder.
    here: PathBuf,
    times_started: usize,
}

/// What came of starting the program once.
pub struct Ran {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    pub time: Duration,
    pub last_output: Option<Duration>,
}

impl Program {
    /// Copies the program's project, unless it is to run in place.
    pub fn new(options: &Options, deadline: Deadline) -> Result<Self, Stop> {
        let here = paths::resolved(Path::new("."));
        let mut project =
            if options.in_place { Project::default() } else { Project::find(&here, options) };
        let scratch = Scratch::new()?;
        let mut listing = Listing::of(&project, scratch.base(), deadline)?;
        let mut moved_folders = cargo::build_folders(&listing, &here);
        moved_folders.retain(|folder| !project.holds(&paths::resolved(&folder.path)));
        if !moved_folders.is_empty() {
            for folder in &moved_folders {
                project.add_build_folder(&folder.path);
            }
            listing = Listing::of(&project, scratch.base(), deadline)?;
        }
        listing.refuse_if_too_large(&project)?;

        let redirects = Redirects::new(&project, &scratch);
        let copier = Copier { project: &project, scratch: &scratch, redirects: &redirects };
        copier.copy_all(&listing, deadline)?;

        let folder = if options.in_place { here.clone() } else { scratch.path_of(&here) };
        fs::create_dir_all(&folder).map_err(cannot_write)?;
        let grid_path = match &options.file {
            Some(file) => scratch.path_of(&paths::resolved(file)),
            None => scratch.base().join("input.txt"),
        };
        let grid_file = GridFile::new(grid_path);

        let translation = Translation {
            project: &project,
            scratch: &scratch,
            redirects: &redirects,
            grid_file: grid_file.path(),
        };
        let mut launch = Launch::new(&options.command, folder, &translation);
        for folder in moved_folders {
            launch.set(folder.variable, scratch.path_of(&paths::resolved(&folder.path)));
        }

        let guard = Guard::new(project, scratch.base(), listing);
        Ok(Self {
            launch,
            grid_file,
            guard,
            family: Family::new(),
            scratch,
            here,
            times_started: 0,
        })
    }

    /// The folders and loose files that were copied.
    pub fn copied(&self) -> &[PathBuf] {
        self.guard.project().roots()
    }

    /// Fails if one of the user's real files has changed since they were copied.
    pub fn look_at_real_files(&self, deadline: Deadline) -> Result<(), Stop> {
        self.guard.look(deadline)
    }

    pub fn times_started(&self) -> usize {
        self.times_started
    }

    /// Runs the program on the grid in `file`. The first run may go over `limit` to build.
    pub fn run(&mut self, file: &[u8], limit: Duration, deadline: Deadline) -> Result<Ran, Stop> {
        let mut command = self.launch.command();
        command.stdin(self.grid_file.fill(file).map_err(cannot_write)?);
        self.times_started += 1;
        let mut limit = Limit::new(limit, &self.scratch, self.times_started == 1);

        let start = Instant::now();
        let outcome = process::run(command, &self.family, deadline, |time| limit.is_overdue(time));
        let (exit, captured) = outcome.map_err(|stop| self.with_advice(stop))?;
        let time = start.elapsed();
        let limit = limit.time;
        self.guard.after_runs(self.times_started, deadline)?;

        let stdout = decode(&captured.stdout);
        let stderr = decode(&captured.stderr);
        let ending = match exit {
            Exit::Overdue => Ending::TimedOut(limit),
            Exit::Flood => Ending::Flooded,
            Exit::Status(status) if status.success() => Ending::Finished,
            Exit::Status(status) => {
                let last_words = if stderr.trim().is_empty() { &stdout } else { &stderr };
                Ending::Crashed(Crash::new(status, last_words, &self.here, &self.scratch))
            }
        };
        Ok(Ran {
            ending,
            stdout: self.scratch.as_original(&stdout),
            stderr: self.scratch.as_original(&stderr),
            time,
            last_output: captured.last_output,
        })
    }

    /// Words a failure to start the program in the user's own paths, with the cause if it is ours.
    fn with_advice(&self, stop: Stop) -> Stop {
        let Stop::Error(error) = stop else { return stop };
        let mut message = self.scratch.as_original(&format!("{error:#}"));
        if self.scratch.forbids_programs() {
            message += &format!(
                "; no program can be started in the temporary folder, so set {TEMP_VARIABLE} to another"
            );
        }
        Stop::Error(anyhow!(message))
    }
}

/// The time limit of one run, which for the first run grows while new files keep appearing.
struct Limit<'a> {
    time: Duration,
    scratch: &'a Scratch,
    /// How many files the copy had at the last look, if this run may be building.
    files: Option<usize>,
}

impl<'a> Limit<'a> {
    fn new(time: Duration, scratch: &'a Scratch, may_build: bool) -> Self {
        let files = may_build.then(|| scratch.count_files());
        Self { time, scratch, files }
    }

    fn is_overdue(&mut self, taken: Duration) -> bool {
        if taken <= self.time {
            return false;
        }
        let Some(before) = self.files else { return true };
        let now = self.scratch.count_files();
        if now < before + BUILD_FILES || taken > MAX_BUILD {
            return true;
        }
        self.files = Some(now);
        self.time += BUILD_STEP;
        false
    }
}
