//! What `check` found, as plain data. Its texts may hold the program's own output, unescaped.

use std::collections::BTreeMap;
use std::process::ExitStatus;
use std::rc::Rc;
use std::time::Duration;

use common::{Answer, Grid, Question};

use crate::grids::Source;

/// The result of a check.
pub struct Report {
    /// The verdict on each part that was asked about.
    pub parts: Vec<(Question, Verdict)>,
    /// How often the program was started.
    pub runs: usize,
    /// Sentences about the check as a whole, such as which grids were tried.
    pub notes: Vec<String>,
}

/// The verdict on one part.
pub enum Verdict {
    /// The program is right on every grid, of which this is the first.
    Agrees(Rc<Trial>),
    /// The program is wrong, crashes or hangs.
    Fails(Failure),
    /// We cannot tell. This gives the cause, and what would settle it.
    Unknown(String),
    /// The program does not answer this part, and does not seem meant to.
    Absent,
}

impl Verdict {
    /// How the part fails, if it does.
    pub fn failure(&self) -> Option<&Failure> {
        if let Self::Fails(failure) = self { Some(failure) } else { None }
    }
}

/// How a part fails, and what is known about the cause.
pub struct Failure {
    /// The part.
    pub part: usize,
    /// The failure that was found. It is on the user's input, if that fails.
    pub first: Rc<Trial>,
    /// The simplest grid that fails in the same way, which may be the first.
    pub smallest: Rc<Trial>,
    /// The name and advice of each mistake that gives the program's answer on every grid tried, and
    /// that no grid told apart; or of the [`common::Hazard`] that explains a crash or a hang.
    pub causes: Vec<(String, String)>,
    /// Other sentences about the failure.
    pub notes: Vec<String>,
}

/// One run of the program.
pub struct Trial {
    /// What to call the grid, such as `input.txt (110x110)`.
    pub name: String,
    /// The grid.
    pub grid: Grid<char>,
    /// The bytes that the program was given.
    pub file: Vec<u8>,
    /// The day's answers, by part. Each is a whole number.
    pub right: BTreeMap<usize, Answer>,
    /// The program's answers, by part. This is empty until we know where it prints them.
    pub yours: BTreeMap<usize, Number>,
    pub(crate) source: Source,
    pub(crate) ending: Ending,
    pub(crate) time: Duration,
    /// The numbered lines of standard output, and of standard error.
    pub(crate) lines: [Vec<(usize, String)>; 2],
    /// How the run ended, for a person, with the lines that best explain a crash.
    pub(crate) end: String,
}

impl Trial {
    /// The program's answer to `part`, or how the run ended without one.
    pub fn describe(&self, part: usize) -> String {
        self.yours.get(&part).map_or(&self.end, |number| &number.text).clone()
    }

    /// Whether the grid is the user's own input.
    pub fn is_input(&self) -> bool {
        self.source == Source::Input
    }

    pub(crate) fn right_value(&self, part: usize) -> Option<i128> {
        self.right.get(&part)?.value.parse().ok()
    }

    pub(crate) fn value(&self, part: usize) -> Option<i128> {
        self.yours.get(&part).map(|number| number.value)
    }

    pub(crate) fn is_right(&self, part: usize) -> bool {
        self.value(part) == self.right_value(part)
    }

    pub(crate) fn passes(&self, parts: &[usize]) -> bool {
        parts.iter().all(|&part| self.is_right(part))
    }

    /// Whether `value` is the right answer to any part.
    pub(crate) fn is_answer(&self, value: i128) -> bool {
        self.right.keys().any(|&part| self.right_value(part) == Some(value))
    }

    /// Whether we had to end the run.
    pub(crate) fn was_stopped(&self) -> bool {
        matches!(self.ending, Ending::TimedOut | Ending::Flooded)
    }

    /// Whether the time ran out before the program answered `part`.
    pub(crate) fn has_timed_out(&self, part: usize) -> bool {
        self.ending == Ending::TimedOut && self.value(part).is_none()
    }
}

/// How a run ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    Finished,
    /// With an exit code other than 0, or by a signal.
    Crashed(ExitStatus),
    TimedOut,
    /// We ended it for printing too much.
    Flooded,
}

/// A whole number in the program's output.
#[derive(Clone, PartialEq, Eq)]
pub struct Number {
    /// The number.
    pub value: i128,
    /// Its line, counted from 1.
    pub line: usize,
    /// Both of those for a person, with the text of the line.
    pub(crate) text: String,
}

/// One line of a program's output, cut down for a message.
pub(crate) fn clipped(line: &str) -> String {
    let line = anstream::adapter::strip_str(line).to_string();
    line.char_indices().nth(160).map_or(line.clone(), |(end, _)| format!("{}…", &line[..end]))
}
