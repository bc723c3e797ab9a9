//! Tasks for the whole workspace, run as `cargo xtask TASK`.
//!
//! It depends on no other crate here, so it still works while a day does not compile.

mod bench;
mod binary;
mod dist;
mod files;
mod inputs;
mod new;
mod run_all;
mod signals;
mod table;
mod web;
mod workspace;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use itertools::Itertools;

use table::printable;
use workspace::Workspace;

/// Tasks for the whole workspace
#[derive(Parser)]
#[command(
    bin_name = "cargo xtask",
    version,
    after_help = "Examples:
  cargo xtask run-all
  cargo xtask run-all beam virus --record
  cargo xtask run-all 2024
  cargo xtask new guard --simulation
  cargo xtask bench beam
  cargo xtask dist"
)]
enum Task {
    /// Run every day on every input, and check the recorded answers
    RunAll(run_all::Options),
    /// Start a new puzzle from a template
    New(new::Options),
    /// Time each day, beside its baseline if it has one
    Bench(bench::Options),
    /// Pack every day's binary, the web page and the docs into target/dist
    Dist,
    /// Build one web page with every day on it, as target/web/index.html
    Web,
}

fn run(task: Task) -> Result<()> {
    let workspace = Workspace::find()?;
    match task {
        Task::RunAll(options) => run_all::run(&workspace, &options),
        Task::New(options) => new::run(&workspace, &options),
        Task::Bench(options) => bench::run(&workspace, &options),
        Task::Dist => dist::run(&workspace),
        Task::Web => web::run(&workspace),
    }
}

/// clap echoes a faulty argument as it is, so the error to show is the one for a printable copy.
fn parse_arguments() -> Task {
    Task::try_parse().unwrap_or_else(|error| {
        let copy = std::env::args_os().map(|argument| printable(&argument.to_string_lossy()));
        Task::try_parse_from(copy).err().unwrap_or(error).exit()
    })
}

fn main() -> ExitCode {
    match run(parse_arguments()) {
        Err(error) if error.downcast_ref().map(io::Error::kind) != Some(ErrorKind::BrokenPipe) => {
            let message = format!("{error:#}").trim_end().lines().map(printable).join("\n");
            let _ = writeln!(io::stderr(), "error: {message}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
