//! A progress bar for work that turns out to be long.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError::Timeout};
use std::thread;
use std::time::{Duration, Instant};

use common::Progress;

const PATIENCE: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(100);

/// Does `work`. If it lasts over a second on a terminal, shows how far it has come.
pub fn watch<T>(label: &str, work: impl FnOnce(&Progress) -> T) -> T {
    let progress = &Progress::default();
    let start = Instant::now();
    if !io::stderr().is_terminal() {
        return work(progress);
    }
    let draw = |is_running: &dyn Fn() -> bool| {
        let mut width = 0;
        while is_running() {
            let line = line(label, progress.share(), start.elapsed().as_secs_f64());
            width = line.len().max(width);
            let _ = write!(io::stderr(), "\r{line:width$}");
        }
        let _ = write!(io::stderr(), "\r{:width$}\r", "");
    };
    if_slow(|| work(progress), draw)
}

/// Does `work`, and calls `notify` on another thread if that lasts over a second. `notify` gets a
/// function that sleeps briefly and returns whether `work` is still running. This waits for both.
pub fn if_slow<T>(work: impl FnOnce() -> T, notify: impl FnOnce(&dyn Fn() -> bool) + Send) -> T {
    thread::scope(|scope| {
        // The sender is dropped when the work ends, even by a panic.
        let (_working, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            if ended.recv_timeout(PATIENCE) == Err(Timeout) {
                notify(&|| ended.recv_timeout(REDRAW) == Err(Timeout));
            }
        });
        work()
    })
}

fn line(label: &str, share: Option<f64>, seconds: f64) -> String {
    let Some(share) = share.filter(|&share| share > 0.0) else {
        return format!("{label} {seconds:.0}s");
    };
    let bar = "#".repeat((20.0 * share) as usize);
    let left = seconds * (1.0 - share) / share;
    format!("{label} [{bar:20}] {:3.0}% {seconds:.0}s, {left:.0}s left", 100.0 * share)
}
