//! Runs a day's binary once, and reads its `--json`.

use std::fmt::Display;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use serde_json::{Map, Value};
use wait_timeout::ChildExt;

use crate::signals;

/// The exit code of a day that reports a failure itself.
const FAILED: i32 = 1;

/// The exit code of a Rust program that panicked.
const PANICKED: i32 = 101;

/// A day that is being debugged may print without end, so only its last 16 MiB are read.
const OUTPUT_KEPT: u64 = 16 << 20;

/// One line of a day's `--json`, or a failure that kept the day from printing one.
#[derive(Default)]
pub struct Reply {
    /// `None` only in a [`Reply::failed`].
    pub part: Option<u64>,
    pub steps: Option<u64>,
    /// `None` if the part is unsolved.
    pub answer: Option<String>,
    /// `None` if the part is unsolved.
    pub seconds: Option<f64>,

    // Only the `examples` command gives the rest.
    /// The example's number in the day's `EXAMPLES`, from 1.
    pub example: Option<u64>,
    pub text: Option<String>,
    pub options: Option<Map<String, Value>>,
    /// The answer that the day's code states. `run-all` also puts a recorded answer here.
    pub expected: Option<String>,
    pub error: Option<String>,
}

impl Reply {
    pub fn failed(error: impl Display) -> Self {
        Self { error: Some(format!("{error:#}")), ..Self::default() }
    }

    /// Finds the reply at the end of `line`, which may begin with the day's own `print!`s.
    fn find(line: &str) -> Option<Self> {
        let mut ends = line.rmatch_indices("{\"").map(|(start, _)| &line[start..]);
        let json: Value = ends.find_map(|end| serde_json::from_str(end).ok())?;
        let text = |key: &str| json[key].as_str().map(String::from);
        Some(Self {
            part: Some(json["part"].as_u64()?),
            steps: json["steps"].as_u64(),
            answer: text("answer"),
            seconds: text("answer").and(Some(json["seconds"].as_f64()?)),
            example: json["example"].as_u64(),
            text: text("text"),
            options: json["options"].as_object().cloned(),
            expected: text("expected"),
            error: text("error"),
        })
    }

    /// Whether the day failed, or its answer differs from the expected one.
    pub fn is_fault(&self) -> bool {
        let both = self.answer.as_ref().zip(self.expected.as_ref());
        self.error.is_some() || both.is_some_and(|(ours, expected)| lines(ours).ne(lines(expected)))
    }
}

/// The lines of an answer, without the trailing spaces and surrounding blank lines that editors
/// add or remove unasked.
pub fn lines(answer: &str) -> impl Iterator<Item = &str> {
    answer.trim_end().lines().map(str::trim_end).skip_while(|line| line.is_empty())
}

pub struct Binary<'a> {
    pub path: &'a Path,
    pub timeout: Duration,
}

impl Binary<'_> {
    /// The command that answers the examples in a day's code.
    pub const EXAMPLES: &'static str = "examples";

    /// Runs the day on `subject`: an input, or [`Self::EXAMPLES`]. There is always at least one
    /// reply. If the day crashes or times out, the last one says so.
    pub fn ask(&self, subject: &Path, flags: &[String]) -> Vec<Reply> {
        self.run(subject, flags).unwrap_or_else(|error| vec![Reply::failed(error)])
    }

    fn run(&self, subject: &Path, flags: &[String]) -> Result<Vec<Reply>> {
        // These files are unnamed, so the system removes them even if we are killed.
        let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
        let mut command = Command::new(self.path);
        command.arg(subject).args(flags).arg("--json").env("RUST_BACKTRACE", "0");
        command.stdin(Stdio::null()).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        let mut child = signals::spawn_tied(&mut command)?;
        let status = child.wait_timeout(self.timeout)?;
        child.kill()?;
        child.wait()?;

        let mut replies = tail_of(stdout)?.lines().filter_map(Reply::find).collect_vec();
        // A wrong example fails the whole command, but its own reply already says so.
        let is_reported = replies.iter().any(Reply::is_fault);
        let fault = match status {
            None => Some(format!("timed out after {:?}; raise --timeout", self.timeout)),
            Some(status) if status.code() == Some(FAILED) && is_reported => None,
            Some(status) if !status.success() => Some(cause_of(status, &tail_of(stderr)?)),
            Some(_) => replies.is_empty().then(|| "printed no answer".into()),
        };
        replies.extend(fault.map(Reply::failed));
        Ok(replies)
    }
}

/// Why a day failed, in one line: its last panic, or else its last error message.
fn cause_of(status: ExitStatus, stderr: &str) -> String {
    let from = |start: &str| stderr.rsplit_once(start).map(|(_, rest)| rest.lines());
    match (status.code(), from("panicked at "), from("error: ")) {
        (Some(PANICKED), Some(lines), _) => format!("panicked at {}", lines.take(2).join(" ")),
        (_, _, Some(mut lines)) => lines.next().unwrap_or_default().to_owned(),
        _ => format!("crashed ({status})"),
    }
}

fn tail_of(mut file: File) -> Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(OUTPUT_KEPT)))?;
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}
