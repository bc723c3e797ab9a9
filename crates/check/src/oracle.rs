//! Everything that `check` asks of a day.
//!
//! A day's code may never return on a grid that we made up, so each call runs on a thread of its
//! own, which is abandoned if it takes too long.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::anyhow;
use common::{Answer, Event, Grid, Progress, Question, Size};
use engine::{Generator, Input, Loaded, Query};

use crate::deadline::{Deadline, POLL, Stop};
use crate::grids::{Cells, Source};
use crate::setup::Setup;

/// As much as a main thread has, so that a recursive solver goes as deep here as elsewhere.
const STACK: usize = 8 << 20;
/// An abandoned thread keeps a core busy, so after this many the day gets no more of our grids.
const MAX_SKIPPED: usize = 8;
/// The day gets this long for a grid of ours, or twenty times its slowest so far if that is more.
const MIN_LIMIT: Duration = Duration::from_secs(2);

/// The day's answers to one grid, by part. Only answers that are whole numbers are here.
pub type Solution = BTreeMap<usize, Answer>;

pub struct Oracle<'a> {
    setup: &'a Setup<'a>,
    /// The longest that the day has taken to make or solve a grid.
    slowest: Cell<Duration>,
    skipped: Cell<usize>,
}

/// How a call to the day ended.
enum Reply<T> {
    Done(T),
    Refused(anyhow::Error),
    /// The day panicked, or went over its time limit.
    Abandoned,
}

impl<'a> Oracle<'a> {
    pub fn new(setup: &'a Setup<'a>) -> Self {
        Self { setup, slowest: Cell::default(), skipped: Cell::new(0) }
    }

    /// How many of our grids the day has not finished.
    pub fn skipped(&self) -> usize {
        self.skipped.get()
    }

    /// The grid that `source` stands for, if the day can make it.
    pub fn grid(&self, source: Source, deadline: Deadline) -> Result<Option<Cells>, Stop> {
        let generator = self.setup.generator.clone();
        let input = self.setup.options.query.input.bytes.clone();
        let example = self.setup.day.examples[0].bytes.clone();
        self.first_look(source, deadline, move || {
            let read = generator.tiles;
            match source {
                Source::Input => read(&input),
                Source::Example => read(&example),
                Source::EdgeCase(index) => read(generator.edge_cases[index].as_bytes()),
                Source::Generated { size, seed } => generate(&generator, size, seed),
                Source::Crowded { size, seed } => read((generator.crowded)(size, seed)?.as_bytes()),
                Source::Shrunk => Err(anyhow!("a shrunk grid cannot be made again")),
            }
        })
    }

    /// The right answers, unless the day refuses `grid` or does not finish it.
    pub fn solve(
        &self,
        source: Source,
        grid: &Cells,
        deadline: Deadline,
    ) -> Result<Option<Solution>, Stop> {
        let questions = self.setup.questions.clone();
        let load = self.loader(grid);
        self.first_look(source, deadline, move || solve(&load()?, &questions))
    }

    /// What happens on `grid` under the right rules.
    pub fn events(
        &self,
        grid: &Cells,
        part: usize,
        deadline: Deadline,
    ) -> Result<Vec<Event>, Stop> {
        let question = self.setup.question(part);
        self.ask(grid, deadline, move |puzzle| puzzle.events(question))
    }

    /// Asks the day more about a grid that it has solved. A failure gives the default value.
    pub fn ask<T: Default + Send + 'static>(
        &self,
        grid: &Cells,
        deadline: Deadline,
        ask: impl FnOnce(&Loaded) -> T + Send + 'static,
    ) -> Result<T, Stop> {
        let load = self.loader(grid);
        match on_thread(Duration::MAX, deadline, move || Ok(ask(&load()?)))? {
            Reply::Done(value) => Ok(value),
            Reply::Refused(_) | Reply::Abandoned => Ok(T::default()),
        }
    }

    /// A function that loads `grid` with the user's settings. Another thread can call it.
    fn loader(&self, grid: &Cells) -> impl FnOnce() -> anyhow::Result<Loaded> + Send + 'static {
        let day = self.setup.day.clone();
        let asked = &self.setup.options.query;
        let input = Input::new(&asked.input.name, grid.to_string());
        let query = Query { input, ..asked.clone() };
        move || day.load(&query)
    }

    /// Does a job on a grid that the day has not seen. If the day fails on a grid of ours, that grid
    /// is skipped. If it fails on the user's input, that is an error.
    fn first_look<T: Send + 'static>(
        &self,
        source: Source,
        deadline: Deadline,
        job: impl FnOnce() -> anyhow::Result<T> + Send + 'static,
    ) -> Result<Option<T>, Stop> {
        let is_input = source == Source::Input;
        if !is_input && self.skipped() >= MAX_SKIPPED {
            return Ok(None);
        }
        let limit = if is_input { Duration::MAX } else { MIN_LIMIT.max(20 * self.slowest.get()) };
        let start = Instant::now();
        match on_thread(limit, deadline, job)? {
            Reply::Done(value) => {
                self.slowest.set(self.slowest.get().max(start.elapsed()));
                Ok(Some(value))
            }
            Reply::Refused(error) if is_input => Err(error.into()),
            Reply::Abandoned if is_input => Err(anyhow!("the day panicked").into()),
            Reply::Refused(_) => Ok(None),
            Reply::Abandoned => {
                self.skipped.set(self.skipped() + 1);
                Ok(None)
            }
        }
    }
}

fn on_thread<T: Send + 'static>(
    limit: Duration,
    deadline: Deadline,
    job: impl FnOnce() -> anyhow::Result<T> + Send + 'static,
) -> Result<Reply<T>, Stop> {
    let start = Instant::now();
    let (sender, results) = mpsc::channel();
    thread::Builder::new().stack_size(STACK).spawn(move || {
        // Nobody receives the result of a thread that was abandoned.
        let _ = sender.send(job());
    })?;
    while start.elapsed() < limit {
        deadline.check()?;
        match results.recv_timeout(POLL) {
            Ok(Ok(value)) => return Ok(Reply::Done(value)),
            Ok(Err(error)) => return Ok(Reply::Refused(error)),
            Err(RecvTimeoutError::Disconnected) => break,
            Err(RecvTimeoutError::Timeout) => {}
        }
    }
    Ok(Reply::Abandoned)
}

/// With a setting, the user's input can have an even side that the day does not generate. Such a
/// grid is cut from one with odd sides.
fn generate(generator: &Generator, size: Size, seed: u64) -> anyhow::Result<Cells> {
    let odd_size = Size::new(size.width | 1, size.height | 1);
    let sample = generator.sample;
    let text = sample(size, seed).or_else(|_| sample(odd_size, seed))?;
    let grid = (generator.tiles)(text.as_bytes())?;
    Ok(Grid::from_fn(size, |at| grid[at]))
}

fn solve(puzzle: &Loaded, questions: &[Question]) -> anyhow::Result<Solution> {
    let mut solution = Solution::new();
    for &question in questions {
        if let Some(answer) = puzzle.solve(question, &Progress::default())?
            && answer.value.parse::<i128>().is_ok()
        {
            solution.insert(question.part, answer);
        }
    }
    Ok(solution)
}
