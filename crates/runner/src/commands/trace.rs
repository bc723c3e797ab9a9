//! `trace`: the running answer at every step, plain enough to `diff`.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use common::{Frame, Progress, Rect, Simulation};

use super::view::{View, ViewOptions, at_least_one, fit_for_text};
use crate::output::{printable, progress};
use crate::usage::usage;

pub const EXAMPLES: &[&str] =
    &["--example --steps 7 --grids", "my-input.txt --every 100 > right.txt"];

/// How stale the reader's lines may get when steps are slow.
const FLUSH_AFTER: Duration = Duration::from_millis(50);

/// Print `STEP ANSWER` for every step, to compare with your own program's
#[derive(clap::Args)]
pub struct Options<S: Simulation> {
    #[command(flatten)]
    view: ViewOptions<S>,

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

pub fn run<S: Simulation>(options: Options<S>) -> Result<ExitCode> {
    options.window.map(fit_for_text).transpose()?;
    if let Some(style) = options.view.styles.given.first().filter(|_| !options.grids) {
        bail!(usage(format_args!("--{} cannot apply: nothing is drawn; add --grids", style.name)));
    }
    let view = options.view.open()?;
    if io::stdout().is_terminal() {
        // The lines themselves show the progress, and a bar would garble them.
        write_lines(view, &options, &Progress::default())?;
    } else {
        progress::watch("tracing", |progress| write_lines(view, &options, progress))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn write_lines<S: Simulation>(
    View { mut run, end, .. }: View<S>,
    options: &Options<S>,
    progress: &Progress,
) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut flush_at = Instant::now();
    loop {
        writeln!(out, "{} {}", run.step, printable(run.simulation.answer()))?;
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
