//! The default command: the answers, for people, for shells or as JSON.

use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Result, bail};
use clap::{Arg, ArgMatches};
use common::parse;
use engine::{AnyDay, Input, Loaded};

use super::solved::Solved;
use crate::arguments::switch;
use crate::input::{self, EmptyPipe, Request};
use crate::output::{counted, printable_lines, say};

pub const EXAMPLES: &[&str] = &["my-input.txt", "my-input.txt --part 1", "--example --json"];

pub fn arguments(day: &AnyDay) -> Vec<Arg> {
    let mut all = input::arguments(
        day,
        "Solve only this part, and print nothing but its answer",
        "Answer after N steps, such as 10000, 10_000, 10,000 or 1e4 [default: the part's own]",
    );
    all.push(switch("json", "Print one JSON object for each part"));
    all
}

/// How the answers are printed.
#[derive(Clone, Copy)]
enum Format {
    Json,
    /// One part's answer and nothing else, for a shell.
    Bare,
    ForPeople,
}

pub fn run(day: &AnyDay, matches: &ArgMatches) -> Result<ExitCode> {
    let format = if matches.get_flag("json") {
        Format::Json
    } else if matches.contains_id("part") {
        Format::Bare
    } else {
        Format::ForPeople
    };
    let Request { origin, queries } = match format {
        Format::Json => Request::read(day, matches, EmptyPipe::Refuse)?,
        Format::Bare => Request::announced(day, matches)?,
        Format::ForPeople => Request::read(day, matches, EmptyPipe::PassOver)?,
    };

    let mut last_heading = String::new();
    for query in queries {
        let start = Instant::now();
        let puzzle = day.load(&query)?;
        let parsing = start.elapsed();
        let heading = heading(day, &query.input, &puzzle);
        // A large input's bytes need not stay in memory while it is solved.
        drop(query);

        for &question in &puzzle.questions {
            let solved = Solved::of(day, &puzzle, question, parsing)?;
            let text = match format {
                Format::Json => solved.as_json(&origin).to_string(),
                Format::Bare => bare_answer(&solved)?,
                Format::ForPeople if heading == last_heading => solved.for_people(None),
                Format::ForPeople => format!("{heading}\n{}", solved.for_people(None)),
            };
            say(&(text + "\n"))?;
            last_heading.clone_from(&heading);
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn bare_answer(solved: &Solved) -> Result<String> {
    let Some(answer) = &solved.answer else {
        bail!("part {} is unsolved", solved.question.part);
    };
    Ok(printable_lines(&answer.value))
}

/// Names the input and its size. The size exposes a paste that lost its line breaks, which would
/// otherwise pass as a valid grid of one row.
fn heading(day: &AnyDay, input: &Input, puzzle: &Loaded) -> String {
    let size = match puzzle.grid_size() {
        Some(size) => size.to_string(),
        None => {
            let lines = parse::decode(&input.bytes).trim_end().lines().count();
            counted(lines as u64, "line")
        }
    };
    format!("{}, on {} ({size})", day.name, input.name)
}
