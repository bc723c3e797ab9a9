//! What an answers file holds. `docs/answers.md` describes it for users.
//!
//! Unknown keys are refused, because a misspelt one would leave an answer unchecked.

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, Error, Visitor};
use toml::{Spanned, Value};

use crate::binary::Reply;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Contents {
    #[serde(default)]
    pub answers: Vec<Recorded>,
    #[serde(default)]
    pub rejected: Vec<Rejected>,
}

/// One `[[answers]]` table. The values that we may replace know their places in the file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an entry under [[answers]]")]
pub struct Recorded {
    pub part: u64,
    /// `None` for the part's own count.
    pub steps: Option<u64>,
    pub(super) answer: Spanned<AnswerText>,
    /// Any value that [`Source`] does not name is a note for people.
    pub(super) source: Option<Spanned<Value>>,
    /// What was sent to the site, if the answer is a picture.
    pub(super) letters: Option<Spanned<String>>,
}

impl Recorded {
    pub fn answer(&self) -> &str {
        &self.answer.get_ref().0
    }

    pub fn source(&self) -> Option<Source> {
        let name = self.source.as_ref()?.get_ref().as_str()?;
        [Source::Computed, Source::Accepted].into_iter().find(|source| source.name() == name)
    }

    /// Whether this is the answer to a `reply` that was given at the part's own step count.
    pub fn is_for(&self, reply: &Reply) -> bool {
        Some(self.part) == reply.part && (self.steps.is_none() || self.steps == reply.steps)
    }
}

/// The sources that a task writes.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// The day gave this answer once. Nobody has confirmed it.
    Computed,
    /// The site gave a star for it.
    Accepted,
}

impl Source {
    pub fn name(self) -> &'static str {
        match self {
            Self::Computed => "computed",
            Self::Accepted => "accepted",
        }
    }
}

/// One `[[rejected]]` table: a guess that the site called wrong.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an entry under [[rejected]]")]
pub struct Rejected {
    pub part: u64,
    pub(super) answer: AnswerText,
    pub hint: Option<Hint>,
}

#[derive(Clone, Copy, Deserialize)]
pub enum Hint {
    #[serde(rename = "too high")]
    TooHigh,
    #[serde(rename = "too low")]
    TooLow,
}

impl Hint {
    /// The words of the site, and of the file.
    pub fn name(self) -> &'static str {
        match self {
            Self::TooHigh => "too high",
            Self::TooLow => "too low",
        }
    }
}

/// An answer, which a file may give as a string or as a whole number of up to 128 bits.
#[derive(Clone)]
pub(super) struct AnswerText(pub String);

impl<'de> Deserialize<'de> for AnswerText {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(StringOrNumber).map(Self)
    }
}

/// serde's untagged enums would do this, but only up to 64 bits.
struct StringOrNumber;

impl Visitor<'_> for StringOrNumber {
    type Value = String;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a string or a whole number")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<String, E> {
        Ok(text.to_owned())
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<String, E> {
        Ok(number.to_string())
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<String, E> {
        Ok(number.to_string())
    }

    fn visit_i128<E: Error>(self, number: i128) -> Result<String, E> {
        Ok(number.to_string())
    }
}
