//! Runs the program on many random grids, to see which it fails on.
//!
//! Most bugs show on small grids, which are quick to run and to shrink. Larger ones are tried only
//! for as long as too few have failed.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::Investigation;
use crate::deadline::{Deadline, Stop};
use crate::dossier::Sizes;
use crate::grids::{self, SMALL_SIDES, Source};
use crate::trial::Fault;

const MEDIUM_SIDES: RangeInclusive<usize> = 8..=14;

/// With this many failures, chance plays no great part in what they have in common.
const ENOUGH_FAILURES: usize = 12;
/// Fewer runs than this show no condition, so a slower program is only given a small grid to fail.
const MIN_RUNS: u32 = 20;
/// If this many grids all fail, more would not show what a passing one is like.
const HOPELESS: usize = 40;

/// How many grids of one kind are tried: the least always, and more if failures are only rare.
const SMALL_COUNT: RangeInclusive<usize> = 200..=600;
const MEDIUM_COUNT: RangeInclusive<usize> = 60..=200;
const LARGE_COUNT: RangeInclusive<usize> = 40..=80;

/// `share` is the time that the survey may take, which ends at `deadline`.
pub fn run(
    investigation: &mut Investigation,
    share: Duration,
    deadline: Deadline,
) -> Result<(), Stop> {
    let real_size = investigation.setup.real_size;
    if investigation.dossier.sizes == Sizes::RealOnly {
        return try_kind(investigation, grids::real(real_size), LARGE_COUNT, deadline).map(drop);
    }

    let chosen = grids::chosen_by_the_day(investigation.setup.generator.edge_cases.len());
    let small = || chosen.iter().copied().chain(grids::crowded(SMALL_SIDES, real_size));
    until_one_fails(investigation, small().take(*SMALL_COUNT.start()), deadline)?;
    let run = &investigation.smallest.run;
    let is_slow = !run.has_timed_out() && MIN_RUNS * run.time > share;
    if is_slow && grids::is_small(run.grid.size()) {
        return Ok(());
    }

    let mut failures = try_kind(investigation, small(), SMALL_COUNT, deadline)?;
    if failures < ENOUGH_FAILURES {
        let medium = grids::crowded(MEDIUM_SIDES, real_size);
        failures += try_kind(investigation, medium, MEDIUM_COUNT, deadline)?;
    }
    if failures < ENOUGH_FAILURES {
        try_kind(investigation, grids::of_every_size(real_size), LARGE_COUNT, deadline)?;
    }
    Ok(())
}

fn until_one_fails(
    investigation: &mut Investigation,
    sources: impl Iterator<Item = Source>,
    deadline: Deadline,
) -> Result<(), Stop> {
    for source in sources {
        let Some(trial) = investigation.try_source(source, deadline)? else { continue };
        if trial.fault() == investigation.smallest.fault() {
            investigation.offer(trial);
            break;
        }
    }
    Ok(())
}

/// Returns how many of the grids failed in the way that is being investigated.
fn try_kind(
    investigation: &mut Investigation,
    sources: impl Iterator<Item = Source>,
    count: RangeInclusive<usize>,
    deadline: Deadline,
) -> Result<usize, Stop> {
    let is_a_hang = investigation.smallest.fault() == Some(&Fault::Hang);
    let mut failures = 0;
    for (tried, source) in sources.take(*count.end()).enumerate() {
        let are_rare = (1..ENOUGH_FAILURES).contains(&failures);
        let has_enough = tried >= *count.start() && !are_rare;
        let is_hopeless = failures == tried && tried >= HOPELESS;
        // Each hang must be waited out, so no more are collected than are needed.
        let has_waited_enough = is_a_hang && failures >= ENOUGH_FAILURES;
        if has_enough || is_hopeless || has_waited_enough {
            break;
        }
        let Some(trial) = investigation.try_source(source, deadline)? else { continue };
        if trial.fault() == investigation.smallest.fault() {
            failures += 1;
            investigation.offer(trial);
        }
    }
    Ok(failures)
}
