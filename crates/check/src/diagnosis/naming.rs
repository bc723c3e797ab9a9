//! Names the known mistake behind a wrong answer.
//!
//! A mistake is named only if it gives the program's answer, right or wrong, on every grid compared.
//! A program with two bugs matches none. But the simplest failing grids tend to show just one of
//! them, so a mistake that fits those is named as one bug of several.

use engine::NamedMistake;
use itertools::Itertools;

use super::Investigation;
use crate::deadline::{Deadline, Stop};
use crate::mistakes::{self, Given};
use crate::report::Cause;
use crate::run::TELLING;
use crate::trial::Trial;

/// Of the wrong answers, and again of the right ones, those on this many of the simplest grids and
/// this many of the largest are compared.
const SIMPLEST: usize = 50;
const LARGEST: usize = 10;

/// One wrong answer can match by chance.
const MIN_FOR_ALL: usize = 2;
/// To be one bug of several, a mistake must fit a third of the failing grids. Those must include
/// this many of the very simplest, whose small numbers often match by chance.
const MIN_SMALL_FITS: usize = 8;
/// Or they must include this many large numbers.
const MIN_TELLING_FITS: usize = 3;

/// A mistake, and for each wrong answer, from the simplest grid on, whether it gives that answer.
struct Record {
    mistake: NamedMistake,
    fits: Vec<bool>,
}

impl Record {
    fn fitted(&self) -> usize {
        self.fits.iter().filter(|&&fits| fits).count()
    }

    fn is_one_bug_of_several(&self, wrong: &[Trial]) -> bool {
        let simplest_fits = self.fits.iter().take_while(|&&fits| fits).count();
        let mut telling_fits = 0;
        for (trial, &fits) in wrong.iter().zip(&self.fits) {
            if fits && trial.value() >= Some(TELLING) {
                telling_fits += 1;
            }
        }
        let is_beyond_chance = simplest_fits >= MIN_SMALL_FITS || telling_fits >= MIN_TELLING_FITS;
        is_beyond_chance && 3 * self.fitted() >= wrong.len()
    }
}

pub fn cause(investigation: &Investigation, deadline: Deadline) -> Result<Option<Cause>, Stop> {
    let mut trials = investigation.counted();
    trials.retain(|trial| trial.value().is_some());
    trials.sort_by_cached_key(|trial| investigation.bulk(&trial.run.grid));
    let (right, wrong): (Vec<Trial>, Vec<Trial>) = trials.into_iter().partition(Trial::is_right);
    let right = both_ends(right);
    let wrong = both_ends(wrong);
    // A program that just prints another part's answer looks like several mistakes on a few grids.
    let answers_another_part = |trial: &Trial| {
        trial.value().is_some_and(|value| !trial.run.parts_answered_by(value).is_empty())
    };
    if wrong.len() < MIN_FOR_ALL || wrong.iter().all(answers_another_part) {
        return Ok(None);
    }

    // A mistake that would spoil an answer which the program gets right is not in the program.
    let on_simplest = fitting(investigation, &wrong[..1], None, deadline)?;
    let suspects = fitting(investigation, &right, Some(on_simplest), deadline)?;
    let mut records = records(investigation, suspects, &wrong, deadline)?;
    records.retain(|record| record.fitted() == wrong.len() || record.is_one_bug_of_several(&wrong));

    let Some(fitted) = records.iter().map(Record::fitted).max() else { return Ok(None) };
    records.retain(|record| record.fitted() == fitted);
    let mistakes = records.into_iter().map(|record| record.mistake).collect();
    if fitted < wrong.len() {
        return Ok(Some(Cause::OneOfSeveral { mistakes, fitted, grids: wrong.len() }));
    }
    Ok(Some(Cause::Mistakes { mistakes, grids: wrong.len() + right.len() }))
}

fn records(
    investigation: &Investigation,
    suspects: Vec<NamedMistake>,
    wrong: &[Trial],
    deadline: Deadline,
) -> Result<Vec<Record>, Stop> {
    let mut records = Vec::new();
    for mistake in &suspects {
        records.push(Record { mistake: mistake.clone(), fits: Vec::new() });
    }
    for trial in wrong.chunks(1) {
        let that_fit = fitting(investigation, trial, Some(suspects.clone()), deadline)?;
        for record in &mut records {
            record.fits.push(that_fit.iter().any(|it| it.name == record.mistake.name));
        }
    }
    Ok(records)
}

/// The mistakes, from those `among` or else from all, that give the answer of each trial that has one.
pub fn fitting(
    investigation: &Investigation,
    trials: &[Trial],
    among: Option<Vec<NamedMistake>>,
    deadline: Deadline,
) -> Result<Vec<NamedMistake>, Stop> {
    let answers =
        trials.iter().filter_map(|it| Some(Given { grid: &it.run.grid, answer: it.value()? }));
    let question = investigation.setup.question(investigation.dossier.part);
    mistakes::that_give(&answers.collect_vec(), among, question, investigation.oracle, deadline)
}

/// The simplest and the largest of `trials`, which are sorted from simple to large.
fn both_ends(mut trials: Vec<Trial>) -> Vec<Trial> {
    if trials.len() > SIMPLEST + LARGEST {
        trials.drain(SIMPLEST..trials.len() - LARGEST);
    }
    trials
}
