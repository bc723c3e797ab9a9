//! The real terminal: taken over for the player, and given back however that ends.
//!
//! Neither of the player's two kinds of work can be trusted to return. A day's step may loop, and
//! crossterm's read blocks on a key that it does not know and spins once the terminal has gone. So
//! keys are read on a thread of their own, and a third thread watches for reasons to leave.

pub mod interrupt;
mod screen;

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{env, panic, process, thread};

use anyhow::{Context, Result, ensure};
use common::Size;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{self, KeyEvent};
use crossterm::style::{Color, Print, ResetColor, SetBackgroundColor, SetForegroundColor};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{execute, queue};
use viewer::palette;

use crate::usage::usage;
use interrupt::Interrupt;
pub use screen::{Character, Screen};

/// How often the watchdog looks.
const ROUNDS: Duration = Duration::from_millis(50);

/// How long a terminal that takes no output may delay the exit.
const GRACE: Duration = Duration::from_millis(300);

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

    /// The process ends at a key that `is_quit`, at an interrupt, or when the terminal goes.
    pub fn take_over(is_quit: fn(KeyEvent) -> bool) -> Result<Self> {
        let interrupt = Interrupt::catch()?;
        #[cfg(unix)]
        read_keys_from_the_terminal().context("cannot read keys from the terminal")?;
        let (sender, keys) = mpsc::channel();
        let terminal = Self { shown: Screen::default(), keys, interrupt: interrupt.clone() };
        // A panic's message would otherwise vanish with the alternate screen.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        take().context("cannot take over the terminal")?;
        thread::spawn(move || forward_keys(&sender, is_quit));
        thread::spawn(move || watch(&interrupt));
        Ok(terminal)
    }

    pub fn size(&self) -> Result<Size> {
        let (columns, rows) = terminal::size()?;
        Ok(Size::new(columns.into(), rows.into()))
    }

    pub fn next_key(&self, wait: Duration) -> Result<Option<KeyEvent>> {
        match self.keys.recv_timeout(wait) {
            Err(RecvTimeoutError::Timeout) => Ok(None),
            key => key.map(Some).context("cannot read keys from the terminal"),
        }
    }

    /// Sends the rows that differ from those shown, in one write. Crossterm heeds `NO_COLOR`.
    pub fn draw(&mut self, screen: Screen) -> Result<()> {
        let colour = |colour| Color::AnsiValue(palette::ansi_index(colour));
        let is_resized = screen.size() != self.shown.size();
        let mut bytes = Vec::new();
        for (y, row) in screen.rows.iter().enumerate() {
            if !is_resized && self.shown.rows[y] == *row {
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
        let mut out = io::stdout().lock();
        out.write_all(&bytes)?;
        Ok(out.flush()?)
    }

    /// Does what Ctrl-Z would, were the terminal not raw. It returns when the shell resumes us.
    pub fn suspend(&mut self) -> Result<()> {
        #[cfg(unix)]
        {
            give_back();
            rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
            // A job that is resumed only to be killed would stop again on touching the terminal.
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
        if !thread::panicking() {
            give_back();
        }
    }
}

/// After a piped grid, crossterm would turn to `/dev/tty`, which it cannot poll on macOS. So the
/// terminal's own device becomes standard input.
#[cfg(unix)]
fn read_keys_from_the_terminal() -> Result<()> {
    if !io::stdin().is_terminal() {
        let name = rustix::termios::ttyname(io::stdout(), Vec::new())?;
        // After `su` the device may not be ours to open, but shells leave it open for reading too.
        match std::fs::File::open(name.to_str()?) {
            Ok(device) => rustix::stdio::dup2_stdin(device)?,
            Err(_) => rustix::stdio::dup2_stdin(io::stdout())?,
        }
    }
    Ok(())
}

fn forward_keys(keys: &Sender<KeyEvent>, is_quit: fn(KeyEvent) -> bool) {
    while let Ok(event) = event::read() {
        match event.as_key_event().filter(|key| !key.is_release()) {
            Some(key) if is_quit(key) => leave(0),
            Some(key) => _ = keys.send(key),
            None => {}
        }
    }
}

fn watch(interrupt: &Interrupt) {
    while io::stdout().is_terminal() && !interrupt.is_requested() {
        thread::sleep(ROUNDS);
    }
    leave(interrupt::EXIT_CODE);
}

fn leave(code: u8) -> ! {
    let _ = terminal::disable_raw_mode();
    thread::spawn(move || {
        thread::sleep(GRACE);
        process::exit(code.into());
    });
    // The lock keeps the player from drawing on the shell's screen.
    let _out = io::stdout().lock();
    give_back();
    process::exit(code.into())
}

fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, Hide)
}

/// Errors are ignored, because they mean that the terminal has gone.
fn give_back() {
    let _ = execute!(io::stdout(), ResetColor, Show, EnableLineWrap, LeaveAlternateScreen);
    let _ = terminal::disable_raw_mode();
}
