//! Small pieces of text that every front end needs.

use std::fmt::Display;

use common::parse::grouped;
use itertools::Itertools;

/// `text` with its control characters spelled out, so that it cannot drive a terminal.
pub fn printable(text: impl Display) -> String {
    escaped(text.to_string())
}

/// [`printable`], but keeping the line breaks.
pub fn printable_lines(text: &str) -> String {
    text.lines().map(printable).join("\n")
}

/// [`printable`] for a `String`. `trace` calls it for every step, so clean text is not copied.
pub fn escaped(text: String) -> String {
    if !text.contains(char::is_control) {
        return text;
    }
    text.chars()
        .map(|c| if c.is_control() { c.escape_default().to_string() } else { c.into() })
        .collect()
}

/// `1 step`, or `10,000 steps`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}
