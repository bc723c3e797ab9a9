//! `trace`: the running answer at every step, plain enough to `diff`.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::{Arg, ArgMatches};
use common::{Progress, Rect};
use engine::{AnyDay, View};

use super::view::{self, every_flag, fit_for_text, window_flag};
use super::{Needs, Subcommand};
use crate::arguments::{switch, value};
use crate::output::{ordered, progress};
use crate::usage::usage;

pub const COMMAND: Subcommand = Subcommand {
    name: "trace",
    about: "Print `STEP ANSWER` for every step, to compare with your own program's",
    examples: &["trace --example --steps 7 --grids", "trace my-input.txt --every 100 > right.txt"],
    needs: Needs::Views,
    arguments,
    run,
};

fn arguments(day: &AnyDay) -> Vec<Arg> {
    let own = [
        every_flag("Print only every Kth step, and the last [default: 1]"),
        switch("grids", "Print the grid under each line"),
        window_flag("The cells that --grids shows [default: the whole world at each step]")
            .requires("grids"),
    ];
    view::arguments(day, own)
}

/// What to print.
struct Trace {
    every: u64,
    has_grids: bool,
    window: Option<Rect>,
}

fn run(day: &AnyDay, matches: &ArgMatches) -> Result<ExitCode> {
    let trace = Trace {
        every: value(matches, "every").unwrap_or(1),
        has_grids: matches.get_flag("grids"),
        window: value(matches, "window").map(fit_for_text).transpose()?,
    };
    if !trace.has_grids
        && let Some(style) = view::styles(day, matches).first()
    {
        bail!(usage(format_args!("--{style} cannot apply: nothing is drawn; add --grids")));
    }
    let (view, _) = view::open(day, matches)?;

    let print = |progress: &Progress| {
        ordered::with_line_break(|line_break| trace.print(view, line_break, progress))
    };
    if io::stdout().is_terminal() {
        // The lines themselves show the progress, and a bar would garble them.
        print(&Progress::default())?;
    } else {
        progress::watch("tracing", print)?;
    }
    Ok(ExitCode::SUCCESS)
}

impl Trace {
    fn print(&self, mut view: View, line_break: u8, progress: &Progress) -> Result<()> {
        let mut out = io::stdout();
        loop {
            out.write_all(&view.trace_line(line_break))?;
            if self.has_grids {
                let window = fit_for_text(self.window.unwrap_or(view.simulation().bounds()))?;
                out.write_all(view.simulation().text(window).as_bytes())?;
            }
            if view.is_finished() {
                return Ok(());
            }
            view.advance(self.every, progress);
        }
    }
}
