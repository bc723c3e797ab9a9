//! A running day, for tests that signal it or watch it as it goes.

use std::io::Read;
use std::process::{Child, Command, ExitStatus};
use std::thread::sleep;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};

/// Only a hang takes this long, however busy the machine.
const PATIENCE: Duration = Duration::from_secs(30);

/// A child that is killed when this is dropped, so that a failed test leaves nothing running.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap())
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.0)
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    #[track_caller]
    pub fn end(&mut self) -> ExitStatus {
        eventually(|| self.0.try_wait().unwrap())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[track_caller]
pub fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "it never happened");
        sleep(Duration::from_millis(5));
    }
}

/// Reads from a non-blocking `source` until it has given `words`.
#[track_caller]
pub fn read_past(mut source: impl Read, words: &str) {
    let (mut seen, mut byte) = (Vec::new(), [0]);
    eventually(|| {
        while !seen.ends_with(words.as_bytes()) {
            source.read_exact(&mut byte).ok()?;
            seen.extend(byte);
        }
        Some(())
    });
}
