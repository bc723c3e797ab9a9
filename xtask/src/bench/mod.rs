//! `bench`: times each day, by its own benchmarks if it has any and otherwise on its inputs.

mod criterion;
mod on_inputs;

use anyhow::{Result, ensure};
use clap::{ArgMatches, Command, arg};
use itertools::Itertools;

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
    Command::new("bench").about("Time each day, beside its baseline if it has one").args([
        workspace::names_argument(),
        arg!(--only <TEXT> "Time only the work whose name contains TEXT"),
    ])
}

pub fn run(workspace: &Workspace, options: &ArgMatches) -> Result<()> {
    let days = workspace.chosen_days(options)?;
    let plain = days.iter().copied().filter(|day| day.bench_features.is_none()).collect_vec();
    let build = workspace::build(cargo::command(), &plain, true)?;
    let only = options.get_one("only").map_or("", String::as_str);

    let (mut entries, mut faults) = (Vec::new(), Vec::new());
    for day in &days {
        let timings = match &day.bench_features {
            Some(features) => criterion::time(&workspace.target, day, features, only),
            None => on_inputs::time(day, build.binaries().remove(&*day.package), only),
        };
        match timings {
            Ok(timings) => entries.extend(timings.into_iter().map(|one| cells(day, one).into())),
            Err(error) => faults.push(format!("{}: {error:#}", day.name)),
        }
    }

    let is_empty = entries.is_empty();
    let printed = if is_empty { Ok(()) } else { table::print(HEADINGS, entries) };
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    ensure!(!is_empty, "no benchmark matches");
    Ok(printed?)
}

fn cells(day: &DayCrate, Timing { work, solver, baseline, units }: Timing) -> [String; 6] {
    let ratio = baseline.zip(solver).map(|(baseline, solver)| format!("{:.1}x", baseline / solver));
    let each = solver.zip(units).map(|(solver, units)| format!("{:.2}", solver * 1e9 / units));
    let baseline = or_dash(baseline.map(table::time));
    let solver = solver.map_or("unsolved".into(), table::time);
    [day.name.clone(), work, baseline, solver, or_dash(ratio), or_dash(each)]
}
