//! The person at the terminal, who is asked which number is their program's answer.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use check::{Choices, Told};
use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal;

use super::wording::{self, Wording};
use crate::output::{printable_lines, progress, say};
use crate::terminal::interrupt::Interrupt;

/// How often a wait for a key looks for a signal.
const POLL: Duration = Duration::from_millis(50);

pub struct AtTerminal<'a> {
    wording: &'a Wording<'a>,
    interrupt: Interrupt,
    can_be_asked: bool,
    /// Held while a question is on the screen, so that the clock is not drawn over it.
    screen: Mutex<()>,
}

impl<'a> AtTerminal<'a> {
    /// With `is_json` a script is reading, and nothing is asked.
    pub fn new(wording: &'a Wording<'a>, interrupt: Interrupt, is_json: bool) -> Self {
        let can_be_asked = !is_json && io::stdin().is_terminal() && io::stdout().is_terminal();
        Self { wording, interrupt, can_be_asked, screen: Mutex::new(()) }
    }

    /// Does `work`. If that takes long, a terminal shows for how long it has gone on.
    pub fn while_waiting<T>(&self, work: impl FnOnce() -> T) -> T {
        if !io::stderr().is_terminal() {
            return work();
        }
        let start = Instant::now();
        let screen = &self.screen;
        progress::if_slow(work, |is_running| {
            while is_running() {
                if let Ok(_drawing) = screen.try_lock() {
                    let _ = write!(io::stderr(), "\rchecking {}s", start.elapsed().as_secs());
                }
            }
            clear_the_clock();
        })
    }

    fn question(&self, part: usize, choices: &Choices) -> String {
        let grid = self.wording.grid_name(choices.source, choices.size);
        let mut text =
            format!("Which number is your program's answer to part {part}, for {grid}?\n");
        for (key, number) in (1..).zip(&choices.numbers) {
            text += &format!("  {key}  {}\n", wording::number(number));
        }
        text += &format!("  n  It does not answer part {part}\n");
        text += "  s  Skip this question\n";
        printable_lines(&text) + "\nPress a key: "
    }

    /// Waits for a key that answers the question. Any key but those is ignored.
    fn read_choice(&self, choices: &Choices) -> io::Result<Option<Told>> {
        while !self.interrupt.is_requested() {
            let Some(key) = next_key(POLL)? else { continue };
            let letter = match key.code {
                KeyCode::Char(letter) => letter.to_ascii_lowercase(),
                KeyCode::Esc => 's',
                _ => continue,
            };
            match letter {
                // Raw mode turns Ctrl-C into a key.
                'c' if key.modifiers.contains(KeyModifiers::CONTROL) => self.interrupt.request(),
                'n' => return Ok(Some(Told::NoAnswer)),
                's' => return Ok(None),
                _ => {}
            }
            let index = letter.to_digit(10).and_then(|digit| digit.checked_sub(1));
            if let Some(number) = index.and_then(|index| choices.numbers.get(index as usize)) {
                return Ok(Some(Told::Answer(number.value)));
            }
        }
        Ok(None)
    }

    fn converse(&self, part: usize, choices: &Choices) -> io::Result<Option<Told>> {
        {
            // A key that was pressed before the question is no answer to it.
            let _raw = RawMode::enter()?;
            while next_key(Duration::ZERO)?.is_some() {}
        }
        say(&self.question(part, choices))?;
        io::stdout().flush()?;
        let raw = RawMode::enter()?;
        let told = self.read_choice(choices)?;
        drop(raw);
        say(&match told {
            Some(Told::Answer(value)) => format!("{value}\n\n"),
            Some(Told::NoAnswer) => "none\n\n".into(),
            None => "skipped\n\n".into(),
        })?;
        Ok(told)
    }
}

impl check::User for AtTerminal<'_> {
    fn is_interrupted(&self) -> bool {
        self.interrupt.is_requested()
    }

    fn ask(&self, part: usize, choices: &Choices) -> Option<Told> {
        if !self.can_be_asked || self.is_interrupted() {
            return None;
        }
        let _asking = self.screen.lock();
        clear_the_clock();
        // If the terminal fails us, the report has the same question with commands to paste.
        self.converse(part, choices).ok().flatten()
    }
}

/// While this lives, keys are read one by one and not shown.
struct RawMode;

impl RawMode {
    fn enter() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        Ok(Self)
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        let _ = terminal::disable_raw_mode();
    }
}

fn next_key(wait: Duration) -> io::Result<Option<KeyEvent>> {
    if !event::poll(wait)? {
        return Ok(None);
    }
    Ok(event::read()?.as_key_press_event())
}

fn clear_the_clock() {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r{:20}\r", "");
    }
}
