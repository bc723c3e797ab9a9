//! What `check` tells a person.

use std::path::Path;
use std::time::Duration;

use itertools::{Itertools, chain};

use super::board::Board;
use super::diagnose::{Diagnosis, Sizes};
use super::judge::{Judge, Outcome, Trial};
use super::output::Number;
use super::plan::Recipe;
use super::process::MAX_OUTPUT;
use super::search::{Doubt, Failure};
use super::shell;
use crate::output::{counted, printable};

/// A grid with more cells is too long for a command line, or a screen.
const SHORT_GRID: usize = 400;
const PRINTABLE_GRID: usize = 40_000;
/// A large grid with no more marks than this is shown as a list of them.
const FEW_MARKS: usize = 20;

/// `asked` holds the parts that were looked for.
pub fn agreement(
    judge: &Judge,
    asked: &[usize],
    is_fixed_size: bool,
    is_cut_short: bool,
) -> String {
    let (home, first) = (judge.home, &judge.trials[0]);
    let at_home = judge.at_home().count();
    let grids = if is_fixed_size {
        format!("all {at_home} grids tried of {home}")
    } else {
        format!("all {} grids tried, {at_home} of them {home}", judge.trials.len())
    };
    let mut lines = vec![format!("Your program agrees on {grids}. On {}:", name(judge, first))];
    for &part in asked {
        let answer = judge.answer(first, part).map_or("not found in its output".into(), read_from);
        lines.push(format!("  part {part}: {answer}"));
    }
    if is_fixed_size && judge.oracle.settings.is_empty() {
        lines.push(format!("It is made for {home} alone, which is the size of a real input."));
    }
    lines.extend(site(judge));
    if is_cut_short {
        lines.push(format!("There are more grids to try: {}.", more_budget(judge)));
    }
    lines.join("\n")
}

pub fn doubt(judge: &Judge, doubt: &Doubt) -> String {
    let on = |trial| format!("On {}: {}", sized_name(judge, trial), anything(trial));
    let (reason, details) = match doubt {
        Doubt::OutOfBudget => (
            format!("the budget ran out after {}", counted(judge.trials.len() as u64, "run")),
            vec![format!("To go further, {}.", more_budget(judge))],
        ),
        Doubt::Slow(trial) => (
            "it ran out of time".into(),
            vec![on(trial), format!("If it is only slow, use --timeout {}.", more(judge.timeout))],
        ),
        Doubt::Mute(trial) => {
            ("on most grids it prints no answer".into(), vec![on(trial), how_to_read(judge)])
        }
        Doubt::Deaf(trial) => (
            "no number that it prints follows the grid that it is given".into(),
            vec![on(trial), how_to_read(judge)],
        ),
        Doubt::OtherPart(other) => (
            format!("it answers part {other}, and not part {}", judge.questions[0].part),
            vec![format!("To judge that, use --part {other}.")],
        ),
        Doubt::Unclear(part, number) => {
            let right = judge.questions[0].part;
            let advice = format!("If it is not meant as one, add --part {right}.");
            let reason = format!("it may have a wrong answer to part {part}");
            (reason, vec![format!("That is {}", read_from(number)), advice])
        }
    };
    let verdict = format!("We do not know if your program is right: {reason}.");
    chain!([verdict], details, site(judge)).join("\n")
}

fn how_to_read(judge: &Judge) -> String {
    let braces = if judge.program.has_idle_braces() { " (alone, or after NAME=)" } else { "" };
    let file = match judge.program.file {
        Some(_) => {
            "If it opens another file, name that with --file PATH, and have it use a relative path."
        }
        None => "If it opens a file by name, add --file PATH.",
    };
    format!("The grid comes on standard input, or as a path in place of '{{}}'{braces}.\n{file}")
}

fn site(judge: &Judge) -> Option<String> {
    let file = judge.program.file.as_ref().filter(|_| judge.program.is_in_mirror())?;
    Some(format!(
        "It ran in a copy of its folder, with each grid as {}.",
        printable(file.display())
    ))
}

fn more_budget(judge: &Judge) -> String {
    format!("use --budget {}", more(judge.clock.budget))
}

fn more(time: Duration) -> u64 {
    (5 * time.as_secs()).clamp(60, super::MAX_SECONDS as u64)
}

/// What is known as soon as the program has failed.
pub fn failure(judge: &Judge, Failure { trial, part, cure, .. }: &Failure) -> String {
    let mut lines = vec![fails(judge, trial, *part)];
    if let Some(plain) = cure {
        let quirks = judge.form.quirks(plain);
        lines.push(format!("It trips on the file as you saved it: look at how it reads {quirks}."));
    } else if trial.output().is_some() {
        for &other in judge.readings.keys().filter(|&other| other != part) {
            lines.push(match first_failure(judge, trial, other) {
                Some(trial) => fails(judge, trial, other),
                None => format!("Part {other} is right so far."),
            });
        }
    }
    lines.extend(site(judge));
    lines.join("\n")
}

/// `trial` if it shows `part` to be wrong, or else a grid of a real size that does.
pub fn first_failure<'a>(judge: &'a Judge, trial: &'a Trial, part: usize) -> Option<&'a Trial> {
    let others = judge.at_home().map(|trial| &**trial).filter(|trial| trial.output().is_some());
    chain([trial], others).find(|trial| !judge.is_right(trial, part))
}

fn fails(judge: &Judge, trial: &Trial, part: usize) -> String {
    let what = trial.output().map(|_| format!(" part {part}")).unwrap_or_default();
    let (name, answers) = (sized_name(judge, trial), answers(judge, trial, part));
    let mut text = format!("Your program fails{what} on {name}.\n{answers}");
    let has_others = trial.output().is_some_and(|it| it.numbers().any(|number| number.order > 0));
    if has_others && judge.answer(trial, part).is_some() && judge.readings[&part].is_guess {
        text += "\n  If that number is not its answer, say which is with --part N and --line N.";
    }
    text
}

/// `stopped` is why the search for a smaller grid ended early, if it did.
pub fn diagnosis(
    judge: &Judge,
    Failure { trial, part, .. }: &Failure,
    Diagnosis { smallest, sizes, mistakes, rules }: &Diagnosis,
    stopped: Option<&str>,
    saved: Option<&Path>,
) -> String {
    let (board, home) = (&smallest.board, judge.home);
    let extent = stopped.map_or("found".into(), |reason| format!("so far ({reason})"));
    let (size, runs) = (board.size(), counted(judge.trials.len() as u64, "run"));
    let mut paragraphs = vec![
        format!("The smallest grid {extent} that fails in the same way is {size}, after {runs}:"),
        drawing(board),
        answers(judge, smallest, *part),
    ];

    let is_hidden = judge.at_home().all(|trial| judge.failed_part(trial) != Some(*part));
    match (sizes, judge.at_home().count() as u64) {
        (Some(Sizes::Fixed), _) => {
            paragraphs.push(format!("It seems to be made for {home} alone."))
        }
        (_, count @ 1..) if is_hidden && trial.board.size() != home => paragraphs.push(format!(
            "Real-size grids can hide this: it is right on {} of {home}.",
            counted(count, "grid")
        )),
        _ => {}
    }
    for (part, hints) in mistakes.iter().filter(|(_, hints)| !hints.is_empty()) {
        let which = if hints.len() == 1 { "This mistake" } else { "Each of these mistakes" };
        let grids = if matches!(sizes, Some(Sizes::Any) | None) {
            "grid tried"
        } else {
            "grid of that size"
        };
        let hints = hints.iter().map(|it| format!("{}: {}", it.name, it.look_for)).format("\n  ");
        paragraphs
            .push(format!("{which} gives your answer to part {part} on every {grids}:\n  {hints}"));
    }
    if !rules.is_empty() {
        paragraphs
            .push(format!("It fails the edge cases that test this:\n  {}", rules.join("\n  ")));
    }

    paragraphs.push(match saved {
        Some(path) => {
            format!("It is saved. To walk through it:\n  {}", shell::trace_file(judge, *part, path))
        }
        None if size.area() <= SHORT_GRID => {
            format!("To walk through it:\n  {}", shell::trace_board(judge, *part, board))
        }
        None => format!(
            "To walk through it, add --save small.txt, and then:\n  {}",
            shell::trace_file(judge, *part, Path::new("small.txt"))
        ),
    });
    format!("\n{}", paragraphs.join("\n\n"))
}

fn drawing(board: &Board) -> String {
    let (marks, blank) = (board.marks(), char::from(board.blank));
    let mark = |&at: &common::Point| format!("\n  {} at {at}", char::from(board.cells[at]));
    match (board.size().area(), marks.len()) {
        (0..=SHORT_GRID, _) => board.to_string().trim_end_matches('\n').into(),
        (_, 0) => format!("Every cell is `{blank}`."),
        (_, 1..=FEW_MARKS) => {
            let marks = marks.iter().map(mark).join("");
            format!("Every cell is `{blank}` but these, at X,Y from 0,0 at the top left:{marks}")
        }
        (0..=PRINTABLE_GRID, _) => board.to_string().trim_end_matches('\n').into(),
        _ => "(too large to print)".into(),
    }
}

pub fn name(judge: &Judge, trial: &Trial) -> String {
    match &judge.input {
        Some(input) if trial.recipe == Recipe::Input => input.origin.to_string(),
        _ => trial.recipe.to_string(),
    }
}

fn sized_name(judge: &Judge, trial: &Trial) -> String {
    match trial.recipe {
        Recipe::Generated(..) => name(judge, trial),
        _ => format!("{} ({})", name(judge, trial), trial.board.size()),
    }
}

fn answers(judge: &Judge, trial: &Trial, part: usize) -> String {
    let right = &trial.right[&part];
    let details = right.details.iter().map(|(name, it)| format!(" ({name}: {})", printable(it)));
    format!(
        "  right: {}{}\n  yours: {}",
        right.value,
        details.format(""),
        yours(judge, trial, part)
    )
}

pub fn yours(judge: &Judge, trial: &Trial, part: usize) -> String {
    match judge.answer(trial, part) {
        Some(number) => read_from(number),
        None if trial.output().is_some() && !judge.readings.is_empty() => {
            "no number where it prints its answer".into()
        }
        None if trial.has_timed_out() => {
            format!("{} (to allow more, use --timeout {})", anything(trial), more(judge.timeout))
        }
        None => anything(trial),
    }
}

/// How a run ended, for when we do not know where its answer is.
fn anything(trial: &Trial) -> String {
    match &trial.outcome {
        Outcome::Printed(output) => {
            output.numbers().max_by_key(|number| number.order).map(read_from).unwrap_or_default()
        }
        Outcome::NoNumber => "no number".into(),
        Outcome::Crashed(status, lines) => {
            let lines = lines.iter().map(|line| clipped(line));
            chain([format!("a crash ({status})")], lines).join("\n         ")
        }
        Outcome::TimedOut(limit) => format!("a time-out after {limit:.1?}"),
        Outcome::Flooded => format!("more output than the limit of {} MiB", MAX_OUTPUT >> 20),
    }
}

fn read_from(Number { value, line_number, line, .. }: &Number) -> String {
    format!("{value}, read from line {line_number} of its output: \"{}\"", clipped(line))
}

fn clipped(line: &str) -> String {
    printable(console::truncate_str(line, 120, "…"))
}
