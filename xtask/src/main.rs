//! Tasks for the whole workspace, run as `cargo xtask TASK`.
//!
//! It depends on no other crate here, so it still works while a day does not compile.

mod bench;
mod dist;
mod new;
mod run_all;
mod table;
mod workspace;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use workspace::Workspace;

/// Tasks for the whole workspace
#[derive(Parser)]
#[command(
    bin_name = "cargo xtask",
    version,
    after_help = "Examples:
  cargo xtask run-all
  cargo xtask run-all beam virus --record
  cargo xtask new guard --simulation
  cargo xtask bench beam
  cargo xtask dist"
)]
enum Task {
    /// Run every day on every input, and check the recorded answers
    RunAll(run_all::Options),
    /// Start a new puzzle from a template
    New(new::Options),
    /// Time each solver beside its baseline
    Bench(bench::Options),
    /// Pack every day's binary and the docs into target/dist
    Dist,
}

fn run(task: Task) -> Result<()> {
    let workspace = Workspace::find()?;
    match task {
        Task::RunAll(options) => run_all::run(&workspace, &options),
        Task::New(options) => new::run(&workspace, &options),
        Task::Bench(options) => bench::run(&workspace, &options),
        Task::Dist => dist::run(&workspace),
    }
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Err(error) if error.downcast_ref().map(io::Error::kind) != Some(ErrorKind::BrokenPipe) => {
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
