//! Tries grid after grid, until the program fails or has had enough of them.

use std::ops::RangeInclusive;
use std::time::Instant;

use anyhow::Result;

use crate::grids::{self, Source};
use crate::judge::Judge;

/// The seconds that a right program spends on one kind of grid, and how many of those it may get.
type Share = (f64, RangeInclusive<usize>);

/// Returns as soon as the program fails or times out.
pub fn search(judge: &mut Judge) -> Result<()> {
    let (size, parts) = (judge.tester.size, judge.layout.parts());
    let is_right = |judge: &Judge| judge.counted().all(|trial| trial.passes(&parts));
    // If the program never gets as far as some part, each run would last for the whole limit.
    let is_stuck = parts != judge.asked.judged && judge.trials.iter().all(|it| it.was_stopped());
    if parts.is_empty() || is_stuck || !judge.failures().is_empty() {
        return Ok(());
    }
    if judge.any_size.is_none() {
        // A program that timed out at the real size gets tiny probes.
        let probes = if is_right(judge) { grids::undersized(size) } else { grids::tiny(size) };
        judge.any_size = Some(judge.passes_any(probes, &parts)?);
    }
    // Even a slow program gets the example and the edge cases. They may show that it hangs.
    let edge_cases = judge.tester.oracle.generator.edge_cases.len();
    if judge.takes_any_size() && judge.failures().is_empty() {
        try_all(judge, grids::small(size, edge_cases), (2.0, 1 + edge_cases..=200))?;
    }
    if is_right(judge) { try_all(judge, grids::real(size), (8.5, 0..=500)) } else { Ok(()) }
}

/// Tries `sources` until the program is not right, or has had its `share` of time or of grids.
fn try_all(judge: &mut Judge, sources: impl Iterator<Item = Source>, share: Share) -> Result<()> {
    let (parts, wanted, start) = (judge.layout.parts(), judge.tester.options.grids, Instant::now());
    let (seconds, (least, most)) = (share.0, share.1.into_inner());
    for (tried, source) in sources.take(wanted.map_or(most, |it| it / 2).max(least)).enumerate() {
        let is_done = wanted.is_none() && start.elapsed().as_secs_f64() > seconds && tried >= least;
        if is_done || judge.try_source(source)?.is_some_and(|trial| !trial.passes(&parts)) {
            break;
        }
    }
    Ok(())
}
