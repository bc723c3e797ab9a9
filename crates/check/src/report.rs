//! What `check` found, as plain data. Its texts may hold the program's own output, unescaped.

use std::path::PathBuf;

use common::{Answer, Grid, Hazard, Point, Question, Size};
use engine::NamedMistake;

use crate::grids::Source;
use crate::program::Quirk;
use crate::reading::Line;
use crate::run::{Ending, Run};

/// The result of a check.
pub struct Report {
    /// The verdict on each part that was asked about.
    pub parts: Vec<PartReport>,
    /// How often the program was started.
    pub runs: usize,
    /// The size of a real input.
    pub real_size: Size,
    /// The folders and loose files that were copied.
    pub copied: Vec<PathBuf>,
    /// What the program trips on in the way that the first grid was saved. Later grids lacked these.
    pub quirks: Vec<Quirk>,
    /// How a run ended that crashed or hung after it had given every answer rightly.
    pub ending_after_answers: Option<Ending>,
    /// How many grids were skipped because the day's own solver did not finish them.
    pub skipped: usize,
}

/// The verdict on one part.
pub struct PartReport {
    /// The part and its step count.
    pub question: Question,
    /// What was found.
    pub verdict: Verdict,
}

/// What can be said of one part.
pub enum Verdict {
    /// The program is right on every grid.
    Agrees(Box<Agreement>),
    /// The program is wrong, crashes or hangs.
    Fails(Box<Failure>),
    /// We cannot tell.
    Unknown(Doubt),
    /// The program does not answer this part, and does not seem meant to.
    Absent,
}

/// On what a program was found right.
pub struct Agreement {
    /// The first grid.
    pub first: Case,
    /// How many grids it got right.
    pub grids: usize,
    /// How many of those have the real size.
    pub real_grids: usize,
    /// Whether it was judged at the real size only.
    pub is_real_size_only: bool,
    /// A smaller grid that it is not right on, if that is why.
    pub failed_probe: Option<Source>,
}

/// Why a part can be said neither to agree nor to fail.
pub enum Doubt {
    /// Its answer may be any of these numbers.
    WhichNumber(Choices),
    /// The user's `--answer` is not in the output, but these numbers are.
    NotPrinted(Choices),
    /// The output names the part, but has no number for it.
    LabelWithoutNumber,
    /// The user asked about this part, but the program answers only that other one.
    AnswersInstead(usize),
    /// The program prints no whole number, or none on the line that the user gave.
    NoNumber,
    /// No number that it prints depends on the grid.
    IgnoresGrid(Choices),
    /// In this case it gave the answer to an earlier grid.
    Stale(Box<Case>),
    /// It failed in this case, but was right on the same grid a moment later.
    Erratic(Box<Case>),
    /// It crashed or flooded its output in this case, and answered too few of our grids to judge by.
    Stops {
        /// The first such run.
        case: Box<Case>,
        /// Whether it got through the user's own input.
        passes_input: bool,
        /// What its crashes point to, if anything.
        hazard: Option<Hazard>,
    },
    /// It timed out in this case, and may only be slow.
    Slow(Box<Case>),
    /// It timed out even on this tiny grid, in a part whose work depends on the grid alone.
    NeverEnds(Box<Case>),
    /// The budget ran out before there was enough to go by.
    OutOfBudget,
    /// The day solved too few of its own grids.
    TooFewGrids,
    /// This file in the user's real project changed while the program ran.
    ProjectChanged(PathBuf),
}

/// The numbers that could be a part's answer.
pub struct Choices {
    /// The grid for which they were printed: the first that the program got through.
    pub source: Source,
    /// The size of that grid.
    pub size: Size,
    /// The likeliest few, in the order in which they were printed.
    pub numbers: Vec<Number>,
}

/// How a part fails, and what is known of the cause.
pub struct Failure {
    /// The failure that was found. It is on the user's input, if that fails.
    pub first: Case,
    /// Whether the program is right on that input once it is saved without [`Report::quirks`].
    pub trips_on_file: bool,
    /// Whether the program is right on every real-size grid that was tried.
    pub is_hidden_at_real_size: bool,
    /// What the search for the cause found.
    pub diagnosis: Diagnosis,
}

/// What is known of the cause of a failure. All of it is true even if the search ended early.
#[derive(Clone, Default)]
pub struct Diagnosis {
    /// The simplest grid that fails in the same way, if that is not the first.
    pub smallest: Option<Case>,
    /// Whether that grid may fail only because the program is made for the real size.
    pub may_be_fixed_size: bool,
    /// The known mistake or hazard behind the failure.
    pub cause: Option<Cause>,
    /// What happens on the grids that it fails on.
    pub condition: Option<Condition>,
    /// Why the search ended early, if it did.
    pub cut_short: Option<CutShort>,
}

/// A name for a failure.
#[derive(Clone)]
pub enum Cause {
    /// Each of these gives the program's answer on every grid that was compared.
    Mistakes {
        /// Likeliest first.
        mistakes: Vec<NamedMistake>,
        /// How many grids were compared.
        grids: usize,
    },
    /// Each of these gives the program's answer on some failing grids, the simplest among them, but
    /// not on all.
    OneOfSeveral {
        /// Likeliest first.
        mistakes: Vec<NamedMistake>,
        /// How many failing grids they fit.
        fitted: usize,
        /// How many failing grids were compared.
        grids: usize,
    },
    /// The program crashes or hangs where this is known to make programs do so.
    Hazard(Hazard),
}

/// The event that best separates the grids that a program fails on from those that it gets right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Condition {
    /// Completes "the grids in which …".
    pub description: String,
    /// How the program did on the grids with the event.
    pub with: Tally,
    /// How it did on the others.
    pub without: Tally,
    /// Whether it happens on the smallest failing grid.
    pub is_on_smallest: bool,
    /// The cell at which it does, if it happens at a cell.
    pub at: Option<Point>,
}

/// How many grids a program failed on, of how many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The grids that it failed on.
    pub failed: usize,
    /// All the grids.
    pub tried: usize,
}

/// Why the search for a cause ended early.
#[derive(Clone)]
pub enum CutShort {
    /// The budget ran out.
    OutOfBudget,
    /// The user pressed Ctrl-C.
    Interrupted,
    /// Something went wrong, such as a full disk.
    Error(String),
}

/// One grid, and what the day and the program made of it for one part.
#[derive(Clone)]
pub struct Case {
    /// Where the grid comes from.
    pub source: Source,
    /// The grid.
    pub grid: Grid<char>,
    /// The bytes that the program was given.
    pub file: Vec<u8>,
    /// The day's answer.
    pub right: Option<Answer>,
    /// The program's answer.
    pub yours: Option<Number>,
    /// How the run ended.
    pub ending: Ending,
    /// Whether it printed no number at all.
    pub is_silent: bool,
}

/// A whole number in the program's output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Number {
    /// The number.
    pub value: i128,
    /// The line that it is on.
    pub line: Line,
}

impl Case {
    pub(crate) fn new(run: &Run, part: usize, yours: Option<Number>) -> Self {
        Self {
            source: run.source,
            grid: run.grid.clone(),
            file: run.file.clone(),
            right: run.solution.get(&part).cloned(),
            yours,
            ending: run.ending.clone(),
            is_silent: run.output.lines().is_empty(),
        }
    }
}

impl Failure {
    /// Whether both parts fail because one and the same run stopped before either answer.
    pub fn is_the_same_stop_as(&self, other: &Self) -> bool {
        let is_unanswered = self.first.yours.is_none() && other.first.yours.is_none();
        is_unanswered && self.first.grid == other.first.grid
    }

    /// The simplest grid that is known to fail.
    pub fn simplest(&self) -> &Case {
        self.diagnosis.smallest.as_ref().unwrap_or(&self.first)
    }
}

impl Verdict {
    /// How the part fails, if it does.
    pub fn failure(&self) -> Option<&Failure> {
        if let Self::Fails(failure) = self { Some(failure) } else { None }
    }
}
