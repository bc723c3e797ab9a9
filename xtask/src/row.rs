//! A day's reply, judged against what is known of its answer.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::builder::styling::{AnsiColor, Style};

use crate::answers::{Recorded, Rejected, Source};
use crate::binary::Reply;
use crate::files::name_of;
use crate::inputs::answers_path;
use crate::table;
use crate::text::{answer_lines, is_same_answer, printable};
use crate::workspace::DayCrate;

/// A longer answer is printed under its row, as an answer of several lines is.
const WIDEST_ANSWER: usize = 40;

pub struct Row<'a> {
    pub day: &'a DayCrate,
    /// `None` for an example in the day's code, and in a row about the whole day.
    pub input: Option<PathBuf>,
    pub reply: Reply,
    pub expected: Option<Expected>,
    /// A rejected guess that rules this answer out.
    pub rejection: Option<Rejected>,
}

pub struct Expected {
    pub answer: String,
    /// `None` if a person wrote it, in the day's code or in a `.toml`.
    pub source: Option<Source>,
}

impl From<&Recorded> for Expected {
    fn from(entry: &Recorded) -> Self {
        Self { answer: entry.answer().to_owned(), source: entry.source() }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Right,
    Wrong,
    Unchecked,
    Unsolved,
    Failed,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Wrong => "WRONG",
            Self::Unchecked => "unchecked",
            Self::Unsolved => "unsolved",
            Self::Failed => "FAILED",
        }
    }

    fn style(self) -> Style {
        match self {
            Self::Right => AnsiColor::Green.on_default(),
            Self::Wrong | Self::Failed => AnsiColor::Red.on_default(),
            Self::Unchecked | Self::Unsolved => Style::new(),
        }
    }
}

/// A row in words. An answer that is too large for the row is called "below".
pub struct Wording {
    /// `None` if there is no answer.
    pub answer: Option<String>,
    /// The status, and the reason for a bad one.
    pub result: String,
    /// The lines to print under the row.
    pub below: Vec<String>,
}

impl<'a> Row<'a> {
    /// A row that expects only what the day's code states.
    pub fn new(day: &'a DayCrate, input: Option<PathBuf>, reply: Reply) -> Self {
        let expected = reply.expected.clone().map(|answer| Expected { answer, source: None });
        Self { day, input, reply, expected, rejection: None }
    }

    pub fn status(&self) -> Status {
        if self.reply.error.is_some() {
            return Status::Failed;
        }
        let Some(answer) = &self.reply.answer else { return Status::Unsolved };
        if self.rejection.is_some() {
            return Status::Wrong;
        }
        match &self.expected {
            None => Status::Unchecked,
            Some(expected) if is_same_answer(answer, &expected.answer) => Status::Right,
            Some(_) => Status::Wrong,
        }
    }

    pub fn is_fault(&self) -> bool {
        matches!(self.status(), Status::Wrong | Status::Failed)
    }

    /// A failure that belongs to no one part, such as a crash, may have hidden the row of any part,
    /// so it is about them all.
    pub fn is_about(&self, part: u64) -> bool {
        self.reply.part.is_none_or(|its_part| its_part == part)
    }

    /// The file's name, or the example's number and settings.
    pub fn subject(&self) -> Option<String> {
        if let Some(input) = &self.input {
            return Some(name_of(input));
        }
        let mut subject = format!("example {}", self.reply.example?);
        for (name, value) in self.reply.options.iter().flatten() {
            subject += &format!(" {name}={value}");
        }
        Some(subject)
    }

    /// Why the row is bad, if the expected answer alone does not show that.
    pub fn message(&self) -> Option<String> {
        self.reply.error.clone().or(self.rejection_reason()).or(self.advice_to_replace())
    }

    pub fn wording(&self) -> Wording {
        let mut below = Vec::new();
        let mut answer = None;
        if let Some(given) = &self.reply.answer {
            answer = Some(in_row(given));
            if is_too_large(given) {
                below.extend(answer_lines(given).into_iter().map(String::from));
            }
        }

        let mut result = self.status().name().to_owned();
        if let Some(error) = &self.reply.error {
            result += &format!(": {}", error.lines().next().unwrap_or_default());
        } else if let Some(reason) = self.rejection_reason() {
            result += &format!(": {reason}");
        } else if let Some(expected) = self.missed() {
            let file = self.expected_in();
            result += &format!(": expected {}, from {file}", in_row(&expected.answer));
            if is_too_large(&expected.answer) {
                below.push("expected:".to_owned());
                below.extend(answer_lines(&expected.answer).into_iter().map(String::from));
            }
            below.extend(self.advice_to_replace());
        }
        Wording { answer, result, below }
    }

    /// Prints the row by itself, as in `example 1, part 1: 41  (22.3µs)  right`.
    pub fn print(&self) -> io::Result<()> {
        let Wording { answer, result, below } = self.wording();
        let mut line = self.subject().unwrap_or(self.day.name.clone());
        if let Some(part) = self.reply.part {
            line += &format!(", part {part}");
        }
        line += ": ";
        if let (Some(answer), Some(seconds)) = (answer, self.reply.seconds) {
            line += &format!("{answer}  (");
            for (name, detail) in &self.reply.details {
                line += &format!("{name}: {detail}; ");
            }
            line += &format!("{})  ", table::time(seconds));
        }

        let style = self.status().style();
        let mut stdout = anstream::stdout();
        writeln!(stdout, "{}{style}{}{style:#}", printable(line), printable(result))?;
        for line in below {
            writeln!(stdout, "    {}", printable(line))?;
        }
        Ok(())
    }

    /// The expected answer, if that is what makes the row wrong.
    fn missed(&self) -> Option<&Expected> {
        let is_missed = self.status() == Status::Wrong && self.rejection.is_none();
        self.expected.as_ref().filter(|_| is_missed)
    }

    fn rejection_reason(&self) -> Option<String> {
        let answer = self.reply.answer.as_ref()?;
        Some(self.rejection.as_ref()?.reason_against(answer))
    }

    fn advice_to_replace(&self) -> Option<String> {
        if self.missed()?.source != Some(Source::Computed) {
            return None;
        }
        Some(format!(
            "The expected answer was only computed. To replace it, delete its entry and run \
             `cargo xtask run-all {} --record`.",
            self.day.name
        ))
    }

    /// The file that holds the expected answer, as a path from the workspace's root.
    fn expected_in(&self) -> String {
        match &self.input {
            Some(input) => format!("inputs/{}/{}", self.day.name, name_of(&answers_path(input))),
            None => format!("crates/{}/src/lib.rs", self.day.package),
        }
    }
}

fn is_too_large(answer: &str) -> bool {
    answer.trim_end().contains('\n') || answer.chars().count() > WIDEST_ANSWER
}

fn in_row(answer: &str) -> String {
    if is_too_large(answer) { "below".to_owned() } else { answer.trim_end().to_owned() }
}
