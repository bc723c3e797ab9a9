//! Everything in a project at one moment. It says what to copy, and later whether any of it changed.

use std::collections::BTreeMap;
use std::fs::Metadata;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};

use super::paths::{self, VERSION_CONTROL};
use super::project::Project;
use crate::deadline::{Deadline, Stop};

const MAX_FILES: usize = 100_000;
const MAX_MIB: u64 = 1024;

const WAY_OUT: &str = "move the program into a repository of its own; or, if it reads standard \
                           input or '{}', add --in-place to run it where it is";

/// Each file, folder and link, by its full path. A folder comes before its contents.
#[derive(Default)]
pub struct Listing(BTreeMap<PathBuf, Metadata>);

impl Listing {
    /// Lists `project` and what its links lead to, but not the folder `scratch`, which is ours.
    pub fn of(project: &Project, scratch: &Path, deadline: Deadline) -> Result<Self, Stop> {
        let mut found = BTreeMap::new();
        let mut pending = project.starting_points();
        while let Some(path) = pending.pop() {
            deadline.check()?;
            if path == scratch || found.contains_key(&path) {
                continue;
            }
            let metadata = match path.symlink_metadata() {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                metadata => metadata.map_err(|error| refusal(&path, error.into()))?,
            };
            let more =
                goes_with(&path, &metadata, project).map_err(|error| refusal(&path, error))?;
            pending.extend(more);
            found.insert(path, metadata);
            if found.len() > MAX_FILES {
                let cause = anyhow!("it has over {MAX_FILES} files");
                return Err(refusal(&project.roots()[0], cause).into());
            }
        }
        Ok(Self(found))
    }

    pub fn add_files<'a>(&mut self, files: impl Iterator<Item = &'a PathBuf>) {
        for file in files {
            if let Ok(metadata) = file.metadata() {
                self.0.insert(file.clone(), metadata);
            }
        }
    }

    pub fn refuse_if_too_large(&self, project: &Project) -> anyhow::Result<()> {
        let bytes: u64 = self.0.values().map(Metadata::len).sum();
        let mib = bytes >> 20;
        if mib > MAX_MIB {
            let cause = anyhow!("it has {mib} MiB, and the limit is {MAX_MIB}");
            return Err(refusal(&project.roots()[0], cause));
        }
        Ok(())
    }

    pub fn iter(&self) -> impl Iterator<Item = (&PathBuf, &Metadata)> {
        self.0.iter()
    }

    /// A path that was written, removed or created between this listing and a `later` one.
    pub fn first_change(&self, later: &Self) -> Option<PathBuf> {
        for (path, old) in &self.0 {
            let is_intact = later.0.get(path).is_some_and(|new| is_unchanged(old, new));
            if !is_intact {
                return Some(path.clone());
            }
        }
        later.0.keys().find(|path| !self.0.contains_key(*path)).cloned()
    }
}

/// A folder's time tells nothing that its contents do not.
fn is_unchanged(old: &Metadata, new: &Metadata) -> bool {
    if old.is_dir() {
        return new.is_dir();
    }
    old.len() == new.len() && old.modified().ok() == new.modified().ok()
}

fn refusal(path: &Path, cause: anyhow::Error) -> anyhow::Error {
    anyhow!("cannot copy {}: {cause:#}; {WAY_OUT}", path.display())
}

/// What must be copied with `path`: a folder's contents, or a link's target.
fn goes_with(path: &Path, metadata: &Metadata, project: &Project) -> anyhow::Result<Vec<PathBuf>> {
    let mut more = Vec::new();
    if metadata.is_symlink() {
        let target = link_target(path)?;
        let is_shared = target.is_dir() && paths::is_shared(&target);
        ensure!(!is_shared, "it links to {}, which is no project", target.display());
        if !is_installed(&target, project) {
            more.push(target);
        }
    } else if metadata.is_dir() {
        for entry in path.read_dir().context("it cannot be read")? {
            more.push(entry?.path());
        }
        more.retain(|path| !is_left_out(path));
    }
    Ok(more)
}

/// Where `link` leads in the end, even if nothing is there.
pub fn link_target(link: &Path) -> io::Result<PathBuf> {
    let folder = link.with_file_name("");
    Ok(paths::resolved(&folder.join(link.read_link()?)))
}

/// Whether a link's target is a program outside the project, as Python is for a `venv`.
pub fn is_installed(target: &Path, project: &Project) -> bool {
    !project.holds(target) && (paths::is_device_or_compiled(target) || paths::is_in_bin(target))
}

/// Only version control and Cargo's build folder are left out.
fn is_left_out(path: &Path) -> bool {
    if path.ends_with("target") {
        return path.with_file_name("Cargo.toml").exists() || path.join("CACHEDIR.TAG").exists();
    }
    VERSION_CONTROL.iter().any(|name| path.ends_with(name))
}
