//! Times a day that has no benchmarks, by the `seconds` that its binary reports.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use itertools::Itertools;

use super::Timing;
use crate::binary::{Binary, Outcome, Reply};
use crate::files::name_of;
use crate::inputs::Inputs;
use crate::table::or_dash;
use crate::workspace::DayCrate;

/// An input is run repeatedly for this long, but at most [`MOST_RUNS`] times.
const BUDGET: Duration = Duration::from_secs(2);
const MOST_RUNS: usize = 51;

/// Times each part on each input, or on the examples if there is no other input.
pub fn time(day: &DayCrate, binary: Option<&Path>, only: &str) -> Result<Vec<Timing>> {
    let binary = Binary { path: binary.context("does not compile")?, timeout: Duration::MAX };
    let inputs = Inputs::find(&day.inputs)?.others;
    if inputs.is_empty() {
        return medians("examples", only, || binary.ask_examples());
    }
    let timings = inputs.iter().map(|it| medians(&name_of(it), only, || binary.ask_all(it)));
    timings.flatten_ok().collect()
}

/// Repeats `ask`, and gives the median time of each piece of work whose name contains `only`.
fn medians(input: &str, only: &str, ask: impl Fn() -> Result<Outcome>) -> Result<Vec<Timing>> {
    let work_of = |reply: &Reply| {
        let input = reply.example.map_or(input.into(), |number| format!("example {number}"));
        format!("{input}, part {}", or_dash(reply.part))
    };
    let (start, mut samples) = (Instant::now(), Vec::new());
    for _ in 0..MOST_RUNS {
        let Outcome { replies, fault } = ask()?;
        // A wrong answer still has a time, but an error does not.
        if let Some(fault) = replies.iter().find_map(|reply| reply.error.clone()).or(fault) {
            bail!("{input}: {fault}");
        }
        samples.extend(replies.into_iter().filter(|reply| work_of(reply).contains(only)));
        if samples.is_empty() || start.elapsed() > BUDGET {
            break;
        }
    }
    let timings = samples.iter().map(work_of).unique().map(|work| {
        let times = samples.iter().filter(|it| work_of(it) == work).filter_map(|it| it.seconds);
        let times = times.sorted_by(f64::total_cmp).collect_vec();
        Timing { work, solver: times.get(times.len() / 2).copied(), baseline: None, units: None }
    });
    Ok(timings.collect())
}
