//! Runs a command once, within limits, and leaves no process behind.

use std::io::Read;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process_group};

use crate::Ending;
use crate::clock::{Clock, POLL};

/// The most that a run may print, on standard output and standard error together.
pub const MAX_OUTPUT_MIB: usize = 16;

/// How long to wait for more output, if a process that has detached itself keeps the pipes open.
const LATE_OUTPUT: Duration = Duration::from_secs(1);

/// Runs `command` until it exits, or until `is_overdue` accepts the time that it has taken.
/// Returns its standard output and standard error, however it ended.
pub fn run(
    mut command: Command,
    clock: &Clock,
    mut is_overdue: impl FnMut(Duration) -> bool,
) -> Result<(Ending, [Vec<u8>; 2])> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    // With a file in place of a pipe, a program that opens /dev/stdout would overwrite its output.
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let mut child = child.context(format!("cannot start {}", command.get_program().display()))?;
    let (sender, chunks) = mpsc::sync_channel(16);
    forward(child.stdout.take().expect("it is piped"), 0, sender.clone());
    forward(child.stderr.take().expect("it is piped"), 1, sender);

    let (start, mut streams) = (Instant::now(), [Vec::new(), Vec::new()]);
    let ending = loop {
        match chunks.recv_timeout(POLL) {
            Ok((stream, bytes)) => streams[stream].extend(bytes),
            Err(RecvTimeoutError::Disconnected) => thread::sleep(POLL / 8),
            Err(RecvTimeoutError::Timeout) => {}
        }
        let mib = (streams[0].len() + streams[1].len()) >> 20;
        match clock.check().and_then(|()| Ok(child.try_wait()?)) {
            Err(error) => break Err(error),
            Ok(Some(status)) if status.success() => break Ok(Ending::Finished),
            Ok(Some(status)) => break Ok(Ending::Crashed(status)),
            _ if mib >= MAX_OUTPUT_MIB => break Ok(Ending::Flooded),
            _ if is_overdue(start.elapsed()) => break Ok(Ending::TimedOut),
            _ => {}
        }
    };
    // An error in killing only means that the processes have ended already.
    #[cfg(unix)]
    let _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
    let _ = child.kill().and_then(|()| child.wait());
    let end = Instant::now() + LATE_OUTPUT;
    let late = std::iter::from_fn(|| chunks.recv_timeout(LATE_OUTPUT).ok());
    late.take_while(|_| Instant::now() < end).for_each(|(at, bytes)| streams[at].extend(bytes));
    if matches!(ending, Ok(Ending::Flooded)) {
        // Only the start of a flood can hold an answer, and all of it would be slow to read.
        streams.iter_mut().for_each(|stream| stream.truncate(1 << 12));
    }
    Ok((ending?, streams))
}

/// Sends all that comes from `pipe` on, marked with the number of its `stream`.
fn forward(mut pipe: impl Read + Send + 'static, stream: usize, to: SyncSender<(usize, Vec<u8>)>) {
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && to.send((stream, buffer[..length].to_vec())).is_ok()
        {}
    });
}
