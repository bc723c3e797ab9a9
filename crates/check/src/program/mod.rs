//! The user's program: where it runs, and how a grid reaches it.
//!
//! We do not try to learn how the program reads. Each grid is put in its input file, on standard
//! input, and in place of the argument `{}`, all at once.

mod copy;
pub mod format;
pub mod process;
mod project;

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::clock::Clock;
use crate::{Ending, Options};
use copy::ScratchCopy;

/// A first run that has made this many new files is building, and is given [`BUILD_STEP`] more.
const BUILD_FILES: usize = 5;
const BUILD_STEP: Duration = Duration::from_secs(60);
const MAX_BUILD: Duration = Duration::from_secs(900);

pub struct Program<'a> {
    words: Vec<OsString>,
    /// The folder in which it runs.
    here: PathBuf,
    /// The file that each grid is written to. It is always in the scratch folder.
    grid_file: PathBuf,
    /// This has no roots if the program runs in place.
    pub copy: ScratchCopy,
    clock: &'a Clock<'a>,
    _scratch: TempDir,
}

impl<'a> Program<'a> {
    pub fn new(options: &Options, clock: &'a Clock) -> Result<Self> {
        let scratch = tempfile::tempdir().context("cannot make a temporary folder")?;
        // Other users must not read the copies of this user's files.
        #[cfg(unix)]
        fs::set_permissions(&scratch, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        let base = if cfg!(unix) { project::real(scratch.path()) } else { scratch.path().into() };
        let (here, file) = (project::real(Path::new(".")), options.file.as_deref());
        let paths = (!options.in_place).then(|| project::find(&here, &options.command, file));
        let copy = ScratchCopy::new(paths.unwrap_or_default(), base, clock)?;
        let here = if options.in_place { env::current_dir()? } else { copy.path_of(&here) };
        let file = file.map(project::real);
        let grid_file = copy.path_of(file.as_deref().unwrap_or(Path::new("input.txt")));
        fs::create_dir_all(&here).and(fs::create_dir_all(grid_file.with_file_name("")))?;

        let in_copy = |word: &OsString| {
            let (path, text) = (project::located(word.as_ref()), word.to_string_lossy());
            // A word with no slash may be no path at all, like `run` in `cargo run`.
            match text.contains(path::is_separator) && path.exists() {
                true if Some(project::real(&path)) == file => grid_file.clone().into(),
                true if project::holds(&copy.roots, &path) => copy.path_of(&path).into(),
                true => path.into(),
                false if word.to_str().is_none() => word.clone(),
                false => with_path(copy.redirected(&text), &grid_file),
            }
        };
        let words = options.command.iter().map(in_copy).collect();
        Ok(Self { words, here, grid_file, copy, clock, _scratch: scratch })
    }

    /// Runs the program once and ignores the result, so that no later run has to build it.
    /// This run gets three times the `limit`, and more for as long as new files keep appearing.
    pub fn warm_up(&self, input: &[u8], limit: Duration) -> Result<()> {
        let (mut limit, mut files) = (3 * limit, count_files(&self.copy.base));
        let is_overdue = |time: Duration| {
            if time > limit && time < MAX_BUILD {
                let before = std::mem::replace(&mut files, count_files(&self.copy.base));
                limit += BUILD_STEP * u32::from(files >= before + BUILD_FILES);
            }
            time > limit
        };
        process::run(self.command(input)?, self.clock, is_overdue).map(drop)
    }

    /// Returns standard output and standard error, with the user's own paths for the copy's.
    pub fn run(&self, input: &[u8], limit: Duration) -> Result<(Ending, [String; 2])> {
        let (ending, streams) = process::run(self.command(input)?, self.clock, |it| it > limit)?;
        let base = self.copy.base.to_string_lossy();
        Ok((ending, streams.map(|bytes| common::parse::decode(&bytes).replace(&*base, ""))))
    }

    fn command(&self, input: &[u8]) -> Result<Command> {
        let Self { words, here, grid_file, copy, .. } = self;
        // The old file may be read-only, or missing.
        let _ = fs::remove_file(grid_file);
        fs::write(grid_file, input).context("cannot write a grid in the temporary folder")?;
        let program = &words[0];
        // Windows by itself finds only an `.exe`, and so would miss `npm`, which is `npm.cmd`.
        #[cfg(windows)]
        let program = which::which_in(program, env::var_os("PATH"), here)
            .or_else(|_| which::which(here.join(program)))
            .unwrap_or_else(|_| program.into());
        let mut command = Command::new(program);
        for (name, value) in env::vars_os() {
            command.envs(value.to_str().map(|value| (name, copy.redirected(value))));
        }
        if here.starts_with(&copy.base) {
            // Cargo may be set to build all projects in one folder, outside the copy.
            let builds = here.join("target");
            command.env("CARGO_TARGET_DIR", &builds).env("CARGO_BUILD_BUILD_DIR", &builds);
        }
        // Python would otherwise hold back its output, and lose it in a time-out.
        command.env("PYTHONUNBUFFERED", "1").env("PWD", here);
        command.args(&words[1..]).current_dir(here).stdin(File::open(grid_file)?);
        Ok(command)
    }
}

fn count_files(folder: &Path) -> usize {
    let entries = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    entries.map(|path| if path.is_symlink() { 1 } else { 1 + count_files(&path) }).sum()
}

/// Puts `path` for a word that is `{}` or `NAME={}`. Braces anywhere else may well be code.
fn with_path(word: String, path: &Path) -> OsString {
    let is_name = |name: &str| name.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
    let is_prefix = |it: &&str| it.is_empty() || it.strip_suffix('=').is_some_and(is_name);
    match word.strip_suffix("{}").filter(is_prefix) {
        Some(prefix) => [prefix.as_ref(), path.as_os_str()].into_iter().collect(),
        None => word.into(),
    }
}
