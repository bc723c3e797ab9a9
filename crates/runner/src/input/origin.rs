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
    /// Reads the file or standard input. An example has no bytes here, since the day holds them.
    pub fn read(&self) -> Result<Input> {
        let mut bytes = Vec::new();
        let limit = MAX_BYTES as u64 + 1;
        let read = match self {
            Self::File(path) => {
                File::open(path).and_then(|it| it.take(limit).read_to_end(&mut bytes))
            }
            Self::Stdin => io::stdin().take(limit).read_to_end(&mut bytes),
            Self::Example => Ok(0),
        };
        read.with_context(|| format!("cannot read {self}"))?;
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
