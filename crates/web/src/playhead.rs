//! Moves through a run in short slices of time, and finds out how long the run is.

use engine::View;
use viewer::Timeline;

/// The largest integer up to which JavaScript's numbers are exact.
const MAX_STEP: u64 = (1 << 53) - 1;

/// How many milliseconds to spend on looking for the end of a run, since some runs have none.
const SCOUTING_TIME: f64 = 2000.0;

pub struct Playhead {
    pub timeline: Timeline,
    /// The last step that can be watched.
    pub limit: u64,
    /// The part's step count or, without one, the run's length as far as it is known.
    pub length: u64,
    /// A copy of the run that goes ahead to find its length, and the milliseconds that it has left.
    pub scout: Option<(View, f64)>,
}

impl Playhead {
    pub fn new(start: View) -> Self {
        let limit = start.simulation().step_limit().min(MAX_STEP);
        let length = start.end.unwrap_or(0).min(limit);
        let scout = start.end.is_none().then(|| (start.clone(), SCOUTING_TIME));
        Self { timeline: Timeline::new(start), limit, length, scout }
    }

    /// Whether the question asks for more steps than can be watched.
    pub fn is_cut_short(&self) -> bool {
        self.timeline.start().end > Some(self.limit)
    }

    /// Heads for `step`, by default the question's, until `clock` reaches `deadline`.
    pub fn travel(&mut self, step: Option<u64>, clock: fn() -> f64, deadline: f64) {
        // If the question's step cannot be shown, show the beginning.
        let asked = if self.is_cut_short() { 0 } else { self.timeline.start().last_step() };
        self.timeline.head_for(step.unwrap_or(asked).min(self.limit));
        self.timeline.travel(|| clock() < deadline);
        let now = self.timeline.now();
        if self.timeline.is_at_the_end() {
            (self.length, self.scout) = (now.step().min(now.last_step()), None);
        }
    }

    /// Lets the scout, if there is one, run until `clock` reaches `deadline`.
    pub fn scout(&mut self, clock: fn() -> f64, deadline: f64) {
        let Some((mut scout, time_left)) = self.scout.take() else { return };
        let began = clock();
        while !scout.is_finished() && clock() < deadline {
            scout.step_to(scout.step() + 1);
        }
        let time_left = time_left - (clock() - began);
        self.length = self.length.max(scout.step()).max(self.timeline.now().step());
        self.scout = (!scout.is_finished() && time_left > 0.0).then_some((scout, time_left));
    }
}
