//! A day's own flags, and the error for flags that cannot apply.

use std::fmt;

use anyhow::Result;

/// Flags that only one day has. They are offered when solving and in every view.
pub trait Flags<P>: clap::Args + 'static {
    /// Sets the flags on the parsed puzzle. An error is reported as bad usage, and a flag that
    /// cannot apply to `task` must be one.
    fn apply(&self, puzzle: &mut P, task: Task) -> Result<()>;
}

/// What the user asked for.
#[derive(Clone, Copy, Debug)]
pub struct Task {
    /// The part, or `None` for all of them.
    pub part: Option<usize>,
    /// Whether the command draws the grid.
    pub draws: bool,
}

/// The flags of a day that has none of its own.
#[derive(clap::Args, Debug)]
pub struct NoFlags {}

impl<P> Flags<P> for NoFlags {
    fn apply(&self, _: &mut P, _: Task) -> Result<()> {
        Ok(())
    }
}

/// An error in the arguments rather than in the input. It exits with 2.
#[derive(Debug)]
pub struct Usage(String);

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Usage {}

pub fn usage(message: impl fmt::Display) -> anyhow::Error {
    Usage(format!("{message:#}")).into()
}
