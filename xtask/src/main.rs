//! Tasks for the whole workspace, run as `cargo xtask TASK`.
//!
//! This crate depends on no other crate here, so it still works while a day does not compile.

mod bench;
mod binary;
mod cargo;
mod dist;
mod files;
mod inputs;
mod new;
mod notices;
mod run_all;
mod signals;
mod table;
mod web;
mod workspace;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{ArgMatches, Command};
use itertools::Itertools;

use table::printable;
use workspace::Workspace;

const EXAMPLES: &str = "Examples:
  cargo xtask run-all
  cargo xtask run-all beam virus --record
  cargo xtask run-all 2024 --release
  cargo xtask new guard --simulation
  cargo xtask bench beam
  cargo xtask dist";

fn command() -> Command {
    Command::new("xtask")
        .bin_name("cargo xtask")
        .about("Tasks for the whole workspace")
        .version(env!("CARGO_PKG_VERSION"))
        .after_help(EXAMPLES)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([run_all::command(), new::command(), bench::command()])
        .subcommand(Command::new("dist").about("Pack the binaries, page and docs into target/dist"))
        .subcommand(Command::new("web").about("Put every day on one page, target/web/index.html"))
}

fn run(arguments: &ArgMatches) -> Result<()> {
    let workspace = Workspace::find()?;
    match arguments.subcommand() {
        Some(("run-all", options)) => run_all::run(&workspace, options),
        Some(("new", options)) => new::run(&workspace, options),
        Some(("bench", options)) => bench::run(&workspace, options),
        Some(("dist", _)) => dist::run(&workspace),
        Some(("web", _)) => web::run(&workspace),
        _ => unreachable!("clap requires one of the tasks"),
    }
}

/// clap's errors repeat a faulty argument, control characters included. So after an error, parse
/// the arguments again with those escaped, and show that error instead.
fn parse_arguments() -> ArgMatches {
    command().try_get_matches().unwrap_or_else(|error| {
        let escaped = std::env::args_os().map(|argument| printable(&argument.to_string_lossy()));
        command().try_get_matches_from(escaped).err().unwrap_or(error).exit()
    })
}

fn main() -> ExitCode {
    match run(&parse_arguments()) {
        Err(error) if error.downcast_ref().map(io::Error::kind) != Some(ErrorKind::BrokenPipe) => {
            let message = format!("{error:#}").trim_end().lines().map(printable).join("\n");
            let _ = writeln!(io::stderr(), "error: {message}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
