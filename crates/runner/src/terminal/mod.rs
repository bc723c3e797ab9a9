//! The real terminal: taken over for the player, and given back however that ends.
//!
//! Quitting must always work, so there are three threads. The main thread may hang in a day's step,
//! so a second one reads the keys. That may hang too: crossterm's read blocks on an unknown key
//! sequence, and spins once the terminal has closed. So a third, the watchdog, ends the process on
//! a signal or when the terminal closes.

pub mod interrupt;
mod screen;

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, PipeReader, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{env, process, thread};

use anyhow::{Context, Result, ensure};
use common::Size;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};
use crossterm::style::{Color, Print, ResetColor, SetBackgroundColor, SetForegroundColor};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{execute, queue};
use same_file::Handle;
use viewer::palette;

use crate::output::redirect::Redirect;
use crate::usage::usage;
use interrupt::Interrupt;
pub use screen::{Character, Screen};

/// How often the watchdog checks for a signal or a closed terminal.
const POLL: Duration = Duration::from_millis(50);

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
    redirect: Option<Redirect>,
}

pub struct Terminal {
    shown: Screen,
    keys: Receiver<KeyEvent>,
    #[cfg_attr(not(unix), expect(dead_code, reason = "only suspending needs it"))]
    interrupt: Interrupt,
}

impl Terminal {
    pub fn ensure_present() -> Result<()> {
        let advice = "`show` prints a step as text";
        ensure!(io::stdout().is_terminal(), usage(format_args!("play needs a terminal; {advice}")));
        ensure!(
            env::var_os("TERM").is_none_or(|kind| kind != "dumb"),
            usage(format_args!("play must move the cursor, which TERM=dumb cannot; {advice}"))
        );
        Ok(())
    }

    /// From now on the process ends at `q` or Ctrl-C, at a signal, or when the terminal closes.
    pub fn take_over() -> Result<Self> {
        let interrupt = Interrupt::catch()?;
        #[cfg(unix)]
        read_keys_from_the_terminal().context("cannot read keys from the terminal")?;
        let (sender, keys) = mpsc::channel();
        let terminal = Self { shown: Screen::default(), keys, interrupt: interrupt.clone() };
        let device = Handle::stdout()?.as_file().try_clone()?;
        take().context("cannot take over the terminal")?;
        thread::spawn(move || forward_keys(&sender));
        thread::spawn(move || watchdog(&interrupt, &device));
        Ok(terminal)
    }

    /// The last line that the day's own code has printed.
    pub fn last_printed(&self) -> Option<String> {
        lock(&PRINTED).clone()
    }

    pub fn size() -> Result<Size> {
        // Standard output is redirected while the player runs, so ask standard input.
        #[cfg(unix)]
        if let Ok(size) = rustix::termios::tcgetwinsize(io::stdin())
            && size.ws_col > 0
        {
            return Ok(Size::new(size.ws_col.into(), size.ws_row.into()));
        }
        let (columns, rows) = terminal::size()?;
        Ok(Size::new(columns.into(), rows.into()))
    }

    /// The next key within `wait`, with letters in lower case. Ctrl-Z suspends the process.
    pub fn next_key(&mut self, wait: Duration) -> Result<Option<KeyCode>> {
        let key = match self.keys.recv_timeout(wait) {
            Err(RecvTimeoutError::Timeout) => return Ok(None),
            key => key.context("cannot read keys from the terminal")?,
        };
        Ok(Some(match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
            (KeyCode::Char('z'), true) => self.suspend().map(|()| KeyCode::Null)?,
            (_, true) => KeyCode::Null,
            (KeyCode::Char(letter), _) => KeyCode::Char(letter.to_ascii_lowercase()),
            (other, _) => other,
        }))
    }

    /// Redraws the rows that have changed, in one write. Crossterm itself honours `NO_COLOR`.
    pub fn draw(&mut self, screen: Screen) -> Result<()> {
        let colour = |colour| Color::AnsiValue(palette::ansi_index(colour));
        let mut taken = lock(&TAKEN);
        let Some(Taken { device, redirect }) = &mut *taken else { return Ok(()) };
        // Without a redirect, the day may have printed over any row.
        let is_shown_intact = redirect.is_some() && screen.size() == self.shown.size();
        let mut bytes = Vec::new();
        for (y, row) in screen.rows.iter().enumerate() {
            if is_shown_intact && self.shown.rows[y] == *row {
                continue;
            }
            queue!(bytes, MoveTo(0, y as u16))?;
            for run in row.chunk_by(|a, b| (a.ink, a.paper) == (b.ink, b.paper)) {
                let text: String = run.iter().map(|character| character.glyph).collect();
                let (ink, paper) = (colour(run[0].ink), colour(run[0].paper));
                queue!(bytes, SetForegroundColor(ink), SetBackgroundColor(paper), Print(text))?;
            }
        }
        self.shown = screen;
        device.write_all(&bytes)?;
        Ok(device.flush()?)
    }

    /// Stops the process, which Ctrl-Z does not do by itself in raw mode. Returns once it is resumed.
    fn suspend(&mut self) -> Result<()> {
        #[cfg(unix)]
        {
            give_back();
            rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
            // `kill %1` resumes a job in the background, where using the terminal would stop it
            // again before it could exit.
            if self.interrupt.is_requested() {
                process::exit(interrupt::EXIT_CODE.into());
            }
            take()?;
        }
        self.shown = Screen::default();
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

/// Makes the terminal standard input, if the grid was piped in. Otherwise crossterm would read keys
/// from `/dev/tty`, which it cannot poll on macOS.
#[cfg(unix)]
fn read_keys_from_the_terminal() -> Result<()> {
    if !io::stdin().is_terminal() {
        let name = rustix::termios::ttyname(io::stdout(), Vec::new())?;
        // After `su` we may lack permission to open it, but standard output is usually readable too.
        match File::open(name.to_str()?) {
            Ok(device) => rustix::stdio::dup2_stdin(device)?,
            Err(_) => rustix::stdio::dup2_stdin(io::stdout())?,
        }
    }
    Ok(())
}

fn forward_keys(keys: &Sender<KeyEvent>) {
    let ctrl_c = KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL);
    while let Ok(event) = event::read() {
        match event.as_key_event().filter(|key| !key.is_release()) {
            Some(key) if key == ctrl_c || matches!(key.code, KeyCode::Char('q' | 'Q')) => leave(0),
            Some(key) => _ = keys.send(key),
            None => {}
        }
    }
}

fn watchdog(interrupt: &Interrupt, device: &File) {
    while device.is_terminal() && !interrupt.is_requested() {
        thread::sleep(POLL);
    }
    leave(interrupt::EXIT_CODE);
}

/// Restores the terminal and ends the process, from any thread.
fn leave(code: u8) -> ! {
    let _ = terminal::disable_raw_mode();
    thread::spawn(move || {
        thread::sleep(GRACE);
        process::exit(code.into());
    });
    give_back();
    process::exit(code.into())
}

/// Switches to raw mode and the alternate screen, and starts catching what the day prints.
fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    let mut taken = Taken { device: Box::new(io::stdout()), redirect: None };
    if let Some((redirect, pipe)) = Redirect::start(true)? {
        taken = Taken { device: Box::new(redirect.stdout()?), redirect: Some(redirect) };
        thread::spawn(|| keep_last_line(pipe));
    }
    let mut slot = lock(&TAKEN);
    let device = &mut slot.insert(taken).device;
    execute!(device, EnterAlternateScreen, DisableLineWrap, Hide)
}

/// Undoes [`take`]. Errors are ignored, because they mean that the terminal has closed.
fn give_back() {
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
