//! Where an input comes from, and reading it from there.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use common::parse::MAX_BYTES;
use engine::Input;

use crate::output::printable;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    File(PathBuf),
    Stdin,
    Example,
}

impl Origin {
    /// Reads the file or standard input. `Example` reads as empty, since the day holds its bytes.
    pub fn read(&self) -> Result<Input> {
        let complaint = || format!("cannot read {self}");
        let source: Box<dyn Read> = match self {
            Self::File(path) => Box::new(File::open(path).with_context(complaint)?),
            Self::Stdin => Box::new(io::stdin()),
            Self::Example => Box::new(io::empty()),
        };
        let mut bytes = Vec::new();
        source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).with_context(complaint)?;
        ensure!(bytes.len() <= MAX_BYTES, "{self}: the input passes the limit of 64 MiB");
        Ok(Input::new(self.to_string(), bytes))
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => f.write_str(&printable(path.display())),
            Self::Stdin => f.write_str("standard input"),
            Self::Example => f.write_str("the built-in example"),
        }
    }
}
