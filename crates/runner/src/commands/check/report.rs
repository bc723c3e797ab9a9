//! What `check` tells the user.

use std::ffi::OsString;
use std::path::Path;

use common::{Generate, Question};
use itertools::{Itertools, chain};

use super::judge::{Judge, Stop, Trial};
use super::program::{MAX_OUTPUT, Outcome};
use crate::output::{counted, printable};

/// A grid with more cells is too long for a command line, or a screen.
const SHORT_GRID: usize = 400;
const PRINTABLE_GRID: usize = 40_000;
/// A longer run is too long to read with a grid under every step.
const SHORT_RUN: u64 = 1000;

pub fn agreement<T>(scope: &str, trial: &Trial<T>) -> String {
    format!("Your program agrees on {scope}:\n{}", answers(trial))
}

pub fn disagreement<T>(name: &str, trial: &Trial<T>) -> String {
    format!("Your program fails on {name} ({}).\n{}", trial.grid.size(), answers(trial))
}

pub fn trips_on_saved_form(name: &str, outcome: &Outcome) -> String {
    format!(
        "That was a clean copy of the grid. Given {name} byte for byte, your program fails, so \
         look at how it reads line endings, blanks and encodings.\n  yours: {}",
        describe(outcome)
    )
}

pub fn fails_on_everything<P: Generate>(
    name: &str,
    trial: &Trial<P::Tile>,
    judge: &Judge<P>,
    command: &[OsString],
) -> String {
    let (fault, advice) = match trial.outcome {
        _ if judge.is_constant() => (
            "prints the same number",
            "Does it read the grid that it is given, and is that number its answer?",
        ),
        Outcome::Printed(_) => {
            ("fails", "Is that number its answer? --line, --part and --steps say what to compare.")
        }
        Outcome::NoNumber => {
            ("prints no number, or a wrong one,", "It must print its answer on standard output.")
        }
        Outcome::TimedOut(_) => ("fails", "If it is only slow, raise --timeout."),
        Outcome::Crashed(..) | Outcome::Flooded => ("fails", "Try the command by itself first."),
    };
    let has_inner_braces =
        command.iter().any(|word| word != "{}" && word.to_string_lossy().contains("{}"));
    let braces =
        if has_inner_braces { ", which must be a whole argument or follow NAME=" } else { "" };
    format!(
        "your program {fault} on everything tried ({}), so there is nothing to shrink.\n\
         On {name}:\n{}{advice}\n\
         The grid comes on standard input, or as a file whose path replaces {{}}{braces}.",
        counted(judge.runs() as u64, "run"),
        answers(trial),
    )
}

pub fn smallest<P: Generate>(
    trial: &Trial<P::Tile>,
    stop: Option<Stop>,
    judge: &Judge<P>,
    saved: Option<&Path>,
) -> String {
    let (size, runs) = (trial.grid.size(), counted(judge.runs() as u64, "run"));
    let extent = stop.map_or("found".into(), |stop| format!("so far ({stop})"));
    let text = trial.grid.to_string();
    let grid =
        if size.area() <= PRINTABLE_GRID { &text } else { "(too large to print; use --save)\n" };

    let trace = |input| trace_command(input, judge.question);
    let command = match saved {
        Some(path) => format!("It is saved. To walk through it:\n  {}", trace(&as_input(path))),
        None if size.area() <= SHORT_GRID => {
            format!(
                "To walk through it:\n  printf '%s\\n' {} | {}",
                text.lines().map(quoted).join(" "),
                trace("-")
            )
        }
        None => format!("To walk through it, add --save FILE, and then:\n  {}", trace("FILE")),
    };
    format!(
        "\nThe smallest grid {extent} that fails in the same way is {size}, after {runs}:\n\n\
         {grid}\n{}\n{command}\n",
        answers(trial)
    )
}

fn answers<T>(trial: &Trial<T>) -> String {
    format!("  right: {}\n  yours: {}\n", trial.expected, describe(&trial.outcome))
}

fn describe(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Printed(reading) => {
            let (number, line) = (clipped(&reading.number), clipped(&reading.line));
            format!("{number}, read from line {} of its output: \"{line}\"", reading.line_number)
        }
        Outcome::NoNumber => "no number".into(),
        Outcome::Crashed(status, stderr) => {
            let last_words =
                stderr.lines().filter(|line| !line.trim().is_empty()).tail(3).map(clipped);
            chain([format!("a crash ({status})")], last_words).join("\n         ")
        }
        Outcome::TimedOut(limit) => format!("a time-out after {limit:.1?}"),
        Outcome::Flooded => format!("more output than the limit of {} MiB", MAX_OUTPUT >> 20),
    }
}

fn clipped(line: &str) -> String {
    printable(console::truncate_str(line.trim(), 120, "…"))
}

fn trace_command(input: &str, Question { part, steps }: Question) -> String {
    let program = std::env::args_os().next().unwrap_or_default();
    let grids = if steps.is_none_or(|steps| steps <= SHORT_RUN) { " --grids" } else { "" };
    let steps = steps.map(|steps| format!(" --steps {steps}")).unwrap_or_default();
    format!(
        "{} trace {} --part {part}{steps}{grids}",
        quoted(&program.to_string_lossy()),
        quoted(input)
    )
}

/// A path that starts with a dash would be taken for a flag.
fn as_input(path: &Path) -> String {
    let path = path.to_string_lossy();
    if path.starts_with('-') { format!("./{path}") } else { path.into() }
}

fn quoted(word: &str) -> String {
    shlex::try_quote(&printable(word)).expect("a printable word has no NUL").into_owned()
}
