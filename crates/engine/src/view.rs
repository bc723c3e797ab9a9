//! A simulation with a step counter, and the step to stop at.

use std::io::Write;

use common::{Progress, Rect, Simulation};

use crate::panic;
use crate::simulation::{AnySimulation, Erased};
use crate::text::printable;

/// The most steps between two reports of progress.
const LARGEST_BATCH: u64 = 1 << 12;

/// A simulation, the step that it has reached, and the step that the user asked about.
pub struct View {
    simulation: Box<dyn AnySimulation>,
    step: u64,
    /// The part whose rules it follows.
    pub part: usize,
    /// The step that was asked about, or `None` to run until the simulation is over.
    pub end: Option<u64>,
}

impl Clone for View {
    fn clone(&self) -> Self {
        Self { simulation: self.simulation.boxed_clone(), ..*self }
    }
}

impl View {
    /// `simulation` at step 0 of part 1, to run until it is over.
    pub fn of(simulation: impl Simulation) -> Self {
        Self { simulation: Box::new(Erased(simulation)), step: 0, part: 1, end: None }
    }

    /// The number of steps taken.
    pub fn step(&self) -> u64 {
        self.step
    }

    /// The state after those steps.
    pub fn simulation(&self) -> &dyn AnySimulation {
        panic::note_step(self.step);
        &*self.simulation
    }

    /// The step at which the run stops, unless it is over sooner.
    pub fn last_step(&self) -> u64 {
        self.end.unwrap_or_else(|| self.simulation().step_limit())
    }

    /// Whether the run has reached its [last step](Self::last_step) or is over.
    pub fn is_finished(&self) -> bool {
        self.simulation().is_over() || self.step >= self.last_step()
    }

    /// `STEP ANSWER` and then `line_break`, as `trace` prints it.
    pub fn trace_line(&self, line_break: u8) -> Vec<u8> {
        let mut line = Vec::with_capacity(64);
        let _ = write!(line, "{} {}", self.step, printable(self.simulation().answer()));
        line.push(line_break);
        line
    }

    /// Steps forward to `step`, even past [`Self::end`], unless the run is over sooner.
    pub fn step_to(&mut self, step: u64) {
        self.step = self.simulation.advance(self.step, step, None);
    }

    /// Takes `steps` steps, or fewer if that [finishes](Self::is_finished) the run.
    pub fn advance(&mut self, steps: u64, progress: &Progress) {
        self.advance_covering(steps, None, progress);
    }

    /// Runs to the end, and returns the smallest rectangle that holds the bounds of every step.
    pub fn survey(&mut self, progress: &Progress) -> Rect {
        let mut cover = self.simulation().bounds();
        self.advance_covering(u64::MAX, Some(&mut cover), progress);
        cover
    }

    fn advance_covering(&mut self, steps: u64, mut cover: Option<&mut Rect>, progress: &Progress) {
        let (goal, total) = (self.step.saturating_add(steps).min(self.last_step()), self.end);
        // Report at least a thousand times, so that the progress bar moves even if steps are slow.
        let batch = total.map_or(LARGEST_BATCH, |total| (total / 1000).clamp(1, LARGEST_BATCH));
        while self.step < goal && !self.simulation().is_over() {
            let next = goal.min(self.step + batch);
            self.step = self.simulation.advance(self.step, next, cover.as_deref_mut());
            progress.report(self.step, total.unwrap_or(0));
        }
    }
}
