//! Explains a failure: finds a simpler grid for it, and then its cause.
//!
//! | module | finds |
//! | --- | --- |
//! | `sizes` | whether the program takes grids of other sizes than the real one |
//! | `survey` | how the program does on many random grids |
//! | `shrink` | ever simpler forms of a failing grid |
//! | `naming` | a known mistake that gives the program's wrong answers |
//! | `condition` | what happens on the failing grids, and not on the others |
//! | `hazard` | advice for a crash or a hang |

mod condition;
mod hazard;
mod naming;
mod shrink;
mod sizes;
mod survey;

use std::rc::Rc;
use std::time::Duration;

pub use hazard::endless_recursion;

use crate::deadline::{Deadline, Stop, was_in_time};
use crate::dossier::{Dossier, Sizes};
use crate::grids::{self, Cells, Source};
use crate::oracle::Oracle;
use crate::report::{Cause, CutShort, Diagnosis};
use crate::runs::Runs;
use crate::setup::Setup;
use crate::trial::{Fault, Trial};

/// A hang on the smallest grid must outlast this many times the limit that shrinking gave it.
const MORE_PATIENCE: u32 = 4;

/// The search for the cause of one part's failure.
pub struct Investigation<'a, 'b> {
    pub setup: &'a Setup<'a>,
    pub oracle: &'a Oracle<'a>,
    pub runs: &'a mut Runs<'b>,
    pub dossier: &'a mut Dossier,
    /// The simplest failing trial so far. All that replace it fail in the same way.
    pub smallest: Trial,
}

impl Investigation<'_, '_> {
    /// It is an error only if the user's project changes. Any other stop leaves what was found.
    pub fn diagnose(&mut self, budget: Duration, deadline: Deadline) -> Result<Diagnosis, Stop> {
        let first = self.smallest.clone();
        let mut diagnosis = Diagnosis::default();
        match self.investigate(&mut diagnosis, budget, deadline.within(budget)) {
            Ok(()) => {}
            Err(Stop::OutOfTime) => diagnosis.cut_short = Some(CutShort::OutOfBudget),
            Err(Stop::Interrupted) => diagnosis.cut_short = Some(CutShort::Interrupted),
            Err(Stop::Error(error)) => {
                diagnosis.cut_short = Some(CutShort::Error(format!("{error:#}")))
            }
            Err(stop @ Stop::ProjectChanged(_)) => return Err(stop),
        }
        if self.smallest.run.grid != first.run.grid {
            diagnosis.smallest = Some(self.smallest.case());
            let is_resized = self.smallest.run.grid.size() != first.run.grid.size();
            let is_explained = matches!(diagnosis.cause, Some(Cause::Mistakes { .. }));
            diagnosis.may_be_fixed_size =
                is_resized && !is_explained && !sizes::takes_other_sizes(self);
        }
        Ok(diagnosis)
    }

    /// The survey and the shrinking could each use any amount of time, so each gets a share.
    fn investigate(
        &mut self,
        diagnosis: &mut Diagnosis,
        budget: Duration,
        deadline: Deadline,
    ) -> Result<(), Stop> {
        let first = self.smallest.clone();
        let share = budget / 3;
        let survey_deadline = deadline.within(share);
        was_in_time(sizes::settle(self, survey_deadline))?;
        was_in_time(survey::run(self, share, survey_deadline))?;

        let has_shrunk = was_in_time(self.shrink(deadline.within(share)))?;
        if !has_shrunk && !grids::is_small(self.smallest.run.grid.size()) {
            diagnosis.cut_short = Some(CutShort::OutOfBudget);
        }
        if !Rc::ptr_eq(&first.run, &self.smallest.run) && !self.smallest_fails_again(deadline)? {
            self.smallest = first;
        }

        if self.smallest.fault() == Some(&Fault::WrongAnswer) {
            diagnosis.cause = naming::cause(self, deadline)?;
        }
        let events = condition::Events::gather(self, deadline)?;
        diagnosis.condition = events.condition();
        if let Some(found) = hazard::find(self, &events) {
            diagnosis.cause = Some(Cause::Hazard(found.hazard));
            diagnosis.condition = found.condition.or(diagnosis.condition.take());
        }
        Ok(())
    }

    fn shrink(&mut self, deadline: Deadline) -> Result<(), Stop> {
        for trial in self.counted() {
            self.offer(trial);
        }
        let grid = self.smallest.run.grid.clone();
        shrink::shrink(grid, self.setup.blank(), self.setup.real_size, |simpler| {
            if self.dossier.sizes == Sizes::RealOnly
                && simpler.size() != self.smallest.run.grid.size()
            {
                return Ok(false);
            }
            let Some(run) = self.runs.on_grid(Source::Shrunk, simpler.clone(), deadline)? else {
                return Ok(false);
            };
            let trial = self.dossier.add(&run);
            Ok(self.offer(trial))
        })
    }

    /// Makes `trial` the smallest, if it is simpler and fails in the same way.
    fn offer(&mut self, trial: Trial) -> bool {
        let is_simpler = self.bulk(&trial.run.grid) < self.bulk(&self.smallest.run.grid);
        if !is_simpler || trial.fault() != self.smallest.fault() {
            return false;
        }
        self.smallest = trial;
        true
    }

    /// Whether the smallest grid fails a second time, and so not just because the machine was busy.
    fn smallest_fails_again(&mut self, deadline: Deadline) -> Result<bool, Stop> {
        let run = &self.smallest.run;
        let limit = MORE_PATIENCE * self.runs.patience(&run.grid);
        let again =
            self.runs.again(run, &run.file, limit.min(self.setup.options.timeout), deadline)?;
        let trial = self.dossier.add(&again);
        let fails_again = trial.fault() == self.smallest.fault();
        self.smallest = trial;
        Ok(fails_again)
    }

    /// Runs the program on the grid that `source` stands for, unless that has been done.
    fn try_source(&mut self, source: Source, deadline: Deadline) -> Result<Option<Trial>, Stop> {
        let run = self.runs.on_source(source, deadline)?;
        Ok(run.map(|run| self.dossier.add(&run)))
    }

    /// All trials but those of a size that the program is known not to take.
    fn counted(&self) -> Vec<Trial> {
        let mut trials = self.dossier.trials().to_vec();
        if self.dossier.sizes == Sizes::RealOnly {
            trials.retain(|trial| self.setup.is_always_fair(&trial.run));
        }
        trials
    }

    fn bulk(&self, grid: &Cells) -> Bulk {
        Bulk { cells: grid.size().area(), marks: grids::marks(grid, self.setup.blank()).len() }
    }
}

/// How hard a grid is to follow by hand. Its size counts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Bulk {
    cells: usize,
    marks: usize,
}
