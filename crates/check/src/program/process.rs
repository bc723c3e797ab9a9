//! Runs a command once, within limits, and leaves no process behind.

use std::io::Read;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context;

use super::family::Family;
use crate::deadline::{Deadline, POLL, Stop};
use crate::reading::Stream;

/// The most that a run may print, on standard output and standard error together.
pub const MAX_OUTPUT_MIB: usize = 16;
/// Only the start of a flood can hold an answer, and all of it would be slow to read.
const KEPT_OF_A_FLOOD: usize = 4096;

/// How long to wait for more output, if a process that we could not end keeps the pipes open.
const LATE_OUTPUT: Duration = Duration::from_secs(1);

pub enum Exit {
    Status(ExitStatus),
    Overdue,
    Flood,
}

/// All that a process printed, however it ended.
#[derive(Default)]
pub struct Captured {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// How long after its start it last printed.
    pub last_output: Option<Duration>,
}

struct Chunk {
    stream: Stream,
    bytes: Vec<u8>,
}

/// Runs `command` until it exits, or until `is_overdue` accepts the time that it has taken.
pub fn run(
    mut command: Command,
    family: &Family,
    deadline: Deadline,
    is_overdue: impl FnMut(Duration) -> bool,
) -> Result<(Exit, Captured), Stop> {
    // With a file in place of a pipe, a program that opens /dev/stdout would overwrite its output.
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let program = command.get_program().display().to_string();
    let mut child =
        family.start(&mut command).with_context(|| format!("cannot start {program}"))?;

    let (sender, chunks) = mpsc::sync_channel(16);
    forward(child.stdout.take().expect("it is piped"), Stream::Stdout, sender.clone());
    forward(child.stderr.take().expect("it is piped"), Stream::Stderr, sender);

    let mut captured = Captured::default();
    let exit = watch(&mut child, &chunks, &mut captured, deadline, is_overdue);
    family.end(child);
    let exit = exit?;

    let ended = Instant::now();
    while ended.elapsed() < LATE_OUTPUT
        && let Ok(chunk) = chunks.recv_timeout(LATE_OUTPUT)
    {
        captured.add(chunk);
    }
    if let Exit::Flood = exit {
        captured.stdout.truncate(KEPT_OF_A_FLOOD);
        captured.stderr.truncate(KEPT_OF_A_FLOOD);
    }
    Ok((exit, captured))
}

/// Collects the child's output until it exits or must be ended.
fn watch(
    child: &mut Child,
    chunks: &Receiver<Chunk>,
    captured: &mut Captured,
    deadline: Deadline,
    mut is_overdue: impl FnMut(Duration) -> bool,
) -> Result<Exit, Stop> {
    let start = Instant::now();
    loop {
        match chunks.recv_timeout(POLL) {
            Ok(chunk) => {
                captured.add(chunk);
                captured.last_output = Some(start.elapsed());
            }
            // Both pipes are closed, so the child is probably about to exit.
            Err(RecvTimeoutError::Disconnected) => thread::sleep(POLL / 8),
            Err(RecvTimeoutError::Timeout) => {}
        }
        deadline.check()?;
        if let Some(status) = child.try_wait()? {
            return Ok(Exit::Status(status));
        }
        if captured.stdout.len() + captured.stderr.len() >= MAX_OUTPUT_MIB << 20 {
            return Ok(Exit::Flood);
        }
        if is_overdue(start.elapsed()) {
            return Ok(Exit::Overdue);
        }
    }
}

impl Captured {
    fn add(&mut self, chunk: Chunk) {
        match chunk.stream {
            Stream::Stdout => self.stdout.extend(chunk.bytes),
            Stream::Stderr => self.stderr.extend(chunk.bytes),
        }
    }
}

/// Sends on all that comes from `pipe`, from a thread of its own.
fn forward(mut pipe: impl Read + Send + 'static, stream: Stream, sender: SyncSender<Chunk>) {
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            let chunk = Chunk { stream, bytes: buffer[..length].to_vec() };
            if sender.send(chunk).is_err() {
                break;
            }
        }
    });
}
