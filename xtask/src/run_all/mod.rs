//! `run-all`: every day on its examples and on every input, against the known answers.

mod answers;
mod report;
mod row;

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{ArgMatches, Command, arg, value_parser};
use itertools::Itertools;

use crate::binary::{Binary, Reply};
use crate::cargo;
use crate::workspace::{self, Workspace};
use row::Row;

pub fn command() -> Command {
    let about = "Run every day on every input, and check the recorded answers";
    Command::new("run-all").about(about).args([
        workspace::names_argument(),
        arg!(--json "Print one JSON object a row"),
        arg!(--record "Store the answers that are not yet recorded; recorded ones never change"),
        arg!(--release "Use a release build, in place of the one that `cargo run` makes"),
        arg!(--timeout <SECONDS> "How long a day may take over one input")
            .default_value("20")
            .value_parser(value_parser!(u64).range(1..)),
    ])
}

pub fn run(workspace: &Workspace, options: &ArgMatches) -> Result<()> {
    let days = workspace.chosen_days(options)?;
    let build = workspace::build(cargo::command(), &days, options.get_flag("release"))?;
    let timeout = Duration::from_secs(*options.get_one("timeout").context("no timeout")?);

    let mut rows = Vec::new();
    for day in days {
        let report = build.binary(&day.package).and_then(|path| {
            report::rows(day, &Binary { path, timeout }, options.get_flag("record"))
        });
        let failure = |error| vec![Row { day, input: None, reply: Reply::failed(error) }];
        rows.extend(report.unwrap_or_else(failure));
    }

    let printed = if options.get_flag("json") {
        rows.iter().try_for_each(|row| writeln!(io::stdout(), "{}", row.json()))
    } else {
        row::print_table(&rows)
    };
    // A closed pipe counts as success, so it must not hide a wrong answer.
    let faults = rows.iter().filter(|row| row.reply.is_fault());
    let faulty = faults.map(|row| &row.day.name).dedup().join(", ");
    ensure!(faulty.is_empty(), "wrong or failed: {faulty}");
    Ok(printed?)
}
