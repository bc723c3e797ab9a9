use std::fmt::{self, Display};

use anyhow::Result;

/// A part's answer. It is text, because answers are not always numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// What the user submits.
    pub value: String,
    /// Further facts to print beside it, each with a name, such as the entry that beam's part 2 chose.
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

/// What [`part_1`](crate::Puzzle::part_1) or `part_2` returns until it is written.
pub fn unsolved() -> Result<u8> {
    Err(Unsolved.into())
}

/// The error in [`unsolved`], which the default [`solve`](crate::Puzzle::solve) turns into `None`.
#[derive(Debug)]
pub(super) struct Unsolved;

impl Display for Unsolved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("this part is not written yet")
    }
}

impl std::error::Error for Unsolved {}
