//! The scratch copy of a project, in which the program may write what it likes.
//!
//! Each file is copied to its own full path under a base folder: `/home/ann/aoc/day.py` goes to
//! `BASE/home/ann/aoc/day.py`. So `..` works as it does in the original, and removing the base
//! from a traceback gives the user's own paths.
//!
//! Nothing in the copy leads back. Links are made anew to lead to copies, and the project's full
//! path is replaced in small text files, where tools such as Python's `venv` record it.

use std::collections::BTreeMap;
use std::fs::{self, File, Metadata};
use std::io;
#[cfg(unix)]
use std::os::unix::fs::symlink;
#[cfg(windows)]
use std::os::windows::fs::{symlink_dir, symlink_file};
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use itertools::Itertools;

use super::project::{self, VERSION_CONTROL, holds};
use crate::clock::Clock;

const MAX_FILES: usize = 100_000;
const MAX_MIB: u64 = 1024;

const WAY_OUT: &str = "move the program into a repository of its own; or, if it reads standard \
                       input or '{}', add --in-place to run it where it is";

pub struct ScratchCopy {
    /// The folders and files that were copied. None is inside another.
    pub roots: Vec<PathBuf>,
    /// The folder that stands for the root of the file system.
    pub base: PathBuf,
}

impl ScratchCopy {
    /// Copies `paths`. It lists them first, so that too large a project is refused at once.
    pub fn new(mut paths: Vec<PathBuf>, base: PathBuf, clock: &Clock) -> Result<Self> {
        let roots = paths.iter().sorted().dedup_by(|outer, inner| inner.starts_with(outer));
        let copy = Self { roots: roots.cloned().collect(), base };
        let refuse = |it: &Path, why| anyhow!("cannot copy {}: {why}; {WAY_OUT}", it.display());
        let mut found = BTreeMap::new();
        while let Some(path) = paths.pop().filter(|_| found.len() <= MAX_FILES) {
            clock.check()?;
            if path != copy.base && !found.contains_key(&path) {
                let metadata = copy.visit(&path, &mut paths).map_err(|it| refuse(&path, it))?;
                found.insert(path, metadata);
            }
        }
        let (files, mib) = (found.len(), found.values().map(Metadata::len).sum::<u64>() >> 20);
        let size = anyhow!("it has {mib} MiB in {files} files, which is too much");
        ensure!(files <= MAX_FILES && mib <= MAX_MIB, refuse(&copy.roots[0], size));
        for (path, metadata) in found {
            clock.check()?;
            copy.add(&path, &metadata).map_err(|cause| refuse(&path, cause))?;
        }
        Ok(copy)
    }

    /// Where the copy of the full path `original` is.
    pub fn path_of(&self, original: &Path) -> PathBuf {
        let names = original.components().filter(|part| matches!(part, Component::Normal(_)));
        self.base.join(names.collect::<PathBuf>())
    }

    /// `text`, with each full path into the project leading into the copy.
    pub fn redirected(&self, text: &str) -> String {
        let is_in_name = |c: char| c.is_alphanumeric() || "._-".contains(c);
        let mut text = text.to_owned();
        for root in &self.roots {
            let (old, new) = (root.to_string_lossy(), self.path_of(root));
            for start in text.rmatch_indices(&*old).map(|(start, _)| start).collect_vec() {
                let end = start + old.len();
                // With the project in /app, neither /usr/app nor /apple is meant.
                if !text[..start].ends_with(is_in_name) && !text[end..].starts_with(is_in_name) {
                    text.replace_range(start..end, &new.to_string_lossy());
                }
            }
        }
        text
    }

    /// Adds to `pending` what must be copied with `path`: a folder's contents or a link's target.
    fn visit(&self, path: &Path, pending: &mut Vec<PathBuf>) -> Result<Metadata> {
        let metadata = path.symlink_metadata()?;
        if metadata.is_symlink() {
            let target = target_of(path)?;
            let is_shared = target.is_dir() && project::is_shared(&target);
            ensure!(!is_shared, "it links to {}, which is no project", target.display());
            pending.extend(Some(target).filter(|it| it.exists() && !self.is_tool(it)));
        } else if metadata.is_dir() {
            let contents: Vec<_> = path.read_dir()?.map_ok(|entry| entry.path()).try_collect()?;
            pending.extend(contents.into_iter().filter(|path| !is_left_out(path)));
        }
        Ok(metadata)
    }

    fn is_tool(&self, path: &Path) -> bool {
        !holds(&self.roots, path) && project::is_installed(path)
    }

    /// Copies one folder, file or link. A socket or a named pipe has nothing to copy.
    fn add(&self, path: &Path, metadata: &Metadata) -> Result<()> {
        let copy = self.path_of(path);
        fs::create_dir_all(if metadata.is_dir() { copy.clone() } else { copy.with_file_name("") })?;
        if metadata.is_symlink() {
            let target = target_of(path)?;
            let target = if self.is_tool(&target) { target } else { self.path_of(&target) };
            #[cfg(windows)]
            let symlink = if path.is_dir() { symlink_dir } else { symlink_file };
            symlink(target, copy)?;
        } else if metadata.is_file() {
            let mut file = File::create(&copy)?;
            match project::small_text(path) {
                Some(text) => io::copy(&mut self.redirected(&text).as_bytes(), &mut file)?,
                None => io::copy(&mut File::open(path)?, &mut file)?,
            };
            // Build tools compare these times to see what is out of date.
            file.set_modified(metadata.modified()?)?;
            file.set_permissions(metadata.permissions())?;
        } else if path.join(".git").exists() {
            // Scripts find the project's top with git, so the copy gets an empty repository.
            fs::create_dir_all(copy.join(".git/objects"))?;
            fs::create_dir_all(copy.join(".git/refs"))?;
            fs::write(copy.join(".git/HEAD"), "ref: refs/heads/main\n")?;
        }
        Ok(())
    }
}

/// Only version control and Cargo's build folder are left out.
fn is_left_out(path: &Path) -> bool {
    let marks = [path.with_file_name("Cargo.toml"), path.join("CACHEDIR.TAG")];
    let is_build = path.ends_with("target") && marks.iter().any(|mark| mark.exists());
    is_build || VERSION_CONTROL.iter().any(|name| path.ends_with(name))
}

/// Where `link` leads in the end, even if nothing is there.
fn target_of(link: &Path) -> io::Result<PathBuf> {
    Ok(project::real(&link.with_file_name("").join(link.read_link()?)))
}
