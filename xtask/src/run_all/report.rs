//! Decides what one day is asked, and turns its replies into rows.
//!
//! An input is asked every part. An example often suits only one part or one step count. So the day
//! runs the `EXAMPLES` in its own code, and an example file is asked only what its `.toml` records.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;

use super::answers::{Answers, Recorded};
use super::row::Row;
use crate::binary::{Binary, Outcome, Reply};
use crate::files::name_of;
use crate::inputs::{Inputs, answers_path};
use crate::table;
use crate::workspace::DayCrate;

const UNUSED_EXAMPLE: &str =
    "an example*.txt is not asked; state its answer in the day's EXAMPLES, or in its .toml";

pub struct DayReport<'a> {
    pub rows: Vec<Row<'a>>,
    /// Each input's file name, and the seconds that its parts took at their own step counts.
    pub times: Vec<(String, f64)>,
    day: &'a DayCrate,
    binary: Binary<'a>,
    should_record: bool,
}

impl<'a> DayReport<'a> {
    pub fn of(day: &'a DayCrate, binary: Binary<'a>, should_record: bool) -> Self {
        let mut report = Self { rows: Vec::new(), times: Vec::new(), day, binary, should_record };
        report.attempt(None, Self::check_all);
        report
    }

    fn check_all(&mut self) -> Result<()> {
        let inputs = Inputs::find(&self.day.inputs)?;
        self.attempt(None, |report| report.check_examples(&inputs.examples));
        for input in &inputs.others {
            if let Some(seconds) = self.attempt(Some(input), |report| report.check_input(input)) {
                self.times.push((name_of(input), seconds));
            }
        }
        for orphan in &inputs.orphans {
            self.fail(Some(orphan), Some(advice_for_orphan(orphan)));
        }
        Ok(())
    }

    /// Runs the examples in the day's code, and then asks each of `files` what its `.toml` records.
    fn check_examples(&mut self, files: &[PathBuf]) -> Result<()> {
        let Outcome { replies, fault } = self.binary.ask_examples()?;
        self.rows.extend(replies.iter().map(|reply| Row::new(self.day, None, reply.clone())));

        // A file with no `.toml` is checked only if the code includes it. If such files outnumber
        // the code's distinct texts, at least one of them is never checked.
        let texts = replies.iter().map(|reply| &reply.text).unique().count();
        let without_answers = files.iter().filter(|file| !answers_path(file).exists()).count();
        if fault.is_none() && without_answers > texts {
            let advice = Row::failed(self.day, None, UNUSED_EXAMPLE.into());
            self.rows.push(Row { is_fault: false, ..advice });
        }
        // With a second file, each is probably for one part, so its other answer is meaningless.
        let states_nothing = fault.is_none() && replies.iter().all(|one| one.expected.is_none());
        let is_recordable = self.should_record && states_nothing && files.len() == 1;
        self.fail(None, fault.map(|fault| format!("examples: {fault}")));

        for file in files {
            self.attempt(Some(file), |report| match is_recordable {
                true => report.check_input(file).map(drop),
                false => report.check_recorded(file, Answers::of(file)?.recorded.iter()),
            });
        }
        Ok(())
    }

    /// Asks every part at its own step count, and then whatever else has a recorded answer.
    /// Returns the seconds that the parts took at their own counts.
    fn check_input(&mut self, input: &Path) -> Result<f64> {
        let answers = Answers::of(input)?;
        let Outcome { replies, fault } = self.binary.ask_all(input)?;
        for reply in &replies {
            let recorded = answers.recorded.iter().filter(|one| one.is_for(reply));
            for one in recorded.map(Some).pad_using(1, |_| None) {
                self.compare(input, reply, one);
            }
        }
        // After a fault, asking again would probably repeat it, or wait for another timeout.
        if fault.is_none() {
            let is_unasked = |one: &&Recorded| !replies.iter().any(|reply| one.is_for(reply));
            self.check_recorded(input, answers.recorded.iter().filter(is_unasked))?;
        }
        self.fail(Some(input), fault);
        if self.should_record {
            record(&answers, &replies)?;
        }
        Ok(replies.iter().filter_map(|reply| reply.seconds).sum())
    }

    /// Runs the day once for each of the `recorded` answers.
    fn check_recorded<'r>(
        &mut self,
        input: &Path,
        recorded: impl Iterator<Item = &'r Recorded>,
    ) -> Result<()> {
        for one in recorded {
            let Outcome { replies, fault } = self.binary.ask(input, one.part, one.steps)?;
            replies.iter().for_each(|reply| self.compare(input, reply, Some(one)));
            self.fail(Some(input), fault);
        }
        Ok(())
    }

    fn compare(&mut self, input: &Path, reply: &Reply, recorded: Option<&Recorded>) {
        let expected = recorded.map(|one| one.answer.clone());
        self.rows.push(Row::new(self.day, Some(input), Reply { expected, ..reply.clone() }));
    }

    fn fail(&mut self, file: Option<&Path>, fault: Option<String>) {
        self.rows.extend(fault.map(|fault| Row::failed(self.day, file, fault)));
    }

    /// Does `work`. An error becomes a failed row about `file`, so that the rest still runs.
    fn attempt<T>(
        &mut self,
        file: Option<&Path>,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Option<T> {
        work(self).map_err(|error| self.fail(file, Some(format!("{error:#}")))).ok()
    }
}

fn record(answers: &Answers, replies: &[Reply]) -> Result<()> {
    let count = (answers.record(replies))
        .with_context(|| format!("cannot record in {}", name_of(&answers.path)))?;
    if count > 0 {
        let path = table::printable(&answers.path.to_string_lossy());
        writeln!(io::stderr(), "recorded {count} in {path}")?;
    }
    Ok(())
}

fn advice_for_orphan(toml: &Path) -> String {
    let input = toml.with_extension("");
    if input.is_file() && input.extension().is_some_and(|end| end.eq_ignore_ascii_case("txt")) {
        let proper = answers_path(&input);
        let verb = if proper.exists() { "move its answers" } else { "rename it" };
        return format!("belongs to no input; {verb} to {}", name_of(&proper));
    }
    format!("belongs to no input; add {}, or remove it", name_of(&toml.with_extension("txt")))
}
