//! Runs a day's binary once, and reads its `--json`.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Read, Seek};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use wait_timeout::ChildExt;

use crate::signals;

/// The exit code of a day that reports a failure itself.
const FAILED: i32 = 1;

/// The exit code of a Rust program that panicked.
const PANICKED: i32 = 101;

/// A day that is being debugged may print without end. Its last words are the ones that count.
const OUTPUT_KEPT: u64 = 16 << 20;

#[derive(Deserialize)]
pub struct Reply {
    pub part: u32,
    pub steps: Option<u64>,
    /// `None` if the part is unsolved.
    pub answer: Option<String>,
    pub seconds: f64,
}

/// A line of `examples --json`.
#[derive(Deserialize)]
pub struct ExampleReply {
    #[serde(flatten)]
    pub reply: Reply,
    #[serde(rename = "example")]
    pub number: u32,
    pub text: String,
    pub options: BTreeMap<String, String>,
    /// The answer that the day's code states.
    pub expected: Option<String>,
    pub error: Option<String>,
}

/// What came, and what went wrong after that.
pub struct Outcome<R> {
    pub replies: Vec<R>,
    pub fault: Option<String>,
    /// Whether the fault is one that the day reported, and no panic, crash or hang.
    pub is_orderly: bool,
}

pub struct Binary<'a> {
    pub path: &'a Path,
    pub timeout: Option<Duration>,
}

impl Binary<'_> {
    /// Asks every part of `input`, as the puzzle does.
    pub fn ask_all(&self, input: &Path) -> Result<Outcome<Reply>> {
        self.run(Command::new(self.path).arg(input))
    }

    /// Asks one part of `input`, after `steps` or else at its own count.
    pub fn ask(&self, input: &Path, part: u32, steps: Option<u64>) -> Result<Outcome<Reply>> {
        let steps = steps.map(|steps| format!("--steps={steps}"));
        self.run(Command::new(self.path).arg(input).arg(format!("--part={part}")).args(steps))
    }

    /// Asks the examples that the day's code states.
    pub fn ask_examples(&self) -> Result<Outcome<ExampleReply>> {
        self.run(Command::new(self.path).arg("examples"))
    }

    fn run<R: DeserializeOwned>(&self, command: &mut Command) -> Result<Outcome<R>> {
        // These files have no names, so they vanish however we end.
        let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
        command
            .arg("--json")
            .env("RUST_BACKTRACE", "0")
            .stdin(Stdio::null())
            .stdout(stdout.try_clone()?)
            .stderr(stderr.try_clone()?);
        let mut child = signals::spawn_tied(command)?;
        let status = match self.timeout {
            Some(timeout) => child.wait_timeout(timeout)?,
            None => Some(child.wait()?),
        };
        child.kill()?;
        child.wait()?;

        let replies = tail_of(stdout)?.lines().filter_map(reply_in).collect_vec();
        let fault = match status {
            None => self.timeout.map(|limit| format!("timed out after {limit:?}; raise --timeout")),
            Some(status) if !status.success() => Some(cause_of(status, &tail_of(stderr)?)),
            Some(_) => replies.is_empty().then(|| "printed no answer".into()),
        };
        let is_orderly = status.and_then(|status| status.code()) == Some(FAILED);
        Ok(Outcome { replies, fault, is_orderly })
    }
}

fn cause_of(status: ExitStatus, said: &str) -> String {
    let from = |start: &str| said.rsplit_once(start).map(|(_, rest)| rest.lines());
    match (status.code(), from("panicked at "), from("error: ")) {
        (Some(PANICKED), Some(lines), _) => format!("panicked at {}", lines.take(2).join(" ")),
        (_, _, Some(mut lines)) => lines.next().unwrap_or_default().to_owned(),
        _ => format!("crashed ({status})"),
    }
}

/// The day's own `print!`s may come before a reply on its line, or on lines of their own.
fn reply_in<R: DeserializeOwned>(line: &str) -> Option<R> {
    line.rmatch_indices("{\"").find_map(|(start, _)| serde_json::from_str(&line[start..]).ok())
}

fn tail_of(mut file: File) -> Result<String> {
    let mut bytes = Vec::new();
    file.seek(std::io::SeekFrom::Start(file.metadata()?.len().saturating_sub(OUTPUT_KEPT)))?;
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}
