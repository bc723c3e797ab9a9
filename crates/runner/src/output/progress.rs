//! A progress bar for work that turns out to be long.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError::Timeout, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use common::Progress;
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

const PATIENCE: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(100);
const LENGTH: u64 = 1000;

/// Does `work`. If it lasts over a second on a terminal, shows how far it has come.
pub fn watch<T>(label: &str, work: impl FnOnce(&Progress) -> T) -> T {
    let progress = Arc::default();
    let _bar = io::stderr().is_terminal().then(|| Bar::start(label, &progress));
    work(&progress)
}

/// A thread that draws until this is dropped, even by a panic.
struct Bar {
    finish: Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl Bar {
    fn start(label: &str, progress: &Arc<Progress>) -> Self {
        let (label, progress) = (label.to_owned(), Arc::clone(progress));
        let (finish, finished) = mpsc::channel();
        let thread = thread::spawn(move || {
            if finished.recv_timeout(PATIENCE) == Err(Timeout) {
                let bar = ProgressBar::new(LENGTH).with_prefix(label).with_elapsed(PATIENCE);
                while finished.recv_timeout(REDRAW) == Err(Timeout) {
                    draw(&bar, progress.share());
                }
                bar.finish_and_clear();
            }
        });
        Self { finish, thread: Some(thread) }
    }
}

impl Drop for Bar {
    /// The bar must be gone before the answer is printed.
    fn drop(&mut self) {
        let _ = self.finish.send(());
        self.thread.take().map(JoinHandle::join);
    }
}

fn draw(bar: &ProgressBar, share: Option<f64>) {
    let template = match share {
        Some(_) => "{prefix} {wide_bar} {percent:>3}% {elapsed}{msg}",
        None => "{prefix} {spinner} {elapsed}",
    };
    let share = share.unwrap_or(0.0);
    let left = Duration::try_from_secs_f64(bar.elapsed().as_secs_f64() * (1.0 - share) / share);
    bar.set_style(ProgressStyle::with_template(template).expect("the templates are valid"));
    bar.set_message(
        left.map(|left| format!(", {:#} left", HumanDuration(left))).unwrap_or_default(),
    );
    bar.set_position((share * LENGTH as f64) as u64);
    bar.tick();
}
