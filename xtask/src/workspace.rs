//! Asks cargo where the workspace is and which days it has, and has cargo build them.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::{Arg, ArgMatches, arg};
use itertools::Itertools;

use crate::cargo::{self, Output, items};

pub struct Workspace {
    pub root: PathBuf,
    pub target: PathBuf,
    pub days: Vec<DayCrate>,
}

/// A crate called `day-NAME`.
#[derive(PartialEq)]
pub struct DayCrate {
    /// Without the `day-`.
    pub name: String,
    pub package: String,
    /// Its folder of inputs, which need not exist.
    pub inputs: PathBuf,
    /// The features that its benchmarks require, joined by commas; or `None` if it has no benchmark.
    pub bench_features: Option<String>,
}

/// The argument that [`Workspace::chosen_days`] reads.
pub fn names_argument() -> Arg {
    arg!([NAME]... "The days, or a season such as 2024 for all that begin 2024- [default: all]")
}

impl Workspace {
    pub fn find() -> Result<Self> {
        let output =
            Output::of(cargo::command().args(["metadata", "--no-deps", "--format-version=1"]))?;
        let metadata = output.messages.first().context("cargo cannot read the workspace")?;
        let folder = |key: &str| PathBuf::from(metadata[key].as_str().unwrap_or_default());
        let root = folder("workspace_root");
        let days = items(&metadata["packages"]).filter_map(|package| {
            let name = package["name"].as_str()?.strip_prefix("day-")?;
            let benches = items(&package["targets"]).filter(|target| target["kind"][0] == "bench");
            let benches = benches.collect_vec();
            let features = benches.iter().flat_map(|bench| items(&bench["required-features"]));
            let features = features.filter_map(|feature| feature.as_str()).join(",");
            Some(DayCrate {
                name: name.into(),
                package: format!("day-{name}"),
                inputs: root.join("inputs").join(name),
                bench_features: (!benches.is_empty()).then_some(features),
            })
        });
        let days = days.sorted_by_cached_key(|day| natural_order(&day.name)).collect();
        Ok(Self { root, target: folder("target_directory"), days })
    }

    /// The days that the command line names, or all of them if it names none.
    pub fn chosen_days(&self, options: &ArgMatches) -> Result<Vec<&DayCrate>> {
        let names = options.get_many::<String>("NAME").unwrap_or_default();
        let named: Vec<_> = names.map(|name| self.days_called(name)).flatten_ok().try_collect()?;
        Ok(self.days.iter().filter(|day| named.is_empty() || named.contains(day)).collect())
    }

    /// The day called `name`, with or without `day-`; or else the season that begins `name-`.
    fn days_called(&self, name: &str) -> Result<Vec<&DayCrate>> {
        let bare = name.strip_prefix("day-").unwrap_or(name);
        if let Some(day) = self.days.iter().find(|day| day.name == bare) {
            return Ok(vec![day]);
        }
        let prefix = format!("{bare}-");
        let season = self.days.iter().filter(|day| day.name.starts_with(&prefix)).collect_vec();
        let all = self.days.iter().map(|day| &day.name).join(", ");
        ensure!(!season.is_empty(), "there is no day {name:?}; the days are {all}");
        Ok(season)
    }
}

/// Has `cargo` build as many of `days` as compile.
pub fn build(mut cargo: Command, days: &[&DayCrate], is_release: bool) -> Result<Output> {
    // Given no package, cargo would build them all.
    if days.is_empty() {
        return Ok(Output::default());
    }
    cargo.args(["build", "--keep-going", "--message-format=json-render-diagnostics"]);
    cargo.args(days.iter().flat_map(|day| ["--package", &day.package]));
    Output::of(cargo.args(is_release.then_some("--release")))
}

/// A sort key that puts `2024-9` before `2024-10`.
fn natural_order(name: &str) -> Vec<Result<u64, String>> {
    name.split('-').map(|word| word.parse().map_err(|_| word.into())).collect()
}
