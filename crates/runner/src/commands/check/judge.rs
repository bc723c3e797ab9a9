//! Holds the user's program against the solver, grid by grid.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::marker::PhantomData;
use std::time::{Duration, Instant};
use std::{fmt, mem};

use anyhow::{Context, Result, ensure};
use common::{Generate, Grid, Progress, Question};
use itertools::Itertools;

use super::program::{Outcome, Program};
use super::shrink::shrink;

/// How many runs, and how many time-outs among them, show that a program fails on everything.
const PROBES: usize = 12;
const PROBE_TIME_OUTS: usize = 3;

/// Why the work ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Interrupted,
    OutOfBudget,
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Interrupted => "interrupted",
            Self::OutOfBudget => "the --budget ran out",
        })
    }
}

impl std::error::Error for Stop {}

/// What the program made of one grid.
#[derive(Clone)]
pub struct Trial<T> {
    pub grid: Grid<T>,
    pub expected: String,
    pub outcome: Outcome,
}

impl<T> Trial<T> {
    pub fn is_right(&self) -> bool {
        self.outcome.is(&self.expected)
    }

    fn fails_like(&self, other: &Self) -> bool {
        !self.is_right() && mem::discriminant(&self.outcome) == mem::discriminant(&other.outcome)
    }
}

pub struct Judge<P> {
    program: Program,
    pub question: Question,
    timeout: Duration,
    budget: Duration,
    budget_from: Instant,
    /// The number that each run printed.
    numbers: Vec<Option<String>>,
    time_outs: usize,
    slowest_right_run: Option<Duration>,
    puzzle: PhantomData<P>,
}

impl<P: Generate> Judge<P> {
    pub fn new(program: Program, question: Question, timeout: Duration, budget: Duration) -> Self {
        Self {
            program,
            question,
            timeout,
            budget,
            budget_from: Instant::now(),
            numbers: Vec::new(),
            time_outs: 0,
            slowest_right_run: None,
            puzzle: PhantomData,
        }
    }

    pub fn runs(&self) -> usize {
        self.numbers.len()
    }

    pub fn is_over_budget(&self) -> bool {
        self.budget_from.elapsed() >= self.budget
    }

    /// Whether the program has printed one and the same number on every run.
    pub fn is_constant(&self) -> bool {
        matches!(self.numbers.iter().all_equal_value(), Ok(Some(_)))
    }

    pub fn try_grid(&mut self, grid: Grid<P::Tile>) -> Result<Trial<P::Tile>> {
        let text = grid.to_string();
        let expected = self.solve(&text)?;
        Ok(Trial { outcome: self.run_within(&text, &expected, self.timeout)?, grid, expected })
    }

    pub fn run_bytes(&self, bytes: &[u8]) -> Result<Outcome> {
        self.program.run(bytes, self.timeout)
    }

    /// Whether the program gets any grid right, and not just by always saying the same.
    pub fn works_at_all(
        &mut self,
        mut others: impl Iterator<Item = Grid<P::Tile>>,
    ) -> Result<bool> {
        while self.slowest_right_run.is_none() || self.is_constant() {
            match others.next() {
                Some(grid) if self.runs() < PROBES && self.time_outs < PROBE_TIME_OUTS => {
                    self.try_grid(grid)?;
                }
                _ => return Ok(false),
            }
        }
        Ok(true)
    }

    /// The smallest grid found that fails as `failure` does, and why the search stopped short.
    pub fn shrink(
        &mut self,
        failure: Trial<P::Tile>,
        progress: &Progress,
    ) -> Result<(Trial<P::Tile>, Option<Stop>)> {
        // Waiting out the whole limit on every hang would use up the budget in a few runs.
        let limit = match (&failure.outcome, self.slowest_right_run) {
            (Outcome::TimedOut(_), Some(time)) => {
                (10 * time).max(Duration::from_millis(200)).min(self.timeout)
            }
            _ => self.timeout,
        };
        self.budget_from = Instant::now();
        let mut smallest = failure.clone();
        let mut tried = HashSet::new();

        let finished = shrink(failure.grid.clone(), |grid| {
            ensure!(!self.program.is_interrupted(), Stop::Interrupted);
            ensure!(!self.is_over_budget(), Stop::OutOfBudget);
            progress.report(
                self.budget_from.elapsed().as_millis() as u64,
                self.budget.as_millis() as u64,
            );
            let text = grid.to_string();
            if !tried.insert(tried.hasher().hash_one(&text)) {
                return Ok(false);
            }
            // A grid that the puzzle itself refuses is no fair test.
            let Ok(expected) = self.solve(&text) else { return Ok(false) };
            let outcome = self.run_within(&text, &expected, limit)?;
            let trial = Trial { grid: grid.clone(), expected, outcome };
            let fails = trial.fails_like(&failure);
            if fails {
                smallest = trial;
            }
            Ok(fails)
        });
        let mut stop = finished.err().map(anyhow::Error::downcast).transpose()?;

        if limit < self.timeout && stop != Some(Stop::Interrupted) {
            match self.try_grid(smallest.grid.clone()) {
                Ok(trial) if trial.fails_like(&failure) => smallest = trial,
                Ok(_) => smallest = failure,
                Err(error) => stop = Some(error.downcast()?),
            }
        }
        Ok((smallest, stop))
    }

    fn solve(&self, text: &str) -> Result<String> {
        let answer = P::parse(text)?.solve(self.question, &Progress::default())?;
        Ok(answer
            .context("this part is unsolved here, so there is nothing to check against")?
            .value)
    }

    fn run_within(&mut self, text: &str, expected: &str, limit: Duration) -> Result<Outcome> {
        let start = Instant::now();
        let outcome = self.program.run(text.as_bytes(), limit)?;
        if outcome.is(expected) {
            self.slowest_right_run = self.slowest_right_run.max(Some(start.elapsed()));
        }
        self.numbers.push(outcome.number().map(str::to_owned));
        self.time_outs += usize::from(matches!(outcome, Outcome::TimedOut(_)));
        Ok(outcome)
    }
}
