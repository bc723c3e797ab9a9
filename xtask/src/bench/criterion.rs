//! Runs a day's Criterion benchmarks, and reads their results.
//!
//! A benchmark group is one piece of work, with a function `solver` and perhaps a `baseline`.

use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::Timing;
use crate::workspace::DayCrate;
use crate::{cargo, files, signals};

pub fn time(target: &Path, day: &DayCrate, features: &str, only: &str) -> Result<Vec<Timing>> {
    // Remove old results, so that no figure from an earlier run gets into a ratio.
    let results = target.join("bench").join(&day.name);
    if results.exists() {
        fs::remove_dir_all(&results)?;
    }
    fs::create_dir_all(&results)?;

    let mut command = cargo::command();
    command
        .args(["bench", "--package", &day.package, "--features", features, "--bench", "*"])
        .args(["--", "--noplot", "--quiet", "--warm-up-time=1", "--measurement-time=3"])
        .args((!only.is_empty()).then(|| literal_pattern(only)))
        .env("CRITERION_HOME", &results)
        .stdout(io::stderr());
    ensure!(signals::spawn_tied(&mut command)?.wait()?.success(), "its benchmarks failed");

    let mut groups = files::list(&results)?;
    groups.retain(|group| group.join("solver").exists());
    ensure!(!groups.is_empty() || !only.is_empty(), "it has no benchmark called GROUP/solver");
    // Keep the order in which they ran.
    groups.sort_by_key(|group| group.metadata().and_then(|about| about.modified()).ok());
    groups.iter().map(|group| timing_of(group)).collect()
}

/// Escapes every character of `text`, because Criterion's filter is a regular expression.
fn literal_pattern(text: &str) -> String {
    text.chars().map(|c| format!(r"\x{{{:x}}}", u32::from(c))).collect()
}

fn timing_of(group: &Path) -> Result<Timing> {
    let about = read_json(&group.join("solver/new/benchmark.json"));
    let about = about.context("Criterion left no description")?;
    let solver = mean_seconds(&group.join("solver")).context("Criterion left no estimate")?;
    Ok(Timing {
        work: about["group_id"].as_str().unwrap_or_default().into(),
        solver: Some(solver),
        baseline: mean_seconds(&group.join("baseline")),
        units: about["throughput"]["Elements"].as_f64(),
    })
}

fn mean_seconds(function: &Path) -> Option<f64> {
    let estimates = read_json(&function.join("new/estimates.json"))?;
    let nanoseconds = estimates["mean"]["point_estimate"].as_f64()?;
    Some(nanoseconds / 1e9)
}

fn read_json(file: &Path) -> Option<Value> {
    let bytes = fs::read(file).ok()?;
    serde_json::from_slice(&bytes).ok()
}
