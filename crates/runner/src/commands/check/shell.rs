//! Commands for the user to paste, into PowerShell on Windows and a POSIX shell elsewhere.

use std::env;

use common::{Grid, Question};
use engine::{AnyDay, Query};
use itertools::Itertools;

/// A longer run is too long to follow by hand, so the trace stops here.
pub const TRACED_STEPS: u64 = 100;

/// The file that the user is told to save a large grid in.
pub const SAVED_GRID: &str = "small.txt";

/// A `trace` of a grid that is written out in the command, or else of the one in [`SAVED_GRID`].
pub fn trace(day: &AnyDay, query: &Query, question: Question, grid: Option<&Grid<char>>) -> String {
    let input = if grid.is_some() { "-" } else { SAVED_GRID };
    let mut command = format!("{} trace {input} --part {}", this_program(), question.part);
    if let Some(steps) = question.steps {
        command += &format!(" --steps {}", steps.min(TRACED_STEPS));
    }
    for (name, value) in &query.settings {
        let only_part = day.settings.iter().find(|it| it.name == name).and_then(|it| it.part);
        if only_part.is_none_or(|part| part == question.part) {
            command += &format!(" --{name} {}", word(value));
        }
    }
    let Some(grid) = grid else { return command };
    // PowerShell lacks `printf`, but its `echo` gives each argument a line.
    let print = if is_powershell() { "echo" } else { r"printf '%s\n'" };
    let rows = grid.to_string().lines().map(quoted).join(" ");
    format!("{print} {rows} | {command}")
}

/// The `check` command that the user typed, to be given back with changes.
#[derive(Clone)]
pub struct Invocation {
    /// The words between our own name and `--`.
    flags: Vec<String>,
    /// The user's program and its arguments.
    program: Vec<String>,
}

impl Invocation {
    pub fn current() -> Self {
        let mut words = env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
        let flags = words.by_ref().take_while(|word| word != "--").collect();
        Self { flags, program: words.collect() }
    }

    /// The same command, with `value` in place of any that `flag` had.
    pub fn with(self, flag: &str, value: impl ToString) -> Self {
        self.without(flag).and(flag, value)
    }

    /// The same command, without `flag` and its value.
    pub fn without(mut self, flag: &str) -> Self {
        if let Some(index) = self.flags.iter().position(|word| word == flag) {
            self.flags.drain(index..self.flags.len().min(index + 2));
        }
        self.flags.retain(|word| !word.starts_with(&format!("{flag}=")));
        self
    }

    /// The same command, with one more `flag` and `value`.
    pub fn and(mut self, flag: &str, value: impl ToString) -> Self {
        self.flags.extend([flag.into(), value.to_string()]);
        self
    }

    /// The same command, with each grid's text as the program's last argument, in place of any grid
    /// that the user gave so.
    pub fn with_grid_as_text(mut self) -> Self {
        self.program.retain(|word| !is_a_grid(word));
        let wrapper = ["sh", "-c", r#""$@" "$(cat)""#, "sh"];
        self.program.splice(..0, wrapper.map(String::from));
        self
    }

    pub fn has_a_grid_as_text(&self) -> bool {
        self.program.iter().any(|word| is_a_grid(word))
    }

    pub fn to_paste(&self) -> String {
        let flags = self.flags.iter().map(|flag| word(flag)).join(" ");
        let program = self.program.iter().map(|argument| word(argument)).join(" ");
        // PowerShell would take a bare `--` for itself.
        let divider = if is_powershell() { "'--'" } else { "--" };
        format!("{} {flags} {divider} {program}", this_program())
    }
}

/// Whether `word` has several lines that are all as long, which code hardly ever has.
fn is_a_grid(word: &str) -> bool {
    word.lines().count() > 2 && word.lines().map(str::len).all_equal()
}

fn is_powershell() -> bool {
    cfg!(windows) && env::var_os("SHELL").is_none()
}

/// This program's name as a command. PowerShell reads a quoted first word as a string.
fn this_program() -> String {
    let mut path = env::args_os().next().unwrap_or_default().to_string_lossy().into_owned();
    if cfg!(windows) {
        path = path.replace('\\', "/");
    }
    let name = word(&path);
    if is_powershell() && name != path { format!("& {name}") } else { name }
}

/// `text` as one word of a command, quoted only if it must be.
fn word(text: &str) -> String {
    let is_plain = text.chars().all(|c| c.is_ascii_alphanumeric() || "_./:-".contains(c));
    if is_plain && !text.is_empty() { text.into() } else { quoted(text) }
}

fn quoted(text: &str) -> String {
    if is_powershell() { quoted_for_powershell(text) } else { quoted_for_posix(text) }
}

/// A control character is left to `printf`, so that the terminal does not obey it. So is a line
/// break, which would take the report's indentation with it.
fn quoted_for_posix(text: &str) -> String {
    if !text.contains(char::is_control) {
        return format!("'{}'", text.replace('\'', r"'\''"));
    }
    let mut format = String::new();
    for c in text.chars() {
        match c {
            '\n' => format += r"\n",
            '\\' => format += r"\\",
            '%' => format += "%%",
            _ if c.is_control() => {
                format.extend(c.to_string().bytes().map(|byte| format!(r"\{byte:03o}")))
            }
            _ => format.push(c),
        }
    }
    format!(r#""$(printf -- {})""#, quoted_for_posix(&format))
}

fn quoted_for_powershell(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '“' | '”' | '„' | '$' | '`' => quoted.extend(['`', c]),
            _ if c.is_control() => quoted += &format!("$([char]{})", u32::from(c)),
            _ => quoted.push(c),
        }
    }
    quoted + "\""
}

#[cfg(all(test, unix))]
mod tests {
    use std::process::Command;

    use super::*;

    #[test]
    fn a_shell_reads_a_word_back_as_it_was() {
        for text in [
            "in/small.txt",
            "3,0,down",
            r"a\b $c `d`",
            "it's \"here\"",
            "-a\n\t100%\\n'\x1b[2J",
            "",
        ] {
            let word = word(text);
            assert!(!word.contains(char::is_control), "{word:?}");
            let echoed = Command::new("sh").args(["-c", &format!("printf %s {word}")]).output();
            assert_eq!(echoed.unwrap().stdout, text.as_bytes());
        }
    }
}
