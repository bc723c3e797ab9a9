//! `run-all`: every day on its examples and on every input, against the known answers.

mod answers;
mod row;
mod trial;

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::binary::Binary;
use crate::table;
use crate::workspace::Workspace;
use row::{Row, Status};
use trial::Trial;

#[derive(clap::Args)]
pub struct Options {
    /// The days to run, or a season such as 2024 for all that begin 2024- [default: all]
    #[arg(value_name = "NAME")]
    names: Vec<String>,

    /// Print one JSON object a row
    #[arg(long)]
    json: bool,

    /// Store the answers that are not yet recorded; none that is recorded ever changes
    #[arg(long)]
    record: bool,

    /// How long a day may take over one input
    #[arg(long, value_name = "SECONDS", default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    let days = workspace.days(&options.names)?;
    let binaries = workspace.build(&days)?;
    let timeout = Some(Duration::from_secs(options.timeout.into()));
    let rows = days.iter().flat_map(|day| match binaries.get(&day.package) {
        Some(path) => Trial::run(day, Binary { path, timeout }, options.record),
        None => vec![Row::about(day, None, Status::Failed, "does not compile")],
    });
    let rows = rows.collect_vec();

    let printed = if options.json {
        rows.iter().try_for_each(|row| writeln!(io::stdout(), "{}", serde_json::to_string(row)?))
    } else {
        table::print(Row::HEADINGS, rows.iter().map(Row::entry))
    };
    // The verdict comes first, because a closed pipe counts as success.
    let faulty = rows.iter().filter(|row| row.is_fault()).map(|row| &row.puzzle).dedup().join(", ");
    ensure!(faulty.is_empty(), "wrong or failed: {faulty}");
    Ok(printed?)
}
