//! Builds a day's command line from what it implements, and turns results into exit codes.

use std::io::{self, ErrorKind};
use std::marker::PhantomData;
use std::process::ExitCode;

use anyhow::Result;
use clap::{ArgMatches, Args, Command, FromArgMatches};
use common::{Generate, Puzzle, Simulation};
use itertools::Itertools;

use crate::arguments;
use crate::commands::{check, examples, explain, generate, play, render, show, solve, trace};
use crate::output::note;
use crate::usage::Usage;

type Action = Box<dyn Fn(&ArgMatches) -> Result<ExitCode>>;

/// The program for puzzle `P`.
#[must_use = "nothing happens until `run`"]
pub struct Day<P> {
    subcommands: Vec<(Command, Action)>,
    /// The lines under "Examples" in `--help`.
    usages: Vec<String>,
    puzzle: PhantomData<P>,
}

impl<P: Puzzle> Default for Day<P> {
    fn default() -> Self {
        Self::new()
    }
}

impl<P: Puzzle> Day<P> {
    /// A program that solves the puzzle.
    pub fn new() -> Self {
        let usages = solve::EXAMPLES.iter().map(ToString::to_string).collect();
        let day = Self { subcommands: Vec::new(), usages, puzzle: PhantomData };
        day.with("examples", examples::EXAMPLES, examples::run::<P>).with(
            "explain",
            explain::EXAMPLES,
            explain::run::<P>,
        )
    }

    /// Adds `show`, `trace`, `render` and `play`.
    pub fn with_views<S: Simulation<Puzzle = P>>(self) -> Self {
        self.with("show", show::EXAMPLES, show::run::<S>)
            .with("trace", trace::EXAMPLES, trace::run::<S>)
            .with("render", render::EXAMPLES, render::run::<S>)
            .with("play", play::EXAMPLES, play::run::<S>)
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
        self.dispatch().unwrap_or_else(|error| exit_code_for(&error))
    }

    fn dispatch(&self) -> Result<ExitCode> {
        let program = solve::Options::<P>::augment_args(Command::new(program::<P>()))
            .about(P::ABOUT)
            .version(env!("CARGO_PKG_VERSION"))
            .after_help(help_for::<P>(&self.usages))
            .args_conflicts_with_subcommands(true)
            .subcommands(self.subcommands.iter().map(|(command, _)| command));
        let matches = arguments::parse(program)?;
        let chosen = self.subcommands.iter().find_map(|(command, action)| {
            matches.subcommand_matches(command.get_name()).map(action)
        });
        chosen.unwrap_or_else(|| solve::run::<P>(FromArgMatches::from_arg_matches(&matches)?))
    }

    fn with<O: Args + 'static>(
        mut self,
        name: &'static str,
        examples: &[&str],
        run: fn(O) -> Result<ExitCode>,
    ) -> Self {
        let examples = examples.iter().map(|arguments| format!("{name} {arguments}")).collect_vec();
        let command = O::augment_args(Command::new(name)).after_help(help_for::<P>(&examples));
        self.usages.extend(examples.into_iter().take(1));
        self.subcommands
            .push((command, Box::new(move |matches| run(O::from_arg_matches(matches)?))));
        self
    }
}

fn program<P: Puzzle>() -> String {
    format!("day-{}", P::NAME)
}

fn help_for<P: Puzzle>(examples: &[String]) -> String {
    let lines =
        examples.iter().map(|arguments| format!("  {} {}", program::<P>(), arguments.trim_end()));
    format!("Examples:\n{}", lines.format("\n"))
}

fn exit_code_for(error: &anyhow::Error) -> ExitCode {
    // A reader that has seen enough, such as `head`, is no failure.
    if error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    note(format_args!("error: {error:#}"));
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}
