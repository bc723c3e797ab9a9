//! What lies behind a failure: the file's form, the grid's size, or a known mistake.

use std::collections::{BTreeMap, HashSet};
use std::hash::BuildHasher;
use std::mem;
use std::rc::Rc;
use std::time::Duration;

use common::{Hint, Size};
use itertools::Itertools;

use super::form::Form;
use super::judge::{Judge, Trial};
use super::plan::{self, Recipe, SMALL_AREA};
use super::shrink::shrink;
use super::stop::Stop;

/// How many small grids are tried before a large one is shrunk.
const SHORTCUT_TRIES: usize = 20;

/// The sizes of grid on which it is fair to judge a program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sizes {
    Any,
    /// Only that of a real input.
    Fixed,
    /// It is wrong at every size, so we cannot tell, and keep to the size that it failed on.
    Unsure,
}

/// A plainer form of file on which the program gets the grid of `failure` right, or at least gets
/// past a crash.
pub fn cure(judge: &mut Judge, failure: &Trial, part: usize) -> Result<Option<Form>, Stop> {
    let is_right = |judge: &Judge, trial: &Trial| match trial.output() {
        Some(output) if judge.readings.is_empty() => output
            .numbers()
            .any(|number| trial.right.values().any(|right| right.value == number.value)),
        _ => judge.is_right(trial, part),
    };
    if failure.has_timed_out() || is_right(judge, failure) {
        return Ok(None);
    }
    let gets_further = |trial: &Trial| {
        let lasts_longer = trial.has_timed_out() && trial.time > 2 * failure.time;
        failure.output().is_none() && (trial.output().is_some() || lasts_longer)
    };
    let given = judge.file(failure.recipe, &failure.board);
    for form in judge.form.plainer() {
        let file = form.write(&failure.board);
        if file != given
            && let Some(trial) = judge.try_file(failure.recipe, failure.board.clone(), &file)?
            && (is_right(judge, &trial) || gets_further(&trial))
        {
            return Ok(Some(form));
        }
    }
    Ok(None)
}

pub fn sizes(judge: &mut Judge, failure: &Trial, part: usize) -> Result<Sizes, Stop> {
    let is_elsewhere = |trial: &Rc<Trial>| trial.board.size() != judge.home;
    if judge.trials.iter().any(is_elsewhere) && !suspects(judge, part, Sizes::Any)?.is_empty() {
        return Ok(Sizes::Any);
    }
    if judge.at_home().all(|trial| judge.is_right(trial, part)) {
        // A bug that real grids hide is rare on grids like them. A fixed size fails on most.
        let recipes = plan::undersized(judge.home);
        let is_fixed = fails_often(judge, recipes, 2, |judge, it| judge.is_right(it, part))?;
        return Ok(if is_fixed { Sizes::Fixed } else { Sizes::Any });
    }
    if failure.has_timed_out() || judge.at_home().all(|trial| trial.has_timed_out()) {
        return Ok(Sizes::Any);
    }

    // Where answers shrink with the grid, even a wrong one shows that the program measured it.
    let usual = judge.at_home().map(|trial| trial.right[&part].value).max().unwrap_or(0);
    let fits = |judge: &Judge, trial: &Trial| {
        let right = trial.right[&part].value;
        let is_in_scale = |yours| 20 * right < usual && (0..=4 * right + 4).contains(&yours);
        judge.value(trial, part).is_some_and(|yours| yours == right || is_in_scale(yours))
    };
    if !ignores_size(judge, failure, part, fits)?
        && !fails_often(judge, plan::tiny(judge.home), 3, fits)?
    {
        return Ok(Sizes::Any);
    }
    let is_explained_at_home = !suspects(judge, part, Sizes::Fixed)?.is_empty();
    Ok(if is_explained_at_home { Sizes::Fixed } else { Sizes::Unsure })
}

/// Whether blank grids of two sizes get one answer, or none, that `fits` neither.
fn ignores_size(
    judge: &mut Judge,
    failure: &Trial,
    part: usize,
    fits: impl Fn(&Judge, &Trial) -> bool,
) -> Result<bool, Stop> {
    let mut answers = Vec::new();
    for side in [3, 5] {
        let blank = failure.board.blank_of(Size::square(side));
        match judge.try_board(Recipe::Altered, blank)? {
            Some(trial) if !fits(judge, &trial) => answers.push(judge.value(&trial, part)),
            _ => return Ok(false),
        }
    }
    Ok(answers.iter().all_equal())
}

/// Whether as many as `limit` of `recipes` are not passed.
fn fails_often(
    judge: &mut Judge,
    recipes: Vec<Recipe>,
    limit: usize,
    passes: impl Fn(&Judge, &Trial) -> bool,
) -> Result<bool, Stop> {
    let mut failures = 0;
    for (left, recipe) in (1..=recipes.len()).rev().zip(recipes) {
        if failures == limit || failures + left < limit {
            break;
        }
        let trial = judge.try_recipe(recipe)?;
        failures += usize::from(trial.is_some_and(|trial| !passes(judge, &trial)));
    }
    Ok(failures == limit)
}

/// The known mistakes that give the program's answer on every grid tried, of the sizes it takes.
fn suspects(judge: &Judge, part: usize, sizes: Sizes) -> Result<Vec<Hint>, Stop> {
    let trials = judge.trials.iter().filter(|trial| !trial.has_timed_out());
    let trials = trials.filter(|it| sizes == Sizes::Any || it.board.size() == judge.home);
    // Small grids rule most of them out at little cost.
    let trials = trials.sorted_by_key(|trial| trial.board.size().area()).collect_vec();
    let mut suspects = Vec::new();
    if trials.iter().all(|trial| judge.is_right(trial, part)) {
        return Ok(suspects);
    }
    'mistakes: for (index, &hint) in judge.oracle.mistakes.iter().enumerate() {
        for trial in &trials {
            let question = judge.question(part);
            let answer = judge.oracle.mistaken(index, &trial.board, question, &judge.clock)?;
            if answer.is_none() || answer != judge.value(trial, part) {
                continue 'mistakes;
            }
        }
        suspects.push(hint);
    }
    Ok(suspects)
}

fn try_within(judge: &mut Judge, sizes: Sizes, turn: usize, recipe: Recipe) -> Result<(), Stop> {
    if let Some((recipe, board)) = judge.untried(recipe, sizes != Sizes::Any, turn)? {
        judge.try_board(recipe, board)?;
    }
    Ok(())
}

/// The rules of the edge cases that the program has failed.
fn broken_rules(judge: &Judge, part: usize) -> Vec<&'static str> {
    let cases = &judge.oracle.edge_cases;
    let failed = judge.trials.iter().filter_map(|trial| match trial.recipe {
        Recipe::EdgeCase(index) if !judge.is_right(trial, part) => Some(cases[index].1),
        _ => None,
    });
    let failed = failed.collect_vec();
    // A program that fails most of them has a fault that is none of theirs.
    let is_telling = failed.len() <= cases.len().div_ceil(2);
    failed.into_iter().flatten().filter(|_| is_telling).collect()
}

/// All that is learnt after a failure. It is worth reporting however early the work stops.
pub struct Diagnosis {
    pub smallest: Rc<Trial>,
    pub sizes: Option<Sizes>,
    /// By part.
    pub mistakes: BTreeMap<usize, Vec<Hint>>,
    /// The rules that its failed edge cases test.
    pub rules: Vec<&'static str>,
}

impl Diagnosis {
    pub fn new(failure: &Rc<Trial>, sizes: Option<Sizes>) -> Self {
        Self { smallest: Rc::clone(failure), sizes, mistakes: BTreeMap::new(), rules: Vec::new() }
    }

    /// An error says why this stopped short. A mistake that there is no time to name is left out.
    pub fn complete(&mut self, judge: &mut Judge, part: usize) -> Result<(), Stop> {
        let shrunk = self.find_sizes(judge, part).and_then(|sizes| self.shrink(judge, part, sizes));
        if matches!(shrunk, Ok(()) | Err(Stop::OutOfBudget))
            && let Err(stop @ (Stop::Interrupted | Stop::Error(_))) = self.name(judge, part)
        {
            return Err(stop);
        }
        shrunk
    }

    fn name(&mut self, judge: &mut Judge, part: usize) -> Result<(), Stop> {
        // More grids, so that a mistake is not named for matching a few by chance.
        if let Some(sizes) = self.sizes.filter(|_| self.smallest.output().is_some()) {
            for (turn, recipe) in plan::cross_check(&judge.oracle).into_iter().enumerate() {
                if try_within(judge, sizes, turn, recipe).is_err() {
                    break;
                }
            }
        }
        // The rest needs no more runs, so a slow program gets it too.
        judge.clock.restart();
        for &part in judge.readings.keys() {
            self.mistakes.insert(part, suspects(judge, part, self.sizes.unwrap_or(Sizes::Any))?);
        }
        if self.sizes == Some(Sizes::Any) && self.mistakes.get(&part).is_none_or(Vec::is_empty) {
            self.rules = broken_rules(judge, part);
        }
        Ok(())
    }

    fn find_sizes(&mut self, judge: &mut Judge, part: usize) -> Result<Sizes, Stop> {
        let found = self.sizes.map_or_else(|| sizes(judge, &self.smallest, part), Ok)?;
        Ok(*self.sizes.insert(found))
    }

    fn shrink(&mut self, judge: &mut Judge, part: usize, sizes: Sizes) -> Result<(), Stop> {
        let (failure, timeout) = (Rc::clone(&self.smallest), judge.timeout);
        if !failure.has_timed_out() {
            self.take_shortcut(judge, part, sizes)?;
            return self.shrink_within(judge, part, sizes);
        }
        // Waiting out the whole limit on every hang would use up the budget in a few runs.
        let times = judge.trials.iter().filter(|it| it.output().is_some()).map(|it| 10 * it.time);
        judge.timeout = times.fold(Duration::from_millis(200), Duration::max).min(timeout);
        let shrunk = self.shrink_within(judge, part, sizes);
        judge.timeout = timeout;
        let suspect = mem::replace(&mut self.smallest, failure);
        if let Ok(()) | Err(Stop::OutOfBudget) = shrunk {
            judge.clock.restart();
            let trial = judge.try_board(Recipe::Altered, suspect.board.clone())?;
            if let Some(trial) = trial.filter(|trial| trial.has_timed_out()) {
                self.smallest = trial;
            }
        }
        shrunk
    }

    /// Most bugs show on a simple grid too, from which it takes far fewer and quicker runs.
    fn take_shortcut(&mut self, judge: &mut Judge, part: usize, sizes: Sizes) -> Result<(), Stop> {
        let bulk = |Trial { board, .. }: &Trial| match sizes {
            Sizes::Any => board.size().area(),
            Sizes::Fixed | Sizes::Unsure => board.marks().len(),
        };
        let recipes = plan::cross_check(&judge.oracle);
        let mut recipes = recipes.into_iter().take(SHORTCUT_TRIES).enumerate();
        loop {
            for trial in &judge.trials {
                if self.allows(sizes, trial.board.size())
                    && bulk(trial) < bulk(&self.smallest)
                    && self.is_shown_by(judge, trial, part)?
                {
                    self.smallest = Rc::clone(trial);
                }
            }
            match recipes.next().filter(|_| bulk(&self.smallest) > SMALL_AREA) {
                Some((turn, recipe)) => try_within(judge, sizes, turn, recipe)?,
                None => return Ok(()),
            }
        }
    }

    fn allows(&self, sizes: Sizes, size: Size) -> bool {
        sizes == Sizes::Any || size == self.smallest.board.size()
    }

    fn shrink_within(&mut self, judge: &mut Judge, part: usize, sizes: Sizes) -> Result<(), Stop> {
        let mut tried = HashSet::new();
        shrink(self.smallest.board.clone(), judge.home, &mut |board| {
            judge.clock.check()?;
            if self.allows(sizes, board.size())
                && tried.insert(tried.hasher().hash_one(board))
                && let Some(trial) = judge.try_board(Recipe::Altered, board.clone())?
                && self.is_shown_by(judge, &trial, part)?
            {
                self.smallest = trial;
                return Ok(true);
            }
            Ok(false)
        })
    }

    /// If it is only a guess which part a number answers, it must be wrong for every part.
    fn is_shown_by(&self, judge: &Judge, trial: &Trial, part: usize) -> Result<bool, Stop> {
        if !judge.fail_alike(trial, &self.smallest, part) {
            return Ok(false);
        }
        let Some(yours) = judge.value(trial, part).filter(|_| judge.readings[&part].is_guess)
        else {
            return Ok(true);
        };
        for other in 1..=judge.oracle.questions.len() {
            let right = judge.oracle.right(&trial.board, judge.question(other), &judge.clock)?;
            if matches!(right, Ok(Some(right)) if right.value == yours) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
