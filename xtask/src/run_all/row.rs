//! One line of the report.

use std::path::Path;

use serde::Serialize;

use super::answers::Recorded;
use super::day::Reply;
use crate::table;
use crate::workspace::Day;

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

    /// A row with no answer, about a whole day or input.
    pub fn about(
        day: &Day,
        input: Option<&Path>,
        status: Status,
        message: impl Into<String>,
    ) -> Self {
        Self {
            puzzle: day.name.clone(),
            input: input.and_then(Path::file_name).map(|name| name.to_string_lossy().into()),
            part: None,
            steps: None,
            answer: None,
            expected: None,
            status,
            seconds: None,
            message: Some(message.into()),
        }
    }

    pub fn comparing(day: &Day, input: &Path, reply: &Reply, recorded: Option<&Recorded>) -> Self {
        let expected = recorded.map(|recorded| recorded.answer.clone());
        let status = match (&reply.answer, &expected) {
            (None, _) => Status::Unsolved,
            (Some(_), None) => Status::Unchecked,
            (answer, expected) if answer == expected => Status::Right,
            _ => Status::Wrong,
        };
        Self {
            part: Some(reply.part),
            steps: reply.steps,
            answer: reply.answer.clone(),
            expected,
            seconds: reply.answer.as_ref().map(|_| reply.seconds),
            message: None,
            ..Self::about(day, Some(input), status, "")
        }
    }

    pub fn is_fault(&self) -> bool {
        matches!(self.status, Status::Wrong | Status::Failed)
    }

    pub fn cells(&self) -> [String; 7] {
        fn or_dash(cell: Option<impl ToString>) -> String {
            cell.map_or("-".into(), |cell| cell.to_string())
        }
        let status = format!("{:?}", self.status);
        let status = if self.is_fault() { status.to_uppercase() } else { status.to_lowercase() };
        let result = match (&self.message, &self.expected) {
            (Some(message), _) => {
                format!("{status}: {}", message.lines().next().unwrap_or_default())
            }
            (_, Some(expected)) if self.is_fault() => format!("{status}: expected {expected}"),
            _ => status,
        };
        [
            self.puzzle.clone(),
            or_dash(self.input.as_ref()),
            or_dash(self.part),
            or_dash(self.steps),
            or_dash(self.answer.as_ref()),
            or_dash(self.seconds.map(table::time)),
            result,
        ]
    }
}
