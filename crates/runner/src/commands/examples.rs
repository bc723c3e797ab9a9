//! `examples`: everything that the statement asks of its examples, held against its answers.

use std::any::Any;
use std::panic;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Result, anyhow};
use common::{Example, Puzzle, parse};
use serde_json::{Value, json};

use super::solve::Solved;
use crate::input::Origin;
use crate::output::{printable_lines, say};

pub const EXAMPLES: &[&str] = &["", "--json"];

/// Answer each of the statement's examples, and compare with its answer
#[derive(clap::Args)]
pub struct Options {
    /// Print one JSON object for each
    #[arg(long)]
    json: bool,
}

pub fn run<P: Puzzle>(Options { json }: Options) -> Result<ExitCode> {
    let mut code = ExitCode::SUCCESS;
    for (number, example) in (1..).zip(Example::all::<P>()) {
        // One example that the day trips on must not hide the others.
        let solved = panic::catch_unwind(|| solve::<P>(example))
            .unwrap_or_else(|panic| Err(anyhow!("the day panicked: {}", message_of(&*panic))));
        let answer = solved.as_ref().ok().and_then(|solved| solved.answer.as_ref());
        let agrees = answer.and_then(|answer| example.agrees_with(answer));
        if solved.is_err() || agrees == Some(false) {
            code = ExitCode::FAILURE;
        }
        let row = if json {
            let error = solved.as_ref().err().map(|error| format!("{error:#}"));
            let solved = solved.unwrap_or(Solved::without_answer::<P>(example.question));
            as_json(number, example, example.text::<P>(), &solved, error)
        } else {
            format!("example {number}, {}", for_people(example, solved, agrees))
        };
        say(&(row + "\n"))?;
    }
    Ok(code)
}

fn solve<P: Puzzle>(example: Example) -> Result<Solved> {
    let start = Instant::now();
    let (puzzle, parsing) = (example.load::<P>()?, start.elapsed());
    let mut solved = Solved::of(&puzzle, example.question.complete::<P>()?)?;
    solved.time += parsing;
    Ok(solved)
}

fn message_of(panic: &dyn Any) -> &str {
    let formatted = panic.downcast_ref().map(String::as_str);
    formatted.or(panic.downcast_ref().copied()).unwrap_or_default()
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

fn as_json(
    number: usize,
    example: Example,
    text: &[u8],
    solved: &Solved,
    error: Option<String>,
) -> String {
    let mut row = solved.as_json(&Origin::Example(example));
    row["example"] = json!(number);
    row["text"] = json!(parse::decode(text));
    row["options"] = Value::from_iter(example.settings.iter().copied());
    row["expected"] = json!(example.stated);
    row["error"] = json!(error);
    row.to_string()
}
