//! `bench`: times each day, by its own benchmarks if it has any and otherwise on its inputs.

mod criterion;

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use clap::{ArgMatches, Command, arg};
use itertools::Itertools;

use crate::binary::{Binary, Reply};
use crate::cargo::{self, Output};
use crate::files::name_of;
use crate::inputs::{self, is_example};
use crate::table::{self, or_dash};
use crate::workspace::{self, DayCrate, Workspace};

const HEADINGS: [&str; 6] = ["day", "work", ">baseline", ">solver", ">ratio", ">ns a tile or step"];

/// An input is run repeatedly for this long, but at most [`MOST_RUNS`] times.
const BUDGET: Duration = Duration::from_secs(2);
const MOST_RUNS: usize = 51;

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

    let (mut rows, mut faults) = (Vec::new(), Vec::new());
    for day in &days {
        let timings = match &day.bench_features {
            Some(features) => criterion::time(&workspace.target, day, features, only),
            None => time_inputs(day, &build, only),
        };
        match timings {
            Ok(timings) => rows.extend(timings.into_iter().map(|timing| cells(day, timing))),
            Err(error) => faults.push(format!("{}: {error:#}", day.name)),
        }
    }

    let is_empty = rows.is_empty();
    let printed = if is_empty { Ok(()) } else { table::print(&HEADINGS, rows) };
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    ensure!(!is_empty, "no benchmark matches");
    Ok(printed?)
}

/// Times each part on each input, or on the examples if there is no other input.
fn time_inputs(day: &DayCrate, build: &Output, only: &str) -> Result<Vec<Timing>> {
    let binary = Binary { path: build.binary(&day.package)?, timeout: Duration::MAX };
    let inputs = inputs::find(&day.inputs, "txt")?.into_iter().filter(|file| !is_example(file));
    let subjects = inputs.pad_using(1, |_| Binary::EXAMPLES.into());
    subjects.map(|subject| medians(&binary, &subject, only)).flatten_ok().collect()
}

/// Runs the day on `subject` repeatedly. Gives the median of the times that the day reports, for
/// each piece of work whose name contains `only`.
fn medians(binary: &Binary, subject: &Path, only: &str) -> Result<Vec<Timing>> {
    let (start, mut samples) = (Instant::now(), Vec::new());
    for _ in 0..MOST_RUNS {
        for Reply { example, part, seconds, error, .. } in binary.ask(subject, &[]) {
            // A wrong answer still has a time, but an error does not.
            if let Some(error) = error {
                bail!("{}: {error}", name_of(subject));
            }
            let input = example.map_or(name_of(subject), |number| format!("example {number}"));
            let work = format!("{input}, part {}", or_dash(part));
            samples.extend(work.contains(only).then_some((work, seconds)));
        }
        if samples.is_empty() || start.elapsed() > BUDGET {
            break;
        }
    }
    let timings = samples.iter().map(|(work, _)| work.clone()).unique().map(|work| {
        let times = samples.iter().filter(|(name, _)| *name == work).flat_map(|&(_, time)| time);
        let times = times.sorted_by(f64::total_cmp).collect_vec();
        Timing { work, solver: times.get(times.len() / 2).copied(), baseline: None, units: None }
    });
    Ok(timings.collect())
}

fn cells(day: &DayCrate, Timing { work, solver, baseline, units }: Timing) -> Vec<String> {
    let ratio = baseline.zip(solver).map(|(baseline, solver)| format!("{:.1}x", baseline / solver));
    let each = solver.zip(units).map(|(solver, units)| format!("{:.2}", solver * 1e9 / units));
    let baseline = or_dash(baseline.map(table::time));
    let solver = solver.map_or("unsolved".into(), table::time);
    vec![day.name.clone(), work, baseline, solver, or_dash(ratio), or_dash(each)]
}
