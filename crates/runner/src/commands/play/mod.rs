//! `play`: a full-screen player.
//!
//! Only this loop touches the terminal or the clock, so the rest is tested without.

mod draw;
mod keys;
mod player;
#[cfg(test)]
mod tests;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Result;
use common::{Puzzle, Simulation};

use super::view::{View, ViewOptions};
use crate::terminal::Terminal;
use keys::Action;
use player::Player;

pub const EXAMPLES: &[&str] = &["my-input.txt", "--example --steps 100"];

/// The time between two screens, which is also the longest that steps may keep a key waiting.
const FRAME: Duration = Duration::from_millis(33);

/// Watch the run in the terminal; press ? there for the keys
#[derive(clap::Args)]
pub struct Options<S: Simulation> {
    #[command(flatten)]
    view: ViewOptions<S>,
}

/// Only an error returns: quitting ends the process from the thread that reads the keys.
pub fn run<S: Simulation>(options: Options<S>) -> Result<ExitCode> {
    Terminal::ensure_present()?;
    let View { run, origin, part, end } = options.view.open_at_any_length()?;
    let title = format!("{} part {part}, on {origin}", S::Puzzle::NAME);
    let mut terminal = Terminal::take_over(|key| keys::action(key) == Some(Action::Quit))?;
    let mut player = Player::new(run, end, title, terminal.size()?);

    let mut is_stale = true;
    let mut last_tick = Instant::now();
    loop {
        let tick = Instant::now();
        is_stale |= player.resize(terminal.size()?);
        is_stale |= player.tick(tick - last_tick, || tick.elapsed() < FRAME);
        last_tick = tick;
        if std::mem::take(&mut is_stale) {
            terminal.draw(player.screen())?;
        }
        while let Some(key) = terminal.next_key(FRAME.saturating_sub(tick.elapsed()))? {
            match keys::action(key) {
                Some(Action::Suspend) => terminal.suspend()?,
                _ => player.press(key),
            }
            is_stale = true;
        }
    }
}
