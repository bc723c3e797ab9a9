//! `bench`: runs each day's Criterion benchmarks, and sets each solver beside its baseline.
//!
//! A benchmark group is one piece of work, with a function `solver` and perhaps a `baseline`.

use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde_json::Value;

use crate::table;
use crate::workspace::{Day, Workspace, cargo};

#[derive(clap::Args)]
pub struct Options {
    /// The days to time [default: all that have benchmarks]
    #[arg(value_name = "NAME")]
    names: Vec<String>,

    /// Time only the work whose name contains TEXT
    #[arg(long, value_name = "TEXT")]
    only: Option<String>,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    let mut rows = Vec::new();
    for day in workspace.days(&options.names)?.iter().filter(|day| day.has_benchmarks) {
        // A fresh folder, so that no figure from an earlier run gets into a ratio.
        let results = tempfile::tempdir()?;
        let status = cargo()
            .args(["bench", "--package", &day.package, "--bench", "*", "--", "--noplot", "--quiet"])
            .args(["--warm-up-time=1", "--measurement-time=3"])
            .args(options.only.as_deref().map(literal_pattern))
            .env("CRITERION_HOME", results.path())
            .stdout(io::stderr())
            .status()?;
        ensure!(status.success(), "the benchmarks of {} failed", day.name);

        let groups: Vec<_> =
            results.path().read_dir()?.map_ok(|entry| entry.path()).try_collect()?;
        let in_order =
            groups.iter().sorted_by_key(|group| group.metadata().and_then(|m| m.modified()).ok());
        for group in in_order.filter(|group| group.join("solver").exists()) {
            rows.push(row(day, group)?);
        }
    }
    ensure!(!rows.is_empty(), "no benchmark matches");
    Ok(table::print(["day", "work", ">baseline", ">solver", ">ratio", ">ns a tile or step"], rows)?)
}

/// Criterion's filter is a regular expression.
fn literal_pattern(text: &str) -> String {
    text.chars().map(|c| format!(r"\x{{{:x}}}", u32::from(c))).collect()
}

fn row(day: &Day, group: &Path) -> Result<[String; 6]> {
    let json = |file: &str| serde_json::from_slice::<Value>(&fs::read(group.join(file)).ok()?).ok();
    let nanoseconds = |function| {
        json(&format!("{function}/new/estimates.json"))?["mean"]["point_estimate"].as_f64()
    };
    let about = json("solver/new/benchmark.json").context("Criterion left no description")?;
    let solver = nanoseconds("solver").context("Criterion left no estimate")?;
    let baseline = nanoseconds("baseline");
    let or_dash = |cell: Option<String>| cell.unwrap_or("-".into());
    Ok([
        day.name.clone(),
        about["group_id"].as_str().unwrap_or_default().into(),
        or_dash(baseline.map(|baseline| table::time(baseline / 1e9))),
        table::time(solver / 1e9),
        or_dash(baseline.map(|baseline| format!("{:.1}x", baseline / solver))),
        or_dash(
            about["throughput"]["Elements"].as_f64().map(|units| format!("{:.2}", solver / units)),
        ),
    ])
}
