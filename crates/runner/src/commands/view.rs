//! What `show`, `trace`, `render` and `play` share: their options, and how a run begins.

use anyhow::{Context, Result, ensure};
use common::parse::{self, grouped};
use common::{Question, Rect, Simulation};
use viewer::Run;

use crate::input::{Origin, Settings, Source, Styles};
use crate::output::progress;
use crate::usage::usage;

/// Twice the largest input, so that any input fits with a rim.
const MAX_TEXT_CELLS: usize = 2 * common::MAX_CELLS;

/// A count to suggest that almost any simulation can take while the user waits.
const FEW_STEPS: u64 = 1000;

#[derive(clap::Args)]
pub struct ViewOptions<S: Simulation> {
    #[command(flatten)]
    source: Source,

    /// The part whose rules to follow [default: 1]
    #[arg(long, value_name = "N")]
    part: Option<usize>,

    /// Run for N steps, such as 10000, 10_000, 10,000 or 1e4 [default: the part's own]
    #[arg(long, value_name = "N", value_parser = parse::count)]
    steps: Option<u64>,

    #[command(flatten)]
    settings: Settings<S::Puzzle>,

    #[command(flatten)]
    pub styles: Styles<S>,
}

/// A simulation at step 0, and what was asked of it.
pub struct View<S> {
    pub run: Run<S>,
    pub origin: Origin,
    pub part: usize,
    /// Where to stop, or `None` to run until the simulation is over.
    pub end: Option<u64>,
}

impl<S: Simulation> ViewOptions<S> {
    /// For a command that has nothing to show unless it can reach the end.
    pub fn open(&self) -> Result<View<S>> {
        let view = self.open_at_any_length()?;
        let (end, limit) = (view.end.unwrap_or(0), view.run.simulation.step_limit());
        ensure!(
            end <= limit,
            usage(format_args!(
                "a view takes every step, and {} pass its limit of {} steps for this input; ask \
                 for fewer, such as --steps {}",
                grouped(end),
                grouped(limit),
                limit.min(FEW_STEPS)
            ))
        );
        Ok(view)
    }

    pub fn open_at_any_length(&self) -> Result<View<S>> {
        let input = self.source.read::<S::Puzzle>(self.part)?;
        let Question { part, steps: end } = input.question::<S::Puzzle>(self.part, self.steps)?;
        let puzzle = input.load(&self.settings, Some(part))?;
        let origin = input.origin;
        drop(input.bytes);
        let mut simulation = progress::watch("starting", |_| S::start(&puzzle, part))
            .map_err(|error| origin.blame(error))?;
        for style in &self.styles.given {
            (style.apply)(&mut simulation);
        }
        Ok(View { run: Run::new(simulation), origin, part, end })
    }
}

/// Reads a stride.
pub fn at_least_one(text: &str) -> Result<u64> {
    Some(parse::count(text)?).filter(|&count| count > 0).context("the least is 1")
}

pub fn fit_for_text(window: Rect) -> Result<Rect> {
    ensure!(
        window.size.area() <= MAX_TEXT_CELLS,
        usage(format_args!(
            "the window {window} passes the limit of {} cells for a text frame; choose a smaller \
             one, such as --window=0,0,80,40",
            grouped(MAX_TEXT_CELLS as u64)
        ))
    );
    Ok(window)
}
