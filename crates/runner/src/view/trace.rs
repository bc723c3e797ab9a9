//! `trace`: the running answer at every step, plain enough to `diff`.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Result;
use common::{Frame, Progress, Rect, Simulation};

use super::{View, ViewOptions, at_least_one, fit_for_text};
use crate::flags::Flags;
use crate::progress;

pub const EXAMPLES: &[&str] =
    &["--example --steps 7 --grids", "my-input.txt --every 100 > right.txt"];

/// How stale the reader's lines may get when steps are slow.
const FLUSH_AFTER: Duration = Duration::from_millis(50);

/// Print `STEP ANSWER` for every step, to compare with your own program's
#[derive(clap::Args)]
pub struct Options<F: clap::Args> {
    #[command(flatten)]
    view: ViewOptions<F>,

    /// Print only every Kth step, and the last
    #[arg(long, value_name = "K", default_value = "1", value_parser = at_least_one)]
    every: u64,

    /// Print the grid under each line
    #[arg(long)]
    grids: bool,

    /// The cells that --grids shows [default: all that matter at that step]
    #[arg(long, value_name = "X,Y,W,H", allow_hyphen_values = true, requires = "grids")]
    window: Option<Rect>,
}

pub fn run<S: Simulation, F: Flags<S::Puzzle>>(options: Options<F>) -> Result<ExitCode> {
    options.window.map(fit_for_text).transpose()?;
    let view = options.view.open::<S>(options.grids)?;
    if io::stdout().is_terminal() {
        // The lines themselves show the progress, and a bar would garble them.
        write_lines(view, &options, &Progress::default())?;
    } else {
        progress::watch("tracing", |progress| write_lines(view, &options, progress))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn write_lines<S: Simulation, F: clap::Args>(
    View { mut run, end, .. }: View<S>,
    options: &Options<F>,
    progress: &Progress,
) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut flush_at = Instant::now();
    loop {
        writeln!(out, "{} {}", run.step, run.simulation.answer())?;
        if options.grids {
            let window = fit_for_text(options.window.unwrap_or(run.simulation.bounds()))?;
            write!(out, "{}", Frame::within(&run.simulation, window))?;
        }
        if run.is_at(end) {
            return Ok(out.flush()?);
        }
        if Instant::now() >= flush_at {
            out.flush()?;
            flush_at = Instant::now() + FLUSH_AFTER;
        }
        run.advance(options.every, end, progress);
    }
}
