//! The first few runs, which settle how the program wants its file and where it prints its answers.

use std::time::Instant;

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::grids::{self, Source};
use crate::judge::Judge;
use crate::reading::{Asked, Layout, right_answers};
use crate::tester::Tester;
use crate::{Ending, Trial, naming};

/// How many real-size grids are compared to find the answers.
const SAMPLES: usize = 3;
/// How many seeds are tried for those, since the day may skip some.
const SEEDS: usize = 20;

/// If the budget runs out, this makes do with the runs so far.
pub fn settle(mut tester: Tester) -> Result<Judge> {
    let (options, day, clock) = (tester.options, tester.oracle.day, tester.oracle.clock);
    let mut trials = Vec::new();
    let quirk = clock.in_time(sample(&mut tester, &mut trials))?.flatten();
    let is_solved = |part: &usize| trials.iter().all(|trial| trial.right.contains_key(part));
    let parts = (1..=day.parts.len()).filter(is_solved).collect_vec();
    let judged = options.query.part.map_or(parts.clone(), |part| vec![part]);
    ensure!(judged.iter().any(is_solved), "the day has no whole number to compare with here");
    let stated = day.examples.iter().filter_map(|it| it.example?.stated?.parse().ok()).collect();
    let asked = Asked { parts, judged, has_line: options.line.is_some(), stated };

    let mut layout = Layout::find(&trials, &asked, &|_, _| false);
    let finished = trials.iter().positions(|trial| trial.ending == Ending::Finished).collect_vec();
    if !layout.is_certain || (finished.len() < 2 && layout.parts() != asked.judged) {
        // Small grids give right answers by chance, so they are a last resort.
        if finished.len() < 2 || !layout.has_right_answer {
            let crowded = grids::small(tester.size, 0).skip(1).take(2).collect();
            let small = [grids::tiny(tester.size), crowded].concat();
            clock.in_time(add(&tester, &mut trials, &small, usize::MAX))?;
        }
        // A second run on a grid shows up the numbers that are times or process ids.
        for index in finished.into_iter().take(2) {
            trials.extend(clock.in_time(tester.try_source(trials[index].source))?.flatten());
        }
        layout = Layout::find(&trials, &asked, &|part, answers| {
            naming::sift(&tester, part, answers).is_ok_and(|mistakes| !mistakes.is_empty())
        });
    }
    let any_size = (options.has_input && !options.query.settings.is_empty()).then_some(false);
    let mut judge = Judge { tester, asked, layout, quirk, any_size, trials: Vec::new() };
    trials.into_iter().unique_by(|trial| trial.source).for_each(|trial| _ = judge.record(trial));
    Ok(judge)
}

/// Lets the program build, and then runs it on the user's input and on real-size grids.
///
/// If the program does better with a plainer file than the first, all later grids are saved in that
/// way. If that file is the user's own, this returns what the program trips on.
fn sample(tester: &mut Tester, trials: &mut Vec<Trial>) -> Result<Option<String>> {
    let (options, clock, mut quirk) = (tester.options, tester.oracle.clock, None);
    clock.deadline.set(options.budget.map(|budget| Instant::now() + budget));
    let tiny = tester.oracle.grid(grids::tiny(tester.size)[0])?.map(|it| tester.format.write(&it));
    tester.program.warm_up(&tiny.unwrap_or_default(), options.timeout)?;
    // Only a budget that the user gave covers the build.
    clock.deadline.set(clock.deadline.get().or(Some(Instant::now() + options.budget())));
    let input = options.has_input.then_some(Source::Input);
    let sources = input.into_iter().chain(grids::real(tester.size).take(SEEDS)).collect_vec();
    add(tester, trials, &sources, 1)?;

    let score = |it: &Trial| (right_answers(it), !matches!(it.ending, Ending::Crashed(_)));
    for format in tester.format.plainer() {
        if let Some(first) = trials.first().filter(|first| !first.was_stopped())
            && let file = format.write(&first.grid)
            && (file != first.file && score(first) < (first.right.len(), true))
            && let Some(again) = tester.try_file(first.source, file, first.grid.clone())?
            && score(&again) > score(first)
        {
            match first.source {
                Source::Input => quirk = Some(tester.format.quirks(&format)),
                _ => trials[0] = again,
            }
            tester.format = format;
            break;
        }
    }
    add(tester, trials, &sources, SAMPLES).map(|()| quirk)
}

/// Tries `sources` until there are `count` trials. After a run that we had to end before its answers,
/// more of its kind are passed over, since they would only use up the budget.
fn add(tester: &Tester, trials: &mut Vec<Trial>, sources: &[Source], count: usize) -> Result<()> {
    let is_stuck = |it: &Trial| it.was_stopped() && right_answers(it) < it.right.len();
    for &source in sources {
        let is_real = matches!(source, Source::Generated(size, _) if size == tester.size);
        let blocks = |it: &Trial| is_stuck(it) && (is_real || it.grid.size() != tester.size);
        if trials.len() < count && !trials.iter().any(|it| it.source == source || blocks(it)) {
            trials.extend(tester.try_source(source)?);
        }
    }
    Ok(())
}
