//! One module per command. Each has its `COMMAND`, which describes its arguments, and its `run`.

mod check;
mod destination;
mod examples;
mod explain;
mod generate;
mod play;
mod render;
mod show;
pub mod solve;
mod solved;
mod trace;
mod view;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Arg, ArgMatches};
use engine::AnyDay;

/// In the order that `--help` lists them. Without a subcommand, the program solves.
pub const SUBCOMMANDS: [Subcommand; 8] = [
    examples::COMMAND,
    explain::COMMAND,
    show::COMMAND,
    trace::COMMAND,
    render::COMMAND,
    play::COMMAND,
    check::COMMAND,
    generate::COMMAND,
];

pub struct Subcommand {
    pub name: &'static str,
    pub about: &'static str,
    /// Example arguments for its `--help`. The first is in the program's `--help` too.
    pub examples: &'static [&'static str],
    needs: Needs,
    pub arguments: fn(&AnyDay) -> Vec<Arg>,
    pub run: fn(&AnyDay, &ArgMatches) -> Result<ExitCode>,
}

/// What a day must implement to have a command.
enum Needs {
    Puzzle,
    Views,
    Generator,
}

impl Subcommand {
    /// What `day` must add to get this command, or `None` if it has it.
    pub fn missing(&self, day: &AnyDay) -> Option<&'static str> {
        match self.needs {
            Needs::Views if day.styles().is_none() => Some(
                "implement `Rules` for the day's input, and add `.with_rules()` in its main.rs, \
                 or `Draw` and `.with_drawing()` for one picture; see docs/new-puzzle.md",
            ),
            Needs::Generator if day.generator.is_none() => Some(
                "implement `Generate` for the day's input, and add `.with_check()` in its \
                 main.rs; see docs/new-puzzle.md",
            ),
            _ => None,
        }
    }
}
