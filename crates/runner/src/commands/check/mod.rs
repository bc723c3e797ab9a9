//! `check`: judges the user's program, and finds a small grid on which it is wrong.
//!
//! | to | see |
//! | --- | --- |
//! | get a grid to the program | [`program`], [`mirror`], [`process`], [`form`] |
//! | find its answers in what it prints | [`output`], [`locate`] |
//! | ask the day | [`oracle`] |
//! | reach a verdict | [`search`], over the grids of [`plan`], with each run kept by [`judge`] |
//! | say what the bug is | [`diagnose`], [`shrink`] |
//! | tell the user | [`report`], [`shell`], [`json`] |

mod board;
mod diagnose;
mod form;
mod json;
mod judge;
mod locate;
mod mirror;
mod oracle;
mod output;
mod plan;
mod process;
mod program;
mod report;
mod search;
mod shell;
mod shrink;
mod stop;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::File;
use std::io::Write;
use std::num::NonZeroIsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Arg, ArgMatches, value_parser};
use common::Question;
use engine::AnyDay;

use super::{Needs, Subcommand};
use crate::arguments::{flag, switch, value};
use crate::input::{self, Origin, Request, stdin};
use crate::output::{note, progress, say};
use crate::terminal::interrupt::{self, Interrupt};
use crate::usage::usage;
use diagnose::Diagnosis;
use form::Form;
use judge::Judge;
use oracle::Oracle;
use program::Program;
use search::{Failure, Verdict};
use stop::{Clock, Stop};

pub const COMMAND: Subcommand = Subcommand {
    name: "check",
    about: "Judge your own program, shrink a grid that it gets wrong, and name the mistake",
    examples: &[
        "check input.txt -- python3 mine.py",
        "check --file input.txt -- cargo run --release",
        "check --part 1 --save small.txt -- ./mine '{}'",
    ],
    needs: Needs::Generator,
    arguments,
    run,
};

const MAX_SECONDS: f64 = 86_400.0;

fn arguments(day: &AnyDay) -> Vec<Arg> {
    let mut all = input::arguments(
        day,
        "Judge only this part [default: each that your program answers]",
        "The step count that your program uses [default: the part's own]",
    );
    all[0] = all[0]
        .clone()
        .help("Your input, or - for standard input. It is tried first, and then grids of our own");
    all.extend([
        flag("file", "PATH", "The file that your program opens by name, if it does [default: INPUT]")
            .value_parser(value_parser!(PathBuf)),
        flag("line", "N", "Look for the answer only on this line of its output; -1 is the last")
            .value_parser(value_parser!(NonZeroIsize))
            .allow_negative_numbers(true),
        flag("save", "FILE", "Write the smallest grid to this new file")
            .value_parser(value_parser!(PathBuf)),
        flag("timeout", "SECONDS", "The time limit for one run [default: 20]").value_parser(seconds),
        flag("budget", "SECONDS", "The time to spend on finding a failure, and again on shrinking it")
            .value_parser(seconds),
        switch("json", "Print one JSON object for each part"),
        Arg::new("COMMAND")
            .index(2)
            .last(true)
            .required(true)
            .num_args(1..)
            .value_parser(value_parser!(OsString))
            .help("Your program. It may read standard input, a file that it names, or a file whose path replaces the argument '{}'"),
    ]);
    all
}

struct Flags {
    file: Option<PathBuf>,
    part: Option<usize>,
    line: Option<NonZeroIsize>,
    save: Option<PathBuf>,
    timeout: Duration,
    budget: Option<Duration>,
    json: bool,
    command: Vec<OsString>,
}

pub struct Input {
    origin: Origin,
    bytes: Arc<Vec<u8>>,
}

fn seconds(text: &str) -> Result<Duration> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=MAX_SECONDS).contains(seconds));
    seconds.map(Duration::from_secs_f64).context("expected seconds, from 0.001 to 86400")
}

fn run(day: &AnyDay, matches: &ArgMatches) -> Result<ExitCode> {
    let flags = Flags {
        file: value(matches, "file"),
        part: value(matches, "part"),
        line: value(matches, "line"),
        save: value(matches, "save"),
        timeout: value(matches, "timeout").unwrap_or(Duration::from_secs(20)),
        budget: value(matches, "budget"),
        json: matches.get_flag("json"),
        command: matches.get_many("COMMAND").into_iter().flatten().cloned().collect(),
    };
    // The program does not know the example's shorter run, so all grids get the full count.
    let query = input::query(day, matches, engine::Input::new("", []));
    let questions = day.questions(&query)?;
    flags.ensure_paths_will_do()?;
    let input = match &flags.file {
        _ if Request::is_named(matches) => {
            let Request { origin, queries } = Request::announced(day, matches)?;
            Some(Input { origin, bytes: queries[0].input.bytes.clone() })
        }
        Some(file) if file.metadata().is_ok_and(|file| file.len() > 0) => {
            let origin = Origin::File(file.clone());
            Some(Input { bytes: origin.read()?.bytes, origin })
        }
        _ => None,
    };
    if !Request::is_named(matches) && stdin::is_redirected() {
        note("standard input is not read; to check a grid that is piped in, give - as INPUT");
    }
    check(Oracle::new(day, query.settings)?, questions, input, &flags)
}

impl Flags {
    fn ensure_paths_will_do(&self) -> Result<()> {
        if let Some(path) = &self.save {
            let taken = format!("{} exists already; --save needs a new file", path.display());
            ensure!(path.symlink_metadata().is_err(), usage(taken));
        }
        if let Some(path) = &self.file {
            let no_file = format!("--file {}: that is not a file", path.display());
            ensure!(path.is_file() || !path.exists(), usage(no_file));
        }
        Ok(())
    }

    fn tell(&self, text: &str) -> Result<()> {
        Ok(if self.json { Ok(()) } else { say(&format!("{text}\n")) }?)
    }
}

fn check(
    oracle: Oracle,
    questions: Vec<Question>,
    input: Option<Input>,
    flags: &Flags,
) -> Result<ExitCode> {
    let budget = flags.budget.unwrap_or((3 * flags.timeout).max(Duration::from_secs(60)));
    let clock = Clock::new(budget, Interrupt::catch()?);
    let file = flags.file.clone().or(match input.as_ref().map(|input| &input.origin) {
        Some(Origin::File(path)) if path.is_file() => Some(path.clone()),
        _ => None,
    });
    let form = input.as_ref().map(|input| Form::of(&input.bytes));
    let may_choose_form = form.is_none();
    let asked: Vec<_> = questions.iter().map(|question| question.part).collect();
    let judge = &mut Judge {
        program: Program::new(flags.command.clone(), file)?,
        form: form.unwrap_or(Form::plain(true)),
        home: oracle.real_size,
        readings: BTreeMap::new(),
        trials: Vec::new(),
        line: flags.line,
        timeout: flags.timeout,
        oracle,
        clock,
        input: input.map(Arc::new),
        questions,
    };

    let verdict = progress::watch("checking", |_| {
        judge.oracle.admit(judge.input.clone(), flags.part, &judge.clock)?;
        search::verdict(judge, may_choose_form)
    });
    let verdict = match verdict {
        Ok(verdict) => verdict,
        Err(Stop::OutOfBudget) => Verdict::Unknown(search::Doubt::OutOfBudget),
        Err(Stop::Interrupted) => {
            note("stopped: interrupted");
            return Ok(interrupt::EXIT_CODE.into());
        }
        Err(Stop::Error(error)) => return Err(error),
    };
    let mut diagnosis = None;
    match &verdict {
        &Verdict::Agrees { is_fixed_size, is_cut_short } => {
            flags.tell(&report::agreement(judge, &asked, is_fixed_size, is_cut_short))?;
        }
        Verdict::Unknown(doubt) => flags.tell(&report::doubt(judge, doubt))?,
        Verdict::Fails(failure) => {
            flags.tell(&report::failure(judge, failure))?;
            // If the file's form is the cause, no grid has more to show.
            if failure.cure.is_none() {
                diagnosis = Some(dig_into(judge, failure, flags)?);
            }
        }
    }
    if flags.json {
        say(&(json::objects(judge, &verdict, diagnosis.as_ref()) + "\n"))?;
    }
    let agrees = matches!(verdict, Verdict::Agrees { .. });
    Ok(if agrees { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Shrinks the failure, saves it and tells of it, also if that work is cut short.
fn dig_into(judge: &mut Judge, failure: &Failure, flags: &Flags) -> Result<Diagnosis> {
    let mut diagnosis = Diagnosis::new(&failure.trial, failure.sizes);
    judge.clock.restart();
    let stopped = match progress::watch("shrinking", |_| diagnosis.complete(judge, failure.part)) {
        Ok(()) => None,
        Err(Stop::Interrupted) => Some("interrupted".into()),
        Err(Stop::OutOfBudget) => Some("the --budget ran out".into()),
        Err(Stop::Error(error)) => Some(crate::output::printable(format_args!("{error:#}"))),
    };
    let grid = judge.form.write(&diagnosis.smallest.board);
    let save = |path: &Path| {
        let written = File::create_new(path).and_then(|mut file| file.write_all(&grid));
        written.with_context(|| format!("cannot write {}", path.display()))
    };
    let saved = flags.save.as_deref().map(save).transpose();
    let path = flags.save.as_deref().filter(|_| saved.is_ok());
    flags.tell(&report::diagnosis(judge, failure, &diagnosis, stopped.as_deref(), path))?;
    saved.map(|_| diagnosis)
}
