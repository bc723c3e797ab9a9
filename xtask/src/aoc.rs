//! Advent of Code, as reached through `aoc`, the program of aoc-cli.
//!
//! That program holds the player's cookie and makes every request. Each function here runs it once
//! and never retries. The arguments and replies are those of its version 0.12.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

use crate::answers::Hint;
use crate::inputs::OWN_INPUT;
use crate::signals;

/// The site's puzzles have two parts.
pub const LAST_PART: u64 = 2;

pub const NAME_NEEDS_A_DATE: &str =
    "a day's name must begin with its year and day, as 2024-06 does";

const HOW_TO_INSTALL: &str =
    "this needs aoc-cli, whose program `aoc` was not found. Install it with
    cargo install aoc-cli
and give it your session cookie, as https://github.com/scarvalhojr/aoc-cli describes";

#[derive(Clone, Copy)]
pub struct Date {
    pub year: u32,
    pub day: u32,
}

impl Date {
    /// The date that a day's name begins with, as `2024-06` and `2024-6-guard` do.
    pub fn of(name: &str) -> Option<Self> {
        let mut words = name.split('-');
        let year = words.next()?.parse().ok()?;
        let day = words.next()?.parse().ok()?;
        let is_valid = (2015..10_000).contains(&year) && (1..=25).contains(&day);
        is_valid.then_some(Self { year, day })
    }

    pub fn page(self) -> String {
        format!("https://adventofcode.com/{}/day/{}", self.year, self.day)
    }
}

/// What the site made of an answer.
pub enum Verdict {
    Accepted,
    Rejected(Option<Hint>),
    /// It was not judged, because an earlier guess still locks the player out.
    TooSoon,
    /// It was not judged, because the part is done already or is still locked.
    WrongLevel,
    Unknown,
}

impl Verdict {
    /// `aoc` exits with 0 whatever the site says, so only the words of `reply` tell.
    pub fn of(reply: &str) -> Self {
        // `aoc` wraps the reply, so a line may end anywhere in a phrase.
        let reply = without_whitespace(reply);
        let says = |phrase: &str| reply.contains(&without_whitespace(phrase));

        if says("That's not the right answer") {
            let hint = [Hint::TooHigh, Hint::TooLow].into_iter().find(|hint| says(hint.name()));
            Self::Rejected(hint)
        } else if says("That's the right answer") {
            Self::Accepted
        } else if says("You gave an answer too recently") {
            Self::TooSoon
        } else if says("You don't seem to be solving the right level") {
            Self::WrongLevel
        } else {
            Self::Unknown
        }
    }
}

fn without_whitespace(text: &str) -> String {
    text.split_whitespace().collect()
}

/// The installed program.
pub struct Aoc(PathBuf);

impl Aoc {
    pub fn find() -> Result<Self> {
        which::which("aoc").ok().map(Self).context(HOW_TO_INSTALL)
    }

    /// Saves the input as `path`. Its folder must exist, and `aoc` replaces no file.
    pub fn download(&self, date: Date, path: &Path) -> Result<()> {
        let mut command = self.command("download", date);
        command.arg("--input-only").arg("--input-file").arg(path);
        run(&mut command)?;
        Ok(())
    }

    /// Sends `answer`, which has passed [`ensure_sendable`], and returns the site's reply.
    pub fn submit(&self, date: Date, part: u64, answer: &str) -> Result<String> {
        let mut command = self.command("submit", date);
        // Without `--`, a negative answer would be taken for a flag.
        command.arg("--").arg(part.to_string()).arg(answer);
        run(&mut command)
    }

    fn command(&self, subcommand: &str, date: Date) -> Command {
        let mut command = Command::new(&self.0);
        command.arg(subcommand);
        command.arg("--year").arg(date.year.to_string());
        command.arg("--day").arg(date.day.to_string());
        command
    }
}

/// Returns the standard output of `aoc`. If it fails, the error holds all that it printed.
fn run(command: &mut Command) -> Result<String> {
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let child = signals::spawn_tied(command).context("cannot start aoc")?;
    let output = child.wait_with_output()?;
    let stdout = String::from_utf8_lossy(&output.stdout);
    let stderr = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success(),
        "aoc failed ({}):\n{stdout}{}",
        output.status,
        stderr.trim_end()
    );
    Ok(stdout.into_owned())
}

/// Fails if the site would not get `answer` as it is. `aoc` puts it into a web form without
/// encoding it, and a form gives `&`, `+` and `%` meanings of their own.
pub fn ensure_sendable(answer: &str, date: Date) -> Result<()> {
    ensure!(!answer.is_empty(), "the answer is empty");
    for character in answer.chars() {
        if character.is_control() || "&+%".contains(character) {
            bail!("aoc would garble the answer's {character:?}; enter it at {}", date.page());
        }
    }
    Ok(())
}

pub fn download_command(name: &str) -> String {
    format!("cargo xtask new {name} --download")
}

pub fn advice_for_missing_input(name: &str) -> String {
    let missing = format!("inputs/{name}/{OWN_INPUT} is missing; save your input there");
    match Date::of(name) {
        Some(_) => format!("{missing}, or run `{}`", download_command(name)),
        None => missing,
    }
}
