//! An answer and its time, as a line for people or as JSON.

use std::time::{Duration, Instant};

use anyhow::Result;
use common::{Answer, Question};
use engine::{AnyDay, Loaded};
use serde_json::{Value, json};

use crate::input::Origin;
use crate::output::{counted, printable, printable_lines, progress};

pub struct Solved<'a> {
    pub day: &'a AnyDay,
    pub question: Question,
    /// `None` if the part is unsolved.
    pub answer: Option<Answer>,
    /// The time to parse and to solve.
    pub time: Duration,
}

impl<'a> Solved<'a> {
    /// Solves `question`, with a progress bar if that takes long. `parsing` is added to the time.
    pub fn of(
        day: &'a AnyDay,
        puzzle: &Loaded,
        question: Question,
        parsing: Duration,
    ) -> Result<Self> {
        progress::watch(&format!("part {}", question.part), |progress| {
            let start = Instant::now();
            let answer = puzzle.solve(question, progress)?;
            Ok(Self { day, question, answer, time: parsing + start.elapsed() })
        })
    }

    /// `part 1: 46  (energized tiles; 22.3µs)`, and then any `verdict`. An answer of several lines
    /// is a picture, so it goes below that.
    pub fn for_people(&self, verdict: Option<&str>) -> String {
        let part = self.question.part;
        let Some(answer) = &self.answer else {
            return format!("part {part}: unsolved");
        };
        let notes = self.notes(answer).join("; ");
        let verdict = verdict.map(|verdict| format!("  {verdict}")).unwrap_or_default();
        let value = printable_lines(&answer.value);
        if value.contains('\n') {
            format!("part {part}:  ({notes}){verdict}\n{value}")
        } else {
            format!("part {part}: {value}  ({notes}){verdict}")
        }
    }

    /// What the answer counts and after how many steps, its details, and the time.
    fn notes(&self, answer: &Answer) -> Vec<String> {
        let mut subject = self.day.parts[self.question.part - 1].counts.to_owned();
        if let Some(steps) = self.question.steps {
            subject += &format!(" after {}", counted(steps, "step"));
        }

        let mut notes = Vec::new();
        if !subject.trim().is_empty() {
            notes.push(subject.trim().to_owned());
        }
        for (name, detail) in &answer.details {
            notes.push(format!("{name}: {}", printable(detail)));
        }
        notes.push(format!("{:.1?}", self.time));
        notes
    }

    pub fn as_json(&self, origin: &Origin) -> Value {
        let details = self.answer.iter().flat_map(|answer| &answer.details);
        json!({
            "puzzle": self.day.name,
            "input": match origin {
                Origin::File(path) => path.to_string_lossy(),
                Origin::Stdin => "<stdin>".into(),
                Origin::Example => "<example>".into(),
            },
            "part": self.question.part,
            "steps": self.question.steps,
            "answer": self.answer.as_ref().map(|answer| &answer.value),
            "details": Value::from_iter(details.cloned()),
            "seconds": self.time.as_secs_f64(),
        })
    }
}
