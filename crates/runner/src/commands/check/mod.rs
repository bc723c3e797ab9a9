//! `check`: finds a small grid on which the user's program is wrong.

mod judge;
mod program;
mod reading;
mod report;
mod shrink;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use common::{Generate, Grid, Question, Rng, Size, parse};
use itertools::chain;

use crate::input::{Input, Source, ensure_steps_apply};
use crate::output::{note, progress, say};
use crate::terminal::interrupt::{self, Interrupt};
use crate::usage::usage;
use judge::{Judge, Stop, Trial};
use program::Program;

pub const EXAMPLES: &[&str] = &[
    "my-input.txt --part 1 -- python3 mine.py",
    "--part 1 --line 1 --save small.txt -- ./mine {}",
];

/// How many generated grids are tried when there is no INPUT.
const GENERATED: u64 = 40;

/// Run your own program, and shrink an input that it gets wrong
#[derive(clap::Args)]
#[command(mut_arg("path", |path| path.help(
    "A file, or - for standard input [default: the example, edge cases and generated grids]"
)))]
pub struct Options {
    #[command(flatten)]
    source: Source,

    /// The part that your program answers
    #[arg(long, value_name = "N", default_value_t = 1)]
    part: usize,

    /// The step count that your program uses [default: the part's own]
    #[arg(long, value_name = "N", value_parser = parse::count)]
    steps: Option<u64>,

    /// Read the answer from this line of its output; -1 is the last [default: the last whole number
    /// anywhere]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    line: Option<std::num::NonZeroIsize>,

    /// Write the smallest grid to this new file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// The time limit for one run
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = seconds)]
    timeout: Duration,

    /// The time to spend on finding a failure, and again on shrinking it
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    budget: Duration,

    /// Your program. It gets the grid on standard input, or as a file whose path replaces the
    /// argument {}
    #[arg(index = 2, last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).context("expected seconds, from 0.001 to 86400")
}

pub fn run<P: Generate>(options: Options) -> Result<ExitCode> {
    // The user's program does not know the example's shorter run, so all grids get the full count.
    ensure_steps_apply::<P>(options.part, options.steps)?;
    let question = Question { part: options.part, steps: options.steps }.complete::<P>()?;
    if let Some(path) = options.save.as_ref().filter(|path| path.symlink_metadata().is_ok()) {
        return Err(usage(format_args!(
            "{} exists already; --save needs a new file",
            path.display()
        )));
    }
    let input = options
        .source
        .is_named()
        .then(|| options.source.read::<P>(Some(options.part)))
        .transpose()?;
    let program = Program::new(&options.command, options.line, Interrupt::catch()?)?;
    let mut judge = Judge::<P>::new(program, question, options.timeout, options.budget);

    match investigate(&mut judge, input.as_ref(), &options) {
        Err(error) if error.is::<Stop>() => {
            note(format_args!("stopped: {error}"));
            Ok(ExitCode::from(interrupt::EXIT_CODE))
        }
        result => result,
    }
}

fn investigate<P: Generate>(
    judge: &mut Judge<P>,
    input: Option<&Input>,
    options: &Options,
) -> Result<ExitCode> {
    let (name, trial) = match input {
        Some(input) => {
            let grid =
                P::from_bytes(&input.bytes).and_then(|_| Ok(parse::decode(&input.bytes).parse()?));
            let grid = grid.map_err(|error| input.origin.blame(error))?;
            let trial = progress::watch("running", |_| judge.try_grid(grid));
            (input.origin.to_string(), trial.with_context(|| input.origin.to_string())?)
        }
        None => search(judge)?,
    };

    if trial.is_right() {
        let scope = if input.is_some() {
            name.clone()
        } else {
            format!("all {} grids tried. On {name}, for one", judge.runs())
        };
        say(&report::agreement(&scope, &trial))?;
        if let Some(input) = input.filter(|input| input.bytes != trial.grid.to_string().as_bytes())
        {
            let outcome = judge.run_bytes(&input.bytes)?;
            if !outcome.is(&trial.expected) {
                note(report::trips_on_saved_form(&name, &outcome));
            }
        }
        return Ok(ExitCode::SUCCESS);
    }

    ensure!(
        progress::watch("trying other grids", |_| judge
            .works_at_all(own_grids::<P>().map(|(_, grid)| grid)))?,
        report::fails_on_everything(&name, &trial, judge, &options.command)
    );
    say(&report::disagreement(&name, &trial))?;
    let (smallest, stop) = progress::watch("shrinking", |progress| judge.shrink(trial, progress))?;

    let saved = options.save.as_deref().map(|path| {
        let written = std::fs::File::create_new(path)
            .and_then(|mut file| file.write_all(smallest.grid.to_string().as_bytes()));
        written.map(|()| path).with_context(|| format!("cannot write {}", path.display()))
    });
    let path = saved.as_ref().and_then(|saved| saved.as_ref().ok().copied());
    say(&report::smallest(&smallest, stop, judge, path))?;
    saved.transpose()?;
    Ok(ExitCode::FAILURE)
}

/// The first of the day's own grids that the program gets wrong, or else the first of all.
fn search<P: Generate>(judge: &mut Judge<P>) -> Result<(String, Trial<P::Tile>)> {
    let total = 1 + P::EDGE_CASES.len() as u64 + GENERATED;
    progress::watch("searching", |progress| {
        let mut first = None;
        for (done, (name, grid)) in (0..).zip(own_grids::<P>()) {
            progress.report(done, total);
            let trial = judge.try_grid(grid)?;
            if !trial.is_right() {
                return Ok((name, trial));
            }
            first.get_or_insert((name, trial));
            if judge.is_over_budget() {
                break;
            }
        }
        first.context("this day has no grid to try")
    })
}

/// The example, the edge cases, and generated grids that are by turns small and of a real size.
fn own_grids<P: Generate>() -> impl Iterator<Item = (String, Grid<P::Tile>)> {
    let example = ("the example".to_owned(), parse::decode(P::EXAMPLE).parse().ok());
    let edge_cases =
        P::EDGE_CASES.iter().map(|text| ("an edge case".to_owned(), text.parse().ok()));
    let generated = (1..=GENERATED).map(|seed| {
        let side = |real: usize| match seed % 2 {
            0 => real,
            _ => real.min(3 + seed as usize + real % 2),
        };
        let size = Size::new(side(P::REAL_SIZE.width), side(P::REAL_SIZE.height));
        let name = format!("the grid of `generate --size {size} --seed {seed}`");
        (name, P::generate(size, &mut Rng::new(seed)).ok())
    });
    chain!([example], edge_cases, generated).filter_map(|(name, grid)| Some((name, grid?)))
}
