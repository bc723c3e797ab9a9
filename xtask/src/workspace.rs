//! Asks cargo where the workspace is and which days it has, and has cargo build them.

use std::collections::HashMap;
use std::io::BufReader;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use cargo_metadata::{Message, MetadataCommand, Target};
use itertools::Itertools;

use crate::signals;

pub struct Workspace {
    pub root: PathBuf,
    pub target: PathBuf,
    days: Vec<DayCrate>,
}

/// A crate called `day-NAME`.
#[derive(Clone)]
pub struct DayCrate {
    /// Without the `day-`.
    pub name: String,
    pub package: String,
    /// Its folder of inputs, which need not exist.
    pub inputs: PathBuf,
    pub has_benchmarks: bool,
}

impl Workspace {
    pub fn find() -> Result<Self> {
        let metadata = MetadataCommand::new().no_deps().exec()?;
        let root = PathBuf::from(metadata.workspace_root);
        let days = metadata.packages.iter().filter_map(|package| {
            let name = package.name.strip_prefix("day-")?;
            Some(DayCrate {
                name: name.into(),
                package: package.name.to_string(),
                inputs: root.join("inputs").join(name),
                has_benchmarks: package.targets.iter().any(Target::is_bench),
            })
        });
        let days = days.sorted_by_cached_key(|day| natural_order(&day.name)).collect();
        Ok(Self { root, target: metadata.target_directory.into(), days })
    }

    /// The days that `names` choose, or all of them if there are no names.
    pub fn days(&self, names: &[String]) -> Result<Vec<DayCrate>> {
        let chosen: Vec<_> =
            names.iter().map(|name| self.chosen_by(name)).flatten_ok().try_collect()?;
        let is_chosen = |day: &&DayCrate| names.is_empty() || chosen.contains(&&day.name);
        Ok(self.days.iter().filter(is_chosen).cloned().collect())
    }

    /// The day called `name`, with or without `day-`; or else the season that begins `name-`.
    fn chosen_by(&self, name: &str) -> Result<Vec<&String>> {
        let names = || self.days.iter().map(|day| &day.name);
        let bare = name.strip_prefix("day-").unwrap_or(name);
        if let Some(day) = names().find(|&day| day == bare) {
            return Ok(vec![day]);
        }
        let season = names().filter(|day| day.starts_with(&format!("{bare}-"))).collect_vec();
        ensure!(
            !season.is_empty(),
            "there is no day {name:?}; the days are {}",
            names().join(", ")
        );
        Ok(season)
    }

    /// Builds `days` in release, and returns each binary by package. One that fails is left out.
    pub fn build(&self, days: &[DayCrate]) -> Result<HashMap<String, PathBuf>> {
        // Given no package, cargo would build them all.
        if days.is_empty() {
            return Ok(HashMap::new());
        }
        let mut command = cargo();
        command
            .args(["build", "--release", "--keep-going"])
            .arg("--message-format=json-render-diagnostics")
            .args(days.iter().flat_map(|day| ["--package", &day.package]))
            .stdout(Stdio::piped());
        let mut build = signals::spawn_tied(&mut command).context("cannot start cargo")?;
        let messages = BufReader::new(build.stdout.take().context("cannot hear cargo")?);
        let binaries = Message::parse_stream(messages)
            .filter_map_ok(|message| match message {
                Message::CompilerArtifact(built) => {
                    Some((built.target.name, built.executable?.into()))
                }
                _ => None,
            })
            .try_collect()?;
        build.wait()?;
        Ok(binaries)
    }
}

/// A key that puts `2024-9` before `2024-10`.
fn natural_order(name: &str) -> Vec<Result<u64, String>> {
    name.split('-').map(|word| word.parse().map_err(|_| word.into())).collect()
}

/// The cargo that started this task. Start it with [`signals::spawn_tied`].
pub fn cargo() -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.stdin(Stdio::null());
    cargo
}
