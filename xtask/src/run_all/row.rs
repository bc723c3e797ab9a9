//! One line of the report.

use std::collections::BTreeMap;
use std::path::Path;

use itertools::{Itertools, chain};
use serde::Serialize;

use crate::binary::{ExampleReply, Reply};
use crate::files::name_of;
use crate::table::{self, Entry, or_dash};
use crate::workspace::DayCrate;

/// A longer answer goes under its row, as a picture does.
const WIDEST_ANSWER: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Right,
    Wrong,
    Unchecked,
    Unsolved,
    Failed,
}

#[derive(Serialize)]
pub struct Row {
    pub puzzle: String,
    input: Option<String>,
    example: Option<u32>,
    options: Option<BTreeMap<String, String>>,
    part: Option<u32>,
    steps: Option<u64>,
    answer: Option<String>,
    expected: Option<String>,
    status: Status,
    seconds: Option<f64>,
    message: Option<String>,
}

impl Row {
    pub const HEADINGS: [&str; 7] =
        ["day", "input", ">part", ">steps", ">answer", ">time", "result"];

    /// A row with no answer, about a whole day or file.
    pub fn about(
        day: &DayCrate,
        input: Option<&Path>,
        status: Status,
        message: impl Into<String>,
    ) -> Self {
        Self {
            puzzle: day.name.clone(),
            input: input.map(name_of),
            example: None,
            options: None,
            part: None,
            steps: None,
            answer: None,
            expected: None,
            status,
            seconds: None,
            message: Some(message.into()),
        }
    }

    pub fn comparing(
        day: &DayCrate,
        input: Option<&Path>,
        reply: &Reply,
        expected: Option<&str>,
    ) -> Self {
        let status = match (&reply.answer, expected) {
            (None, _) => Status::Unsolved,
            (Some(_), None) => Status::Unchecked,
            (Some(answer), Some(expected)) if look_alike(answer, expected) => Status::Right,
            _ => Status::Wrong,
        };
        Self {
            part: Some(reply.part),
            steps: reply.steps,
            answer: reply.answer.clone(),
            expected: expected.map(String::from),
            seconds: reply.answer.as_ref().map(|_| reply.seconds),
            message: None,
            ..Self::about(day, input, status, "")
        }
    }

    pub fn of_example(day: &DayCrate, file: Option<&Path>, example: &ExampleReply) -> Self {
        let row = Self::comparing(day, file, &example.reply, example.expected.as_deref());
        Self {
            example: Some(example.number),
            options: Some(example.options.clone()),
            status: if example.error.is_some() { Status::Failed } else { row.status },
            message: example.error.clone(),
            ..row
        }
    }

    pub fn is_fault(&self) -> bool {
        matches!(self.status, Status::Wrong | Status::Failed)
    }

    pub fn entry(&self) -> Entry<7> {
        let mut below = Vec::new();
        let answer = match &self.answer {
            Some(answer) if !fits_a_cell(answer) => {
                below.extend(visible_lines(answer).map(String::from));
                "below".into()
            }
            answer => or_dash(answer.as_deref().map(str::trim_end)),
        };

        let status = format!("{:?}", self.status);
        let status = if self.is_fault() { status.to_uppercase() } else { status.to_lowercase() };
        let result = match (&self.message, self.expected.as_ref().filter(|_| self.is_fault())) {
            (Some(message), _) => {
                format!("{status}: {}", message.lines().next().unwrap_or_default())
            }
            (_, Some(expected)) if fits_a_cell(expected) => {
                format!("{status}: expected {}", expected.trim_end())
            }
            (_, Some(expected)) => {
                below.extend(chain(["expected:"], visible_lines(expected)).map(String::from));
                status
            }
            _ => status,
        };

        let name = self.input.clone().or(self.example.map(|number| format!("example {number}")));
        let options = self.options.iter().flatten().map(|(name, value)| format!("{name}={value}"));
        let cells = [
            self.puzzle.clone(),
            chain([or_dash(name)], options).join(" "),
            or_dash(self.part),
            or_dash(self.steps),
            answer,
            or_dash(self.seconds.map(table::time)),
            result,
        ];
        Entry { cells, below }
    }
}

fn fits_a_cell(answer: &str) -> bool {
    !answer.trim_end().contains('\n') && answer.chars().count() <= WIDEST_ANSWER
}

/// Whether two texts differ only in what editors change unasked.
pub fn look_alike(a: &str, b: &str) -> bool {
    visible_lines(a).eq(visible_lines(b))
}

/// The lines of `text`, without the spaces at their ends or the blank lines around them.
fn visible_lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_end().lines().map(str::trim_end).skip_while(|line| line.is_empty())
}
