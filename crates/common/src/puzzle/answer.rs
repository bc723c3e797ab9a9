use std::fmt::{self, Display};

use anyhow::Result;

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

/// The error by which the default `part_1` and `part_2` tell `solve` that they are not written.
#[derive(Debug)]
pub(super) struct Unsolved;

impl Unsolved {
    pub fn as_none(answer: Result<Answer>) -> Result<Option<Answer>> {
        match answer {
            Err(error) if error.is::<Self>() => Ok(None),
            answer => answer.map(Some),
        }
    }
}

impl Display for Unsolved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("this part is not written yet")
    }
}

impl std::error::Error for Unsolved {}
