//! Tries grid after grid, until the program fails or there is reason enough to trust it.

use std::collections::VecDeque;
use std::rc::Rc;

use itertools::Itertools;

use super::diagnose::{self, Sizes};
use super::form::Form;
use super::judge::{Judge, Trial};
use super::locate;
use super::output::Number;
use super::plan::{self, Recipe, SMALL_AREA};
use super::stop::Stop;

/// How many runs that print numbers are compared to find the answers, and of how many at most.
const SAMPLES: usize = 6;
const MAX_SAMPLING_RUNS: usize = 12;

pub enum Verdict {
    Agrees { is_fixed_size: bool, is_cut_short: bool },
    Fails(Failure),
    Unknown(Doubt),
}

pub struct Failure {
    pub trial: Rc<Trial>,
    pub part: usize,
    /// The form of file on which the program does better, if there is one.
    pub cure: Option<Form>,
    /// `None` if that is yet to be found out.
    pub sizes: Option<Sizes>,
}

pub enum Doubt {
    OutOfBudget,
    Slow(Rc<Trial>),
    /// It prints numbers too seldom for us to find its answer. This is a run that had none.
    Mute(Rc<Trial>),
    /// Its numbers do not depend on the grid.
    Deaf(Rc<Trial>),
    /// It answers this part, and not the one that was asked.
    OtherPart(usize),
    /// This number may be meant as the answer to this part.
    Unclear(usize, Number),
}

/// With `may_choose_form` the user has no file, so we write grids as the program likes them.
pub fn verdict(judge: &mut Judge, mut may_choose_form: bool) -> Result<Verdict, Stop> {
    let questions = judge.questions.clone();
    loop {
        match Search::new(judge).and_then(Search::run) {
            Ok(Verdict::Fails(Failure { cure: Some(form), .. })) if may_choose_form => {
                (judge.form, may_choose_form) = (form, false);
            }
            Ok(Verdict::Unknown(Doubt::Deaf(_) | Doubt::Mute(_)))
                if judge.program.move_to_mirror() => {}
            verdict => return verdict,
        }
        judge.trials.clear();
        judge.readings.clear();
        judge.questions.clone_from(&questions);
    }
}

struct Search<'a> {
    judge: &'a mut Judge,
    recipes: VecDeque<Recipe>,
    is_fixed_size: bool,
    is_cut_short: bool,
}

impl<'a> Search<'a> {
    fn new(judge: &'a mut Judge) -> Result<Self, Stop> {
        let recipes = plan::search(&judge.oracle, judge.input.is_some()).into();
        // A setting such as a starting cell means something else on a grid of another size.
        let is_fixed_size = judge.input.is_some() && !judge.oracle.settings.is_empty();
        if is_fixed_size && let Some(input) = judge.board(Recipe::Input)? {
            judge.home = input.size();
        }
        Ok(Self { judge, recipes, is_fixed_size, is_cut_short: false })
    }

    fn run(mut self) -> Result<Verdict, Stop> {
        self.sample()?;
        let unclear = match self.locate() {
            Err(Stop::OutOfBudget) if !self.is_cut_short => {
                self.cut_short();
                self.locate()?
            }
            unclear => unclear?,
        };
        let judge = &mut *self.judge;
        let Some(first) = judge.trials.first().cloned() else { return Err(Stop::OutOfBudget) };
        let is_asked = |part: &usize| judge.questions.iter().any(|it| it.part == *part);
        let other = judge.readings.keys().copied().find(|part| !is_asked(part));
        judge.readings.retain(|part, _| is_asked(part));
        if judge.readings.is_empty() {
            return self.without_answers(first, other);
        }
        judge.questions.retain(|question| judge.readings.contains_key(&question.part));

        // A failure on the user's input or at its size says more than one on a small grid.
        let is_minor = |it: &Rc<Trial>| it.recipe != Recipe::Input && it.board.size() != judge.home;
        let mut sampled = judge.trials.iter().cloned().sorted_by_key(is_minor);
        while let Some(trial) = sampled.next().map_or_else(|| self.next(), |it| Ok(Some(it)))? {
            if let Some(failure) = self.weigh(trial)? {
                return Ok(Verdict::Fails(failure));
            }
        }
        Ok(self.without_failure(unclear))
    }

    /// Runs the program until there is enough to find its answers by.
    fn sample(&mut self) -> Result<(), Stop> {
        while self.next()?.is_some() {
            let judge = &*self.judge;
            let printed = judge.trials.iter().filter_map(|trial| trial.output()).count();
            let time_outs = judge.trials.iter().filter(|trial| trial.has_timed_out()).count();
            let is_stuck = time_outs >= 2 && judge.at_home().all(|trial| trial.has_timed_out());
            if printed >= SAMPLES
                || judge.trials.len() >= MAX_SAMPLING_RUNS
                || is_stuck
                || (printed >= 3 && locate::follow(judge).len() == judge.questions.len())
            {
                break;
            }
        }
        Ok(())
    }

    fn locate(&mut self) -> Result<Option<(usize, Number)>, Stop> {
        let judge = &mut *self.judge;
        judge.readings = locate::follow(judge);
        let printed = judge.trials.iter().filter(|it| it.output().is_some()).cloned().collect_vec();
        if judge.readings.len() == judge.questions.len() || printed.len() < 2 {
            return Ok(None);
        }
        let mut found = locate::guess(judge)?;
        if found.readings.len() > judge.readings.len() {
            // A time with no unit gives itself away on a second run.
            judge.try_board(printed[0].recipe, printed[0].board.clone())?;
            found = locate::guess(judge)?;
        }
        judge.readings = found.readings;
        Ok(found.unclear)
    }

    /// The next run, or `None` when the grids or the budget have run out.
    fn next(&mut self) -> Result<Option<Rc<Trial>>, Stop> {
        while let Some(recipe) = self.recipes.pop_front() {
            match self.try_if_fair(recipe) {
                Ok(None) => {}
                Err(Stop::OutOfBudget) => self.cut_short(),
                trial => return trial,
            }
        }
        Ok(None)
    }

    /// Tries no more grids, but allows time to weigh those that were tried.
    fn cut_short(&mut self) {
        self.recipes.clear();
        self.is_cut_short = true;
        self.judge.clock.restart();
    }

    fn try_if_fair(&mut self, recipe: Recipe) -> Result<Option<Rc<Trial>>, Stop> {
        let judge = &mut *self.judge;
        let case = judge.untried(recipe, self.is_fixed_size, self.recipes.len())?;
        let Some((recipe, board)) = case else { return Ok(None) };
        // After a time-out, small grids can still tell a slow program from a stuck one.
        let has_finished = judge.trials.iter().any(|trial| !trial.has_timed_out());
        let is_large = board.size().area() > if has_finished { SMALL_AREA } else { SMALL_AREA / 4 };
        let is_slow = |it: &Rc<Trial>| {
            it.has_timed_out() && (!has_finished || it.board.size().area() > SMALL_AREA)
        };
        if is_large && judge.trials.iter().any(is_slow) {
            return Ok(None);
        }
        judge.try_board(recipe, board)
    }

    /// A time-out is the program's fault if it had been quick on a grid that is no easier.
    fn is_hang(&self, trial: &Rc<Trial>) -> bool {
        let area = trial.board.size().area();
        let mut earlier = self.judge.trials.iter().take_while(|it| !Rc::ptr_eq(it, trial));
        trial.has_timed_out()
            && earlier.any(|it| {
                let is_quick = it.output().is_some() && 10 * it.time < self.judge.timeout;
                is_quick && area <= it.board.size().area().max(SMALL_AREA)
            })
    }

    fn weigh(&mut self, trial: Rc<Trial>) -> Result<Option<Failure>, Stop> {
        let Some(part) = self.judge.failed_part(&trial) else {
            self.judge.narrow(&trial);
            return Ok(None);
        };
        let is_elsewhere = trial.board.size() != self.judge.home;
        let is_excused = is_elsewhere && trial.recipe != Recipe::Input;
        if (trial.has_timed_out() && !self.is_hang(&trial)) || (is_excused && self.is_fixed_size) {
            return Ok(None);
        }
        self.judge.clock.restart();
        let mut sizes = None;
        if is_excused {
            sizes = Some(diagnose::sizes(self.judge, &trial, part)?);
            if sizes == Some(Sizes::Fixed) {
                self.is_fixed_size = true;
                return Ok(None);
            }
        }
        let cure = match diagnose::cure(self.judge, &trial, part) {
            Err(Stop::OutOfBudget) => None,
            cure => cure?,
        };
        Ok(Some(Failure { trial, part, cure, sizes }))
    }

    fn without_answers(self, first: Rc<Trial>, other: Option<usize>) -> Result<Verdict, Stop> {
        let part = self.judge.questions[0].part;
        let trials = self.judge.trials.clone();
        if let Some(trial) = trials.iter().find(|trial| self.is_hang(trial)).cloned() {
            return Ok(Verdict::Fails(Failure {
                trial,
                part,
                cure: None,
                sizes: Some(Sizes::Any),
            }));
        }
        let printed = trials.iter().filter(|trial| trial.output().is_some()).count();
        let mute = trials.iter().find(|trial| trial.output().is_none()).cloned();
        let doubt = match (other, mute) {
            (Some(other), _) => Doubt::OtherPart(other),
            (_, Some(trial)) if trial.has_timed_out() => Doubt::Slow(trial),
            (_, None) if self.is_cut_short => Doubt::OutOfBudget,
            (_, mute) => match (diagnose::cure(self.judge, &first, part)?, mute) {
                (cure @ Some(_), _) => {
                    return Ok(Verdict::Fails(Failure { trial: first, part, cure, sizes: None }));
                }
                (None, Some(trial)) if printed < 2 => Doubt::Mute(trial),
                (None, _) => Doubt::Deaf(first),
            },
        };
        Ok(Verdict::Unknown(doubt))
    }

    fn without_failure(&self, unclear: Option<(usize, Number)>) -> Verdict {
        let Self { ref judge, is_fixed_size, is_cut_short, .. } = *self;
        let counts = |trial: &&Rc<Trial>| !is_fixed_size || trial.board.size() == judge.home;
        // Only a program that reads our grids can be right about two different answers.
        let has_read = |part| {
            !judge.trials.iter().filter(counts).map(|trial| trial.right[part].value).all_equal()
        };
        let slow = judge.trials.iter().filter(counts).find(|trial| trial.has_timed_out());
        Verdict::Unknown(match (slow, unclear) {
            (Some(trial), _) => Doubt::Slow(Rc::clone(trial)),
            (_, Some((part, number))) => Doubt::Unclear(part, number),
            _ if judge.at_home().next().is_some() && judge.readings.keys().all(has_read) => {
                return Verdict::Agrees { is_fixed_size, is_cut_short };
            }
            _ if is_cut_short => Doubt::OutOfBudget,
            _ => Doubt::Deaf(Rc::clone(&judge.trials[0])),
        })
    }
}
