//! `show`: one frame, as text.

use std::process::ExitCode;

use anyhow::Result;
use clap::ArgMatches;
use engine::{AnyDay, RunningAnswer};

use super::view::{self, fit_for_text, window_flag};
use super::{Needs, Subcommand};
use crate::arguments::value;
use crate::output::{progress, say};

pub const COMMAND: Subcommand = Subcommand {
    name: "show",
    about: "Print the grid after some steps",
    examples: &["show --example --steps 7", "show my-input.txt --window=-3,-3,40,20"],
    needs: Needs::Views,
    arguments: |day| {
        view::arguments(day, [window_flag("The cells to show [default: the whole world]")])
    },
    run,
};

fn run(day: &AnyDay, matches: &ArgMatches) -> Result<ExitCode> {
    let window = value(matches, "window").map(fit_for_text).transpose()?;
    let (mut view, _) = view::open(day, matches)?;
    progress::watch("stepping", |progress| view.advance(u64::MAX, progress));

    let simulation = view.simulation();
    let window = fit_for_text(window.unwrap_or(simulation.bounds()))?;
    let step = view.step();
    match view.answer() {
        RunningAnswer::Line(answer) => {
            say(&format!("step {step}  answer {answer}  window {window}\n"))?;
            say(&simulation.text(window))?;
        }
        RunningAnswer::Picture(answer) => {
            say(&format!("step {step}  window {window}\n"))?;
            say(&simulation.text(window))?;
            say(&format!("\nanswer\n{answer}\n"))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
