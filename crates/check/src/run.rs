//! One run of the program on one grid, beside the right answers for that grid.

use std::time::Duration;

use crate::grids::{Cells, Source};
use crate::oracle::Solution;
use crate::program::Crash;
use crate::reading::Output;

/// An answer of at least this size is too unlikely to be matched by chance.
pub const TELLING: i128 = 100;

pub struct Run {
    pub source: Source,
    pub grid: Cells,
    /// The bytes that the program was given.
    pub file: Vec<u8>,
    pub solution: Solution,
    pub output: Output,
    pub ending: Ending,
    pub time: Duration,
    /// When it last printed anything.
    pub last_output: Option<Duration>,
}

/// How a run ended.
#[derive(Clone, Debug)]
pub enum Ending {
    /// With exit code 0.
    Finished,
    /// With another exit code, or by a signal.
    Crashed(Crash),
    /// We ended it after this time.
    TimedOut(Duration),
    /// We ended it for printing more than [`MAX_OUTPUT_MIB`](crate::MAX_OUTPUT_MIB).
    Flooded,
}

impl Run {
    pub fn is_on_input(&self) -> bool {
        self.source == Source::Input
    }

    pub fn has_finished(&self) -> bool {
        matches!(self.ending, Ending::Finished)
    }

    pub fn has_timed_out(&self) -> bool {
        matches!(self.ending, Ending::TimedOut(_))
    }

    pub fn right_answer(&self, part: usize) -> Option<i128> {
        self.solution.get(&part)?.value.parse().ok()
    }

    /// The parts to which `value` is the right answer.
    pub fn parts_answered_by(&self, value: i128) -> Vec<usize> {
        let parts = self.solution.keys().copied();
        parts.filter(|&part| self.right_answer(part) == Some(value)).collect()
    }

    /// Whether the right answer to `part` is anywhere in the output.
    pub fn shows_right_answer(&self, part: usize) -> bool {
        self.right_answer(part).is_some_and(|right| self.output.shows(right))
    }

    /// How long the program needed to print all that it printed. This is unknown if we ended it
    /// before it printed anything.
    pub fn time_needed(&self) -> Option<Duration> {
        if self.has_timed_out() { self.last_output } else { Some(self.time) }
    }
}
