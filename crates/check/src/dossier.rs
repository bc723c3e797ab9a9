//! All that is known of how the program does on one part.

use std::rc::Rc;

use itertools::Itertools;

use crate::reading::Reader;
use crate::run::Run;
use crate::trial::Trial;

/// Which sizes of grid it is fair to judge the program on. One that is made for a single size has
/// no bug, however badly it does on others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sizes {
    Unknown,
    Any,
    RealOnly,
}

pub struct Dossier {
    pub part: usize,
    pub sizes: Sizes,
    reader: Reader,
    /// The latest trial on each grid, in the order in which the grids were first tried.
    trials: Vec<Trial>,
}

impl Dossier {
    pub fn new(part: usize, reader: Reader, sizes: Sizes) -> Self {
        Self { part, sizes, reader, trials: Vec::new() }
    }

    pub fn trials(&self) -> &[Trial] {
        &self.trials
    }

    /// Judges `run` without keeping it.
    pub fn judge(&self, run: &Rc<Run>) -> Trial {
        Trial::new(Rc::clone(run), self.part, &self.reader)
    }

    /// Judges `run`, and keeps it in place of any earlier run on its grid.
    pub fn add(&mut self, run: &Rc<Run>) -> Trial {
        let trial = self.judge(run);
        match self.trials.iter_mut().find(|old| old.run.grid == run.grid) {
            Some(old) => *old = trial.clone(),
            None => self.trials.push(trial.clone()),
        }
        trial
    }

    /// A program that ignores its grid cannot give two different right answers.
    pub fn has_two_right_answers(&self) -> bool {
        let right = self.trials.iter().filter(|trial| trial.is_right());
        !right.map(Trial::value).all_equal()
    }
}
