//! `play`: a full-screen player.
//!
//! Only this loop and `terminal` touch the terminal or the clock, so the rest is tested without.

mod camera;
mod keys;
mod player;
mod screen;
mod terminal;
#[cfg(test)]
mod tests;
mod timeline;

use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use common::{Puzzle, Simulation};

use crate::flags::{Flags, usage};
use crate::interrupt::Interrupt;
use crate::view::{View, ViewOptions};
use player::Player;
use terminal::Terminal;

pub const EXAMPLES: &[&str] = &["my-input.txt", "--example --steps 100"];

/// The time between two screens, which is also the longest that steps may keep a key waiting.
const FRAME: Duration = Duration::from_millis(33);

/// Watch the run in the terminal; press ? there for the keys
#[derive(clap::Args)]
pub struct Options<F: clap::Args> {
    #[command(flatten)]
    view: ViewOptions<F>,
}

pub fn run<S: Simulation, F: Flags<S::Puzzle>>(options: Options<F>) -> Result<ExitCode> {
    ensure!(
        io::stdout().is_terminal(),
        usage("play needs a terminal; `show` prints a step as text")
    );
    let View { run, origin, part, end } = options.view.open::<S>(true)?;
    let title = format!("{} part {part}, on {origin}", S::Puzzle::NAME);
    let interrupt = Interrupt::catch()?;
    let mut terminal = Terminal::take_over()?;
    let mut player = Player::new(run, end, title, terminal.size()?);

    let mut is_stale = true;
    let mut last_tick = Instant::now();
    while !player.has_quit() && !interrupt.has_come() {
        let tick = Instant::now();
        is_stale |= player.tick(tick - last_tick, || tick.elapsed() < FRAME);
        last_tick = tick;
        if std::mem::take(&mut is_stale) {
            terminal.draw(player.screen())?;
        }
        while !player.has_quit()
            && let Some(event) = terminal.next_event(FRAME.saturating_sub(tick.elapsed()))?
        {
            player.handle(&event);
            is_stale = true;
        }
    }
    Ok(ExitCode::SUCCESS)
}
