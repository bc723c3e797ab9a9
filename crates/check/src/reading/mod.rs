//! Finds where a program prints its answers.
//!
//! No rule can tell which number in free text is a *wrong* answer, but the user knows. So we infer
//! only from evidence, and otherwise ask.
//!
//! | module | turns | into |
//! | --- | --- | --- |
//! | `output` | all that a run printed | the lines that may hold an answer |
//! | `tokens` | a line | words, numbers and labels |
//! | `place` | a number | a way to find it again on another grid |
//! | `series` | a place | its numbers on the sample grids, and whether it is a candidate |
//! | `evidence` | a candidate | the part that its numbers point to |
//! | `rules` | all candidates | each part's place |
//! | `choices` | the numbers that are left | those to ask the user about |

mod choices;
mod evidence;
mod output;
mod place;
mod rules;
mod series;
#[cfg(test)]
mod tests;
mod tokens;

use std::collections::BTreeMap;
use std::rc::Rc;

use engine::number::SEPARATORS;

pub use evidence::gather as gather_evidence;
pub use output::{Line, Output, Stream, tidied};
pub use rules::Finding;

use crate::report::Number;
use crate::run::Run;
use crate::samples::Samples;
use place::{Place, Printout};
use series::Series;

/// What the user says that the program gives for a part, on the first grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Told {
    /// This number.
    Answer(i128),
    /// It does not answer this part.
    NoAnswer,
}

/// Where the user has pointed us, with `--part` and `--line`.
#[derive(Clone, Copy, Default)]
pub struct Focus {
    pub part: Option<usize>,
    pub has_line: bool,
}

/// All that is known of where the answers are.
pub struct Reading {
    /// Every part that the day has an answer to, whether or not it is judged.
    parts: Vec<usize>,
    focus: Focus,
    /// What the program puts between thousands.
    separator: Option<char>,
    series: Vec<Series>,
    /// The parts that a label names in any sample.
    labels: Vec<usize>,
    /// The part that the evidence points to, by a candidate's index in `series`.
    evident_parts: BTreeMap<usize, usize>,
    told: BTreeMap<usize, Told>,
}

/// Reads one part's answer from any run.
#[derive(Clone)]
pub struct Reader {
    place: Place,
    separator: Option<char>,
}

impl Reading {
    /// `answer` is the user's `--answer`, which is for the part in `focus`.
    pub fn new(samples: &Samples, focus: Focus, answer: Option<i128>) -> Self {
        let separator = separator(samples, answer);
        let mut series = Series::all_in(samples, separator);
        // A line's number is meant for standard output, unless the answers are not there.
        let is_on_stdout = |series: &Series| series.first.line.stream == Stream::Stdout;
        if focus.has_line && series.iter().any(|it| it.is_candidate && is_on_stdout(it)) {
            series.retain(is_on_stdout);
        }

        let mut labels = Vec::new();
        for run in &samples.runs {
            labels.extend(Printout::of(run, separator).labels);
        }
        let mut told = BTreeMap::new();
        if let (Some(part), Some(answer)) = (focus.part, answer) {
            told.insert(part, Told::Answer(answer));
        }
        let evident_parts = evidence::of_right_answers(&series);
        Self { parts: samples.parts(), focus, separator, series, labels, evident_parts, told }
    }

    pub fn tell(&mut self, part: usize, told: Told) {
        self.told.insert(part, told);
    }

    /// Whether any number behaves as an answer does. If none does, the program may not read our grids.
    pub fn follows_the_grid(&self) -> bool {
        self.series.iter().any(|series| series.is_candidate)
    }

    /// Whether an answer may have been passed over because it is the same on every sample: no
    /// number differs at all, or none after some label does.
    pub fn may_have_a_constant_answer(&self) -> bool {
        let lacks_a_candidate = |series: &Series| {
            series.first.label.is_some_and(|part| !self.has_labelled_candidate(part))
        };
        self.has_numbers()
            && (!self.follows_the_grid() || self.series.iter().any(lacks_a_candidate))
    }

    /// Whether the program prints any whole number at all.
    pub fn has_numbers(&self) -> bool {
        !self.series.is_empty()
    }

    /// Whether the evidence points to `part` for any candidate.
    pub fn has_evidence_for(&self, part: usize) -> bool {
        self.evident_parts.values().any(|&evident| evident == part)
    }
}

impl Reader {
    pub fn read(&self, run: &Rc<Run>) -> Option<Number> {
        let printout = Printout::of(run, self.separator);
        let printed = self.place.find(&printout)?;
        Some(Number { value: printed.number.value?, line: printed.line.clone() })
    }
}

/// What the program puts between thousands. This is settled once, since `46,151` on a small grid
/// could be either one number or two.
fn separator(samples: &Samples, answer: Option<i128>) -> Option<char> {
    let shows_grouping = |series: &Series| {
        let mut grouped = series.sightings.iter().filter(|sighting| sighting.is_grouped);
        let is_always_grouped = grouped.clone().count() == series.sightings.len();
        let is_known = grouped.any(|it| it.is_right_for_any_part() || Some(it.value) == answer);
        is_known || (series.is_candidate && is_always_grouped)
    };
    let mut in_use =
        SEPARATORS.into_iter().filter(|&separator| samples.has_between_digits(separator));
    in_use.find(|&separator| Series::all_in(samples, Some(separator)).iter().any(shows_grouping))
}
