//! Tasks for the whole workspace, run as `cargo xtask TASK`.
//!
//! This crate depends on no other crate here, so it still works while one does not compile.

// The tasks.
mod bench;
mod dist;
mod new;
mod run_all;
mod submit;
mod watch;
mod web;

// What they share.
mod answers;
mod aoc;
mod binary;
mod cargo;
mod edits;
mod files;
mod inputs;
mod notices;
mod row;
mod signals;
mod table;
#[path = "../../crates/common/src/text.rs"]
mod text;
mod trial;
mod workspace;

use std::env;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{ArgMatches, Command};

use text::{printable, printable_lines};
use workspace::Workspace;

const EXAMPLES: &str = "Examples:
  cargo xtask new 2024-06 --download
  cargo xtask watch
  cargo xtask submit
  cargo xtask new guard --simulation
  cargo xtask run-all
  cargo xtask run-all 2024-06 guard --record
  cargo xtask run-all 2024 --release
  cargo xtask bench guard
  cargo xtask dist";

fn command() -> Command {
    Command::new("xtask")
        .bin_name("cargo xtask")
        .about("Tasks for the whole workspace")
        .version(env!("CARGO_PKG_VERSION"))
        .after_help(EXAMPLES)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommand(new::command())
        .subcommand(watch::command())
        .subcommand(submit::command())
        .subcommand(run_all::command())
        .subcommand(bench::command())
        .subcommand(Command::new("dist").about("Pack the binaries, page and docs into target/dist"))
        .subcommand(Command::new("web").about("Put every day on one page, target/web/index.html"))
}

fn run(arguments: &ArgMatches) -> Result<()> {
    let workspace = Workspace::find()?;
    match arguments.subcommand() {
        Some(("new", options)) => new::run(&workspace, options),
        Some(("watch", options)) => watch::run(&workspace, options),
        Some(("submit", options)) => submit::run(&workspace, options),
        Some(("run-all", options)) => run_all::run(&workspace, options),
        Some(("bench", options)) => bench::run(&workspace, options),
        Some(("dist", _)) => dist::run(&workspace),
        Some(("web", _)) => web::run(&workspace),
        _ => unreachable!("clap requires one of the tasks"),
    }
}

fn parse_arguments() -> ArgMatches {
    let error = match command().try_get_matches() {
        Ok(arguments) => return arguments,
        Err(error) => error,
    };
    // clap's errors repeat a faulty argument, control characters included. So parse the arguments
    // again with those escaped, and show that error instead.
    let escaped = env::args_os().map(|argument| printable(argument.display()));
    let escaped_error = command().try_get_matches_from(escaped).err();
    escaped_error.unwrap_or(error).exit()
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

fn main() -> ExitCode {
    match run(&parse_arguments()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let message = printable_lines(format!("{error:#}").trim_end());
            let _ = writeln!(io::stderr(), "error: {message}");
            ExitCode::FAILURE
        }
    }
}
