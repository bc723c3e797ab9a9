//! The verdict on a part whose answer has no place in the output: absent, or unknown and why.

use std::time::Duration;

use crate::diagnosis::endless_recursion;
use crate::grids;
use crate::reading::{Finding, Reading};
use crate::report::{Case, Choices, Doubt, Verdict};
use crate::run::{Ending, Run};
use crate::samples::Samples;
use crate::setup::Setup;

/// No program needs this long just to start and read a tiny grid.
const AMPLE_TIME: Duration = Duration::from_secs(10);

pub fn verdict(part: usize, reading: &Reading, samples: &Samples, setup: &Setup) -> Verdict {
    let Some(model) = samples.model() else { return Verdict::Unknown(Doubt::OutOfBudget) };
    let unfinished = unfinished(samples, part, reading, setup);
    if !samples.is_complete {
        // With a few more runs, one of its numbers might have turned out to be the answer.
        let doubt = unfinished.filter(|_| !reading.has_numbers());
        return Verdict::Unknown(doubt.unwrap_or(Doubt::OutOfBudget));
    }
    let numbers = match reading.finding(part) {
        Finding::Disowned => return Verdict::Absent,
        Finding::Absent => return unfinished.map_or(Verdict::Absent, Verdict::Unknown),
        Finding::AnswersInstead(other) => {
            return Verdict::Unknown(unfinished.unwrap_or(Doubt::AnswersInstead(other)));
        }
        Finding::Unclear(numbers) => numbers,
        Finding::Placed(_) => unreachable!("a part with a place has a judge"),
    };
    let choices = Choices { source: model.source, size: model.grid.size(), numbers };
    Verdict::Unknown(unclear(choices, unfinished, reading, setup))
}

fn unclear(choices: Choices, unfinished: Option<Doubt>, reading: &Reading, setup: &Setup) -> Doubt {
    let was_told = setup.options.answer.is_some();
    if reading.has_candidates_left() && !was_told {
        return Doubt::WhichNumber(choices);
    }
    if let Some(doubt) = unfinished {
        return doubt;
    }
    if !reading.has_numbers() {
        return Doubt::NoNumber;
    }
    if !reading.follows_the_grid() {
        return Doubt::IgnoresGrid(choices);
    }
    if was_told {
        return Doubt::NotPrinted(choices);
    }
    if choices.numbers.is_empty() { Doubt::LabelWithoutNumber } else { Doubt::WhichNumber(choices) }
}

/// Why the program did not get as far as to answer `part`, if it finished too few grids to tell.
fn unfinished(samples: &Samples, part: usize, reading: &Reading, setup: &Setup) -> Option<Doubt> {
    // It takes two grids with different numbers to show where the answers are.
    if samples.finished() >= 2 && reading.follows_the_grid() {
        return None;
    }
    let run = samples.runs.iter().find(|run| !run.has_finished())?;
    if !run.has_timed_out() {
        return Some(stops(run, samples, part, setup));
    }
    // With a step count, even a tiny grid may be a lot of work.
    if setup.question(part).steps.is_none()
        && let Some(tiny) = samples.runs.iter().find(|run| is_endless(run))
    {
        return Some(Doubt::NeverEnds(Box::new(Case::new(tiny, part, None))));
    }
    Some(Doubt::Slow(Box::new(Case::new(run, part, None))))
}

fn is_endless(run: &Run) -> bool {
    let has_had_ample_time = matches!(run.ending, Ending::TimedOut(limit) if limit >= AMPLE_TIME);
    has_had_ample_time && grids::is_small(run.grid.size())
}

/// The doubt about a program that stops in `run`, and has answered none of our grids.
pub fn stops(run: &Run, samples: &Samples, part: usize, setup: &Setup) -> Doubt {
    let passes_input = samples.runs.iter().any(|run| run.is_on_input() && run.has_finished());
    let hazard = samples.runs.iter().find_map(|run| endless_recursion(run, setup.question(part)));
    Doubt::Stops { case: Box::new(Case::new(run, part, None)), passes_input, hazard }
}
