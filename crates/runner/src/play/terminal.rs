//! The real terminal: taken over for the player, and given back however it ends.

use std::io::{self, Write};
use std::panic;
use std::time::Duration;

use anyhow::{Context, Result};
use common::Size;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{self, Event};
use crossterm::style::{Color, Print, ResetColor, SetBackgroundColor, SetForegroundColor};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{execute, queue};

use super::screen::Screen;
use crate::palette;

pub struct Terminal {
    shown: Screen,
}

impl Terminal {
    pub fn take_over() -> Result<Self> {
        terminal::enable_raw_mode()
            .context("play needs a terminal; `show` prints a step as text")?;
        let terminal = Self { shown: Screen::default() };
        // A panic's message would otherwise vanish with the alternate screen.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, Hide)?;
        Ok(terminal)
    }

    pub fn size(&self) -> Result<Size> {
        let (columns, rows) = terminal::size()?;
        Ok(Size::new(columns.into(), rows.into()))
    }

    /// Keys come from the terminal itself, even if standard input was a pipe.
    pub fn next_event(&mut self, wait: Duration) -> Result<Option<Event>> {
        let event = event::poll(wait)?.then(event::read).transpose()?;
        if let Some(Event::Resize(..)) = event {
            self.shown = Screen::default();
        }
        Ok(event)
    }

    /// Sends the rows that differ from those shown, in one write. Crossterm heeds `NO_COLOR`.
    pub fn draw(&mut self, screen: Screen) -> Result<()> {
        let colour = |colour| Color::AnsiValue(palette::terminal_index(colour));
        let mut bytes = Vec::new();
        for (y, row) in screen.rows.iter().enumerate() {
            if self.shown.rows.get(y) == Some(row) {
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
        io::stdout().write_all(&bytes)?;
        Ok(io::stdout().flush()?)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            give_back();
        }
    }
}

/// Errors are ignored, because they mean that the terminal has gone.
fn give_back() {
    let _ = execute!(io::stdout(), ResetColor, Show, EnableLineWrap, LeaveAlternateScreen);
    let _ = terminal::disable_raw_mode();
}
