//! The error for arguments that cannot apply.

use std::fmt;

/// An error in the arguments rather than in the input. It exits with 2.
#[derive(Debug)]
pub struct Usage(String);

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Usage {}

/// Makes `message` a [`Usage`] error.
pub fn usage(message: impl fmt::Display) -> anyhow::Error {
    Usage(format!("{message:#}")).into()
}
