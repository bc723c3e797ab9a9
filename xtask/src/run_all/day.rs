//! Runs a day's binary once, and reads its `--json`.

use std::fs::File;
use std::io::{Read, Seek};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use serde::Deserialize;
use wait_timeout::ChildExt;

use super::answers::Recorded;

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

/// Asks for one recorded answer or else for all parts. Returns what came, and what went wrong.
pub fn ask(
    binary: &Path,
    input: &Path,
    only: Option<&Recorded>,
    timeout: Duration,
) -> Result<(Vec<Reply>, Option<String>)> {
    let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    let mut command = Command::new(binary);
    command.arg(input).arg("--json").env("RUST_BACKTRACE", "0");
    if let Some(recorded) = only {
        command.arg(format!("--part={}", recorded.part));
        command.args(recorded.steps.map(|steps| format!("--steps={steps}")));
    }
    let mut child = command
        .stdin(Stdio::null())
        .stdout(stdout.try_clone()?)
        .stderr(stderr.try_clone()?)
        .spawn()?;

    let fault = match child.wait_timeout(timeout)? {
        Some(status) if status.success() => None,
        Some(status) => {
            let said = tail_of(stderr)?;
            let from = |start: &str| said.rsplit_once(start).map(|(_, rest)| rest.lines());
            Some(match (status.code(), from("panicked at "), from("error: ")) {
                (Some(PANICKED), Some(lines), _) => {
                    format!("panicked at {}", lines.take(2).join(" "))
                }
                (_, _, Some(mut lines)) => lines.next().unwrap_or_default().to_owned(),
                _ => format!("crashed ({status})"),
            })
        }
        None => {
            child.kill()?;
            child.wait()?;
            Some(format!("timed out after {timeout:?}"))
        }
    };
    let replies = tail_of(stdout)?.lines().filter_map(reply_in).collect_vec();
    let fault = fault.or_else(|| replies.is_empty().then(|| "printed no answer".into()));
    Ok((replies, fault))
}

/// The day's own `print!`s may come before a reply on its line, or on lines of their own.
fn reply_in(line: &str) -> Option<Reply> {
    line.rmatch_indices("{\"").find_map(|(start, _)| serde_json::from_str(&line[start..]).ok())
}

fn tail_of(mut file: File) -> Result<String> {
    let mut bytes = Vec::new();
    file.seek(std::io::SeekFrom::Start(file.metadata()?.len().saturating_sub(OUTPUT_KEPT)))?;
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}
