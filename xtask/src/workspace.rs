//! Asks cargo where the workspace is and which days it has, and has cargo build them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow};
use clap::{Arg, ArgMatches, arg};
use itertools::Itertools;
use serde::Deserialize;

use crate::cargo::{self, Output, Target};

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
    /// The folder of its `Cargo.toml`.
    pub code: PathBuf,
    /// The folders of the local crates that it uses, directly or not.
    pub libraries: BTreeSet<PathBuf>,
    /// Its folder of inputs, which need not exist.
    pub inputs: PathBuf,
    /// The features that its benchmarks require, joined by commas; or `None` if it has no benchmark.
    pub bench_features: Option<String>,
}

/// What `cargo metadata` prints.
#[derive(Deserialize)]
struct Metadata {
    workspace_root: PathBuf,
    target_directory: PathBuf,
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    manifest_path: PathBuf,
    targets: Vec<Target>,
    dependencies: Vec<Dependency>,
}

#[derive(Deserialize)]
struct Dependency {
    /// `None` for a downloaded crate.
    path: Option<PathBuf>,
}

/// The argument that [`Workspace::chosen_days`] reads.
pub fn names_argument() -> Arg {
    arg!([NAME]... "The days, or a season such as 2024 for all that begin 2024- [default: all]")
}

impl Workspace {
    pub fn find() -> Result<Self> {
        let mut cargo = cargo::command();
        cargo.args(["metadata", "--no-deps", "--format-version=1"]);
        let json = cargo::capture(&mut cargo)?.stdout;
        let metadata: Metadata =
            serde_json::from_slice(&json).ok().context("cargo cannot read the workspace")?;
        // On Windows a path may begin `\\?\`, which many programs refuse.
        let root = dunce::simplified(&metadata.workspace_root).to_owned();
        let target = dunce::simplified(&metadata.target_directory).to_owned();

        let mut days = Vec::new();
        for package in &metadata.packages {
            let Some(name) = package.name.strip_prefix("day-") else { continue };
            days.push(DayCrate {
                name: name.to_owned(),
                package: package.name.clone(),
                code: package.folder().to_owned(),
                libraries: package.libraries(&metadata.packages),
                inputs: root.join("inputs").join(name),
                bench_features: package.bench_features(),
            });
        }
        days.sort_by_cached_key(|day| natural_order(&day.name));
        Ok(Self { root, target, days })
    }

    /// The days that the command line names, or all of them if it names none.
    pub fn chosen_days(&self, options: &ArgMatches) -> Result<Vec<&DayCrate>> {
        let Some(names) = options.get_many::<String>("NAME") else {
            return Ok(self.days.iter().collect());
        };
        let mut named = Vec::new();
        for name in names {
            named.extend(self.day_or_season(name)?);
        }
        Ok(self.days.iter().filter(|day| named.contains(day)).collect())
    }

    /// The day called `name`, with or without `day-`.
    pub fn day(&self, name: &str) -> Result<&DayCrate> {
        let found = self.days.iter().find(|day| day.name == without_prefix(name));
        found.ok_or_else(|| self.no_such_day(name))
    }

    /// The day called `name`, or else all that begin `name-`.
    fn day_or_season(&self, name: &str) -> Result<Vec<&DayCrate>> {
        if let Ok(day) = self.day(name) {
            return Ok(vec![day]);
        }
        let prefix = format!("{}-", without_prefix(name));
        let season = self.days.iter().filter(|day| day.name.starts_with(&prefix)).collect_vec();
        if season.is_empty() {
            return Err(self.no_such_day(name));
        }
        Ok(season)
    }

    fn no_such_day(&self, name: &str) -> anyhow::Error {
        if self.days.is_empty() {
            return anyhow!("there is no day {name:?}; start one with `cargo xtask new NAME`");
        }
        let all = self.days.iter().map(|day| &day.name).join(", ");
        anyhow!("there is no day {name:?}; the days are {all}")
    }
}

impl Package {
    fn folder(&self) -> &Path {
        self.manifest_path.parent().expect("a manifest is in a folder")
    }

    fn libraries(&self, members: &[Self]) -> BTreeSet<PathBuf> {
        let mut folders = BTreeSet::new();
        let mut unvisited = vec![self];
        while let Some(package) = unvisited.pop() {
            for dependency in &package.dependencies {
                let Some(folder) = &dependency.path else { continue };
                if folders.insert(folder.clone()) {
                    unvisited.extend(members.iter().find(|member| member.folder() == folder));
                }
            }
        }
        folders
    }

    fn bench_features(&self) -> Option<String> {
        let benches = self.targets.iter().filter(|target| target.kind == ["bench"]).collect_vec();
        if benches.is_empty() {
            return None;
        }
        Some(benches.iter().flat_map(|bench| &bench.required_features).join(","))
    }
}

/// Has `cargo` build as many of `days` as compile.
pub fn build(mut cargo: Command, days: &[&DayCrate], is_release: bool) -> Result<Output> {
    // Given no package, cargo would build them all.
    if days.is_empty() {
        return Ok(Output::default());
    }
    cargo.args(["build", "--keep-going", "--message-format=json-render-diagnostics"]);
    for day in days {
        cargo.args(["--package", &day.package]);
    }
    if is_release {
        cargo.arg("--release");
    }
    Output::of(&mut cargo)
}

fn without_prefix(name: &str) -> &str {
    name.strip_prefix("day-").unwrap_or(name)
}

/// A word of a day's name. Numbers sort by value, and before other words.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Word {
    Number(u64),
    Other(String),
}

/// A sort key that puts `2024-9` before `2024-10`.
fn natural_order(name: &str) -> Vec<Word> {
    let mut words = Vec::new();
    for word in name.split('-') {
        match word.parse() {
            Ok(number) => words.push(Word::Number(number)),
            Err(_) => words.push(Word::Other(word.to_owned())),
        }
    }
    words
}
