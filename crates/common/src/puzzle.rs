use std::fmt::Display;

use anyhow::Result;

use crate::Progress;

/// A parsed input that can answer its puzzle. This is all that a day needs.
pub trait Puzzle: Sized {
    /// The name in `day-NAME` and `inputs/NAME`.
    const NAME: &str;
    /// One line for `--help`.
    const ABOUT: &str;
    /// The input to use when the user has none. It is bytes, to be decoded like any other file.
    const EXAMPLE: &[u8];
    /// Part 1, part 2 and so on.
    const PARTS: &[Part];

    /// Reads an input, and solves nothing yet. An error that is a
    /// [`ParseError`](crate::ParseError) is shown with its line and a caret.
    fn parse(text: &str) -> Result<Self>;

    /// Answers `question`, or gives `None` for a part that is not written yet.
    fn solve(&self, question: Question, progress: &Progress) -> Result<Option<Answer>>;
}

/// What one part of a puzzle asks for.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    /// What the answer counts, such as `"energized tiles"`.
    pub counts: &'static str,
    /// The steps after which it is asked, or `None` if it takes no step count.
    pub steps: Option<u64>,
    /// The steps after which the statement answers it for the example.
    pub example_steps: Option<u64>,
}

impl Part {
    /// A part that takes no step count.
    pub const fn counting(counts: &'static str) -> Self {
        Self { counts, steps: None, example_steps: None }
    }

    /// The same part, asked after `steps` steps.
    #[must_use]
    pub const fn after(self, steps: u64) -> Self {
        Self { steps: Some(steps), example_steps: Some(steps), ..self }
    }

    /// The same part, whose example runs for only `steps` steps.
    #[must_use]
    pub const fn example_after(self, steps: u64) -> Self {
        Self { example_steps: Some(steps), ..self }
    }
}

/// Which part to answer, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    /// The part's number, from 1.
    pub part: usize,
    /// The step count, or `None` for the part's own.
    pub steps: Option<u64>,
}

impl Question {
    /// `part`, as the puzzle asks it.
    pub const fn part(part: usize) -> Self {
        Self { part, steps: None }
    }

    /// The same part, after `steps` steps.
    #[must_use]
    pub const fn after(self, steps: u64) -> Self {
        Self { steps: Some(steps), ..self }
    }
}

/// A part's answer. It is text, because answers are not always numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// What the user submits.
    pub value: String,
    /// Named facts to report beside it.
    pub details: Vec<(&'static str, String)>,
}

impl Answer {
    /// An answer with no details.
    pub fn new(value: impl Display) -> Self {
        Self { value: value.to_string(), details: Vec::new() }
    }

    /// The same answer with one more detail.
    #[must_use]
    pub fn with(mut self, name: &'static str, detail: impl Display) -> Self {
        self.details.push((name, detail.to_string()));
        self
    }
}
