//! Writes to the user without panicking, and without letting their text drive the terminal.

pub mod ordered;
pub mod progress;
pub mod redirect;

use std::fmt::Display;
use std::io::{self, Write};

use common::parse::grouped;
use itertools::Itertools;

/// Prints `text` and ignores a closed pipe, so that the exit code still gives the verdict.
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

/// [`printable`], but keeping the line breaks.
pub fn printable_lines(text: &str) -> String {
    text.lines().map(printable).join("\n")
}

/// `text` with its control characters spelled out.
pub fn printable(text: impl Display) -> String {
    let mut shown = String::new();
    for c in text.to_string().chars() {
        if c.is_control() { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    shown
}

/// `1 step`, or `10,000 steps`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}
