//! Decides which of the user's folders and files make up the program's project.
//!
//! The project holds the current folder, the input and the script. Each brings its repository with
//! it if it has one, and otherwise as little as the program is likely to need.

use std::env;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

use itertools::Itertools;

use super::paths::{self, is_shared, located, repository, resolved};
use crate::setup::Options;

/// How a script tells Cargo where to build.
const BEFORE_A_BUILD_FOLDER: [&str; 2] = ["--target-dir", "CARGO_TARGET_DIR"];

#[derive(Default)]
pub struct Project {
    /// The full paths of its folders and loose files. None is inside another.
    roots: Vec<PathBuf>,
    /// Folders outside the roots that it is built in. Paths into these lead into the copy too, but
    /// like any build folder they are left out of it.
    build_folders: Vec<PathBuf>,
    /// The files that the command or its script names. One in the project is copied even from a
    /// folder that is otherwise left out.
    named: Vec<PathBuf>,
    /// Full paths as the user spells them. They may lead into the project through links.
    typed: Vec<PathBuf>,
}

impl Project {
    /// The project of a program that is started in the folder `here`.
    pub fn find(here: &Path, options: &Options) -> Self {
        let input = options.file.as_deref();
        let mut named = named_in(&options.command);
        named.retain(|path| Some(resolved(path)) != input.map(resolved));

        let mut project = Self::default();
        project.typed.extend(env::var_os("PWD").map(PathBuf::from));
        project.typed.extend(env::home_dir());

        let relative_paths = named.iter().map(PathBuf::as_path).chain(input);
        if let Some(top) = top_above(here, relative_paths) {
            project.add(top);
        }
        if let Some(input) = input {
            project.add_input(input);
        }
        for path in &options.also_copy {
            project.note_spelling(path);
            project.add(&resolved(path));
        }
        for path in &named {
            let place = located(path);
            if !project.holds(&place) && !is_tool(path, options) {
                project.add(surroundings(&place));
            }
            project.note_named(path);
            if project.holds(&place)
                && let Some(script) = paths::script(path)
            {
                project.note_paths_in(&String::from_utf8_lossy(&script));
            }
        }
        let command = options.command.iter().map(|word| word.to_string_lossy()).join(" ");
        project.note_paths_in(&command);
        project
    }

    pub fn roots(&self) -> &[PathBuf] {
        &self.roots
    }

    pub fn typed(&self) -> &[PathBuf] {
        &self.typed
    }

    /// The roots and the build folders: all that has a place in the copy.
    pub fn places(&self) -> impl Iterator<Item = &PathBuf> {
        self.roots.iter().chain(&self.build_folders)
    }

    /// Where to start in listing what is copied.
    pub fn starting_points(&self) -> Vec<PathBuf> {
        let named_inside = self.named.iter().filter(|path| self.holds(path));
        self.roots.iter().chain(named_inside).cloned().collect()
    }

    /// The files in the user's home that the program names, but that are no part of its project.
    pub fn personal_files_outside(&self) -> impl Iterator<Item = &PathBuf> {
        let home = env::home_dir().map(|home| resolved(&home));
        self.named.iter().filter(move |path| {
            let is_personal = home.as_ref().is_some_and(|home| path.starts_with(home));
            is_personal && !self.holds(path)
        })
    }

    pub fn holds(&self, path: &Path) -> bool {
        self.places().any(|place| path.starts_with(place))
    }

    pub fn add_build_folder(&mut self, folder: &Path) {
        let place = resolved(folder);
        if !self.holds(&place) && !is_shared(&place) {
            self.note_spelling(folder);
            self.build_folders.push(place);
        }
    }

    fn add(&mut self, root: &Path) {
        if !self.holds(root) {
            self.roots.retain(|old| !old.starts_with(root));
            self.roots.push(root.to_owned());
        }
    }

    /// The input brings its repository only if the current folder has no project, since it may
    /// well lie in one that has nothing to do with the program.
    fn add_input(&mut self, input: &Path) {
        self.note_spelling(input);
        if self.roots.is_empty()
            && let Some(top) = repository(&located(input))
        {
            self.add(top);
        }
        self.add(&located(input));
        self.add(&resolved(input));
    }

    fn note_spelling(&mut self, path: &Path) {
        self.typed.extend(path::absolute(path).ok());
    }

    fn note_named(&mut self, path: &Path) {
        self.note_spelling(path);
        self.named.push(located(path));
    }

    /// `text` is a script or a command.
    fn note_paths_in(&mut self, text: &str) {
        let words = paths::words(text);
        for path in words.iter().unique().map(|word| with_home(word)) {
            if path.is_file() {
                self.note_named(&path);
            } else if path.is_absolute() {
                self.note_spelling(&path);
            }
        }
        for (before, word) in words.iter().tuple_windows() {
            let path = with_home(word);
            if BEFORE_A_BUILD_FOLDER.contains(before) && path.is_absolute() {
                self.add_build_folder(&path);
            }
        }
    }
}

/// The files and folders that a command names, also within a word that a shell will split.
fn named_in(command: &[OsString]) -> Vec<PathBuf> {
    let mut named = Vec::new();
    for (index, argument) in command.iter().enumerate() {
        let text = argument.to_string_lossy();
        // A program's bare name is looked for on the PATH, so `go` does not mean a folder `go`.
        let is_bare_program = index == 0 && !text.contains(path::is_separator);
        if !is_bare_program && Path::new(argument).exists() {
            named.push(argument.into());
        }
        let mut word_before = "";
        for word in paths::words(&text) {
            let path = with_home(word);
            if path.is_file() || (word_before == "cd" && path.is_dir()) {
                named.push(path);
            }
            word_before = word;
        }
    }
    named.retain(|path| !path.is_dir() || is_project(&resolved(path)));
    named.into_iter().unique().collect()
}

/// The path that a shell makes of `word`, which may start at the user's home.
fn with_home(word: &str) -> PathBuf {
    let below_home = HOME_SPELLINGS.iter().find_map(|home| word.strip_prefix(home));
    match (env::home_dir(), below_home) {
        (Some(home), Some(below)) => home.join(below),
        _ => word.into(),
    }
}

/// How scripts begin a path in the user's home.
pub const HOME_SPELLINGS: [&str; 3] = ["~/", "$HOME/", "${HOME}/"];

/// The top of the project that holds the folder `here`. Without a repository, a path such as
/// `../inputs/16.txt` shows how far up the project goes.
fn top_above<'a, 'b>(here: &'a Path, paths: impl Iterator<Item = &'b Path>) -> Option<&'a Path> {
    if let Some(top) = repository(here) {
        return Some(top);
    }
    let mut levels_up = 0;
    for path in paths.filter(|path| repository(&resolved(path)).is_none()) {
        let climb = path.iter().take_while(|name| *name == "..").count();
        levels_up = levels_up.max(climb);
    }
    here.ancestors().take(1 + levels_up).take_while(|folder| !is_shared(folder)).last()
}

/// Whether `path` is something installed, such as an interpreter, and not the user's script.
fn is_tool(path: &Path, options: &Options) -> bool {
    let place = located(path);
    if paths::is_device_or_compiled(&place) {
        return true;
    }
    // A launcher such as `/opt/gradle/bin/gradle` is a script too, but its input is never with it.
    let is_program = path.as_os_str() == options.command[0];
    let is_launcher = paths::is_in_bin(&place) && (is_program || paths::is_on_the_path(&place));
    let input = options.file.as_deref().map(resolved);
    let is_with_input = input.is_some_and(|input| input.starts_with(surroundings(&place)));
    is_launcher && !is_with_input
}

/// What a script or folder outside the current project brings with it: its repository, or else its
/// folder, or the folder above a `bin`. From a home or a folder such as `/etc`, it comes alone.
pub fn surroundings(path: &Path) -> &Path {
    if let Some(top) = repository(path) {
        return top;
    }
    let levels_up = if path.is_dir() {
        0
    } else if paths::is_in_bin(path) {
        2
    } else {
        1
    };
    let candidates = path.ancestors().take(1 + levels_up).filter(|it| it.is_dir());
    candidates.take_while(|folder| is_project(folder)).last().unwrap_or(path)
}

/// Whether `folder` could be a project, which a home or a top folder such as `/etc` is not.
fn is_project(folder: &Path) -> bool {
    let is_top_folder = folder.iter().count() <= 2;
    !is_top_folder && !is_shared(folder)
}
