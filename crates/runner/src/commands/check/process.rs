//! Runs a command once: within limits, and leaving no process behind.

use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context;

use super::stop::{Clock, POLL, Stop};

/// Standard output and standard error together.
pub const MAX_OUTPUT: usize = 16 << 20;

/// How long to wait for more output, if a process that has detached itself keeps the pipes open.
const LAST_WORDS: Duration = Duration::from_secs(1);

pub enum Ending {
    Exited { status: ExitStatus, stdout: String, stderr: String },
    CutShort,
    Flooded,
}

/// Waits for `command` to exit, unless `is_enough` first.
pub fn run(
    mut command: Command,
    clock: &Clock,
    is_enough: &dyn Fn() -> bool,
) -> Result<Ending, Stop> {
    // With a file in place of a pipe, a program that opens /dev/stdout would overwrite its output.
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut group = ProcessGroup::start(&mut command)
        .with_context(|| format!("cannot start {}", command.get_program().display()))?;
    let (sender, chunks) = mpsc::sync_channel(16);
    forward(group.leader.stdout.take(), 0, sender.clone());
    forward(group.leader.stderr.take(), 1, sender);

    let mut streams = [Vec::new(), Vec::new()];
    let mut exit: Option<(ExitStatus, Instant)> = None;
    let status = loop {
        let chunk = chunks.recv_timeout(POLL);
        clock.check()?;
        match (chunk, exit) {
            (Ok((stream, bytes)), _) => streams[stream].extend(bytes),
            (Err(RecvTimeoutError::Disconnected), Some((status, _))) => break status,
            (Err(RecvTimeoutError::Disconnected), None) => thread::sleep(POLL / 4),
            (Err(RecvTimeoutError::Timeout), _) => {}
        }
        if streams[0].len() + streams[1].len() > MAX_OUTPUT {
            return Ok(Ending::Flooded);
        }
        match (exit, group.leader.try_wait()?) {
            (Some((status, when)), _) if when.elapsed() > LAST_WORDS => break status,
            (None, Some(status)) => {
                group.kill();
                exit = Some((status, Instant::now()));
            }
            (None, None) if is_enough() => return Ok(Ending::CutShort),
            _ => {}
        }
    };
    let [stdout, stderr] =
        streams.map(|bytes| console::strip_ansi_codes(&common::parse::decode(&bytes)).into_owned());
    Ok(Ending::Exited { status, stdout, stderr })
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    stream: usize,
    chunks: SyncSender<(usize, Vec<u8>)>,
) {
    let mut pipe = pipe.expect("the stream is piped");
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if chunks.send((stream, buffer[..length].to_vec())).is_err() {
                break;
            }
        }
    });
}

/// A process and all that it starts. Dropping it ends them.
struct ProcessGroup {
    leader: Child,
}

impl ProcessGroup {
    fn start(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        Ok(Self { leader: command.spawn()? })
    }

    /// An error here only means that they have ended already.
    fn kill(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
        }
        let _ = self.leader.kill();
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.kill();
        let _ = self.leader.wait();
    }
}
