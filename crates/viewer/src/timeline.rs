//! Goes to any step of a simulation that can only step forward.
//!
//! Going back is replaying from a checkpoint. Checkpoints are evenly spaced, and when there are
//! too many, every other one is dropped, so their number is bounded however long the run.

use engine::View;

const MAX_CHECKPOINTS: usize = 64;

/// The checkpoints hold at most about this many cells in all, so a large world gets fewer.
const MAX_SAVED_CELLS: usize = 16_000_000;

/// The most steps between two calls of `has_time`.
const LARGEST_BATCH: u64 = 1024;

/// A view that can be sent to any step.
pub struct Timeline {
    now: View,
    target: u64,
    limit: u64,
    /// Checkpoint `i` is at step `i * spacing`.
    checkpoints: Vec<View>,
    spacing: u64,
}

impl Timeline {
    /// A timeline at `start`.
    ///
    /// # Panics
    ///
    /// If `start` is not at step 0.
    pub fn new(start: View) -> Self {
        assert_eq!(start.step(), 0, "a timeline must start at step 0");
        let limit = start.simulation().step_limit();
        Self { checkpoints: vec![start.clone()], now: start, target: 0, limit, spacing: 16 }
    }

    /// The view at the present step.
    pub fn now(&self) -> &View {
        &self.now
    }

    /// The view at step 0.
    pub fn start(&self) -> &View {
        &self.checkpoints[0]
    }

    /// The step that it is at, or on its way to.
    pub fn target(&self) -> u64 {
        self.target
    }

    /// The last step that it can be sent to.
    pub fn limit(&self) -> u64 {
        self.limit
    }

    /// Whether it has yet to reach its target.
    pub fn is_travelling(&self) -> bool {
        self.now.step() != self.target
    }

    /// Whether it can go no further, because the run is over or at its limit.
    pub fn is_at_the_end(&self) -> bool {
        self.now.simulation().is_over() || self.now.step() >= self.limit
    }

    /// Makes `step` the target, or the limit if that is less.
    pub fn head_for(&mut self, step: u64) {
        self.target = step.min(self.limit);
    }

    /// Makes `step` both the limit and the target, after the day has panicked at the next step.
    /// The present state may be half changed, so it is replaced by a checkpoint.
    pub fn cut_off_after(&mut self, step: u64) {
        self.limit = step;
        self.target = step;
        self.now = self.checkpoint_before_target().clone();
    }

    /// Steps toward the target until it is reached, or `has_time` returns false.
    pub fn travel(&mut self, mut has_time: impl FnMut() -> bool) {
        let nearest = self.checkpoint_before_target();
        if !(nearest.step()..=self.target).contains(&self.now.step()) {
            self.now = nearest.clone();
        }

        // A step may take nanoseconds or a second, so batches start small.
        let mut batch = 1;
        while self.is_travelling() {
            let due = self.checkpoints.len() as u64 * self.spacing;
            self.now.step_to(self.target.min(due).min(self.now.step() + batch));
            if self.now.step() == due {
                self.save();
            }
            if self.now.simulation().is_over() {
                self.target = self.now.step();
            }
            if !has_time() {
                break;
            }
            batch = LARGEST_BATCH.min(2 * batch);
        }
    }

    /// Passes over a checkpoint at the target itself, so that the step on show has always just been
    /// taken, and has printed whatever it prints.
    fn checkpoint_before_target(&self) -> &View {
        let last = self.checkpoints.len() as u64 - 1;
        let index = last.min(self.target.saturating_sub(1) / self.spacing);
        &self.checkpoints[index as usize]
    }

    /// Adds a checkpoint at the present step, and thins them out if there are too many.
    fn save(&mut self) {
        // The bounds overstate a sparse world's memory, so assume that it gains at most a cell a step.
        let area = |view: &View| view.simulation().bounds().area();
        let gained = usize::try_from(self.now.step()).unwrap_or(usize::MAX);
        let cells = area(self.start()).saturating_add(gained).min(area(&self.now));
        self.checkpoints.push(self.now.clone());
        let most = (MAX_SAVED_CELLS / cells.max(1)).clamp(2, MAX_CHECKPOINTS);
        while self.checkpoints.len() > most {
            self.spacing *= 2;
            self.checkpoints.retain(|view| view.step() % self.spacing == 0);
        }
    }
}
