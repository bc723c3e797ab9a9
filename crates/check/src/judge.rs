//! Decides whether a run that did not give the right answer is the program's fault.
//!
//! It is not if the grid has a size that the program is not made for, if the program is only slow,
//! if it may not be set up to get our grids, or if it repeats an old answer.

use std::rc::Rc;

use crate::dossier::{Dossier, Sizes};
use crate::grids;
use crate::run::{Run, TELLING};
use crate::runs::QUICK;
use crate::setup::Setup;
use crate::trial::Trial;

/// The judge of one part.
pub struct Judge {
    pub dossier: Dossier,
    pub standing: Standing,
}

/// How the program stands so far.
pub enum Standing {
    Right,
    /// It was about to be failed, but the run has not been repeated yet.
    Suspected,
    /// It timed out in this trial, and has not been much quicker on any like grid.
    Slow(Trial),
    /// It stops in this trial, and has answered none of our grids.
    Stops(Trial),
    /// In this trial it gave the answer to an earlier grid.
    Stale(Trial),
    Failed(Trial),
}

impl Judge {
    pub fn new(dossier: Dossier) -> Self {
        Self { dossier, standing: Standing::Right }
    }

    /// Whether more runs could change the verdict.
    pub fn is_open(&self) -> bool {
        matches!(self.standing, Standing::Right | Standing::Suspected | Standing::Slow(_))
    }

    pub fn wants_real_grids(&self) -> bool {
        matches!(self.standing, Standing::Right)
    }

    /// Small grids may show that a slow program hangs, even if it is right on none.
    pub fn wants_small_grids(&self) -> bool {
        match self.standing {
            Standing::Right => self.dossier.sizes == Sizes::Any,
            Standing::Slow(_) => self.dossier.sizes != Sizes::RealOnly,
            _ => false,
        }
    }

    /// Whether `run` would fail the program, and must be seen a second time first. Only the user's
    /// own run counts at once, unless it timed out, which a build may have caused.
    pub fn wants_repeated(&mut self, run: &Rc<Run>, setup: &Setup) -> bool {
        let trial = self.dossier.judge(run);
        if !self.is_open() || !trial.has_failed() || !self.counts(&trial, setup) {
            return false;
        }
        let must_repeat =
            if trial.has_timed_out() { self.is_a_hang(&trial, setup) } else { !run.is_on_input() };
        if must_repeat && self.wants_real_grids() {
            self.standing = Standing::Suspected;
        }
        must_repeat
    }

    /// Takes `run` into account. `before` is the run that came before it.
    pub fn decide(&mut self, run: &Rc<Run>, before: Option<&Rc<Run>>, setup: &Setup) {
        if matches!(self.standing, Standing::Suspected) {
            self.standing = Standing::Right;
        }
        let trial = self.dossier.add(run);
        if !self.is_open() || !trial.has_failed() || !self.counts(&trial, setup) {
            return;
        }
        if trial.has_timed_out() && !self.is_a_hang(&trial, setup) {
            if self.wants_real_grids() {
                self.standing = Standing::Slow(trial);
            }
        } else if trial.value().is_none() && !self.has_answered_a_grid_of_ours() {
            self.standing = Standing::Stops(trial);
        } else if self.is_stale(&trial, before) {
            self.standing = Standing::Stale(trial);
        } else {
            self.standing = Standing::Failed(trial);
        }
    }

    /// Whether it is fair to judge the program by a grid of this size.
    pub fn counts(&self, trial: &Trial, setup: &Setup) -> bool {
        let is_real = trial.run.is_on_input() || trial.run.grid.size() == setup.real_size;
        // A program that times out on real grids and on a small one is not just made for one size.
        let hangs_everywhere = trial.has_timed_out() && matches!(self.standing, Standing::Slow(_));
        is_real || hangs_everywhere || self.dossier.sizes == Sizes::Any
    }

    /// Slowness is no bug. A time-out is a hang only if the program was quick on another grid, and
    /// either that grid is as large or both are small.
    fn is_a_hang(&self, trial: &Trial, setup: &Setup) -> bool {
        let size = trial.run.grid.size();
        self.dossier.trials().iter().any(|other| {
            let is_quick =
                other.run.time_needed().is_some_and(|time| QUICK * time < setup.options.timeout);
            let is_as_large = grids::is_small(size) || other.run.grid.size().area() >= size.area();
            other.value().is_some() && is_quick && is_as_large
        })
    }

    fn has_answered_a_grid_of_ours(&self) -> bool {
        self.dossier
            .trials()
            .iter()
            .any(|trial| trial.value().is_some() && !trial.run.is_on_input())
    }

    /// Whether the answer in `trial` is the right one for the first grid or for the grid `before`,
    /// and was printed there too. The program has then cached it, or has not been rebuilt.
    fn is_stale(&self, trial: &Trial, before: Option<&Rc<Run>>) -> bool {
        let is_repeated = |earlier: &Trial| earlier.is_right() && earlier.value() == trial.value();
        let is_always_the_first =
            self.dossier.trials().iter().all(|other| other.value() == trial.value());
        let is_telling = trial.value().is_some_and(|value| value >= TELLING);
        let first = &self.dossier.trials()[0];
        let before = before.map(|run| self.dossier.judge(run));
        let repeats_the_first = is_repeated(first) && (is_telling || is_always_the_first);
        repeats_the_first || (is_telling && before.as_ref().is_some_and(is_repeated))
    }
}
