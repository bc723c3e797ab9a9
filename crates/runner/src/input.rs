//! Finds the input, reads it, and has the puzzle parse it.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use common::{ParseError, Puzzle};

use crate::output::{note, printable};

const MAX_BYTES: u64 = 64 << 20;

#[derive(clap::Args, Debug)]
pub struct Source {
    /// A file, or - for standard input [default: piped input, else inputs/NAME/input.txt, else the
    /// example]
    #[arg(index = 1, value_name = "INPUT")]
    pub path: Option<PathBuf>,

    /// Use the example from the puzzle's statement
    #[arg(long, conflicts_with = "path")]
    pub example: bool,
}

impl Source {
    pub fn is_named(&self) -> bool {
        self.example || self.path.is_some()
    }

    pub fn read<P: Puzzle>(&self) -> Result<Input> {
        match &self.path {
            Some(path) if path == Path::new("-") => Input::from_stdin(),
            Some(path) => Input::from_file(path),
            None if self.example => Ok(Input::example::<P>()),
            None => Input::found::<P>(),
        }
    }

    /// [`Self::read`], for commands whose results do not name the input.
    pub fn read_aloud<P: Puzzle>(&self) -> Result<Input> {
        let input = self.read::<P>()?;
        if !self.is_named() {
            note(format_args!("input: {}", input.origin));
        }
        Ok(input)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    File(PathBuf),
    Stdin,
    Example,
}

impl std::fmt::Display for Origin {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::File(path) => f.write_str(&printable(path.display())),
            Self::Stdin => f.write_str("standard input"),
            Self::Example => f.write_str("the built-in example"),
        }
    }
}

#[derive(Debug)]
pub struct Input {
    pub origin: Origin,
    pub bytes: Vec<u8>,
}

impl Input {
    pub fn example<P: Puzzle>() -> Self {
        Self { origin: Origin::Example, bytes: P::EXAMPLE.into() }
    }

    fn found<P: Puzzle>() -> Result<Self> {
        if !io::stdin().is_terminal() {
            let piped = Self::from_stdin()?;
            if !piped.bytes.is_empty() {
                return Ok(piped);
            }
        }
        let own = Path::new("inputs").join(P::NAME).join("input.txt");
        let here = std::env::current_dir().unwrap_or_default();
        match here.ancestors().map(|folder| folder.join(&own)).find(|path| path.exists()) {
            Some(path) => Self::from_file(path.strip_prefix(&here).unwrap_or(&path)),
            None => Ok(Self::example::<P>()),
        }
    }

    fn from_stdin() -> Result<Self> {
        Self::from_reader(Origin::Stdin, Ok(io::stdin()))
    }

    fn from_file(path: &Path) -> Result<Self> {
        Self::from_reader(Origin::File(path.into()), File::open(path))
    }

    fn from_reader(origin: Origin, reader: io::Result<impl Read>) -> Result<Self> {
        let mut bytes = Vec::new();
        reader
            .and_then(|reader| reader.take(MAX_BYTES + 1).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {origin}"))?;
        ensure!(bytes.len() as u64 <= MAX_BYTES, "{origin}: the input passes the limit of 64 MiB");
        Ok(Self { origin, bytes })
    }

    /// Parses the text, which has `\n` for every line ending and is otherwise as it was saved.
    pub fn parse<T>(&self, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        let (mut text, ..) = encoding_rs::UTF_8.decode(&self.bytes);
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n").into();
        }
        parse(&text).map_err(|error| match error.downcast_ref::<ParseError>() {
            Some(located) => anyhow!("{}:{located}", self.origin),
            None => error.context(self.origin.to_string()),
        })
    }
}
