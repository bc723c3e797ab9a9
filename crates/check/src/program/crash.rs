//! What a crashed program's exit status and error message say. No verdict depends on this: it only
//! chooses the advice.

use std::path::{self, Path, PathBuf};
use std::process::ExitStatus;

use common::Symptom;
use itertools::Itertools;

use super::paths;
use super::project::surroundings;
use super::scratch::Scratch;
use crate::reading::tidied;

/// How languages say, in lower case, that a program has run into one of its limits.
const SIGNS: [(Symptom, &[&str]); 3] = [
    (
        Symptom::StackOverflow,
        &[
            "recursionerror",
            "stack overflow",
            "stackoverflow",
            "overflowed its stack",
            "stack level",
            "call stack",
            "stack exceeds",
        ],
    ),
    (
        Symptom::OutOfMemory,
        &["memoryerror", "out of memory", "memory allocation", "bad_alloc", "sigkill"],
    ),
    (
        Symptom::OutOfBounds,
        &[
            "indexerror",
            "keyerror",
            "out of bounds",
            "outofbounds",
            "out of range",
            "out_of_range",
            "of undefined",
            "for nil",
        ],
    ),
];
/// A bad access to memory, which in C may be a full stack or an index out of bounds.
const BAD_ACCESS: [&str; 3] = ["sigsegv", "sigbus", "segmentation fault"];

/// A line that names the error has one of these, and does not start as a line of a traceback does.
const ERROR_WORDS: [&str; 3] = ["error", "exception", "panic"];
const TRACEBACK_STARTS: [&str; 3] = ["at ", "from ", "File "];
/// This many lines are quoted on each side of that line.
const CONTEXT: usize = 2;

/// A run that ended with an exit code other than 0, or by a signal.
#[derive(Clone, Debug)]
pub struct Crash {
    /// The exit code or the signal.
    pub status: ExitStatus,
    /// The lines of its output that best explain it.
    pub message: Vec<String>,
    /// The limits that it may have run into.
    pub symptoms: Vec<Symptom>,
    /// Set if the cause lies in how we ran it.
    pub obstacle: Option<Obstacle>,
}

/// Something about the copy that keeps a program from working there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Its error names something in this file or folder, which exists but was not copied.
    NotCopied(PathBuf),
    /// The temporary folder is full.
    NoRoom,
    /// The temporary folder is mounted so that no program in it can be started.
    NoPrograms,
}

impl Crash {
    /// `text` is what the program printed as it crashed, and `here` is the user's current folder.
    pub(super) fn new(status: ExitStatus, text: &str, here: &Path, scratch: &Scratch) -> Self {
        let lower_case = format!("{status} {text}").to_lowercase();
        let obstacle = if lower_case.contains("no space left") {
            Some(Obstacle::NoRoom)
        } else if lower_case.contains("permission denied") && scratch.forbids_programs() {
            Some(Obstacle::NoPrograms)
        } else {
            not_copied(text, here, scratch).map(Obstacle::NotCopied)
        };
        let message = explaining_lines(&scratch.as_original(text));
        Self { status, message, symptoms: symptoms(&lower_case), obstacle }
    }
}

fn symptoms(lower_case: &str) -> Vec<Symptom> {
    let has_any = |signs: &[&str]| signs.iter().any(|sign| lower_case.contains(sign));
    for (symptom, signs) in SIGNS {
        if has_any(signs) {
            return vec![symptom];
        }
    }
    if has_any(&BAD_ACCESS) {
        return vec![Symptom::StackOverflow, Symptom::OutOfBounds];
    }
    Vec::new()
}

/// The lines round the last one that names an error. Python puts that line at the end of a
/// traceback, Java at the start, and Node in the middle.
fn explaining_lines(text: &str) -> Vec<String> {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect_vec();
    let last_line = lines.len().saturating_sub(1);
    let error = lines.iter().rposition(|line| names_an_error(line)).unwrap_or(last_line);
    let first = error.saturating_sub(CONTEXT);
    let end = lines.len().min(error + CONTEXT + 1);
    lines[first..end].iter().map(|line| tidied(line)).collect()
}

fn names_an_error(line: &str) -> bool {
    let is_traceback = TRACEBACK_STARTS.iter().any(|start| line.starts_with(start));
    let lower_case = line.to_lowercase();
    !is_traceback && ERROR_WORDS.iter().any(|word| lower_case.contains(word))
}

/// What to copy so that the program finds a path in `text` that exists only outside the copy.
fn not_copied(text: &str, here: &Path, scratch: &Scratch) -> Option<PathBuf> {
    for word in paths::words(text).into_iter().unique() {
        let path = Path::new(word);
        let original = match path.strip_prefix(scratch.base()) {
            Ok(below_base) => here.ancestors().last()?.join(below_base),
            Err(_) if path.is_relative() && word.contains(path::is_separator) => here.join(path),
            Err(_) => continue,
        };
        let original = paths::resolved(&original);
        if original.exists() && !scratch.path_of(&original).exists() {
            return Some(surroundings(&original).to_owned());
        }
    }
    None
}
