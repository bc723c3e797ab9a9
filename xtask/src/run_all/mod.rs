//! `run-all`: every day on its examples and on every input, against the known answers.

mod output;
mod report;

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{ArgMatches, Command, arg, value_parser};

use crate::binary::{Binary, Reply};
use crate::cargo::{self, Output};
use crate::row::Row;
use crate::trial::Trial;
use crate::workspace::{self, DayCrate, Workspace};

pub fn command() -> Command {
    let about = "Run every day on every input, and check the recorded answers";
    Command::new("run-all").about(about).args([
        workspace::names_argument(),
        arg!(--json "Print one JSON object a row"),
        arg!(--record "Store the unchecked answers of the parts whose examples pass"),
        arg!(--release "Use a release build, in place of the one that `cargo run` makes"),
        arg!(--timeout <SECONDS> "How long a day may take over one input")
            .default_value("20")
            .value_parser(value_parser!(u64).range(1..)),
    ])
}

pub fn run(workspace: &Workspace, options: &ArgMatches) -> Result<()> {
    let days = workspace.chosen_days(options)?;
    let build = workspace::build(cargo::command(), &days, options.get_flag("release"))?;

    let mut rows = Vec::new();
    let mut faulty_days = Vec::new();
    for day in days {
        let its_rows = match rows_of(day, &build, options) {
            Ok(rows) => rows,
            Err(error) => vec![Row::new(day, None, Reply::failed(error))],
        };
        if its_rows.iter().any(Row::is_fault) {
            faulty_days.push(day.name.as_str());
        }
        rows.extend(its_rows);
    }

    let printed = if options.get_flag("json") {
        output::print_json(&rows)
    } else {
        output::print_table(&rows)
    };
    // A closed pipe counts as success, so it must not hide a wrong answer.
    ensure!(faulty_days.is_empty(), "wrong or failed: {}", faulty_days.join(", "));
    Ok(printed?)
}

fn rows_of<'a>(day: &'a DayCrate, build: &Output, options: &ArgMatches) -> Result<Vec<Row<'a>>> {
    let timeout = Duration::from_secs(*options.get_one("timeout").context("no timeout")?);
    let binary = Binary { path: build.binary(&day.package)?, timeout };
    let trial = Trial { day, ask: &|subject, flags| binary.ask(subject, flags) };
    report::rows(&trial, options.get_flag("record"))
}
