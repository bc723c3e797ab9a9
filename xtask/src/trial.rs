//! Asks a day about its examples and inputs, and sets each reply beside what is recorded.
//!
//! An input is asked every part. An example often suits only one part or one step count. So the day
//! runs the `EXAMPLES` in its own code, and an example file is asked only what its `.toml` records.

use std::path::Path;

use anyhow::Result;

use crate::answers::{Answers, Recorded, Source};
use crate::binary::{Binary, Reply};
use crate::inputs;
use crate::row::{Expected, Row, Status};
use crate::workspace::DayCrate;

/// A way to run a day: [`Binary::ask`] or [`Live::ask`](crate::binary::Live::ask).
pub type Ask<'a> = &'a dyn Fn(&Path, &[String]) -> Vec<Reply>;

pub struct Trial<'a, 'b> {
    pub day: &'a DayCrate,
    pub ask: Ask<'b>,
}

impl<'a> Trial<'a, '_> {
    /// The rows for the examples in the day's code, and then for its example files.
    pub fn examples(&self) -> Result<Vec<Row<'a>>> {
        let mut rows = self.stated_examples();
        for file in inputs::examples(&self.day.inputs)? {
            rows.extend(self.recorded_only(&file));
        }
        Ok(rows)
    }

    /// The rows for the examples in the day's code.
    pub fn stated_examples(&self) -> Vec<Row<'a>> {
        let mut rows = Vec::new();
        for mut reply in (self.ask)(Path::new(Binary::EXAMPLES), &[]) {
            if let (None, Some(error)) = (reply.part, &mut reply.error) {
                error.insert_str(0, "examples: ");
            }
            rows.push(Row::new(self.day, None, reply));
        }
        rows
    }

    /// Asks what the `.toml` of `input` records, and nothing else.
    pub fn recorded_only(&self, input: &Path) -> Vec<Row<'a>> {
        match Answers::of(input) {
            Ok(answers) => {
                answers.recorded().iter().map(|entry| self.entry(input, entry)).collect()
            }
            Err(error) => vec![self.failure(input, error)],
        }
    }

    /// Asks every part at its own step count, and then whatever else has a recorded answer.
    pub fn all_parts(&self, input: &Path) -> Vec<Row<'a>> {
        let answers = match Answers::of(input) {
            Ok(answers) => answers,
            Err(error) => return vec![self.failure(input, error)],
        };
        let mut rows = Vec::new();
        let mut unasked: Vec<&Recorded> = answers.recorded().iter().collect();
        for reply in (self.ask)(input, &[]) {
            unasked.retain(|entry| !(entry.is_for(&reply) && answers.is_disproved(entry)));
            if let Some(index) = unasked.iter().position(|entry| entry.is_for(&reply)) {
                unasked.remove(index);
            }
            rows.push(self.judge(input, reply, &answers));
        }
        // After a failure, asking again would probably repeat it, or wait for another timeout.
        if rows.iter().any(|row| row.status() == Status::Failed) {
            return rows;
        }
        for entry in unasked {
            rows.push(self.entry(input, entry));
        }
        rows
    }

    /// Asks one part at its own step count.
    pub fn part(&self, input: &Path, part: u64) -> Row<'a> {
        match Answers::of(input) {
            Ok(answers) => self.judge(input, self.ask_one(input, part, None), &answers),
            Err(error) => self.failure(input, error),
        }
    }

    pub fn failure(&self, input: &Path, error: anyhow::Error) -> Row<'a> {
        Row::new(self.day, Some(input.to_owned()), Reply::failed(error))
    }

    fn entry(&self, input: &Path, entry: &Recorded) -> Row<'a> {
        let reply = self.ask_one(input, entry.part, entry.steps);
        let mut row = Row::new(self.day, Some(input.to_owned()), reply);
        row.expected = Some(Expected::from(entry));
        row
    }

    fn ask_one(&self, input: &Path, part: u64, steps: Option<u64>) -> Reply {
        let mut flags = vec![format!("--part={part}")];
        if let Some(steps) = steps {
            flags.push(format!("--steps={steps}"));
        }
        // If the day answers and then crashes, the last reply is the crash.
        let mut reply = (self.ask)(input, &flags).pop().expect("a day always gives a reply");
        reply.part = Some(part);
        reply
    }

    /// The row for a `reply` that was given at the part's own step count.
    fn judge(&self, input: &Path, reply: Reply, answers: &Answers) -> Row<'a> {
        let mut row = Row::new(self.day, Some(input.to_owned()), reply);
        row.expected = answers.expected_for(&row.reply).map(Expected::from);
        // Beside an accepted answer, the old guesses say nothing more.
        if let Some(Expected { source: Some(Source::Accepted), .. }) = row.expected {
            return row;
        }
        if let (Some(part), Some(answer)) = (row.reply.part, &row.reply.answer) {
            row.rejection = answers.rejection_of(part, answer).cloned();
        }
        row
    }
}

/// The first of `examples` that is a reason to distrust the day's answer to `part`.
pub fn failing_example<'a, 'b>(examples: &'a [Row<'b>], part: u64) -> Option<&'a Row<'b>> {
    examples.iter().find(|example| {
        let is_unanswered = example.status() == Status::Unsolved && example.expected.is_some();
        example.is_about(part) && (example.is_fault() || is_unanswered)
    })
}
