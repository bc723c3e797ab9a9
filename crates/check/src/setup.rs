//! What is to be checked. Nothing here changes once the check has begun.

use std::ffi::OsString;
use std::num::NonZeroIsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use common::{Question, Size};
use engine::{AnyDay, Generator, Query};

use crate::run::Run;

/// What the user asks for.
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
    /// Files and folders to copy beside the program's project.
    pub also_copy: Vec<PathBuf>,
    /// Whether to run the program in the current folder, and not in a copy.
    pub in_place: bool,
    /// The number that the program gives for the query's part on the first grid.
    pub answer: Option<i128>,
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
    /// The budget that was given, or else the default, which does not count the first run.
    pub fn budget(&self) -> Duration {
        let default = Duration::from_secs(60).max(3 * self.timeout);
        self.budget.unwrap_or(default)
    }
}

/// The user's options, and what follows from them for this day.
pub struct Setup<'a> {
    pub day: &'a AnyDay,
    pub generator: &'a Generator,
    pub options: &'a Options,
    /// The question of every part, in order. A part that is not judged is solved too, so that its
    /// answer is not mistaken for another part's.
    pub questions: Vec<Question>,
    /// The size of a real input. A setting such as a starting cell would mean something else on a
    /// grid of another size, so with settings this is the size of the user's input.
    pub real_size: Size,
}

impl<'a> Setup<'a> {
    /// Refuses a bad input or setting, as solving would.
    pub fn new(day: &'a AnyDay, options: &'a Options) -> Result<Self> {
        let generator = day.generator.as_ref().context("the day has no generator")?;
        let query = &options.query;

        let asked = day.load(query)?.questions;
        let every_part = Query { part: None, steps: None, ..query.clone() };
        let mut questions = day.load(&every_part)?.questions;
        for question in asked {
            questions[question.part - 1] = question;
        }

        let input = (generator.tiles)(&query.input.bytes)?;
        let real_size = if query.settings.is_empty() { generator.real_size } else { input.size() };
        Ok(Self { day, generator, options, questions, real_size })
    }

    pub fn question(&self, part: usize) -> Question {
        self.questions[part - 1]
    }

    pub fn has_real_size(&self, run: &Run) -> bool {
        run.grid.size() == self.real_size
    }

    /// Whether `run` is on a grid that any program must take, even one that is made for one size.
    pub fn is_always_fair(&self, run: &Run) -> bool {
        run.is_on_input() || self.has_real_size(run)
    }

    /// A run that takes less than this is quick, in that it is nowhere near timing out.
    pub fn quick_time(&self) -> Duration {
        self.options.timeout / 5
    }

    /// The tile that an empty grid is filled with.
    pub fn blank(&self) -> char {
        self.generator.glyphs[0]
    }

    /// Whether the user's settings are made for their input, so that no other size is fair.
    pub fn is_size_pinned(&self) -> bool {
        self.options.has_input && !self.options.query.settings.is_empty()
    }
}
