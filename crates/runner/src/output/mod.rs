//! Writes to the user without panicking, and without passing on escape codes in their text.

pub mod ordered;
pub mod progress;
pub mod redirect;

use std::fmt::Display;
use std::io::{self, Write};

pub use engine::text::{counted, printable, printable_lines};

/// Prints `text`. A closed pipe is not an error, so that `check | head` keeps its exit code.
pub fn say(text: &str) -> io::Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// Writes a line to standard error. If that is closed, there is nobody left to tell.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable_lines(&message.to_string()));
}
