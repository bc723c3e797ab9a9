//! Finds the input, reads it, and has the puzzle parse it.

mod flags;
mod source;
pub mod stdin;

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use common::parse::MAX_BYTES;
use common::{Example, ParseError, Puzzle, Question};

pub use flags::{Settings, Styles};
pub use source::{EmptyPipe, Source};

use crate::output::printable;
use crate::usage::usage;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    File(PathBuf),
    Stdin,
    Example(Example),
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => f.write_str(&printable(path.display())),
            Self::Stdin => f.write_str("standard input"),
            Self::Example(_) => f.write_str("the built-in example"),
        }
    }
}

#[derive(Debug)]
pub struct Input {
    pub origin: Origin,
    pub bytes: Vec<u8>,
}

impl Input {
    pub fn example<P: Puzzle>(example: Example) -> Self {
        Self { origin: Origin::Example(example), bytes: example.text::<P>().into() }
    }

    fn from_stdin() -> Result<Self> {
        Self::from_reader(Origin::Stdin, Ok(io::stdin()))
    }

    pub fn from_file(path: &Path) -> Result<Self> {
        Self::from_reader(Origin::File(path.into()), File::open(path))
    }

    fn from_reader(origin: Origin, reader: io::Result<impl Read>) -> Result<Self> {
        let mut bytes = Vec::new();
        reader
            .and_then(|reader| reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {origin}"))?;
        ensure!(bytes.len() <= MAX_BYTES, "{origin}: the input passes the limit of 64 MiB");
        Ok(Self { origin, bytes })
    }

    /// What `--part` and `--steps` ask of this input. An example has defaults of its own.
    pub fn question<P: Puzzle>(&self, part: Option<usize>, steps: Option<u64>) -> Result<Question> {
        let default = match self.origin {
            Origin::Example(example) => example.question,
            Origin::File(_) | Origin::Stdin => Question::part(1),
        };
        let question =
            Question { part: part.unwrap_or(default.part), steps: steps.or(default.steps) };
        question.complete::<P>().map_err(usage)
    }

    /// The puzzle, with the user's `settings`. `part` is the only one that is asked, if there is one.
    pub fn load<P: Puzzle>(&self, settings: &Settings<P>, part: Option<usize>) -> Result<P> {
        let loaded = match self.origin {
            Origin::Example(example) => example.load(),
            Origin::File(_) | Origin::Stdin => P::from_bytes(&self.bytes),
        };
        let mut puzzle = loaded.map_err(|error| self.origin.blame(error))?;
        settings.apply(&mut puzzle, part)?;
        Ok(puzzle)
    }
}

impl Origin {
    /// Names this input in `error`, as compilers do if the error has a place.
    pub fn blame(&self, error: anyhow::Error) -> anyhow::Error {
        match error.downcast_ref::<ParseError>() {
            Some(located) => anyhow!("{self}:{located}"),
            None => error.context(self.to_string()),
        }
    }
}

/// Refuses `--steps` for a part whose solver would not heed it.
pub fn ensure_steps_apply<P: Puzzle>(part: usize, steps: Option<u64>) -> Result<()> {
    let own = Question::part(part).complete::<P>().map_err(usage)?.steps;
    ensure!(
        steps.is_none() || own.is_some(),
        usage(format_args!("--steps cannot apply: part {part} of {} has no step count", P::NAME))
    );
    Ok(())
}
