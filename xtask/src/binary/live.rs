//! Runs a day while the user looks on.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, PipeReader, Read, Write};
use std::path::Path;
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::{OUTPUT_KEPT, Reply, command};
use crate::signals;

/// How long a silent day is left before `should_stop` is asked again.
const PATIENCE: Duration = Duration::from_millis(20);

/// The cause of a failure is looked for in this many of the last lines, which is room for a backtrace.
const LINES_KEPT: usize = 1000;

/// A day whose own prints go to standard error as they come, and whose time has no limit.
pub struct Live<'a> {
    pub path: &'a Path,
    /// Asked often. Once it is true, the day is killed and the run counts as failed.
    pub should_stop: &'a dyn Fn() -> bool,
}

impl Live<'_> {
    /// As [`super::Binary::ask`].
    pub fn ask(&self, subject: &Path, flags: &[String]) -> Vec<Reply> {
        self.run(subject, flags).unwrap_or_else(|error| vec![Reply::failed(error)])
    }

    fn run(&self, subject: &Path, flags: &[String]) -> Result<Vec<Reply>> {
        // One pipe for both streams keeps `println!` and `dbg!` in order.
        let (reader, writer) = io::pipe()?;
        let mut command = command(self.path, subject, flags);
        command.stdout(writer.try_clone()?);
        command.stderr(writer);
        let mut child = signals::spawn_tied(&mut command)?;
        // The command holds a writer too, which would keep the pipe open after the day has ended.
        drop(command);

        let replies = self.follow(&mut child, &lines_of(reader));
        child.kill()?;
        child.wait()?;
        replies
    }

    /// Collects the replies among `lines` until the day ends, and shows the other lines.
    fn follow(&self, child: &mut Child, lines: &Receiver<String>) -> Result<Vec<Reply>> {
        let mut replies = Vec::new();
        let mut last_lines = VecDeque::new();
        loop {
            ensure!(!(self.should_stop)(), "stopped");
            let line = match lines.recv_timeout(PATIENCE) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => break,
            };
            if let Some((own_prints, reply)) = Reply::find(&line) {
                if !own_prints.is_empty() {
                    show(own_prints);
                }
                replies.push(reply);
                continue;
            }
            show(&line);
            if last_lines.len() == LINES_KEPT {
                last_lines.pop_front();
            }
            last_lines.push_back(line);
        }
        let failure = Reply::for_ending(child.wait()?, &replies, &last_lines.iter().join("\n"));
        replies.extend(failure);
        Ok(replies)
    }
}

/// Prints a line of the day's own, colours included, as `cargo run` would.
fn show(line: &str) {
    // A closed standard error is no fault of the day's.
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

/// Reads `pipe` on another thread, so that the wait for a line can time out. The channel is short,
/// so a day that prints faster than the terminal has to wait.
fn lines_of(pipe: PipeReader) -> Receiver<String> {
    let (sender, receiver) = mpsc::sync_channel(64);
    thread::spawn(move || {
        let mut pipe = BufReader::new(pipe);
        loop {
            let mut bytes = Vec::new();
            let length = pipe.by_ref().take(OUTPUT_KEPT).read_until(b'\n', &mut bytes);
            if !matches!(length, Ok(1..)) {
                return;
            }
            let line = String::from_utf8_lossy(&bytes).trim_end_matches('\n').to_owned();
            if sender.send(line).is_err() {
                return;
            }
        }
    });
    receiver
}
