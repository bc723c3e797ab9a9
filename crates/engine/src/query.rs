//! What a user asks of a day, and the errors for a bad option or a bad input.

use std::fmt;
use std::sync::Arc;

use common::{Example, ParseError};

/// A puzzle input, before it is decoded. Clones share the bytes.
#[derive(Clone, Debug)]
pub struct Input {
    /// What messages call it, such as its path.
    pub name: String,
    /// Its contents, as they were saved.
    pub bytes: Arc<Vec<u8>>,
    /// Set if this is an example's text. The example supplies a default part, steps and settings.
    pub example: Option<Example>,
}

impl Input {
    /// An input that is not one of the day's examples.
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: Arc::new(bytes.into()), example: None }
    }

    /// The part that this is an example of, if it is an example.
    pub fn example_part(&self) -> Option<usize> {
        self.example.map(|example| example.question.part)
    }
}

/// An input, and what the user asks of it. [`AnyDay::load`](crate::AnyDay::load) fills in the rest.
#[derive(Clone, Debug)]
pub struct Query {
    /// The input.
    pub input: Input,
    /// The only part to answer. `None` means every part, or an example's own part.
    pub part: Option<usize>,
    /// The step count. `None` means the example's, or else the part's own.
    pub steps: Option<u64>,
    /// The name and value of each setting that the user gave.
    pub settings: Vec<(String, String)>,
}

impl Query {
    /// A query on `input` with no options: every part, at its own step count.
    pub fn new(input: Input) -> Self {
        Self { input, part: None, steps: None, settings: Vec::new() }
    }

    /// The part that the user or else the example asks about, or `None` for every part.
    pub(crate) fn only_part(&self) -> Option<usize> {
        self.part.or(self.input.example_part())
    }

    /// The step count that the user or else the example gives for `part`.
    pub(crate) fn steps_for(&self, part: usize) -> Option<u64> {
        let example = self.input.example.filter(|example| example.question.part == part);
        self.steps.or(example.and_then(|example| example.question.steps))
    }
}

/// An error in one of a query's options. It prints as `steps cannot apply: …`, so that a front end
/// can put `--` before it.
#[derive(Debug)]
pub struct BadOption {
    /// `part`, `steps`, or the name of a setting.
    pub name: String,
    /// The rest of the sentence.
    pub problem: String,
}

impl BadOption {
    pub(crate) fn new(name: &str, problem: String) -> Self {
        Self { name: name.into(), problem }
    }
}

impl fmt::Display for BadOption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.name, self.problem)
    }
}

impl std::error::Error for BadOption {}

/// An error at a known place in an input. It prints as compilers do: `name:line:column: cause`.
#[derive(Debug)]
pub struct BadInput {
    name: String,
    /// The place and the cause.
    pub error: ParseError,
}

impl fmt::Display for BadInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.name, self.error)
    }
}

impl std::error::Error for BadInput {}

/// Puts the input's `name` before an error from a day's code.
pub(crate) fn blame(name: &str, error: anyhow::Error) -> anyhow::Error {
    match error.downcast::<ParseError>() {
        Ok(error) => BadInput { name: name.into(), error }.into(),
        Err(error) => error.context(name.to_owned()),
    }
}
