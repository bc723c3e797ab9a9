//! One row of the report, as JSON and as an entry of the table.

use std::path::{Path, PathBuf};

use itertools::{Itertools, chain};
use serde_json::{Value, json};

use crate::binary::{Reply, lines};
use crate::files::name_of;
use crate::inputs::answers_path;
use crate::table::{self, Entry, or_dash};
use crate::workspace::DayCrate;

pub const HEADINGS: [&str; 7] = ["day", "input", ">part", ">steps", ">answer", ">time", "result"];

/// A longer answer is printed under its row, as an answer of several lines is.
const WIDEST_ANSWER: usize = 40;

pub struct Row<'a> {
    pub day: &'a DayCrate,
    /// `None` for an example in the day's code, and in a row about the whole day.
    pub input: Option<PathBuf>,
    /// In a row about a whole day or file, this holds only a message, as its `error`.
    pub reply: Reply,
    pub is_fault: bool,
}

impl<'a> Row<'a> {
    pub fn new(day: &'a DayCrate, input: Option<&Path>, reply: Reply) -> Self {
        Self { day, input: input.map(PathBuf::from), is_fault: reply.is_fault(), reply }
    }

    pub fn failed(day: &'a DayCrate, input: Option<&Path>, message: String) -> Self {
        Self::new(day, input, Reply { error: Some(message), ..Reply::default() })
    }

    fn status(&self) -> &'static str {
        match (self.is_fault, &self.reply) {
            (true, Reply { error: Some(_), .. }) => "FAILED",
            (true, _) => "WRONG",
            (false, Reply { answer: None, error: None, .. }) => "unsolved",
            (false, Reply { expected: None, .. }) => "unchecked",
            (false, _) => "right",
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

    pub fn entry(&self) -> Entry<7> {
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
            (None, Some(expected)) if self.is_fault => {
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
        Entry { cells: [day, input, or_dash(*part), or_dash(*steps), answer, time, result], below }
    }
}

/// The table's entry for the time that all the days took on their files called `input`.
pub fn total((input, seconds): (String, f64)) -> Entry<7> {
    ["total", &input, "", "", "", &table::time(seconds), ""].map(String::from).into()
}
