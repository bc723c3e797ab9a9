use std::fmt::{self, Display};

/// A part's answer. It is text, because answers are not always numbers.
///
/// It prints as its value, so it also serves where two branches give answers of different types:
///
/// ```
/// use common::prelude::*;
///
/// fn answer(lamps: &Grid<bool>, part: usize) -> impl Display {
///     if part == 1 { Answer::new(lamps.find_all(true).count()) } else { Answer::new(lamps) }
/// }
///
/// let lamps = "#.\n##".parse()?;
/// assert_eq!(answer(&lamps, 1).to_string(), "3");
/// assert_eq!(answer(&lamps, 2).to_string(), "#.\n##\n");
/// # anyhow::Ok(())
/// ```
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

    /// The same answer with one more detail. Of a day's methods, only
    /// [`Puzzle::solve`](crate::Puzzle::solve) can return details: the others' answers are taken as
    /// they print.
    #[must_use]
    pub fn with(mut self, name: &'static str, detail: impl Display) -> Self {
        self.details.push((name, detail.to_string()));
        self
    }
}

impl Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(f)
    }
}
