//! Times a day that has no benchmarks, by the `seconds` that its binary reports.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use itertools::Itertools;

use super::timing::Timing;
use crate::binary::{Binary, Outcome, Reply};
use crate::files::name_of;
use crate::inputs::Inputs;
use crate::workspace::DayCrate;

/// An input is run again until it has had this long, or [`MOST_RUNS`] runs.
const BUDGET: Duration = Duration::from_secs(2);
const MOST_RUNS: usize = 51;

/// A piece of work's name, and its seconds if it is solved.
type Sample = (String, Option<f64>);

/// Times each part on each input, or on the examples if there is no other input.
pub fn time(day: &DayCrate, binary: Option<&PathBuf>, only: Option<&str>) -> Result<Vec<Timing>> {
    let binary = Binary { path: binary.context("does not compile")?, timeout: None };
    let inputs = Inputs::find(&day.inputs)?.others;
    if inputs.is_empty() {
        return medians(only, || run_examples(&binary));
    }
    inputs.iter().map(|input| medians(only, || run_input(&binary, input))).flatten_ok().collect()
}

fn run_input(binary: &Binary, input: &Path) -> Result<Vec<Sample>> {
    let (name, Outcome { replies, fault, .. }) = (name_of(input), binary.ask_all(input)?);
    if let Some(fault) = fault {
        bail!("{name}: {fault}");
    }
    Ok(replies.iter().map(|reply| sample(&name, reply)).collect())
}

fn run_examples(binary: &Binary) -> Result<Vec<Sample>> {
    let Outcome { replies, fault, is_orderly } = binary.ask_examples()?;
    // A wrong answer fails the command too, but it still has a time.
    let error = replies.iter().find_map(|example| example.error.clone());
    if let Some(fault) = error.or(fault.filter(|_| !is_orderly || replies.is_empty())) {
        bail!("examples: {fault}");
    }
    Ok(replies.iter().map(|one| sample(&format!("example {}", one.number), &one.reply)).collect())
}

fn sample(input: &str, reply: &Reply) -> Sample {
    (format!("{input}, part {}", reply.part), reply.answer.as_ref().map(|_| reply.seconds))
}

/// Repeats `run`, and gives the median time of each piece of work whose name contains `only`.
fn medians(only: Option<&str>, run: impl Fn() -> Result<Vec<Sample>>) -> Result<Vec<Timing>> {
    let start = Instant::now();
    let mut samples = run()?;
    let works = samples.iter().map(|(work, _)| work.clone());
    let works = works.filter(|work| work.contains(only.unwrap_or_default())).collect_vec();
    for _ in (1..MOST_RUNS).take_while(|_| !works.is_empty() && start.elapsed() < BUDGET) {
        samples.extend(run()?);
    }
    let timings = works.into_iter().map(|work| {
        let times = samples.iter().filter(|(name, _)| *name == work).filter_map(|&(_, time)| time);
        let times = times.sorted_by(f64::total_cmp).collect_vec();
        Timing { work, solver: times.get(times.len() / 2).copied(), ..Timing::default() }
    });
    Ok(timings.collect())
}
