//! The user's command, turned into one that runs in the copy.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::process::Command;

use super::paths::{located, resolved};
use super::project::Project;
use super::redirects::Redirects;
use super::scratch::Scratch;

/// All that is needed to start the program again and again.
pub struct Launch {
    words: Vec<OsString>,
    folder: PathBuf,
    /// Set on top of our own environment.
    variables: Vec<(OsString, OsString)>,
}

/// What the words of a command are translated by.
pub struct Translation<'a> {
    pub project: &'a Project,
    pub scratch: &'a Scratch,
    pub redirects: &'a Redirects,
    /// The file that each grid is written to.
    pub grid_file: &'a Path,
}

impl Launch {
    /// Prepares to run `command` in `folder`.
    pub fn new(command: &[OsString], folder: PathBuf, translation: &Translation) -> Self {
        let words = command.iter().map(|word| translation.word(word)).collect();
        let mut launch = Self { words, folder: folder.clone(), variables: Vec::new() };
        for (name, value) in env::vars_os() {
            if let Some(text) = value.to_str() {
                launch.set(name, translation.redirects.apply_to_str(text));
            }
        }
        launch.set("PWD", folder);
        // Python would otherwise hold back its output, and lose it in a time-out.
        launch.set("PYTHONUNBUFFERED", "1");
        launch
    }

    pub fn set(&mut self, name: impl Into<OsString>, value: impl Into<OsString>) {
        self.variables.push((name.into(), value.into()));
    }

    pub fn command(&self) -> Command {
        let program = &self.words[0];
        // Windows by itself finds only an `.exe`, and so would miss `npm`, which is `npm.cmd`.
        #[cfg(windows)]
        let program = which::which_in(program, env::var_os("PATH"), &self.folder)
            .or_else(|_| which::which(self.folder.join(program)))
            .unwrap_or_else(|_| program.into());
        let mut command = Command::new(program);
        command.args(&self.words[1..]);
        command.current_dir(&self.folder);
        command.envs(self.variables.iter().cloned());
        command
    }
}

impl Translation<'_> {
    fn word(&self, word: &OsStr) -> OsString {
        // A word with no slash may be no path at all, like `run` in `cargo run`.
        let has_slash = word.to_string_lossy().contains(path::is_separator);
        if has_slash && Path::new(word).exists() {
            return self.path(Path::new(word)).into();
        }
        let Some(text) = word.to_str() else { return word.into() };
        match before_placeholder(text) {
            Some(prefix) => {
                let mut word = OsString::from(prefix);
                word.push(self.grid_file);
                word
            }
            None => self.redirects.apply_to_str(text).into(),
        }
    }

    fn path(&self, path: &Path) -> PathBuf {
        if self.scratch.path_of(&resolved(path)) == self.grid_file {
            return self.grid_file.to_owned();
        }
        let place = located(path);
        if self.project.holds(&place) { self.scratch.path_of(&place) } else { place }
    }
}

/// What comes before the braces in a word that is `{}` or `NAME={}`. Braces anywhere else may well
/// be code.
fn before_placeholder(word: &str) -> Option<&str> {
    let prefix = word.strip_suffix("{}")?;
    if prefix.is_empty() {
        return Some(prefix);
    }
    let name = prefix.strip_suffix('=')?;
    let is_name = name.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
    is_name.then_some(prefix)
}
