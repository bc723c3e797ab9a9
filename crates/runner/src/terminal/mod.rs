//! The real terminal: taken over for the player, and given back however that ends.
//!
//! Quitting must always work, so there are three threads. The main thread may hang in a day's step,
//! so a second one reads the keys. That may hang too: crossterm's read blocks on an unknown key
//! sequence, and spins once the terminal has closed. So a third, the watchdog, ends the process on
//! a signal or when the terminal closes.

mod device;
pub mod interrupt;
mod printed;
mod screen;

use std::fs::File;
use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result, ensure};
use common::Size;
use crossterm::cursor::MoveTo;
use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};
use crossterm::style::{Color, Print, SetBackgroundColor, SetForegroundColor};
use crossterm::{queue, terminal};
use same_file::Handle;
use viewer::palette;

use crate::usage::usage;
pub use device::{forget_printed, last_printed};
use interrupt::Interrupt;
pub use screen::{Character, Screen};

/// How often the watchdog checks for a signal or a closed terminal.
const POLL: Duration = Duration::from_millis(50);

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
        let stdout = Handle::stdout()?.as_file().try_clone()?;
        device::take().context("cannot take over the terminal")?;
        thread::spawn(move || forward_keys(&sender));
        thread::spawn(move || watchdog(&interrupt, &stdout));
        Ok(terminal)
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
        if key.modifiers.contains(KeyModifiers::CONTROL) {
            if key.code == KeyCode::Char('z') {
                self.suspend()?;
            }
            return Ok(Some(KeyCode::Null));
        }
        Ok(Some(match key.code {
            KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
            other => other,
        }))
    }

    /// Redraws the rows that have changed, in one write. Crossterm itself honours `NO_COLOR`.
    pub fn draw(&mut self, screen: Screen) -> Result<()> {
        let colour = |colour| Color::AnsiValue(palette::ansi_index(colour));
        // On Windows there is no redirect, so the day may have printed over any row.
        let is_shown_intact = cfg!(unix) && screen.size() == self.shown.size();
        let mut bytes = Vec::new();
        for (y, row) in screen.rows.iter().enumerate() {
            if is_shown_intact && self.shown.rows[y] == *row {
                continue;
            }
            queue!(bytes, MoveTo(0, y as u16))?;
            for run in row.chunk_by(|a, b| (a.ink, a.paper) == (b.ink, b.paper)) {
                let text: String = run.iter().map(|character| character.glyph).collect();
                let ink = colour(run[0].ink);
                let paper = colour(run[0].paper);
                queue!(bytes, SetForegroundColor(ink), SetBackgroundColor(paper), Print(text))?;
            }
        }
        self.shown = screen;
        Ok(device::write(&bytes)?)
    }

    /// Stops the process, which Ctrl-Z does not do by itself in raw mode. Returns once it is resumed.
    fn suspend(&mut self) -> Result<()> {
        #[cfg(unix)]
        {
            device::give_back();
            rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
            // `kill %1` resumes a job in the background, where using the terminal would stop it
            // again before it could exit.
            if self.interrupt.is_requested() {
                std::process::exit(interrupt::EXIT_CODE.into());
            }
            device::take()?;
        }
        self.shown = Screen::default();
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        device::give_back();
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
        let Some(key) = event.as_key_event().filter(|key| !key.is_release()) else { continue };
        if key == ctrl_c || matches!(key.code, KeyCode::Char('q' | 'Q')) {
            device::leave(0);
        }
        let _ = keys.send(key);
    }
}

fn watchdog(interrupt: &Interrupt, stdout: &File) {
    while stdout.is_terminal() && !interrupt.is_requested() {
        thread::sleep(POLL);
    }
    device::leave(interrupt::EXIT_CODE);
}
