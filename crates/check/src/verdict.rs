//! Gives each part its verdict. Each kind of "unknown" comes with what would settle it.

use std::rc::Rc;
use std::time::Duration;

use anyhow::Error;
use itertools::Itertools;

use crate::judge::Judge;
use crate::{Ending, Failure, Report, Trial, Verdict};

const TRIPS: &str = "It trips on the file as you saved it: look at how it reads";
const HIDDEN: &str = "Real-size grids can hide this: it is right on those that were tried.";
const GUESSED: &str = "If its number answers another part, say so with --part N.";
const UNFINISHED: &str = "another part stopped the search.\nTo judge this one alone, add --part";
const NO_NUMBER: &str = "it prints no number, or none on the --line given.\nHave it print digits.";
const EMBEDDED: &str = "If its grid is pasted in, compiled in or cached, have it read one afresh.";
const MORE: &str = "If it needs more, or Cargo's target folder, add --in-place.";
const ASSERTS: &str = "If it asserts your input's answer, remove that: our grids have others.";
const NO_CODE: &str = "It misses some code. Install that, or run `check` inside its environment.";
const WAYS_IN: &str = "Each grid comes on standard input, as a path in place of '{}', and in the \
                       file that is given.\nIf it opens another file, name that with --file PATH.";

/// `stopped` is why the diagnosis of `failures` ended early, if it did.
pub fn report(judge: &Judge, mut failures: Vec<Failure>, stopped: Option<Error>) -> Report {
    let (tester, parts, has_failed) = (&judge.tester, judge.layout.parts(), !failures.is_empty());
    let (size, skipped, judged) = (tester.size, tester.oracle.skipped.get(), &judge.asked.judged);
    let real = judge.counted().filter(|trial| judge.is_real_size(trial)).count();
    let tried = format!("Tried {} grids, {real} of them {size}.", judge.counted().count());
    let ran_on = judge.counted().find(|it| it.ending != Ending::Finished && it.passes(judged));
    let is_cut_short = !has_failed && judge.any_size.is_some() && tester.oracle.clock.is_late();
    let notes = [
        (!has_failed && !parts.is_empty()).then_some(tried),
        (judge.any_size == Some(false)).then(|| format!("It was judged at {size} only.")),
        ran_on.map(|trial| format!("After it answers, it ends with {}", trial.end)),
        (skipped > 0)
            .then(|| format!("Grids skipped, as the day's solver never ended: {skipped}.")),
        is_cut_short.then(|| raise("--budget", tester.options.budget())),
        stopped.map(|cause| format!("The search for the cause stopped early: {cause:#}.")),
    ];
    let verdict = |&part: &usize| {
        let failure = failures.extract_if(.., |failure| failure.part == part).next();
        let first = judge.counted().next().filter(|_| parts.contains(&part)).cloned();
        let verdict = match (failure, doubt(judge, part, has_failed), first) {
            (Some(failure), ..) => Verdict::Fails(failure),
            (_, Some(doubt), _) => Verdict::Unknown(doubt),
            (.., first) => first.map_or(Verdict::Absent, Verdict::Agrees),
        };
        (tester.questions[part - 1], verdict)
    };
    let parts = judge.asked.judged.iter().map(verdict).collect();
    Report { parts, runs: tester.runs.get(), notes: notes.into_iter().flatten().collect() }
}

/// A failure, with what is known before it is diagnosed.
pub fn failure(judge: &Judge, (part, first): (usize, Rc<Trial>)) -> Failure {
    let is_hidden = judge.counted().all(|it| it.is_right(part) || !judge.is_real_size(it));
    let mut notes = Vec::from_iter(judge.quirk.as_ref().map(|quirk| format!("{TRIPS} {quirk}.")));
    notes.extend(is_hidden.then(|| HIDDEN.into()));
    notes.extend(judge.layout.is_part_guessed.then(|| GUESSED.into()));
    notes.extend(first.has_timed_out(part).then(|| raise("--timeout", judge.tester.timeout)));
    Failure { part, smallest: Rc::clone(&first), first, causes: Vec::new(), notes }
}

/// Why a part that has not failed cannot be said to agree, or to be absent.
fn doubt(judge: &Judge, part: usize, has_failed: bool) -> Option<String> {
    let (layout, is_answered) = (&judge.layout, judge.layout.parts().contains(&part));
    // A part is just not there, if the program finishes one of our grids without it.
    let is_whole = |it: &Trial| it.ending == Ending::Finished && !it.yours.is_empty();
    let is_expected = is_answered || !judge.trials.iter().any(|it| is_whole(it) && !it.is_input());
    let mut unanswered = judge.counted().filter(|it| is_expected && it.value(part).is_none());
    let unfinished = unanswered.find(|trial| trial.ending != Ending::Finished);
    // Only a program that reads our grids can be right about two different answers.
    let is_varied = !judge.counted().map(|trial| trial.right_value(part)).all_equal();
    let is_settled = judge.any_size.is_some() && is_varied;
    let mut lines = judge.trials.iter().flat_map(|trial| trial.lines.iter().flatten());
    let (is_late, budget) = (judge.tester.oracle.clock.is_late(), judge.tester.options.budget());
    Some(match (unfinished, layout.doubts.get(&part)) {
        _ if has_failed && (is_answered || unfinished.is_some()) => format!("{UNFINISHED} {part}."),
        (Some(trial), _) => unfinished_run(judge, trial, part),
        _ if is_late && !has_failed && !is_settled => raise("--budget", budget),
        (_, Some(doubt)) => doubt.clone(),
        _ if !is_varied && !has_failed => "the day solved too few of its own grids.".into(),
        _ if !lines.any(|(_, line)| line.contains(char::is_numeric)) => NO_NUMBER.into(),
        _ if !layout.follows_grid => format!("no number follows the grid.\n{WAYS_IN}\n{EMBEDDED}"),
        _ if is_answered && judge.any_size.is_none() => format!("{UNFINISHED} {part}."),
        _ => return None,
    })
}

/// The advice goes by the words of the error. That is safe, since no verdict depends on them.
fn unfinished_run(judge: &Judge, trial: &Trial, part: usize) -> String {
    let Trial { name, end, .. } = trial;
    let says = |words: &str| words.split(',').any(|word| end.to_lowercase().contains(word));
    let roots = judge.tester.program.copy.roots.iter().map(|root| root.display()).join(" and ");
    let copy = if roots.is_empty() { roots } else { format!("\nWe copied {roots}. {MORE}") };
    let advice = match (trial.ending, part) {
        (Ending::TimedOut, _) => raise("--timeout", judge.tester.options.timeout),
        (Ending::Flooded, _) => "Turn off its debug output.".into(),
        _ if says("assert") => ASSERTS.into(),
        _ if says("module,import,loaderror,command not,: not found") => format!("{NO_CODE}{copy}"),
        _ if says("no such,enoent,found,open") => format!("It misses a file.\n{WAYS_IN}{copy}"),
        _ => format!("If it works when you run it, it may not get its grid.\n{WAYS_IN}"),
    };
    format!("it stops before it answers.\nOn {name}: {end}\n{advice}")
}

/// Advice to raise the `limit` that `flag` sets, to at most a day.
fn raise(flag: &str, limit: Duration) -> String {
    format!("Time ran out. To allow more, use {flag} {}.", (5 * limit.as_secs()).clamp(60, 86_400))
}
