//! `render`: a PNG of one step, or a GIF of the way there.

mod destination;
mod encode;
mod picture;
mod plan;
mod sprite;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use common::{Progress, Rect, Simulation};

use crate::flags::{Flags, usage};
use crate::output::{counted, note};
use crate::progress;
use crate::view::{Run, View, ViewOptions, at_least_one};
use destination::{Destination, Format};
use encode::Animation;
use picture::Painter;
use plan::{Framing, Timing};

pub const EXAMPLES: &[&str] =
    &["my-input.txt -o run.gif", "--example --steps 7 --scale 20 -o step.png"];

/// Small enough to post almost anywhere.
const SHAREABLE_BYTES: usize = 5 << 20;

/// Draw the grid as a PNG, or animate the run as a GIF
#[derive(clap::Args)]
pub struct Options<F: clap::Args> {
    #[command(flatten)]
    view: ViewOptions<F>,

    /// The file to write, ending in .png or .gif
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    /// Pixels along a cell's side [default: what suits the window]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u16).range(1..=256))]
    scale: Option<u16>,

    /// Steps between a GIF's frames [default: what suits the run]
    #[arg(long, visible_alias = "stride", value_name = "K", value_parser = at_least_one)]
    every: Option<u64>,

    /// The cells to draw [default: one window that fits the whole run]
    #[arg(long, value_name = "X,Y,W,H", allow_hyphen_values = true)]
    window: Option<Rect>,
}

pub fn run<S: Simulation, F: Flags<S::Puzzle>>(options: Options<F>) -> Result<ExitCode> {
    let format = Format::of(&options.output)?;
    ensure!(
        format == Format::Gif || options.every.is_none(),
        usage("--every cannot apply: a PNG has one frame")
    );
    let View { run: start, origin, end, .. } = options.view.open::<S>(true)?;
    let destination = Destination::new(&options.output, &origin)?;

    // Bounds may grow and a run may end by itself, but most excesses are plain from the start.
    let frame = |bounds| Framing::of(options.window.unwrap_or(bounds), options.scale, format);
    let framing = frame(start.simulation.bounds())?;
    if let (Some(every), Some(end)) = (options.every, end) {
        Timing { steps: end, every }.check(framing)?;
    }

    let (last, bounds) = progress::watch("stepping", |progress| survey(&start, end, progress));
    let framing = frame(bounds)?;
    let (bytes, contents) = match format {
        Format::Png => {
            let draw = |_: &Progress| encode::png(&Painter::new(framing).paint(&last.simulation));
            (progress::watch("drawing", draw)?, format!("step {}", last.step))
        }
        Format::Gif => {
            let steps = last.step;
            drop(last);
            let mut timing = Timing::of(steps, options.every, framing)?;
            loop {
                let bytes = progress::watch("drawing", |p| animate(&start, framing, timing, p))?;
                let is_settled = options.every.is_some() || timing.frames() <= 2;
                if is_settled || bytes.len() <= SHAREABLE_BYTES {
                    let frames = counted(timing.frames(), "frame");
                    break (bytes, format!("steps 0 to {steps} in {frames}"));
                }
                timing.every *= (bytes.len() / SHAREABLE_BYTES + 1) as u64;
            }
        }
    };

    destination.write(&bytes)?;
    let (path, size, kibibytes) =
        (options.output.display(), framing.pixels(), bytes.len().div_ceil(1024));
    note(format_args!(
        "wrote {path}: {contents}, window {}, {size} pixels, {kibibytes} KiB",
        framing.window
    ));
    Ok(ExitCode::SUCCESS)
}

/// Runs to the end, and finds the bounds that hold every step.
fn survey<S: Simulation>(start: &Run<S>, end: Option<u64>, progress: &Progress) -> (Run<S>, Rect) {
    let (mut run, mut bounds) = (start.clone(), start.simulation.bounds());
    while !run.is_at(end) {
        run.advance(1, end, progress);
        bounds = bounds.union(run.simulation.bounds());
    }
    (run, bounds)
}

fn animate<S: Simulation>(
    start: &Run<S>,
    framing: Framing,
    timing: Timing,
    progress: &Progress,
) -> Result<Vec<u8>> {
    let (mut run, end) = (start.clone(), Some(timing.steps));
    let mut painter = Painter::new(framing);
    let mut animation = Animation::new(framing.pixels())?;
    while !run.is_at(end) {
        animation.add(painter.paint(&run.simulation), timing.delay())?;
        run.advance(timing.every, end, progress);
    }
    animation.add(painter.paint(&run.simulation), plan::REST)?;
    animation.finish()
}
