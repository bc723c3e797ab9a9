//! Times a day's release binary, by the seconds that it reports.
//!
//! A benchmark is another program, in which the same source can run at another speed. These are the
//! times that users get.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use super::Timing;
use crate::binary::{Binary, Reply};
use crate::cargo::Output;
use crate::files::name_of;
use crate::inputs::{self, is_example};
use crate::table::or_dash;
use crate::workspace::DayCrate;

/// An input is run repeatedly for this long, but at most [`MOST_RUNS`] times.
const BUDGET: Duration = Duration::from_secs(2);
const MOST_RUNS: usize = 51;

/// The times of one piece of work, one for each run. An unsolved part has none.
struct Samples {
    work: String,
    seconds: Vec<f64>,
}

/// Times each part on each input, or on the examples if there is no other input. Keeps the pieces
/// of work whose name contains `only`.
pub fn time(build: &Output, day: &DayCrate, only: &str) -> Result<Vec<Timing>> {
    let binary = Binary { path: build.binary(&day.package)?, timeout: Duration::MAX };
    let mut subjects = inputs::find(&day.inputs, "txt")?;
    subjects.retain(|file| !is_example(file));
    if subjects.is_empty() {
        subjects.push(PathBuf::from(Binary::EXAMPLES));
    }

    let mut timings = Vec::new();
    for subject in subjects {
        timings.extend(sample(&binary, &subject, only)?.into_iter().map(median));
    }
    Ok(timings)
}

/// Runs the day on `subject` repeatedly.
fn sample(binary: &Binary, subject: &Path, only: &str) -> Result<Vec<Samples>> {
    let start = Instant::now();
    let mut all: Vec<Samples> = Vec::new();
    for _ in 0..MOST_RUNS {
        for reply in binary.ask(subject, &[]) {
            // A wrong answer still has a time, but an error does not.
            if let Some(error) = reply.error {
                bail!("{}: {error}", name_of(subject));
            }
            let work = name_of_work(subject, &reply);
            if !work.contains(only) {
                continue;
            }
            match all.iter_mut().find(|samples| samples.work == work) {
                Some(samples) => samples.seconds.extend(reply.seconds),
                None => all.push(Samples { work, seconds: Vec::from_iter(reply.seconds) }),
            }
        }
        if all.is_empty() || start.elapsed() > BUDGET {
            break;
        }
    }
    Ok(all)
}

fn name_of_work(subject: &Path, reply: &Reply) -> String {
    let input = match reply.example {
        Some(number) => format!("example {number}"),
        None => name_of(subject),
    };
    format!("binary on {input}, part {}", or_dash(reply.part))
}

fn median(Samples { work, mut seconds }: Samples) -> Timing {
    seconds.sort_by(f64::total_cmp);
    let solver = seconds.get(seconds.len() / 2).copied();
    Timing { work, solver, baseline: None, units: None }
}
