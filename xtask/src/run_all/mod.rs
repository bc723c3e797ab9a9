//! `run-all`: every day on its examples and on every input, against the known answers.

mod answers;
mod report;
mod row;

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{ArgMatches, Command, arg, value_parser};
use itertools::{Itertools, chain};

use crate::binary::Binary;
use crate::workspace::{self, Workspace};
use crate::{cargo, table};
use report::DayReport;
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
    let binaries = build.binaries();
    let timeout = Duration::from_secs(*options.get_one("timeout").context("no timeout")?);

    let (mut rows, mut times) = (Vec::new(), Vec::new());
    for day in &days {
        let Some(path) = binaries.get(&*day.package) else {
            rows.push(Row::failed(day, None, "does not compile".into()));
            continue;
        };
        let report = DayReport::of(day, Binary { path, timeout }, options.get_flag("record"));
        rows.extend(report.rows);
        times.extend(report.times);
    }

    let printed = if options.get_flag("json") {
        rows.iter().try_for_each(|row| writeln!(io::stdout(), "{}", row.json()))
    } else {
        let totals = times.into_iter().into_grouping_map().sum().into_iter();
        let totals = totals.filter(|_| days.len() > 1).sorted_by_key(|(input, _)| input.clone());
        table::print(row::HEADINGS, chain(rows.iter().map(Row::entry), totals.map(row::total)))
    };
    // A closed pipe counts as success, so it must not hide a wrong answer.
    let faulty = rows.iter().filter(|row| row.is_fault).map(|row| &row.day.name).dedup().join(", ");
    ensure!(faulty.is_empty(), "wrong or failed: {faulty}");
    Ok(printed?)
}
