//! A simulation that knows its step.

use common::{Progress, Rect, Simulation};

/// A simulation, and how far it has come.
///
/// Its methods take the `end` to stop at, or `None` to go on until the simulation is over.
#[derive(Clone, Debug)]
pub struct Run<S> {
    /// The state.
    pub simulation: S,
    /// The steps that led to it.
    pub step: u64,
}

impl<S: Simulation> Run<S> {
    /// `simulation`, at step 0.
    pub const fn new(simulation: S) -> Self {
        Self { simulation, step: 0 }
    }

    /// Whether there is no next step, on the way to `end`.
    pub fn is_at(&self, end: Option<u64>) -> bool {
        self.simulation.is_over()
            || self.step >= end.unwrap_or_else(|| self.simulation.step_limit())
    }

    /// Takes `steps` steps, or fewer if that reaches `end`.
    pub fn advance(&mut self, steps: u64, end: Option<u64>, progress: &Progress) {
        for _ in 0..steps {
            if self.is_at(end) {
                break;
            }
            self.simulation.step();
            self.step += 1;
            progress.report(self.step, end.unwrap_or(0));
        }
    }

    /// Goes on to `end`, and returns the bounds that hold every step on the way.
    pub fn survey(&mut self, end: Option<u64>, progress: &Progress) -> Rect {
        let mut bounds = self.simulation.bounds();
        while !self.is_at(end) {
            self.advance(1, end, progress);
            bounds = bounds.union(self.simulation.bounds());
        }
        bounds
    }
}
