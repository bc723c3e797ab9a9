//! `examples`: solves each of the statement's examples, and compares with the stated answer.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::ArgMatches;
use common::{Example, parse};
use engine::{AnyDay, Input, Query, panic};
use serde_json::{Value, json};

use super::solved::Solved;
use super::{Needs, Subcommand};
use crate::arguments::switch;
use crate::input::Origin;
use crate::output::{printable_lines, say};

pub const COMMAND: Subcommand = Subcommand {
    name: "examples",
    about: "Answer each of the statement's examples, and compare with its answer",
    examples: &["examples", "examples --json"],
    needs: Needs::Puzzle,
    arguments: |_| vec![switch("json", "Print one JSON object for each example")],
    run,
};

fn run(day: &AnyDay, matches: &ArgMatches) -> Result<ExitCode> {
    let mut code = ExitCode::SUCCESS;
    let examples = day.examples.iter().filter_map(|input| Some((input, input.example?)));
    for (number, (input, example)) in (1..).zip(examples) {
        // A panic on one example must not hide the others.
        let solved = panic::catch(|| solve(day, input));
        let answer = solved.as_ref().ok().and_then(|solved| solved.answer.as_ref());
        let agrees = answer.and_then(|answer| example.agrees_with(answer));
        if solved.is_err() || agrees == Some(false) {
            code = ExitCode::FAILURE;
        }
        let row = if matches.get_flag("json") {
            let error = solved.as_ref().err().map(|error| format!("{error:#}"));
            let failed =
                Solved { day, question: example.question, answer: None, time: Duration::ZERO };
            let mut row = solved.unwrap_or(failed).as_json(&Origin::Example);
            row["example"] = json!(number);
            row["parts"] = json!(day.parts.len());
            row["text"] = json!(parse::decode(&input.bytes));
            row["options"] = Value::from_iter(example.settings.iter().copied());
            row["expected"] = json!(example.stated);
            row["error"] = json!(error);
            row.to_string()
        } else {
            format!("example {number}, {}", for_people(example, solved, agrees))
        };
        say(&(row + "\n"))?;
    }
    Ok(code)
}

fn solve<'a>(day: &'a AnyDay, input: &Input) -> Result<Solved<'a>> {
    let start = Instant::now();
    let puzzle = day.load(&Query::new(input.clone()))?;
    Solved::of(day, &puzzle, puzzle.questions[0], start.elapsed())
}

fn for_people(example: Example, solved: Result<Solved>, agrees: Option<bool>) -> String {
    let stated = example.stated.unwrap_or_default().trim_end().trim_start_matches('\n');
    let gap = if stated.contains('\n') { "\n" } else { " " };
    printable_lines(&match (solved, agrees) {
        (Err(error), _) => format!("part {}: FAILED: {error:#}", example.question.part),
        (Ok(solved), None) => solved.for_people(None),
        (Ok(solved), Some(true)) => solved.for_people(Some("right")),
        (Ok(solved), Some(false)) => {
            format!("{}\nthe statement has{gap}{stated}", solved.for_people(Some("WRONG")))
        }
    })
}
