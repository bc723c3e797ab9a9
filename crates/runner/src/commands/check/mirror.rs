//! A scratch copy of the program's surroundings, in which the file that it opens is ours to change.
//!
//! Each thing is copied to its own full path under the scratch folder, so `..` and a script's own
//! path lead where they do at home. These are copies, not links, because programs write beside
//! themselves. Links are made anew, to lead to copies too. Nearer things are copied first, and
//! past an allowance the rest is left out.

use std::collections::{HashSet, VecDeque};
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Component, Path, PathBuf};
use std::process::Command;
use std::{env, io};

use anyhow::{Context, Result};
use itertools::chain;

use super::stop::{Clock, Stop};

/// These are large, and programs need them but only read them. They alone are linked.
const LINKED: [&str; 4] = [".git", "node_modules", ".venv", "venv"];
/// A build that shared this would leave the user a program with our grid compiled in.
const BUILDS: &str = "target";
/// A folder with one of these is the top of a project.
const LANDMARKS: [&str; 2] = [".git", "Cargo.lock"];

/// The allowance for the program's folder, and again for each above it.
const MAX_ENTRIES: usize = 2000;
const MAX_BYTES: u64 = 64 << 20;

pub struct Mirror {
    /// The command, with its paths leading into the mirror.
    pub words: Vec<OsString>,
    /// The copy of the current folder.
    pub folder: PathBuf,
    file: PathBuf,
}

impl Mirror {
    pub fn new(
        scratch: &Path,
        file: &Path,
        words: &[OsString],
        clock: &Clock,
    ) -> Result<Self, Stop> {
        let (here, file) = (env::current_dir()?.canonicalize()?, resolved(file)?);
        let projects = [&here, file.parent().unwrap_or(&file)].map(project_of);
        let is_ours = |path: &Path| {
            let mut inner = projects.iter().filter_map(|project| path.strip_prefix(project).ok());
            inner.any(|path| !path.iter().any(|name| LINKED.iter().any(|it| name == *it)))
        };
        // The scratch folder may lie in one that is copied, and counts as done.
        let done = HashSet::from([scratch.canonicalize()?]);
        let mut copier = Copier { root: scratch.join("mirror"), done, to_link: Vec::new() };
        let (folder, file) = (copier.copy_of(&here), copier.copy_of(&file));
        fs::create_dir_all(&folder)?;
        fs::create_dir_all(file.parent().unwrap_or(&folder))?;

        let (mut words, mut named) = (words.to_vec(), Vec::new());
        for word in &mut words {
            let Some(path) = existing(Path::new(word)) else { continue };
            // A bare name may be no path at all, as in `cargo run`.
            if word.to_string_lossy().contains(std::path::is_separator) {
                *word =
                    if is_ours(&path) { copier.copy_of(&path) } else { here.join(&word) }.into();
            }
            named.extend(is_ours(&path).then_some(path));
        }
        for path in named.iter().filter(|path| path.is_file()) {
            copier.copy(path, u64::MAX, clock)?;
        }
        let starts = || chain([&here], &named);
        let above = starts().flat_map(|path| path.ancestors().take_while(|path| is_ours(path)));
        for path in chain(starts().map(PathBuf::as_path), above) {
            copier.copy(path, MAX_BYTES, clock)?;
        }
        // These come last, so that nothing above is written through one.
        for path in &copier.to_link {
            let _ = link(path, &copier.copy_of(path), true);
        }
        Ok(Self { words, folder, file })
    }

    /// Puts `grid` in the file, and has `command` run here.
    pub fn prepare(&self, command: &mut Command, grid: &[u8]) -> Result<()> {
        // The copy may be read-only, or not be there.
        let _ = fs::remove_file(&self.file);
        io::Write::write_all(&mut File::create_new(&self.file)?, grid)?;
        command.current_dir(&self.folder).env("PWD", &self.folder);
        // Cargo may have been told to build all projects in one place.
        for name in ["CARGO_TARGET_DIR", "CARGO_BUILD_BUILD_DIR"] {
            command.env(name, self.folder.join(BUILDS));
        }
        Ok(())
    }
}

/// The full path with no link in it, of a file that need not exist.
fn resolved(path: &Path) -> Result<PathBuf> {
    let path = std::path::absolute(path)?;
    let through = |known: &Path| {
        let rest = path.strip_prefix(known).ok()?.components();
        Some(chain(known.canonicalize().ok()?.components(), rest).collect())
    };
    path.ancestors().find_map(through).with_context(|| format!("cannot find {}", path.display()))
}

/// The full path of something that exists. Only its last part may be a link.
fn existing(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(path).ok().filter(|path| path.exists())?;
    match path.parent().zip(path.file_name()) {
        Some((folder, name)) => Some(folder.canonicalize().ok()?.join(name)),
        None => path.canonicalize().ok(),
    }
}

/// The top of the project that `folder` is in, or else the folder above. It is never one that holds
/// all manner of things, as a home does.
fn project_of(folder: &Path) -> &Path {
    let shared = [env::home_dir(), Some(env::temp_dir())].map(|path| path?.canonicalize().ok());
    let is_own = |path: &&Path| path.parent().is_some() && !shared.contains(&Some(path.into()));
    let above = || folder.ancestors().skip(1).take_while(is_own);
    let is_top = |path: &&Path| LANDMARKS.iter().any(|name| path.join(name).exists());
    above().find(is_top).or_else(|| above().next()).unwrap_or(folder)
}

struct Copier {
    root: PathBuf,
    done: HashSet<PathBuf>,
    to_link: Vec<PathBuf>,
}

impl Copier {
    fn copy_of(&self, path: &Path) -> PathBuf {
        let names = path.components().filter(|part| matches!(part, Component::Normal(_)));
        self.root.join(names.collect::<PathBuf>())
    }

    /// Copies `start` and what it holds, breadth first.
    fn copy(&mut self, start: &Path, mut bytes: u64, clock: &Clock) -> Result<(), Stop> {
        let mut queue = VecDeque::from([start.to_owned()]);
        for _ in 0..MAX_ENTRIES {
            clock.check()?;
            let Some(path) = queue.pop_front() else { break };
            if self.done.insert(path.clone()) {
                // What we may not read, the program could not read either.
                queue.extend(self.copy_one(&path, &mut bytes).unwrap_or_default());
            }
        }
        Ok(())
    }

    /// Returns what `path` leads on to.
    fn copy_one(&mut self, path: &Path, bytes: &mut u64) -> io::Result<Vec<PathBuf>> {
        let (metadata, copy) = (path.symlink_metadata()?, self.copy_of(path));
        fs::create_dir_all(copy.parent().unwrap_or(&copy))?;
        let mut onward = Vec::new();
        if metadata.is_symlink() {
            let target = path.canonicalize()?;
            link(&self.copy_of(&target), &copy, target.is_dir())?;
            onward.push(target);
        } else if metadata.is_dir() {
            fs::create_dir_all(&copy)?;
            for entry in path.read_dir()?.flatten().take(MAX_ENTRIES / 2) {
                let (name, path) = (entry.file_name(), entry.path());
                if LINKED.iter().any(|it| name == *it) && path.is_dir() {
                    self.to_link.push(path);
                } else if name != BUILDS {
                    onward.push(path);
                }
            }
        } else if metadata.is_file() && metadata.len() <= *bytes / 2 {
            *bytes -= metadata.len();
            fs::copy(path, &copy)?;
            // Build tools go by this.
            File::open(&copy)?.set_modified(metadata.modified()?)?;
        }
        Ok(onward)
    }
}

#[cfg(unix)]
fn link(target: &Path, path: &Path, _is_folder: bool) -> io::Result<()> {
    std::os::unix::fs::symlink(target, path)
}

#[cfg(windows)]
fn link(target: &Path, path: &Path, is_folder: bool) -> io::Result<()> {
    use std::os::windows::fs::{symlink_dir, symlink_file};
    if is_folder { symlink_dir(target, path) } else { symlink_file(target, path) }
}
