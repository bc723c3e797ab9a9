//! The rows of the report, as JSON and as a table.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};

use itertools::Itertools;
use serde_json::json;

use crate::files::name_of;
use crate::inputs::is_example;
use crate::row::{Row, Wording};
use crate::table::{self, or_dash};

const HEADINGS: [&str; 7] = ["day", "input", ">part", ">steps", ">answer", ">time", "result"];

pub fn print_json(rows: &[Row]) -> io::Result<()> {
    for row in rows {
        let object = json!({
            "puzzle": row.day.name,
            "input": row.input.as_deref().map(name_of),
            "example": row.reply.example,
            "options": row.reply.options,
            "part": row.reply.part,
            "steps": row.reply.steps,
            "answer": row.reply.answer,
            "expected": row.expected.as_ref().map(|expected| &expected.answer),
            "status": row.status().name().to_lowercase(),
            "seconds": row.reply.seconds,
            "message": row.message(),
        });
        writeln!(io::stdout(), "{object}")?;
    }
    Ok(())
}

/// Prints `rows`. If they are from several days, adds a total time for each input's file name.
pub fn print_table(rows: &[Row]) -> io::Result<()> {
    let mut lines = rows.iter().map(cells).collect_vec();
    let has_several_days = !rows.iter().map(|row| &row.day.name).all_equal();
    if has_several_days {
        for (input, seconds) in total_times(rows) {
            let total = ["total", &input, "", "", "", &table::time(seconds), ""];
            lines.push(total.map(String::from).to_vec());
        }
    }
    table::print(&HEADINGS, lines)
}

/// The cells under [`HEADINGS`], followed by any lines to print under them.
fn cells(row: &Row) -> Vec<String> {
    let Wording { answer, result, below } = row.wording();
    let mut cells = vec![
        row.day.name.clone(),
        or_dash(row.subject()),
        or_dash(row.reply.part),
        or_dash(row.reply.steps),
        or_dash(answer),
        or_dash(row.reply.seconds.map(table::time)),
        result,
    ];
    cells.extend(below);
    cells
}

/// The seconds that all days took together, for each file name that is not an example's.
fn total_times(rows: &[Row]) -> BTreeMap<String, f64> {
    let mut totals = BTreeMap::new();
    let mut seen = HashSet::new();
    for row in rows {
        let Some(input) = &row.input else { continue };
        // A part's first row is at its own step count. Any later ones are at extra counts.
        let is_first = seen.insert((input, row.reply.part));
        if is_example(input) || !is_first {
            continue;
        }
        if let Some(seconds) = row.reply.seconds {
            *totals.entry(name_of(input)).or_default() += seconds;
        }
    }
    totals
}
