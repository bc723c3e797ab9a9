//! `bench`: times each day's binary on its inputs, and runs its own benchmarks if it has any.

mod binary;
mod criterion;

use anyhow::{Result, ensure};
use clap::{ArgMatches, Command, arg};

use crate::cargo;
use crate::table::{self, or_dash};
use crate::workspace::{self, DayCrate, Workspace};

const HEADINGS: [&str; 6] = ["day", "work", ">baseline", ">solver", ">ratio", ">ns a tile or step"];

/// How long one piece of work takes, in seconds.
struct Timing {
    work: String,
    /// `None` if the part is unsolved.
    solver: Option<f64>,
    baseline: Option<f64>,
    /// How many tiles or steps the work has.
    units: Option<f64>,
}

pub fn command() -> Command {
    Command::new("bench").about("Time each day's binary, and its benchmarks if it has any").args([
        workspace::names_argument(),
        arg!(--only <TEXT> "Time only the work whose name contains TEXT"),
    ])
}

pub fn run(workspace: &Workspace, options: &ArgMatches) -> Result<()> {
    let days = workspace.chosen_days(options)?;
    let only = options.get_one("only").map_or("", String::as_str);
    let build = workspace::build(cargo::command(), &days, true)?;

    let mut rows = Vec::new();
    let mut faults = Vec::new();
    for day in days {
        // The binary goes first, because `cargo bench` builds it again with the benchmarks' features.
        let mut outcomes = vec![binary::time(&build, day, only)];
        if let Some(features) = &day.bench_features {
            outcomes.push(criterion::time(&workspace.target, day, features, only));
        }
        for outcome in outcomes {
            match outcome {
                Ok(timings) => rows.extend(timings.into_iter().map(|timing| cells(day, timing))),
                Err(error) => faults.push(format!("{}: {error:#}", day.name)),
            }
        }
    }

    let is_empty = rows.is_empty();
    let printed = if is_empty { Ok(()) } else { table::print(&HEADINGS, rows) };
    // A closed pipe must not hide a fault, so its error comes last.
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    ensure!(!is_empty, "no benchmark matches");
    Ok(printed?)
}

fn cells(day: &DayCrate, Timing { work, solver, baseline, units }: Timing) -> Vec<String> {
    let ratio = baseline.zip(solver).map(|(baseline, solver)| format!("{:.1}x", baseline / solver));
    let each = solver.zip(units).map(|(solver, units)| format!("{:.2}", solver * 1e9 / units));
    let baseline = or_dash(baseline.map(table::time));
    let solver = solver.map_or("unsolved".into(), table::time);
    vec![day.name.clone(), work, baseline, solver, or_dash(ratio), or_dash(each)]
}
