//! `play`: a full-screen player.
//!
//! Only this loop touches the terminal or the clock, so that `Player` can be tested without either.

mod draw;
mod player;
#[cfg(test)]
mod tests;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::ArgMatches;
use engine::AnyDay;

use super::{Needs, Subcommand, view};
use crate::terminal::{Terminal, forget_printed, last_printed};
use player::Player;

pub const COMMAND: Subcommand = Subcommand {
    name: "play",
    about: "Watch the run in the terminal; press ? there for the keys",
    examples: &["play my-input.txt", "play --example --steps 100"],
    needs: Needs::Views,
    arguments: |day| view::arguments(day, []),
    run,
};

/// The time between two screens. Stepping also pauses this often, to let keys be handled.
const FRAME: Duration = Duration::from_millis(33);

/// Returns only with an error: quitting ends the process from the thread that reads the keys.
fn run(day: &AnyDay, matches: &ArgMatches) -> Result<ExitCode> {
    Terminal::ensure_present()?;
    let (view, origin) = view::open_at_any_length(day, matches)?;
    let title = format!("{} part {}, on {origin}", day.name, view.part);
    let mut player = Player::new(view, title, Terminal::size()?);
    let mut terminal = Terminal::take_over()?;

    let mut is_stale = true;
    let mut last_tick = Instant::now();
    loop {
        let tick = Instant::now();
        is_stale |= player.resize(Terminal::size()?);
        if player.is_going_back() {
            forget_printed()?;
        }
        is_stale |= player.show_printed(last_printed());
        is_stale |= player.tick(tick - last_tick, || tick.elapsed() < FRAME)?;
        last_tick = tick;
        if std::mem::take(&mut is_stale) {
            terminal.draw(player.screen()?)?;
        }
        while let Some(key) = terminal.next_key(FRAME.saturating_sub(tick.elapsed()))? {
            player.press(key);
            is_stale = true;
        }
    }
}
