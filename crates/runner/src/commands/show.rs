//! `show`: one frame, as text.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Result;
use common::{Frame, Rect, Simulation};

use super::view::{View, ViewOptions, fit_for_text};
use crate::output::{printable, progress};

pub const EXAMPLES: &[&str] = &["--example --steps 7", "my-input.txt --window=-3,-3,40,20"];

/// Print the grid after some steps
#[derive(clap::Args)]
pub struct Options<S: Simulation> {
    #[command(flatten)]
    view: ViewOptions<S>,

    /// The cells to show [default: all that matter]
    #[arg(long, value_name = "X,Y,W,H", allow_hyphen_values = true)]
    window: Option<Rect>,
}

pub fn run<S: Simulation>(options: Options<S>) -> Result<ExitCode> {
    options.window.map(fit_for_text).transpose()?;
    let View { mut run, end, .. } = options.view.open()?;
    progress::watch("stepping", |progress| run.advance(u64::MAX, end, progress));

    let window = fit_for_text(options.window.unwrap_or(run.simulation.bounds()))?;
    let mut out = BufWriter::new(io::stdout().lock());
    let answer = printable(run.simulation.answer());
    writeln!(out, "step {}  answer {answer}  window {window}", run.step)?;
    write!(out, "{}", Frame::within(&run.simulation, window))?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
