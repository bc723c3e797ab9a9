//! The rows of the report, as JSON and as a table.

use std::io;
use std::path::PathBuf;

use itertools::{Itertools, chain};
use serde_json::{Value, json};

use crate::binary::{Reply, lines};
use crate::files::name_of;
use crate::inputs::{answers_path, is_example};
use crate::table::{self, or_dash};
use crate::workspace::DayCrate;

const HEADINGS: [&str; 7] = ["day", "input", ">part", ">steps", ">answer", ">time", "result"];

/// A longer answer is printed under its row, as an answer of several lines is.
const WIDEST_ANSWER: usize = 40;

pub struct Row<'a> {
    pub day: &'a DayCrate,
    /// `None` for an example in the day's code, and in a row about the whole day.
    pub input: Option<PathBuf>,
    pub reply: Reply,
}

impl Row<'_> {
    fn status(&self) -> &'static str {
        match &self.reply {
            Reply { error: Some(_), .. } => "FAILED",
            reply if reply.is_fault() => "WRONG",
            Reply { answer: None, .. } => "unsolved",
            Reply { expected: None, .. } => "unchecked",
            _ => "right",
        }
    }

    /// The file that holds the expected answer, as a path from the workspace's root.
    fn expected_in(&self) -> String {
        match &self.input {
            Some(input) => format!("inputs/{}/{}", self.day.name, name_of(&answers_path(input))),
            None => format!("crates/{}/src/lib.rs", self.day.package),
        }
    }

    pub fn json(&self) -> Value {
        json!({
            "puzzle": self.day.name,
            "input": self.input.as_deref().map(name_of),
            "example": self.reply.example,
            "options": self.reply.options,
            "part": self.reply.part,
            "steps": self.reply.steps,
            "answer": self.reply.answer,
            "expected": self.reply.expected,
            "status": self.status().to_lowercase(),
            "seconds": self.reply.seconds,
            "message": self.reply.error,
        })
    }

    /// The cells under [`HEADINGS`], followed by any lines to print under them.
    fn cells(&self) -> Vec<String> {
        let Reply { example, options, part, steps, answer, seconds, .. } = &self.reply;
        let mut below = Vec::new();
        // An answer that is too large for its cell goes under the row, after any `heading`.
        let mut cell = |answer: &String, heading: Option<&str>| {
            if !answer.trim_end().contains('\n') && answer.chars().count() <= WIDEST_ANSWER {
                return answer.trim_end().to_owned();
            }
            below.extend(chain(heading, lines(answer)).map(String::from));
            "below".into()
        };
        let answer = or_dash(answer.as_ref().map(|answer| cell(answer, None)));
        let note = match (&self.reply.error, &self.reply.expected) {
            (Some(error), _) => error.lines().next().map(String::from),
            (None, Some(expected)) if self.reply.is_fault() => {
                let expected = cell(expected, Some("expected:"));
                Some(format!("expected {expected}, from {}", self.expected_in()))
            }
            _ => None,
        };
        let result = chain([self.status().into()], note).join(": ");

        let example = example.map(|number| format!("example {number}"));
        let input = or_dash(self.input.as_deref().map(name_of).or(example));
        let options = (options.iter().flatten())
            .map(|(name, value)| format!("{name}={}", value.as_str().unwrap_or_default()));
        let (day, input) = (self.day.name.clone(), chain([input], options).join(" "));
        let time = or_dash(seconds.map(table::time));
        chain([day, input, or_dash(*part), or_dash(*steps), answer, time, result], below).collect()
    }
}

/// Prints `rows`. If they are from several days, adds a total time for each input's file name.
pub fn print_table(rows: &[Row]) -> io::Result<()> {
    let has_totals = !rows.iter().map(|row| &row.day.name).all_equal();
    // A part's first row is at its own step count. Any later ones are at extra counts.
    let timed = rows.iter().unique_by(|row| (&row.input, row.reply.part)).filter_map(|row| {
        let input = row.input.as_ref().filter(|input| has_totals && !is_example(input))?;
        Some((name_of(input), row.reply.seconds?))
    });
    let totals = timed.into_group_map().into_iter().map(|(input, times)| {
        let time = table::time(times.iter().sum());
        ["total", &input, "", "", "", &time, ""].map(String::from).to_vec()
    });
    table::print(&HEADINGS, chain(rows.iter().map(Row::cells), totals.sorted()))
}
