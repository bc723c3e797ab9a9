//! The terminal as a resource that three threads share: taking it, writing to it, and giving it back.

use std::io::{self, BufRead, BufReader, PipeReader, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{process, thread};

use crossterm::cursor::{Hide, Show};
use crossterm::execute;
use crossterm::style::ResetColor;
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};

use crate::output::redirect::Redirect;

/// How long to wait at exit for a terminal that has stopped accepting output.
const GRACE: Duration = Duration::from_millis(300);

/// Present while the player has the terminal. Any of the three threads may give it back.
static TAKEN: Mutex<Option<Taken>> = Mutex::new(None);

/// The last line that the day printed while the player had the terminal.
static PRINTED: Mutex<Option<String>> = Mutex::new(None);

struct Taken {
    /// The terminal, which standard output no longer leads to.
    device: Box<dyn Write + Send>,
    /// Keeps what the day prints, panics included, off the screen.
    _redirect: Option<Redirect>,
}

/// Writes to the terminal, unless another thread has given it back.
pub fn write(bytes: &[u8]) -> io::Result<()> {
    let Some(Taken { device, .. }) = &mut *lock(&TAKEN) else { return Ok(()) };
    device.write_all(bytes).and_then(|()| device.flush())
}

/// The last line that the day's own code has printed.
pub fn last_printed() -> Option<String> {
    lock(&PRINTED).clone()
}

/// Restores the terminal and ends the process, from any thread.
pub fn leave(code: u8) -> ! {
    let _ = terminal::disable_raw_mode();
    thread::spawn(move || {
        thread::sleep(GRACE);
        process::exit(code.into());
    });
    give_back();
    process::exit(code.into())
}

/// Switches to raw mode and the alternate screen, and starts catching what the day prints.
pub fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    let mut taken = Taken { device: Box::new(io::stdout()), _redirect: None };
    if let Some((redirect, pipe)) = Redirect::start(true)? {
        taken = Taken { device: Box::new(redirect.stdout()?), _redirect: Some(redirect) };
        thread::spawn(|| keep_last_line(pipe));
    }
    let mut slot = lock(&TAKEN);
    let device = &mut slot.insert(taken).device;
    execute!(device, EnterAlternateScreen, DisableLineWrap, Hide)
}

/// Undoes [`take`]. Errors are ignored, because they mean that the terminal has closed.
pub fn give_back() {
    if let Some(mut taken) = lock(&TAKEN).take() {
        let _ = execute!(taken.device, ResetColor, Show, EnableLineWrap, LeaveAlternateScreen);
    }
    let _ = terminal::disable_raw_mode();
}

fn keep_last_line(pipe: PipeReader) {
    for line in BufReader::new(pipe).split(b'\n').map_while(Result::ok) {
        *lock(&PRINTED) = Some(String::from_utf8_lossy(&line).into());
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
