//! Explains a failure: finds a simpler grid for it, and then its cause.

use std::mem::discriminant;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::grids::{self, Source, marks};
use crate::judge::Judge;
use crate::{Failure, Trial, naming, shrink::shrink};

/// How many small grids are searched for one that fails, before a large one is shrunk.
const SEARCHED: usize = 40;
/// That search ends at a grid of this many cells.
const SMALL_ENOUGH: usize = 25;

/// Fills in `failures`, of which only the first is shrunk. They stay true if this stops early.
pub fn diagnose(judge: &mut Judge, failures: &mut [Failure]) -> Result<()> {
    // If the way in which the file is saved is the cause, no other grid has more to show.
    let Some(first) = failures.first_mut().filter(|_| judge.quirk.is_none()) else { return Ok(()) };
    let (clock, budget) = (judge.tester.oracle.clock, judge.tester.options.budget());
    let end = Instant::now() + budget;
    // Shrinking could use any amount of time, so the last third is kept for naming.
    clock.deadline.set(Some(end - budget / 3));
    let shrunk = simplify(judge, first.part, &mut first.smallest);
    clock.deadline.set(Some(end));
    for &mut Failure { part, ref smallest, ref mut causes, .. } in failures {
        if smallest.value(part).is_some() {
            naming::mistakes(judge, part, causes)?;
        }
    }
    shrunk
}

fn simplify(judge: &mut Judge, part: usize, smallest: &mut Rc<Trial>) -> Result<()> {
    let (size, generator) = (judge.tester.size, judge.tester.oracle.generator);
    let is_resizable = judge.any_size.map_or_else(|| probe_sizes(judge, part), Ok)?;
    judge.any_size = Some(is_resizable);
    if smallest.has_timed_out(part) {
        // Waiting out the whole limit on every hang would use up the budget in a few runs.
        let alike = judge.counted().filter(|it| judge.is_real_size(it) != is_resizable);
        let limits = alike.filter(|it| it.value(part).is_some()).map(|it| 10 * it.time);
        judge.tester.timeout = limits.fold(Duration::from_secs(1), Ord::max).min(smallest.time);
    }
    // If the part is a guess, the number must be wrong for every part.
    let is_guess = judge.layout.is_part_guessed;
    let may_be_right = |it: &Trial| is_guess && it.value(part).is_some_and(|x| it.is_answer(x));
    let kind = |it: &Trial| it.value(part).is_none().then(|| discriminant(&it.ending));
    let bulk = |it: &Trial| (it.grid.size().area(), marks(&it.grid, generator.glyphs[0]).len());
    let offer = |smallest: &mut Rc<Trial>, trial: Option<Rc<Trial>>| {
        let wrong = trial.filter(|it| !it.is_right(part) && !may_be_right(it));
        let simpler = wrong.filter(|it| kind(it) == kind(smallest) && bulk(it) < bulk(smallest));
        simpler.map(|trial| *smallest = trial).is_some()
    };

    // Most bugs show on a small grid too, and shrinking that takes far fewer and quicker runs.
    judge.counted().for_each(|trial| _ = offer(smallest, Some(Rc::clone(trial))));
    for source in grids::small(size, generator.edge_cases.len()).take(SEARCHED) {
        if is_resizable && smallest.grid.size().area() > SMALL_ENOUGH {
            offer(smallest, judge.try_source(source)?);
        }
    }
    shrink(smallest.grid.clone(), generator.glyphs[0], size, |grid| {
        let is_fair = is_resizable || grid.size() == smallest.grid.size();
        Ok(is_fair && offer(smallest, judge.try_grid(Source::Shrunk, grid)?))
    })
}

/// A program that is wrong at the real size takes other sizes too if it is right on a tiny grid,
/// or if one mistake gives its answers at every size.
fn probe_sizes(judge: &mut Judge, part: usize) -> Result<bool> {
    if judge.passes_any(grids::tiny(judge.tester.size), &[part])? {
        return Ok(true);
    }
    judge.try_source(Source::Example)?;
    let has_answered = judge.trials.iter().all(|trial| trial.value(part).is_some());
    Ok(has_answered && !naming::fitting(judge, part, &judge.trials)?.is_empty())
}
