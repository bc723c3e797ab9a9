//! Builds a day's command line from what it implements, and turns results into exit codes.

use std::io::{self, ErrorKind};
use std::marker::PhantomData;
use std::process::ExitCode;

use anyhow::Result;
use clap::{ArgMatches, Args, Command};
use common::{Generate, Puzzle, Simulation};
use itertools::Itertools;

use crate::flags::{Flags, NoFlags, Usage};
use crate::output::note;
use crate::{check, generate, play, render, solve, view};

type Action = Box<dyn Fn(&ArgMatches) -> Result<ExitCode>>;

/// The program for puzzle `P`, whose own flags are `F`.
#[must_use = "nothing happens until `run`"]
pub struct Day<P, F = NoFlags> {
    subcommands: Vec<(Command, Action)>,
    examples: Vec<String>,
    puzzle: PhantomData<(P, F)>,
}

impl<P: Puzzle, F: Flags<P>> Default for Day<P, F> {
    fn default() -> Self {
        Self::new()
    }
}

impl<P: Puzzle, F: Flags<P>> Day<P, F> {
    /// A program that solves the puzzle.
    pub fn new() -> Self {
        let examples = ["my-input.txt", "my-input.txt --part 1", "--example --json"];
        Self {
            subcommands: Vec::new(),
            examples: examples.map(String::from).into(),
            puzzle: PhantomData,
        }
    }

    /// Adds `show`, `trace`, `render` and `play`.
    pub fn with_views<S: Simulation<Puzzle = P>>(self) -> Self {
        self.with("show", view::show::EXAMPLES, view::show::run::<S, F>)
            .with("trace", view::trace::EXAMPLES, view::trace::run::<S, F>)
            .with("render", render::EXAMPLES, render::run::<S, F>)
            .with("play", play::EXAMPLES, play::run::<S, F>)
    }

    /// Adds `check` and `generate`.
    pub fn with_check(self) -> Self
    where
        P: Generate,
    {
        self.with("check", check::EXAMPLES, check::run::<P>).with(
            "generate",
            generate::EXAMPLES,
            generate::run::<P>,
        )
    }

    /// Does what the process's arguments ask.
    pub fn run(self) -> ExitCode {
        let matches = solve::Options::<F>::augment_args(Command::new(program::<P>()))
            .about(P::ABOUT)
            .version(env!("CARGO_PKG_VERSION"))
            .after_help(help_for::<P>(&self.examples))
            .args_conflicts_with_subcommands(true)
            .subcommands(self.subcommands.iter().map(|(command, _)| command))
            .get_matches();
        let chosen = self.subcommands.iter().find_map(|(command, action)| {
            matches.subcommand_matches(command.get_name()).map(action)
        });
        let result = chosen.unwrap_or_else(|| solve::run::<P, F>(options(&matches)));
        result.unwrap_or_else(|error| exit_code_for(&error))
    }

    fn with<O: Args + 'static>(
        mut self,
        name: &'static str,
        examples: &[&str],
        run: fn(O) -> Result<ExitCode>,
    ) -> Self {
        let examples = examples.iter().map(|arguments| format!("{name} {arguments}")).collect_vec();
        let command = O::augment_args(Command::new(name)).after_help(help_for::<P>(&examples));
        self.examples.extend(examples.into_iter().take(1));
        self.subcommands.push((command, Box::new(move |matches| run(options(matches)))));
        self
    }
}

fn program<P: Puzzle>() -> String {
    format!("day-{}", P::NAME)
}

fn help_for<P: Puzzle>(examples: &[String]) -> String {
    let lines = examples.iter().map(|arguments| format!("  {} {arguments}", program::<P>()));
    format!("Examples:\n{}", lines.format("\n"))
}

fn options<O: Args>(matches: &ArgMatches) -> O {
    O::from_arg_matches(matches).unwrap_or_else(|error| error.exit())
}

fn exit_code_for(error: &anyhow::Error) -> ExitCode {
    // A reader that has seen enough, such as `head`, is no failure.
    if error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    note(format_args!("error: {error:#}"));
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}
