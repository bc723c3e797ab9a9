//! The terminal as a resource that three threads share: taking it, writing to it, and giving it back.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{process, thread};

use crossterm::cursor::{Hide, Show};
use crossterm::execute;
use crossterm::style::ResetColor;
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};

use super::printed;
use crate::output::redirect::Redirect;

/// How long to wait at exit for a terminal that has stopped accepting output.
const GRACE: Duration = Duration::from_millis(300);

/// Present while the player has the terminal. Any of the three threads may give it back.
static TAKEN: Mutex<Option<Taken>> = Mutex::new(None);

/// The last thing that the day printed while the player had the terminal.
static PRINTED: Mutex<String> = Mutex::new(String::new());

struct Taken {
    /// The terminal, which standard output no longer leads to.
    device: Box<dyn Write + Send>,
    /// Keeps what the day prints, panics included, off the screen.
    redirect: Option<Redirect>,
}

/// Writes to the terminal, unless another thread has given it back.
pub fn write(bytes: &[u8]) -> io::Result<()> {
    let Some(Taken { device, .. }) = &mut *lock(&TAKEN) else { return Ok(()) };
    device.write_all(bytes)?;
    device.flush()
}

/// The last thing that the day's own code has printed, as one line. It is empty if there is none.
pub fn last_printed() -> String {
    lock(&PRINTED).clone()
}

/// Clears [`last_printed`]. The request follows the day's output through the pipe, so that a line
/// which is still on its way is cleared too.
pub fn forget_printed() -> io::Result<()> {
    if let Some(Taken { redirect: Some(_), .. }) = *lock(&TAKEN) {
        io::stdout().write_all(&[printed::FORGET, b'\n'])?;
    }
    Ok(())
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
    let mut taken = Taken { device: Box::new(io::stdout()), redirect: None };
    if let Some((redirect, pipe)) = Redirect::start(true)? {
        taken = Taken { device: Box::new(redirect.stdout()?), redirect: Some(redirect) };
        thread::spawn(|| printed::follow(pipe, |message| message.clone_into(&mut lock(&PRINTED))));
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

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
