//! Small pieces of text that every front end needs.

use std::fmt::Display;

use common::parse::grouped;
use itertools::Itertools;

/// `text` with its control characters spelled out, so that a terminal does not obey them.
pub fn printable(text: impl Display) -> String {
    let spell = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    let text = text.to_string();
    if text.contains(char::is_control) { text.chars().map(spell).collect() } else { text }
}

/// [`printable`], but keeping the line breaks.
pub fn printable_lines(text: &str) -> String {
    text.lines().map(printable).join("\n")
}

/// Replaces every `from` in `bytes` by `to`. `trace` does this to all its output, so it is here,
/// where it is optimised even in the dev profile.
pub fn replace_byte(bytes: &mut [u8], from: u8, to: u8) {
    bytes.iter_mut().for_each(|byte| *byte = if *byte == from { to } else { *byte });
}

/// `1 step`, or `10,000 steps`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}
