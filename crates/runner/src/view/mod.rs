//! What the four views share: their options, and a simulation that knows its step.

pub mod show;
pub mod trace;

use anyhow::{Context, Result, ensure};
use common::parse::{self, grouped};
use common::{Progress, Puzzle, Rect, Simulation};

use crate::flags::{Flags, Task, usage};
use crate::input::{Origin, Source};
use crate::{progress, question};

/// Twice the largest input, so that any input fits with a rim.
const MAX_TEXT_CELLS: usize = 2 * common::MAX_CELLS;

#[derive(clap::Args)]
pub struct ViewOptions<F: clap::Args> {
    #[command(flatten)]
    source: Source,

    /// The part whose rules to follow
    #[arg(long, value_name = "N", default_value_t = 1)]
    part: usize,

    /// Run for N steps, such as 10000, 10_000, 10,000 or 1e4 [default: the part's own]
    #[arg(long, value_name = "N", value_parser = parse::count)]
    steps: Option<u64>,

    #[command(flatten)]
    flags: F,
}

/// A simulation at step 0, and what was asked of it.
pub struct View<S> {
    pub run: Run<S>,
    pub origin: Origin,
    pub part: usize,
    /// Where to stop, or `None` to run until the simulation is over.
    pub end: Option<u64>,
}

impl<F: clap::Args> ViewOptions<F> {
    /// `draws` says whether the command will draw the grid.
    pub fn open<S: Simulation>(&self, draws: bool) -> Result<View<S>>
    where
        F: Flags<S::Puzzle>,
    {
        let part = question::part_of::<S::Puzzle>(self.part)?;
        let input = self.source.read_aloud::<S::Puzzle>()?;
        let mut puzzle = input.parse(S::Puzzle::parse)?;
        let task = Task { part: Some(self.part), draws };
        self.flags.apply(&mut puzzle, task).map_err(usage)?;
        let origin = input.origin;
        let simulation = progress::watch("starting", |_| S::start(&puzzle, self.part))
            .with_context(|| origin.to_string())?;

        let end = self.steps.or(question::own_steps(part, origin == Origin::Example));
        let limit = simulation.step_limit();
        ensure!(
            end.is_none_or(|end| end <= limit),
            usage(format_args!(
                "a view takes every step, and its limit for this input is {} steps; for the \
                 answer alone, leave out the subcommand",
                grouped(limit)
            ))
        );
        Ok(View { run: Run { simulation, step: 0 }, origin, part: self.part, end })
    }
}

#[derive(Clone)]
pub struct Run<S> {
    pub simulation: S,
    pub step: u64,
}

impl<S: Simulation> Run<S> {
    /// Whether there is no next step, on the way to `end`.
    pub fn is_at(&self, end: Option<u64>) -> bool {
        self.simulation.is_over()
            || self.step >= end.unwrap_or_else(|| self.simulation.step_limit())
    }

    /// Takes `steps` steps, or fewer if that reaches `end`.
    pub fn advance(&mut self, steps: u64, end: Option<u64>, progress: &Progress) {
        for _ in 0..steps {
            if self.is_at(end) {
                break;
            }
            self.simulation.step();
            self.step += 1;
            progress.report(self.step, end.unwrap_or(0));
        }
    }
}

/// Reads a stride.
pub fn at_least_one(text: &str) -> Result<u64> {
    Some(parse::count(text)?).filter(|&count| count > 0).context("the least is 1")
}

fn fit_for_text(window: Rect) -> Result<Rect> {
    ensure!(
        window.size.area() <= MAX_TEXT_CELLS,
        usage(format_args!(
            "the window {window} passes the limit of {} cells for a text frame; choose a smaller \
             one with --window=X,Y,W,H, or use `render`",
            grouped(MAX_TEXT_CELLS as u64)
        ))
    );
    Ok(window)
}
