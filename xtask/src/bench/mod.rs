//! `bench`: times each day, by its own benchmarks if it has any and otherwise on its inputs.

mod criterion;
mod on_inputs;
mod timing;

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::table;
use crate::workspace::Workspace;
use timing::Timing;

#[derive(clap::Args)]
pub struct Options {
    /// The days to time, or a season such as 2024 for all that begin 2024- [default: all]
    #[arg(value_name = "NAME")]
    names: Vec<String>,

    /// Time only the work whose name contains TEXT
    #[arg(long, value_name = "TEXT")]
    only: Option<String>,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    let days = workspace.days(&options.names)?;
    let plain = days.iter().filter(|day| !day.has_benchmarks).cloned().collect_vec();
    let binaries = workspace.build(&plain)?;
    let only = options.only.as_deref();

    let (mut entries, mut faults) = (Vec::new(), Vec::new());
    for day in &days {
        let timings = if day.has_benchmarks {
            criterion::time(workspace, day, only)
        } else {
            on_inputs::time(day, binaries.get(&day.package), only)
        };
        match timings {
            Ok(timings) => entries.extend(timings.into_iter().map(|one| one.cells(day).into())),
            Err(error) => faults.push(format!("{}: {error:#}", day.name)),
        }
    }

    let is_empty = entries.is_empty();
    let printed = if is_empty { Ok(()) } else { table::print(Timing::HEADINGS, entries) };
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    ensure!(!is_empty, "no benchmark matches");
    Ok(printed?)
}
