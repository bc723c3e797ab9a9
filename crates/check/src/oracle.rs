//! Everything that `check` asks of a day.
//!
//! A day's code may never return on a grid that we made up, so each call runs on a thread of its
//! own, which is abandoned if it takes too long.

use std::cell::Cell;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use common::{Grid, Size};
use engine::{AnyDay, Generator, Input, Loaded, Query};

use crate::clock::{Clock, POLL};
use crate::grids::{Cells, Source};

/// As much as a main thread has, so that a recursive solver goes as deep here as elsewhere.
const STACK: usize = 8 << 20;
/// An abandoned thread keeps a core busy, so after this many the day gets no more of our grids.
const MAX_SKIPPED: usize = 8;
/// The day gets this long for a grid of ours, or twenty times its slowest so far if that is more.
const MIN_LIMIT: Duration = Duration::from_secs(2);

pub struct Oracle<'a> {
    pub day: &'a AnyDay,
    pub generator: &'a Generator,
    /// This holds the user's input, and the settings, which apply to every grid.
    pub query: &'a Query,
    pub clock: &'a Clock<'a>,
    /// The longest that the day has taken to make or solve a grid.
    pub slowest: Cell<Duration>,
    /// How many grids the day has not finished.
    pub skipped: Cell<usize>,
}

impl Oracle<'_> {
    /// The grid that `source` stands for, if the day can make it.
    pub fn grid(&self, source: Source) -> Result<Option<Cells>> {
        let Generator { sample, crowded, edge_cases, tiles, .. } = *self.generator;
        let own = if source == Source::Example { &self.day.examples[0] } else { &self.query.input };
        let file = own.bytes.clone();
        self.on_thread(Some(source), move || match source {
            // With a setting, an input can have an even side that the day does not generate.
            Source::Generated(size, seed) => {
                let odd = |_| sample(Size::new(size.width | 1, size.height | 1), seed);
                let grid = tiles(sample(size, seed).or_else(odd)?.as_bytes())?;
                Ok(Grid::from_fn(size, |at| grid[at]))
            }
            Source::Crowded(size, seed) => tiles(crowded(size, seed)?.as_bytes()),
            Source::EdgeCase(index) => tiles(edge_cases[index].as_bytes()),
            _ => tiles(&file),
        })
    }

    /// Loads `grid` and asks the puzzle about it. `source` is as for [`Self::on_thread`].
    pub fn ask<T: Send + 'static>(
        &self,
        source: Option<Source>,
        grid: &Cells,
        ask: impl FnOnce(Loaded) -> Result<T> + Send + 'static,
    ) -> Result<Option<T>> {
        let input = Input::new(&self.query.input.name, grid.to_string());
        let (day, query) = (self.day.clone(), Query { input, ..self.query.clone() });
        self.on_thread(source, move || ask(day.load(&query)?))
    }

    /// The result of `job`, or `None` if it fails, panics or takes too long.
    ///
    /// `source` is given for the first look at a grid. One of ours then has a time limit, and an
    /// error about the user's own is passed on.
    fn on_thread<T: Send + 'static>(
        &self,
        source: Option<Source>,
        job: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<Option<T>> {
        let is_ours = source.is_some_and(|source| source != Source::Input);
        if is_ours && self.skipped.get() >= MAX_SKIPPED {
            return Ok(None);
        }
        let (start, limit) = (Instant::now(), MIN_LIMIT.max(20 * self.slowest.get()));
        let (sender, results) = mpsc::channel();
        thread::Builder::new().stack_size(STACK).spawn(move || _ = sender.send(job()))?;
        let result = loop {
            self.clock.check()?;
            match results.recv_timeout(POLL) {
                Err(RecvTimeoutError::Timeout) if !is_ours || start.elapsed() < limit => {}
                result => break result,
            }
        };
        match result {
            Ok(_) if source.is_some() => self.slowest.set(self.slowest.get().max(start.elapsed())),
            _ => self.skipped.set(self.skipped.get() + usize::from(is_ours)),
        }
        let result = result.context("the day panicked").and_then(|result| result);
        if source == Some(Source::Input) { result.map(Some) } else { Ok(result.ok()) }
    }
}
