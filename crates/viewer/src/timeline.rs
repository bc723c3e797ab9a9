//! Goes to any step of a simulation that can only step forward.
//!
//! Going back is replaying from a checkpoint. Checkpoints are evenly spaced, and when there are
//! too many, every other one is dropped, so their number is bounded however long the run.

use common::Simulation;

use crate::Run;

const MAX_CHECKPOINTS: usize = 64;

/// Large worlds get fewer checkpoints: about this many cells in all.
const MAX_SAVED_CELLS: usize = 16_000_000;

/// The most steps between two calls of `has_time`.
const LARGEST_BATCH: u64 = 1024;

/// A run that can be sent to any step.
pub struct Timeline<S> {
    now: Run<S>,
    target: u64,
    /// Checkpoint `i` is at step `i * spacing`.
    checkpoints: Vec<Run<S>>,
    spacing: u64,
}

impl<S: Simulation> Timeline<S> {
    /// A timeline that rests at `start`, which is step 0.
    pub fn new(start: Run<S>) -> Self {
        Self { checkpoints: vec![start.clone()], now: start, target: 0, spacing: 16 }
    }

    /// Where it is.
    pub fn now(&self) -> &Run<S> {
        &self.now
    }

    /// The step that it is at, or on its way to.
    pub fn target(&self) -> u64 {
        self.target
    }

    /// Whether it has yet to reach its target.
    pub fn is_travelling(&self) -> bool {
        self.now.step != self.target
    }

    /// Makes `step` the target, or the last step that the simulation allows.
    pub fn head_for(&mut self, step: u64) {
        self.target = step.min(self.now.simulation.step_limit());
    }

    /// Goes toward the target for as long as `has_time`.
    pub fn travel(&mut self, mut has_time: impl FnMut() -> bool) {
        let nearest = (self.target / self.spacing).min(self.checkpoints.len() as u64 - 1);
        let nearest = &self.checkpoints[nearest as usize];
        if !(nearest.step..=self.target).contains(&self.now.step) {
            self.now = nearest.clone();
        }

        // A step may take nanoseconds or a second, so batches start small.
        let mut batch = 1;
        while self.is_travelling() {
            let due = self.checkpoints.len() as u64 * self.spacing;
            let steps = batch.min(self.target.min(due) - self.now.step);
            self.now.step += self.now.simulation.advance(steps);
            if self.now.step == due {
                self.save();
            }
            if self.now.simulation.is_over() {
                self.target = self.now.step;
            }
            if !has_time() {
                break;
            }
            batch = LARGEST_BATCH.min(2 * batch);
        }
    }

    fn save(&mut self) {
        // A world that grows is taken to gain at most a cell a step.
        let area = |run: &Run<S>| run.simulation.bounds().size.area();
        let gained = usize::try_from(self.now.step).unwrap_or(usize::MAX);
        let cells = area(&self.now).min(area(&self.checkpoints[0]).saturating_add(gained));
        self.checkpoints.push(self.now.clone());
        while self.checkpoints.len() > (MAX_SAVED_CELLS / cells.max(1)).clamp(2, MAX_CHECKPOINTS) {
            self.spacing *= 2;
            self.checkpoints.retain(|run| run.step % self.spacing == 0);
        }
    }
}
