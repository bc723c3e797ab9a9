//! Decides whether a run that did not give the right answer is the program's fault.
//!
//! It is not if the grid has a size that the program is not made for, if the program is only slow,
//! if it may not be set up to get our grids, if it repeats an old answer, or if it is right when it
//! is run again.

use std::rc::Rc;

use crate::dossier::{Dossier, Sizes};
use crate::grids;
use crate::run::{Run, TELLING};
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
    /// It timed out in this trial, and has not been much quicker on any like grid.
    Slow(Trial),
    /// It stops in this trial, and has answered none of our grids.
    Stops(Trial),
    /// In this trial it gave the answer to an earlier grid.
    Stale(Trial),
    /// It failed in this trial, but was right when that was repeated.
    Erratic(Trial),
    Failed(Trial),
}

/// The runs by which one grid is judged.
pub struct Hearing {
    pub first: Rc<Run>,
    /// The second run on that grid, if any part wanted one.
    pub repeat: Option<Rc<Run>>,
    /// The run that came before the first.
    pub before: Option<Rc<Run>>,
}

impl Judge {
    pub fn new(dossier: Dossier) -> Self {
        Self { dossier, standing: Standing::Right }
    }

    /// Whether more runs could change the verdict.
    pub fn is_open(&self) -> bool {
        matches!(self.standing, Standing::Right | Standing::Slow(_))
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

    /// Whether `trial` would fail the program, and must be seen a second time first. Only the user's
    /// own run counts at once, unless it timed out, which a build may have caused.
    pub fn wants_repeated(&self, trial: &Trial, setup: &Setup) -> bool {
        if !self.speaks_against(trial, setup) {
            return false;
        }
        if trial.has_timed_out() { self.is_a_hang(trial, setup) } else { !trial.run.is_on_input() }
    }

    /// Takes a grid into account.
    pub fn decide(&mut self, hearing: &Hearing, setup: &Setup) {
        let first = self.dossier.add(&hearing.first);
        let trial = match &hearing.repeat {
            Some(repeat) => self.dossier.add(repeat),
            None => first.clone(),
        };
        if !first.has_failed() && !trial.has_failed() {
            return;
        }
        let before = hearing.before.as_ref().map(|run| self.dossier.judge(run));

        if !self.speaks_against(&trial, setup) {
            // The first run may have been cut short by us, or may not have been rebuilt yet.
            let is_excused = first.has_timed_out() || self.is_stale(&first, before.as_ref());
            if self.speaks_against(&first, setup) && !is_excused {
                self.standing = Standing::Erratic(first);
            }
        } else if trial.has_timed_out() && !self.is_a_hang(&trial, setup) {
            if self.wants_real_grids() {
                self.standing = Standing::Slow(trial);
            }
        } else if trial.value().is_none() && !self.has_answered_a_grid_of_ours() {
            self.standing = Standing::Stops(trial);
        } else if self.is_stale(&trial, before.as_ref()) {
            self.standing = Standing::Stale(trial);
        } else {
            self.standing = Standing::Failed(trial);
        }
    }

    fn speaks_against(&self, trial: &Trial, setup: &Setup) -> bool {
        self.is_open() && trial.has_failed() && self.counts(trial, setup)
    }

    /// Whether it is fair to judge the program by a grid of this size.
    pub fn counts(&self, trial: &Trial, setup: &Setup) -> bool {
        // A program that times out on real grids and on a small one is not just made for one size.
        let hangs_everywhere = trial.has_timed_out() && matches!(self.standing, Standing::Slow(_));
        setup.is_always_fair(&trial.run) || hangs_everywhere || self.dossier.sizes == Sizes::Any
    }

    /// Slowness is no bug. A time-out is a hang only if the program has answered another grid
    /// quickly. Unless the grid that timed out is small, that other one must be as large.
    fn is_a_hang(&self, trial: &Trial, setup: &Setup) -> bool {
        let size = trial.run.grid.size();
        let least_area = if grids::is_small(size) { 0 } else { size.area() };
        self.dossier.trials().iter().any(|other| {
            let is_quick = other.run.time_needed().is_some_and(|time| time < setup.quick_time());
            other.value().is_some() && is_quick && other.run.grid.size().area() >= least_area
        })
    }

    fn has_answered_a_grid_of_ours(&self) -> bool {
        self.dossier
            .trials()
            .iter()
            .any(|trial| trial.value().is_some() && !trial.run.is_on_input())
    }

    /// Whether `trial` repeats the right answer that the program gave for the first grid, or for the
    /// grid `before`. It has then cached that, or has not been rebuilt.
    fn is_stale(&self, trial: &Trial, before: Option<&Trial>) -> bool {
        let trials = self.dossier.trials();
        let is_repeated = |earlier: &Trial| earlier.is_right() && earlier.value() == trial.value();
        // A small number can repeat by chance, unless it does so on every grid.
        let is_telling = trial.value() >= Some(TELLING);
        let is_constant = trials.iter().all(|other| other.value() == trial.value());
        if !is_telling && !is_constant {
            return false;
        }
        is_repeated(&trials[0]) || before.is_some_and(is_repeated)
    }
}
