//! Builds a day's command line, runs the chosen command, and turns its result into an exit code.

use std::io::{self, ErrorKind};
use std::panic;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Arg, Command};
use engine::{AnyDay, BadOption, FrontEnd};
use itertools::{Itertools, chain};

use crate::arguments;
use crate::commands::{SUBCOMMANDS, Subcommand, solve};
use crate::output::note;
use crate::usage::{Usage, usage};

/// The front end that does what the process's arguments ask.
pub struct CommandLine;

impl FrontEnd for CommandLine {
    fn run(day: AnyDay) -> ExitCode {
        name_the_step_in_panics();
        dispatch(&day).unwrap_or_else(|error| report(&error))
    }
}

fn dispatch(day: &AnyDay) -> Result<ExitCode> {
    let available = SUBCOMMANDS.iter().filter(|subcommand| subcommand.missing(day).is_none());
    let program = Command::new(format!("day-{}", day.name))
        .about(day.about)
        .version(env!("CARGO_PKG_VERSION"))
        .args(solve::arguments(day))
        .after_help(help(day, chain(solve::EXAMPLES, available.map(|it| &it.examples[0]))))
        .args_conflicts_with_subcommands(true)
        .subcommands(SUBCOMMANDS.iter().map(|subcommand| describe(subcommand, day)));
    let matches = arguments::parse(program)?;
    let chosen = SUBCOMMANDS.iter().find_map(|it| Some((it, matches.subcommand_matches(it.name)?)));
    let Some((subcommand, matches)) = chosen else { return solve::run(day, &matches) };
    match subcommand.missing(day) {
        None => (subcommand.run)(day, matches),
        Some(advice) => Err(usage(format_args!("to get `{}`, {advice}", subcommand.name))),
    }
}

fn describe(subcommand: &Subcommand, day: &AnyDay) -> Command {
    let command = Command::new(subcommand.name);
    if subcommand.missing(day).is_some() {
        // Accept any arguments, so that the user hears what the day lacks and not a usage error.
        let anything = Arg::new("anything").num_args(0..).allow_hyphen_values(true);
        return command.hide(true).disable_help_flag(true).arg(anything);
    }
    let arguments = (subcommand.arguments)(day);
    command.about(subcommand.about).args(arguments).after_help(help(day, subcommand.examples))
}

/// The examples at the end of a `--help`.
fn help<'a>(day: &AnyDay, examples: impl IntoIterator<Item = &'a &'a str>) -> String {
    let lines = examples.into_iter().map(|arguments| format!("  day-{} {arguments}", day.name));
    format!("Examples:\n{}", lines.format("\n"))
}

/// After the usual panic message, says at which step of a view the day's code panicked.
fn name_the_step_in_panics() {
    let print_panic = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        print_panic(panic);
        if let Some(step) = engine::panic::step() {
            note(format_args!("error: the day panicked at step {step}"));
        }
    }));
}

fn report(error: &anyhow::Error) -> ExitCode {
    // A closed pipe is not a failure: the reader, such as `head`, has seen enough.
    if error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let dashes = if error.is::<BadOption>() { "--" } else { "" };
    note(format_args!("error: {dashes}{error:#}"));
    ExitCode::from(if error.is::<Usage>() || error.is::<BadOption>() { 2 } else { 1 })
}
