//! Decides what one day is asked, and turns its replies into rows.
//!
//! An input is asked every part. An example often suits only one part or one step count, so it is
//! asked only what the day's code states or its `.toml` records.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;

use super::answers::{Answers, Recorded};
use super::row::{Row, Status, look_alike};
use crate::binary::{Binary, ExampleReply, Outcome, Reply};
use crate::files::name_of;
use crate::inputs::{Inputs, answers_path};
use crate::table;
use crate::workspace::DayCrate;

pub struct Trial<'a> {
    day: &'a DayCrate,
    binary: Binary<'a>,
    should_record: bool,
    rows: Vec<Row>,
}

impl<'a> Trial<'a> {
    pub fn run(day: &'a DayCrate, binary: Binary<'a>, should_record: bool) -> Vec<Row> {
        let mut trial = Self { day, binary, should_record, rows: Vec::new() };
        trial.attempt(None, |trial| {
            let inputs = Inputs::find(&day.inputs)?;
            trial.attempt(None, |trial| trial.try_examples(&inputs.examples));
            for input in &inputs.others {
                trial.attempt(Some(input), |trial| trial.try_input(input));
            }
            for orphan in &inputs.orphans {
                trial.fail(Some(orphan), Some(advice_for_orphan(orphan)));
            }
            Ok(())
        });
        trial.rows
    }

    /// Asks every part as the puzzle does, and then whatever else has a recorded answer.
    fn try_input(&mut self, input: &Path) -> Result<()> {
        let answers = Answers::of(input)?;
        let Outcome { replies, fault, .. } = self.binary.ask_all(input)?;
        let mut unrecorded = Vec::new();
        for reply in &replies {
            let recorded = answers.recorded.iter().filter(|one| one.is_for(reply)).collect_vec();
            if recorded.is_empty() {
                self.compare(input, reply, None);
                unrecorded.push(reply);
            }
            for one in recorded {
                self.compare(input, reply, Some(one));
            }
        }
        // After a fault, asking again would most likely only repeat it, or wait out another hang.
        if fault.is_none() {
            let is_unasked = |one: &&Recorded| !replies.iter().any(|reply| one.is_for(reply));
            self.try_recorded(input, answers.recorded.iter().filter(is_unasked))?;
        }
        self.fail(Some(input), fault);
        self.record(&answers, &unrecorded)
    }

    /// Asks the examples in the day's code, and then what is recorded for each of `files`.
    fn try_examples(&mut self, files: &[PathBuf]) -> Result<()> {
        let Outcome { replies: examples, fault, is_orderly } = self.binary.ask_examples()?;
        let mut by_file = examples.iter().into_group_map_by(|one| file_with(&one.text, files));
        // A day that states no answers asks every part of `example.txt`. Beside a second example,
        // one of those parts is likely the other's, and its answer means nothing.
        let can_record = files.len() == 1 && examples.iter().all(|one| one.expected.is_none());

        for file in files {
            let stated = by_file.remove(&Some(file)).unwrap_or_default();
            self.attempt(Some(file), |trial| {
                let answers = Answers::of(file)?;
                if stated.is_empty() && answers.recorded.is_empty() && fault.is_none() {
                    trial.advise_on_example(file);
                }
                let unrecorded = trial.try_example_file(file, &stated, &answers)?;
                if can_record { trial.record(&answers, &unrecorded) } else { Ok(()) }
            });
        }
        let in_code_only = by_file.into_values().flatten();
        self.rows.extend(in_code_only.map(|one| Row::of_example(self.day, None, one)));

        let is_explained = is_orderly && self.rows.iter().any(Row::is_fault);
        self.fail(None, fault.filter(|_| !is_explained).map(|fault| format!("examples: {fault}")));
        Ok(())
    }

    /// Adds the rows of one example file, and returns the replies that its `.toml` could keep.
    fn try_example_file<'r>(
        &mut self,
        file: &Path,
        stated: &[&'r ExampleReply],
        answers: &Answers,
    ) -> Result<Vec<&'r Reply>> {
        let checked = self.try_recorded(file, answers.recorded.iter())?;
        let mut unrecorded = Vec::new();
        for &example in stated {
            let question = (example.reply.part, example.reply.steps);
            let is_open =
                example.expected.is_none() && example.error.is_none() && example.options.is_empty();
            if is_open && checked.iter().any(|reply| (reply.part, reply.steps) == question) {
                continue;
            }
            self.rows.push(Row::of_example(self.day, Some(file), example));
            unrecorded.extend(is_open.then_some(&example.reply));
        }
        Ok(unrecorded)
    }

    /// Asks `input` each recorded question by itself, and returns the replies.
    fn try_recorded<'r>(
        &mut self,
        input: &Path,
        recorded: impl Iterator<Item = &'r Recorded>,
    ) -> Result<Vec<Reply>> {
        let mut all = Vec::new();
        for one in recorded {
            let Outcome { replies, fault, .. } = self.binary.ask(input, one.part, one.steps)?;
            for reply in replies {
                self.compare(input, &reply, Some(one));
                all.push(reply);
            }
            self.fail(Some(input), fault);
        }
        Ok(all)
    }

    fn record(&self, answers: &Answers, replies: &[&Reply]) -> Result<()> {
        if !self.should_record {
            return Ok(());
        }
        let count = (answers.record(replies))
            .with_context(|| format!("cannot record in {}", name_of(&answers.path)))?;
        if count > 0 {
            let path = table::printable(&answers.path.to_string_lossy());
            writeln!(io::stderr(), "recorded {count} in {path}")?;
        }
        Ok(())
    }

    fn advise_on_example(&mut self, file: &Path) {
        let toml = name_of(&answers_path(file));
        let advice = format!("not asked; state its answer in the day's EXAMPLES, or in {toml}");
        self.rows.push(Row::about(self.day, Some(file), Status::Unchecked, advice));
    }

    fn compare(&mut self, input: &Path, reply: &Reply, recorded: Option<&Recorded>) {
        let expected = recorded.map(|recorded| recorded.answer.as_str());
        self.rows.push(Row::comparing(self.day, Some(input), reply, expected));
    }

    fn fail(&mut self, file: Option<&Path>, fault: Option<String>) {
        self.rows.extend(fault.map(|fault| Row::about(self.day, file, Status::Failed, fault)));
    }

    /// Does `work`, whose error becomes a row about `file`.
    fn attempt(&mut self, file: Option<&Path>, work: impl FnOnce(&mut Self) -> Result<()>) {
        let fault = work(self).err().map(|error| format!("{error:#}"));
        self.fail(file, fault);
    }
}

/// The first of `files` that holds `text`, in whatever encoding and line endings.
fn file_with<'a>(text: &str, files: &'a [PathBuf]) -> Option<&'a PathBuf> {
    files.iter().find(|file| {
        fs::read(file).is_ok_and(|bytes| {
            let (saved, ..) = encoding_rs::UTF_8.decode(&bytes);
            look_alike(&saved.replace("\r\n", "\n").replace('\r', "\n"), text)
        })
    })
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
