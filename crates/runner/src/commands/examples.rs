//! `examples`: solves each of the statement's examples, and compares with the stated answer.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::ArgMatches;
use common::text::answer_lines;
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
    for (number, input) in (1..).zip(&day.examples) {
        let example = input.example.expect("a day's examples are marked as such");
        // A panic on one example must not hide the others.
        let solved = panic::catch(|| solve(day, input));
        let trial = Trial { number, input, example, solved };
        if trial.solved.is_err() || trial.agrees() == Some(false) {
            code = ExitCode::FAILURE;
        }
        let text = if matches.get_flag("json") {
            trial.as_json(day).to_string()
        } else {
            printable_lines(&format!("example {number}, {}", trial.for_people()))
        };
        say(&(text + "\n"))?;
    }
    Ok(code)
}

fn solve<'a>(day: &'a AnyDay, input: &Input) -> Result<Solved<'a>> {
    let start = Instant::now();
    let puzzle = day.load(&Query::new(input.clone()))?;
    Solved::of(day, &puzzle, puzzle.questions[0], start.elapsed())
}

/// One example, and what the day made of it.
struct Trial<'a> {
    number: usize,
    input: &'a Input,
    example: Example,
    solved: Result<Solved<'a>>,
}

impl Trial<'_> {
    /// Whether the answer is the stated one, or `None` if either is missing.
    fn agrees(&self) -> Option<bool> {
        let solved = self.solved.as_ref().ok()?;
        self.example.agrees_with(solved.answer.as_ref()?)
    }

    fn for_people(&self) -> String {
        let solved = match &self.solved {
            Ok(solved) => solved,
            Err(error) => return format!("part {}: FAILED: {error:#}", self.example.question.part),
        };
        match self.agrees() {
            None => solved.for_people(None),
            Some(true) => solved.for_people(Some("right")),
            Some(false) => {
                let stated = answer_lines(self.example.stated.unwrap_or_default()).join("\n");
                let gap = if stated.contains('\n') { "\n" } else { " " };
                format!("{}\nthe statement has{gap}{stated}", solved.for_people(Some("WRONG")))
            }
        }
    }

    fn as_json(&self, day: &AnyDay) -> Value {
        let question = self.example.question;
        let no_answer = Solved { day, question, answer: None, time: Duration::ZERO };
        let mut row = self.solved.as_ref().unwrap_or(&no_answer).as_json(&Origin::Example);
        row["example"] = json!(self.number);
        row["parts"] = json!(day.parts.len());
        row["text"] = json!(parse::decode(&self.input.bytes));
        row["options"] = Value::from_iter(self.example.settings.iter().copied());
        row["expected"] = json!(self.example.stated);
        row["error"] = json!(self.solved.as_ref().err().map(|error| format!("{error:#}")));
        row
    }
}
