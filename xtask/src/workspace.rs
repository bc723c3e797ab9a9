//! Asks cargo where the workspace is and which days it has, and has cargo build them.

use std::collections::HashMap;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde::Deserialize;

/// The part of `cargo metadata` that matters here.
#[derive(Deserialize)]
pub struct Workspace {
    #[serde(rename = "workspace_root")]
    pub root: PathBuf,
    #[serde(rename = "target_directory")]
    pub target: PathBuf,
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    targets: Vec<Target>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
    kind: Vec<String>,
}

/// A line of `cargo build --message-format=json`.
#[derive(Deserialize)]
struct Artifact {
    target: Target,
    executable: PathBuf,
}

pub struct Day {
    /// Without the `day-`.
    pub name: String,
    pub package: String,
    pub has_benchmarks: bool,
}

impl Workspace {
    pub fn find() -> Result<Self> {
        let metadata = cargo().args(["metadata", "--no-deps", "--format-version=1"]).output();
        let metadata = metadata.context("cannot start cargo")?;
        ensure!(metadata.status.success(), "cargo cannot read the workspace");
        Ok(serde_json::from_slice(&metadata.stdout)?)
    }

    /// The days called `names`, with or without `day-`; or all of them, if none is named.
    pub fn days(&self, names: &[String]) -> Result<Vec<Day>> {
        let all = self.packages.iter().filter_map(|package| {
            Some(Day {
                name: package.name.strip_prefix("day-")?.into(),
                package: package.name.clone(),
                has_benchmarks: package.targets.iter().any(|target| target.kind == ["bench"]),
            })
        });
        let mut days = all.sorted_by(|a, b| a.name.cmp(&b.name)).collect_vec();
        let is_called = |day: &Day, name: &String| *name == day.name || *name == day.package;
        for name in names {
            ensure!(
                days.iter().any(|day| is_called(day, name)),
                "there is no day {name:?}; the days are {}",
                days.iter().map(|day| &day.name).join(", ")
            );
        }
        days.retain(|day| names.is_empty() || names.iter().any(|name| is_called(day, name)));
        Ok(days)
    }

    /// Builds `days` in release, and returns each binary by package. One that fails is left out.
    pub fn build(&self, days: &[Day]) -> Result<HashMap<String, PathBuf>> {
        let build = cargo()
            .args([
                "build",
                "--release",
                "--keep-going",
                "--message-format=json-render-diagnostics",
            ])
            .args(days.iter().flat_map(|day| ["--package", &day.package]))
            .output()?;
        let lines = build.stdout.split(|&byte| byte == b'\n');
        let artifacts = lines.filter_map(|line| serde_json::from_slice::<Artifact>(line).ok());
        Ok(artifacts.map(|artifact| (artifact.target.name, artifact.executable)).collect())
    }
}

/// The cargo that started this task. Its own messages go straight to the user.
pub fn cargo() -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.stderr(Stdio::inherit());
    cargo
}
