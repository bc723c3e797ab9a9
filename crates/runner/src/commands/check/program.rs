//! Runs the user's program once: with no shell, within limits, and leaving nothing behind.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{Read, Seek};
use std::num::NonZeroIsize;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::judge::Stop;
use super::reading::Reading;
use crate::terminal::interrupt::Interrupt;

/// Standard output and standard error together.
pub const MAX_OUTPUT: u64 = 16 << 20;

const POLL: Duration = Duration::from_millis(1);

#[derive(Clone, Debug)]
pub enum Outcome {
    Printed(Reading),
    NoNumber,
    /// With what it wrote to standard error.
    Crashed(ExitStatus, String),
    TimedOut(Duration),
    Flooded,
}

impl Outcome {
    pub fn number(&self) -> Option<&str> {
        match self {
            Self::Printed(reading) => Some(&reading.number),
            _ => None,
        }
    }

    pub fn is(&self, answer: &str) -> bool {
        self.number() == Some(answer)
    }
}

pub struct Program {
    command: Vec<OsString>,
    reads_stdin: bool,
    line: Option<NonZeroIsize>,
    scratch: TempDir,
    interrupt: Interrupt,
}

impl Program {
    pub fn new(
        command: &[OsString],
        line: Option<NonZeroIsize>,
        interrupt: Interrupt,
    ) -> Result<Self> {
        let scratch = tempfile::tempdir().context("cannot make a temporary folder")?;
        let path = scratch.path().join("input.txt");
        let filled: Vec<_> = command.iter().map(|word| with_path(word, &path)).collect();
        Ok(Self { reads_stdin: filled == command, command: filled, line, scratch, interrupt })
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupt.is_requested()
    }

    pub fn run(&self, input: &[u8], limit: Duration) -> Result<Outcome> {
        // Files, unlike pipes, never block, whatever the program or its children do with them.
        let path = self.scratch.path().join("input.txt");
        fs::write(&path, input)?;
        let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);

        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        command.stdin(if self.reads_stdin { File::open(&path)?.into() } else { Stdio::null() });
        let mut family = Family::start(&mut command)
            .with_context(|| format!("cannot start {}", self.command[0].display()))?;

        let start = Instant::now();
        let status = loop {
            let status = family.0.try_wait()?;
            ensure!(!self.is_interrupted(), Stop::Interrupted);
            if stdout.metadata()?.len() + stderr.metadata()?.len() > MAX_OUTPUT {
                return Ok(Outcome::Flooded);
            }
            match status {
                Some(status) => break status,
                None if start.elapsed() > limit => return Ok(Outcome::TimedOut(limit)),
                None => thread::sleep(POLL),
            }
        };
        drop(family);

        Ok(if status.success() {
            Reading::of(&text_of(stdout)?, self.line).map_or(Outcome::NoNumber, Outcome::Printed)
        } else {
            Outcome::Crashed(status, text_of(stderr)?)
        })
    }
}

/// Puts `path` for a word that is `{}` or `NAME={}`. Braces anywhere else may well be code.
fn with_path(word: &OsStr, path: &Path) -> OsString {
    let is_name = |name: &str| name.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
    match word.to_str().and_then(|word| word.strip_suffix("{}")) {
        Some(prefix) if prefix.is_empty() || prefix.strip_suffix('=').is_some_and(is_name) => {
            [OsStr::new(prefix), path.as_os_str()].into_iter().collect()
        }
        _ => word.into(),
    }
}

fn text_of(mut file: File) -> Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MAX_OUTPUT).read_to_end(&mut bytes)?;
    Ok(console::strip_ansi_codes(&common::parse::decode(&bytes)).into_owned())
}

/// A process and all that it starts. Dropping it ends them.
struct Family(Child);

impl Family {
    fn start(command: &mut Command) -> std::io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        command.spawn().map(Self)
    }
}

impl Drop for Family {
    /// An error here only means that they have ended already.
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
