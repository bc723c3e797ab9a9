//! The first few runs, which show how the program wants its file and where it prints its answers.
//!
//! The program gets three real-size grids, the user's first, and then the first again.

use std::rc::Rc;

use itertools::Itertools;

use crate::deadline::{Deadline, Stop};
use crate::grids::{self, Source};
use crate::program::Quirk;
use crate::run::{Ending, Run};
use crate::runs::Runs;
use crate::setup::Setup;

/// How many real-size grids follow the first.
const MORE_REAL: usize = 2;
/// How many small grids are added if those show too little.
const SMALL: usize = 6;
/// It takes about this many finished runs to see which numbers depend on the grid.
const COMPARED: usize = 3;
/// The most grids that are tried for either, since the day may skip some and the program crash on some.
const MAX_TRIES: usize = 40;

#[derive(Default)]
pub struct Samples {
    /// Runs on different grids.
    pub runs: Vec<Rc<Run>>,
    /// A second run on the grid of [`Self::model`].
    pub repeat: Option<Rc<Run>>,
    /// What we changed in the way that grids are saved, because the program trips on it.
    pub quirks: Vec<Quirk>,
    /// The run on the user's file as it was saved, if the program trips on that.
    pub tripped: Option<Rc<Run>>,
    /// Whether there was time for all the runs.
    pub is_complete: bool,
    has_small: bool,
}

impl Samples {
    /// Makes the very first run, on the user's own input if there is one.
    pub fn take_first(
        &mut self,
        setup: &Setup,
        runs: &mut Runs,
        deadline: Deadline,
    ) -> Result<(), Stop> {
        let input = setup.options.has_input.then_some(Source::Input);
        for source in input.into_iter().chain(grids::real(setup.real_size)).take(MAX_TRIES) {
            self.runs.extend(runs.on_source(source, deadline)?);
            if !self.runs.is_empty() {
                break;
            }
        }
        Ok(())
    }

    /// Makes the other runs. If this stops early, those so far are kept.
    pub fn take_the_rest(
        &mut self,
        setup: &Setup,
        runs: &mut Runs,
        deadline: Deadline,
    ) -> Result<(), Stop> {
        self.try_plainer_files(runs, deadline)?;
        self.add(grids::real(setup.real_size), MORE_REAL, runs, deadline)?;

        if self.finished() < 2 {
            self.take_small(setup, runs, deadline)?;
        }
        if let Some(model) = self.model()
            && !model.output.lines().is_empty()
        {
            let limit = runs.patience(&model.grid);
            self.repeat = Some(runs.again(model, &model.file, limit, deadline)?);
        }
        self.is_complete = true;
        Ok(())
    }

    /// Adds small grids. A program that crashes or hangs on real grids, or gives them all one wrong
    /// answer, may still show on these where it prints.
    pub fn take_small(
        &mut self,
        setup: &Setup,
        runs: &mut Runs,
        deadline: Deadline,
    ) -> Result<(), Stop> {
        if self.has_small || setup.is_size_pinned() {
            return Ok(());
        }
        self.has_small = true;
        let crowded = grids::crowded(grids::SMALL_SIDES, setup.real_size);
        let small = grids::tiny(setup.real_size).into_iter().chain(crowded);
        self.add(small, SMALL, runs, deadline)
    }

    /// The run that shows best what the program prints: the first that finished, or else the first
    /// of those that printed the most.
    pub fn model(&self) -> Option<&Rc<Run>> {
        let finished = self.runs.iter().find(|run| run.has_finished());
        finished.or_else(|| self.runs.iter().rev().max_by_key(|run| run.output.lines().len()))
    }

    /// The parts to which the day has a whole number for an answer.
    pub fn parts(&self) -> Vec<usize> {
        let Some(first) = self.runs.first() else { return Vec::new() };
        first.solution.keys().copied().collect()
    }

    /// How many of the runs finished.
    pub fn finished(&self) -> usize {
        self.runs.iter().filter(|run| run.has_finished()).count()
    }

    pub fn has_between_digits(&self, separator: char) -> bool {
        let is_between = |(before, middle, after): (char, char, char)| {
            before.is_ascii_digit() && middle == separator && after.is_ascii_digit()
        };
        let mut lines = self.runs.iter().flat_map(|run| run.output.lines());
        lines.any(|line| line.text.chars().tuple_windows().any(is_between))
    }

    /// If the program does better with a plainer file than the first, all later grids are saved in
    /// that way.
    fn try_plainer_files(&mut self, runs: &mut Runs, deadline: Deadline) -> Result<(), Stop> {
        let Some(first) = self.runs.first().cloned() else { return Ok(()) };
        let score = Score::of(&first);
        // A plain file is suspected only if it gives no right answer at all, since the program may
        // well answer just one part. An unusual one may spoil one part and not the other.
        let is_plain = runs.format().plainer().iter().any(|it| it.write(&first.grid) == first.file);
        let wanted_answers = if is_plain { 1 } else { first.solution.len() };
        let is_good = score.right_answers >= wanted_answers && score.has_not_crashed;
        if is_good || first.has_timed_out() {
            return Ok(());
        }
        for format in runs.format().plainer() {
            let file = format.write(&first.grid);
            if file == first.file {
                continue;
            }
            let limit = runs.patience(&first.grid);
            let plainer = runs.again(&first, &file, limit, deadline)?;
            if Score::of(&plainer) > score && !plainer.has_timed_out() {
                self.quirks = runs.format().quirks(&format);
                self.tripped = first.is_on_input().then_some(first);
                self.runs[0] = plainer;
                runs.switch_to(format);
                break;
            }
        }
        Ok(())
    }

    /// Adds `wanted` runs on `sources`. If the program gets through some grids and not others, more
    /// are added until it has got through enough to compare.
    fn add(
        &mut self,
        sources: impl Iterator<Item = Source>,
        wanted: usize,
        runs: &mut Runs,
        deadline: Deadline,
    ) -> Result<(), Stop> {
        let mut added = 0;
        for source in sources.take(MAX_TRIES) {
            let Some(run) = runs.on_source(source, deadline)? else { continue };
            if self.runs.iter().any(|old| old.grid == run.grid) {
                continue;
            }
            // If the first of these times out in silence, more would only use up the budget.
            let is_stuck = added == 0 && run.time_needed().is_none();
            let is_small = grids::is_small(run.grid.size());
            self.runs.push(run);
            added += 1;

            let is_out_of_time = added >= MORE_REAL && runs.have_taken_long();
            let needs_another_to_finish = is_small && (1..COMPARED).contains(&self.finished());
            if is_stuck || is_out_of_time || (added >= wanted && !needs_another_to_finish) {
                break;
            }
        }
        Ok(())
    }
}

/// How well a run went, before we know where the answers are. A greater score is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    right_answers: usize,
    has_not_crashed: bool,
}

impl Score {
    fn of(run: &Run) -> Self {
        let right_answers =
            run.solution.keys().filter(|&&part| run.shows_right_answer(part)).count();
        Self { right_answers, has_not_crashed: !matches!(run.ending, Ending::Crashed(_)) }
    }
}
