//! `watch`: after each save, builds one day, and runs its examples and then its input.

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::{ArgMatches, Command};

use crate::answers::Source;
use crate::aoc::{self, Date};
use crate::binary::Live;
use crate::cargo;
use crate::edits::{self, Snapshot};
use crate::inputs::OWN_INPUT;
use crate::row::{Row, Status};
use crate::text::printable;
use crate::trial::{Trial, failing_example};
use crate::workspace::{self, DayCrate, Workspace};

/// How often the files are looked at. Unlike the system's notices of changes, looking also works on
/// network drives and in containers, and a day has few files.
const INTERVAL: Duration = Duration::from_millis(100);

const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";

pub fn command() -> Command {
    Command::new("watch")
        .about("After each save, run a day's examples and then its input")
        .arg(edits::name_argument())
}

pub fn run(workspace: &Workspace, options: &ArgMatches) -> Result<()> {
    let day = edits::chosen_day(workspace, options)?;
    loop {
        let round = Round::start(workspace, day);
        writeln!(io::stdout(), "Watching {}. Ctrl-C stops.", day.name)?;
        round.run()?;
        while !round.is_outdated() {
            thread::sleep(INTERVAL);
        }
        if io::stdout().is_terminal() {
            write!(anstream::stdout(), "{CLEAR_SCREEN}")?;
        } else {
            writeln!(io::stdout())?;
        }
    }
}

/// The work between one save and the next.
struct Round<'a> {
    workspace: &'a Workspace,
    day: &'a DayCrate,
    files_at_start: Snapshot,
    last_look: Cell<Instant>,
    has_seen_a_save: Cell<bool>,
}

impl<'a> Round<'a> {
    fn start(workspace: &'a Workspace, day: &'a DayCrate) -> Self {
        Self {
            workspace,
            day,
            files_at_start: Snapshot::of(workspace, day),
            last_look: Cell::new(Instant::now()),
            has_seen_a_save: Cell::new(false),
        }
    }

    /// Whether a file has been saved since the round began. It is cheap to ask often.
    fn is_outdated(&self) -> bool {
        if self.last_look.get().elapsed() >= INTERVAL {
            if Snapshot::of(self.workspace, self.day) != self.files_at_start {
                self.has_seen_a_save.set(true);
            }
            self.last_look.set(Instant::now());
        }
        self.has_seen_a_save.get()
    }

    fn run(&self) -> Result<()> {
        // A save does not end the build, because the next one goes on from its work.
        let build = workspace::build(cargo::command(), &[self.day], false)?;
        let Ok(path) = build.binary(&self.day.package) else {
            return self.say(&format!("{} does not compile.", self.day.name));
        };

        let live = Live { path, should_stop: &|| self.is_outdated() };
        let trial = Trial { day: self.day, ask: &|subject, flags| live.ask(subject, flags) };
        let examples = trial.examples()?;
        for example in &examples {
            self.show(example)?;
        }
        self.solve_input(&trial, &examples)?;
        self.say("Waiting for a save.")
    }

    fn solve_input(&self, trial: &Trial, examples: &[Row]) -> Result<()> {
        let input = self.day.inputs.join(OWN_INPUT);
        if !input.exists() {
            return self.say(&aoc::advice_for_missing_input(&self.day.name));
        }
        // A day that crashed before its first example has not said how many parts it has.
        let parts = examples.iter().find_map(|example| example.reply.parts);
        for part in 1..=parts.unwrap_or(aoc::LAST_PART) {
            if failing_example(examples, part).is_some() {
                self.say(&format!("{OWN_INPUT}, part {part}: not run until its examples pass"))?;
                continue;
            }
            let row = trial.part(&input, part);
            self.show(&row)?;
            let name = &self.day.name;
            if is_open_guess(&row) && Date::of(name).is_some() {
                self.say(&format!("    To send it: cargo xtask submit {name} --part {part}"))?;
            }
        }
        Ok(())
    }

    /// After a save, results are out of date or cut short, so they are not shown.
    fn show(&self, row: &Row) -> Result<()> {
        if !self.is_outdated() {
            row.print()?;
        }
        Ok(())
    }

    fn say(&self, line: &str) -> Result<()> {
        if !self.is_outdated() {
            writeln!(io::stdout(), "{}", printable(line))?;
        }
        Ok(())
    }
}

/// Whether `row` has an answer that nobody has confirmed or ruled out.
fn is_open_guess(row: &Row) -> bool {
    match &row.expected {
        None => row.status() == Status::Unchecked,
        Some(expected) => {
            let has_answer = row.reply.answer.is_some();
            has_answer && row.rejection.is_none() && expected.source == Some(Source::Computed)
        }
    }
}
