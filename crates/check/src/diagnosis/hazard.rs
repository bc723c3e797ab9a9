//! Advice for a crash or a hang, given only where the evidence supports it.

use common::{Event, Hazard, Question, Symptom};

use super::Investigation;
use super::condition::Events;
use crate::report::Condition;
use crate::run::{Ending, Run};

/// Few events have a hazard, and the symptom must fit too, so chance needs less keeping out.
const MIN_CHI_SQUARED: f64 = 8.0;
/// If another event stands out, a hazard's must reach this share of its correlation.
const MIN_SHARE_OF_BEST: f64 = 0.75;

/// No recursion that comes to an end can fill a stack on a grid of this many cells.
const TINY_AREA: usize = 36;

const ENDLESS_RECURSION: Hazard = Hazard {
    name: "endless-recursion",
    look_for: "It runs out of stack even on a tiny grid, so its recursion never ends, and a larger \
               stack will not help. Look for a call that comes back to a state that it has been in.",
    symptoms: &[Symptom::StackOverflow],
};

pub struct Found {
    pub hazard: Hazard,
    /// The counts that support it.
    pub condition: Option<Condition>,
}

/// A day's hazard is named if it fits how the program ends, is there on the smallest failing grid,
/// and separates the grids on which the program ends so from the others.
pub fn find(investigation: &Investigation, events: &Events) -> Option<Found> {
    let smallest = &investigation.smallest;
    let symptoms = smallest.fault()?.symptoms();
    let fits = |event: &Event| {
        let Some(hazard) = event.hazard else { return false };
        let is_on_smallest = events.on_smallest.iter().any(|event| event.hazard == Some(hazard));
        is_on_smallest && hazard.symptoms.iter().any(|symptom| symptoms.contains(symptom))
    };
    let rival = events.standing_out().map_or(0.0, |best| best.correlation);
    if let Some(fitting) = events.best(fits)
        && fitting.chi_squared >= MIN_CHI_SQUARED
        && fitting.correlation >= MIN_SHARE_OF_BEST * rival
    {
        let condition = Some(events.condition_of(fitting.event));
        return Some(Found { hazard: fitting.event.hazard?, condition });
    }
    let question = investigation.setup.question(investigation.dossier.part);
    let hazard = endless_recursion(&smallest.run, question)?;
    Some(Found { hazard, condition: None })
}

/// The hazard of a run that says it overflowed its stack on a tiny grid. With a step count, a
/// recursion may be as deep as that on any grid, so nothing follows.
pub fn endless_recursion(run: &Run, question: Question) -> Option<Hazard> {
    let Ending::Crashed(crash) = &run.ending else { return None };
    let is_tiny = run.grid.size().area() <= TINY_AREA;
    let has_overflowed = crash.symptoms == [Symptom::StackOverflow];
    (is_tiny && has_overflowed && question.steps.is_none()).then_some(ENDLESS_RECURSION)
}
