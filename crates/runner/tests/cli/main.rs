//! Every command, end to end, on the days in `tests/toy`.

#[cfg(unix)]
mod check;
mod examples;
mod explain;
mod input;
#[cfg(unix)]
mod play;
#[cfg(unix)]
mod process;
mod render;
mod solve;
#[cfg(unix)]
mod terminal;
mod views;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::{fmt, fs};

use itertools::Itertools;
use tempfile::TempDir;

const TOY: &str = env!("CARGO_BIN_EXE_toy-day");
const BANNER: &str = env!("CARGO_BIN_EXE_toy-banner");

/// A folder to run a day in.
struct Folder {
    root: TempDir,
    day: &'static str,
}

impl Folder {
    fn new() -> Self {
        Self::for_day(TOY)
    }

    fn for_day(day: &'static str) -> Self {
        Self { root: tempfile::tempdir().unwrap(), day }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    fn with(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    fn names(&self) -> String {
        let entries = self.path("").read_dir().unwrap();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).sorted().join(" ")
    }

    /// The day, with nothing on standard input and its output kept.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(self.day);
        command.current_dir(self.path("")).args(arguments.split_whitespace()).env("COLUMNS", "100");
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, arguments: &str) -> Ran {
        Ran::of(self.command(arguments).output().unwrap())
    }

    fn pipe(&self, text: &str, arguments: &str) -> Ran {
        let mut child = self.command(arguments).stdin(Stdio::piped()).spawn().unwrap();
        // A day that does not read its pipe may be gone already.
        let _ = child.stdin.take().unwrap().write_all(text.as_bytes());
        Ran::of(child.wait_with_output().unwrap())
    }

    /// Each command with all that it printed, for a snapshot.
    fn transcript(&self, commands: &[&str]) -> String {
        commands
            .iter()
            .map(|arguments| format!("$ day {arguments}\n{}", self.run(arguments)))
            .join("\n")
    }
}

fn run(arguments: &str) -> Ran {
    Folder::new().run(arguments)
}

#[derive(Debug)]
struct Ran {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Ran {
    fn of(output: Output) -> Self {
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code(), stdout, stderr }
    }

    #[track_caller]
    fn succeeded(self) -> String {
        assert_eq!(self.code, Some(0), "{self}");
        self.stdout
    }

    #[track_caller]
    fn refused(self, code: i32, words: &str) -> Self {
        assert!(
            self.code == Some(code) && self.stdout.is_empty() && self.stderr.contains(words),
            "{self}"
        );
        self
    }

    /// The flag that the error message advises: its text from the last `--` up to `end`.
    fn advice(&self, end: &str) -> &str {
        let advice = &self.stderr[self.stderr.rfind("--").unwrap()..];
        advice.split(end).next().unwrap()
    }
}

/// Standard error is marked with `!`, and times are hidden.
impl fmt::Display for Ran {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in self.stderr.lines() {
            writeln!(f, "{}", format!("! {line}").trim_end())?;
        }
        for line in self.stdout.lines() {
            match line
                .split_once("s)")
                .and_then(|(head, tail)| Some((head.rsplit_once("; ")?.0, tail)))
            {
                Some((head, tail)) => writeln!(f, "{head}; TIME){tail}")?,
                None => writeln!(f, "{line}")?,
            }
        }
        match self.code {
            Some(0) => Ok(()),
            code => writeln!(f, "[exit {}]", code.unwrap_or(-1)),
        }
    }
}
