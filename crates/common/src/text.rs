//! How answers are compared, and how text is made safe for a terminal.
//!
//! `xtask` must follow the same rules, but depends on no crate here. It compiles this file as a
//! module of its own, so the file may use only the standard library.

use std::fmt::Display;

/// `text` with its control characters spelled out, so that a terminal does not obey them.
pub fn printable(text: impl Display) -> String {
    let text = text.to_string();
    if !text.contains(char::is_control) {
        return text;
    }
    let mut spelled_out = String::new();
    for character in text.chars() {
        if character.is_control() {
            spelled_out.extend(character.escape_default());
        } else {
            spelled_out.push(character);
        }
    }
    spelled_out
}

/// [`printable`], but keeping the line breaks.
pub fn printable_lines(text: &str) -> String {
    let lines: Vec<String> = text.lines().map(printable).collect();
    lines.join("\n")
}

/// The lines of an answer, without the trailing spaces and surrounding blank lines that editors
/// add or remove unasked.
pub fn answer_lines(answer: &str) -> Vec<&str> {
    let lines = answer.trim_end().lines().map(str::trim_end);
    lines.skip_while(|line| line.is_empty()).collect()
}

/// Whether two answers have the same [`answer_lines`].
pub fn is_same_answer(one: &str, other: &str) -> bool {
    answer_lines(one) == answer_lines(other)
}
