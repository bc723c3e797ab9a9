//! The default command: the answers, for people, for shells or as JSON.

use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Context, Result};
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

pub fn run(day: &AnyDay, matches: &ArgMatches) -> Result<ExitCode> {
    let json = matches.get_flag("json");
    let is_bare = matches.contains_id("part") && !json;
    let Request { origin, queries } = if is_bare {
        Request::announced(day, matches)?
    } else {
        Request::read(day, matches, if json { EmptyPipe::Refuse } else { EmptyPipe::PassOver })?
    };

    let mut last_heading = String::new();
    for query in queries {
        let start = Instant::now();
        let (puzzle, parsing) = (day.load(&query)?, start.elapsed());
        let heading = heading(day, &query.input, &puzzle);
        // A large input's bytes need not stay in memory while it is solved.
        drop(query);

        for &question in &puzzle.questions {
            let solved = Solved::of(day, &puzzle, question, parsing)?;
            let line = if json {
                solved.as_json(&origin).to_string()
            } else if is_bare {
                let unsolved = || format!("part {} is unsolved", question.part);
                printable_lines(&solved.answer.with_context(unsolved)?.value)
            } else if heading == std::mem::replace(&mut last_heading, heading.clone()) {
                solved.for_people(None)
            } else {
                format!("{heading}\n{}", solved.for_people(None))
            };
            say(&(line + "\n"))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Names the input and its size. The size exposes a paste that lost its line breaks, which would
/// otherwise pass as a valid grid of one row.
fn heading(day: &AnyDay, input: &Input, puzzle: &Loaded) -> String {
    let lines = || counted(parse::decode(&input.bytes).trim_end().lines().count() as u64, "line");
    let size = puzzle.grid_size().map_or_else(lines, |size| size.to_string());
    format!("{}, on {} ({size})", day.name, input.name)
}
