//! Commands for the user to paste, into PowerShell or a POSIX shell alike.

use std::env;
use std::path::Path;

use itertools::{Itertools, chain};

use super::board::Board;
use super::judge::Judge;
use crate::output::printable;

/// A longer run is too long to read with a grid under every step.
const SHORT_RUN: u64 = 1000;

/// Traces `part` on the grid in `file`, with the user's settings.
pub fn trace_file(judge: &Judge, part: usize, file: &Path) -> String {
    let path = file.to_string_lossy();
    // A path that starts with a dash would be taken for a flag.
    trace(judge, part, &if path.starts_with('-') { format!("./{path}") } else { path.into() })
}

/// Traces `part` on a grid that is written out in the command.
pub fn trace_board(judge: &Judge, part: usize, board: &Board) -> String {
    // PowerShell's `echo` gives each argument a line. Only on Windows does it lack `printf`.
    let has_printf = !cfg!(windows) || env::var_os("SHELL").is_some();
    let print = if has_printf { r"printf '%s\n'" } else { "echo" };
    let rows = board.to_string().lines().map(quoted).join(" ");
    format!("{print} {rows} | {}", trace(judge, part, "-"))
}

fn trace(judge: &Judge, part: usize, input: &str) -> String {
    let steps = judge.question(part).steps;
    let settings = judge.oracle.settings.iter().filter(|it| it.2.is_none_or(|only| only == part));
    let flags = chain!(
        [format!("--part {part}")],
        steps.map(|steps| format!("--steps {steps}")),
        settings.map(|(name, value, _)| format!("--{name} {}", word(value))),
        steps.is_none_or(|steps| steps <= SHORT_RUN).then(|| "--grids".into()),
    );
    format!("{} trace {} {}", this_program(), word(input), flags.format(" "))
}

/// PowerShell takes a command that starts with a quote for a string.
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
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "_./:-".contains(c);
    let is_bare = text == "-" || (text.chars().all(is_plain) && !text.starts_with('-'));
    if is_bare && !text.is_empty() { text.into() } else { quoted(text) }
}

/// The shells differ on how to escape a quote, so none is escaped.
fn quoted(text: &str) -> String {
    let text = printable(text);
    if !text.contains(['\'', '‘', '’', '‚', '‛']) {
        format!("'{text}'")
    } else if !text.contains(['"', '“', '”', '„', '$', '`', '\\', '!']) {
        format!("\"{text}\"")
    } else {
        // No quoting keeps this one text in both, so the user must fill it in.
        "FILL-IN".into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_quoted_only_in_ways_that_both_shells_read_alike() {
        let words = ["in/small.txt", "-", "3,0,down", "-1", r"a\b $c", "it's here"].map(word);
        let expected = ["in/small.txt", "-", "'3,0,down'", "'-1'", r"'a\b $c'", "\"it's here\""];
        assert_eq!(words, expected);
    }
}
