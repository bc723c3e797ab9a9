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
use common::{Generate, Question, parse};

use crate::input::{Input, Origin, Settings, Source, ensure_steps_apply, stdin};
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

pub const EXAMPLES: &[&str] = &[
    "input.txt -- python3 mine.py",
    "--file input.txt -- cargo run --release",
    "--part 1 --save small.txt -- ./mine '{}'",
];

const MAX_SECONDS: f64 = 86_400.0;

/// Judge your own program, shrink a grid that it gets wrong, and name the mistake
#[derive(clap::Args)]
#[command(mut_arg("path", |path| path.help(
    "Your input, or - for standard input. It is tried first, and then grids of our own"
)))]
pub struct Options<P: Generate> {
    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    flags: Flags,

    #[command(flatten)]
    settings: Settings<P>,
}

#[derive(clap::Args)]
struct Flags {
    /// The file that your program opens by name, if it does [default: INPUT]
    #[arg(long, value_name = "PATH")]
    file: Option<PathBuf>,

    /// Judge only this part [default: each that your program answers]
    #[arg(long, value_name = "N")]
    part: Option<usize>,

    /// The step count that your program uses [default: the part's own]
    #[arg(long, value_name = "N", value_parser = parse::count)]
    steps: Option<u64>,

    /// Look for the answer only on this line of its output; -1 is the last
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    line: Option<NonZeroIsize>,

    /// Write the smallest grid to this new file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// The time limit for one run
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = seconds)]
    timeout: Duration,

    /// The time to spend on finding a failure, and again on shrinking it [default: 60, or three
    /// times --timeout if that is more]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    budget: Option<Duration>,

    /// Print one JSON object for each part
    #[arg(long)]
    json: bool,

    /// Your program. It may read standard input, a file that it names, or a file whose path
    /// replaces the argument '{}'
    #[arg(index = 2, last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=MAX_SECONDS).contains(seconds));
    seconds.map(Duration::from_secs_f64).context("expected seconds, from 0.001 to 86400")
}

pub fn run<P: Generate>(Options { source, flags, settings }: Options<P>) -> Result<ExitCode> {
    let mut parts: Vec<_> = flags.part.map_or(1..=P::PARTS.len(), |part| part..=part).collect();
    ensure_steps_apply::<P>(parts[0], flags.steps)?;
    parts.retain(|&part| ensure_steps_apply::<P>(part, flags.steps).is_ok());
    let mut questions = Vec::new();
    for part in parts {
        // The program does not know the example's shorter run, so all grids get the full count.
        questions.push(Question { part, steps: flags.steps }.complete::<P>()?);
    }
    flags.ensure_paths_will_do()?;
    let input = match &flags.file {
        _ if source.is_named() => Some(source.read::<P>(flags.part)?),
        Some(file) if file.metadata().is_ok_and(|file| file.len() > 0) => {
            Some(Input::from_file(file)?)
        }
        _ => None,
    };
    if !source.is_named() && stdin::is_redirected() {
        note("standard input is not read; to check a grid that is piped in, give - as INPUT");
    }
    check(Oracle::new(settings), questions, input, &flags)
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
