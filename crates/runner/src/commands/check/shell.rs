//! Commands for the user to paste, into PowerShell or a POSIX shell alike.

use std::env;

use common::{Grid, Question};
use engine::{AnyDay, Query};
use itertools::Itertools;

use crate::output::printable;

/// A longer run is too long to follow by hand, so the trace stops here.
const MAX_STEPS: u64 = 100;

/// A `trace` of a grid that is written out in the command, or else of the one in small.txt.
pub fn trace(day: &AnyDay, query: &Query, question: Question, grid: Option<&Grid<char>>) -> String {
    let Question { part, steps } = question;
    // Only PowerShell on Windows lacks `printf`, and its `echo` gives each argument a line.
    let has_printf = !cfg!(windows) || env::var_os("SHELL").is_some();
    let print = if has_printf { r"printf '%s\n'" } else { "echo" };
    let rows = grid.map(|grid| grid.to_string().lines().map(quoted).join(" "));
    let pipe = rows.map_or(String::new(), |rows| format!("{print} {rows} | "));
    let input = if grid.is_some() { "-" } else { "small.txt" };
    let mut flags = String::from_iter(steps.map(|x| format!(" --steps {}", x.min(MAX_STEPS))));
    for own in day.settings.iter().filter(|it| it.part.unwrap_or(part) == part) {
        let given = query.settings.iter().find(|(name, _)| name == own.name);
        flags.extend(given.map(|(name, value)| format!(" --{name} {}", word(value))));
    }
    format!("{pipe}{} trace {input} --part {part}{flags} --grids", this_program())
}

/// This program's name as a command. PowerShell reads a quoted first word as a string, so such a
/// name needs `&` or `env` before it.
fn this_program() -> String {
    let path = env::args_os().next().unwrap_or_default().to_string_lossy().into_owned();
    let path = if cfg!(windows) { path.replace('\\', "/") } else { path };
    match word(&path) {
        bare if bare == path => bare,
        quoted if cfg!(windows) && env::var_os("SHELL").is_none() => format!("& {quoted}"),
        quoted => format!("env {quoted}"),
    }
}

fn word(text: &str) -> String {
    let is_plain = text.chars().all(|c| c.is_ascii_alphanumeric() || "_./:-".contains(c));
    if is_plain && !text.is_empty() && !text.starts_with('-') { text.into() } else { quoted(text) }
}

/// The shells differ on how to escape a quote, so none is escaped.
fn quoted(text: &str) -> String {
    match printable(text) {
        text if !text.contains(['\'', '‘', '’', '‚', '‛']) => format!("'{text}'"),
        text if !text.contains(['"', '“', '”', '„', '$', '`', '\\', '!']) => {
            format!("\"{text}\"")
        }
        // No quoting works for this text in both shells, so the user must fill it in.
        _ => "FILL-IN".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_quoted_only_in_ways_that_both_shells_read_alike() {
        let words = ["in/small.txt", "3,0,down", "-1", r"a\b $c", "it's here"].map(word);
        let expected = ["in/small.txt", "'3,0,down'", "'-1'", r"'a\b $c'", "\"it's here\""];
        assert_eq!(words, expected);
    }
}
