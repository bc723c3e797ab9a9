//! Says whether the program fails on a grid, once it is settled where its answers are.

use std::rc::Rc;

use anyhow::Result;
use itertools::Itertools;

use crate::Trial;
use crate::grids::{Cells, SMALL_AREA, Source};
use crate::reading::{Asked, Layout};
use crate::tester::Tester;

pub struct Judge<'a> {
    pub tester: Tester<'a>,
    pub asked: Asked,
    pub layout: Layout,
    /// What the program trips on in the user's file, such as "its final newline".
    pub quirk: Option<String>,
    /// Whether the program takes grids of any size, once a probe has shown that.
    pub any_size: Option<bool>,
    /// Every run so far, with its answers read.
    pub trials: Vec<Rc<Trial>>,
}

impl Judge<'_> {
    pub fn record(&mut self, trial: Trial) -> Rc<Trial> {
        let trial = Rc::new(Trial { yours: self.layout.answers(&trial), ..trial });
        self.trials.push(Rc::clone(&trial));
        trial
    }

    pub fn takes_any_size(&self) -> bool {
        self.any_size == Some(true)
    }

    pub fn is_real_size(&self, trial: &Trial) -> bool {
        trial.grid.size() == self.tester.size
    }

    /// The runs by which it is fair to judge the program.
    pub fn counted(&self) -> impl Iterator<Item = &Rc<Trial>> {
        let is_fair = |it: &Trial| it.is_input() || self.is_real_size(it);
        self.trials.iter().filter(move |trial| self.takes_any_size() || is_fair(trial))
    }

    /// Runs the program on `grid`, unless that has been done.
    pub fn try_grid(&mut self, source: Source, grid: &Cells) -> Result<Option<Rc<Trial>>> {
        if let Some(trial) = self.trials.iter().find(|trial| trial.grid == *grid) {
            return Ok(Some(Rc::clone(trial)));
        }
        let trial = self.tester.try_file(source, self.tester.format.write(grid), grid.clone())?;
        Ok(trial.map(|trial| self.record(trial)))
    }

    pub fn try_source(&mut self, source: Source) -> Result<Option<Rc<Trial>>> {
        self.tester.oracle.grid(source)?.map_or(Ok(None), |grid| self.try_grid(source, &grid))
    }

    /// Whether the program gets all of `parts` right on one of the `probes`.
    pub fn passes_any(&mut self, probes: Vec<Source>, parts: &[usize]) -> Result<bool> {
        let trials = probes.into_iter().map(|probe| self.try_source(probe)).flatten_ok();
        trials.process_results(|mut trials| trials.any(|trial| trial.passes(parts)))
    }

    /// Each failing part with its most telling run, the most telling of all first. The user's input comes
    /// before our grids, a wrong answer before a crash, and a real size before a small one.
    pub fn failures(&self) -> Vec<(usize, Rc<Trial>)> {
        let rank = |&(it, part): &(&Rc<Trial>, usize)| {
            (!it.is_input(), it.value(part).is_none(), !self.is_real_size(it))
        };
        let all = self.counted().cartesian_product(self.layout.parts());
        let failed = all.filter(|&(it, part)| !it.is_right(part) && !self.is_only_slow(it, part));
        failed.sorted_by_key(rank).map(|(it, part)| (part, it.clone())).unique_by(|x| x.0).collect()
    }

    /// Slowness is no bug, so a time-out is a failure only if the program took under a fifth of
    /// that time on another grid, and either that grid is as large or both are small.
    fn is_only_slow(&self, trial: &Trial, part: usize) -> bool {
        let area = |it: &Trial| it.grid.size().area().max(SMALL_AREA);
        let is_quick = |it: &Trial| it.value(part).is_some() && 5 * it.time < trial.time;
        trial.has_timed_out(part) && !self.counted().any(|x| is_quick(x) && area(x) >= area(trial))
    }
}
