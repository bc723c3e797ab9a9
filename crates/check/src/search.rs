//! Tries grid after grid, until the program fails or has had enough of them.

use std::time::Instant;

use anyhow::Result;

use crate::grids::{self, Source};
use crate::judge::Judge;

/// The seconds that a right program spends on one kind of grid, and the most grids that it gets.
const SMALL_GRIDS: (f64, usize) = (2.0, 200);
const REAL_GRIDS: (f64, usize) = (7.0, 500);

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
        try_all(judge, grids::small(size, edge_cases), 1 + edge_cases, SMALL_GRIDS)?;
    }
    if is_right(judge) { try_all(judge, grids::real(size), 0, REAL_GRIDS) } else { Ok(()) }
}

/// Tries as many `sources` as fit in the `seconds`, going by the quickest run so far, which is the
/// one that a busy machine has slowed least. It gives up after three times as long.
fn try_all(
    judge: &mut Judge,
    sources: impl Iterator<Item = Source>,
    least: usize,
    (seconds, most): (f64, usize),
) -> Result<()> {
    let (parts, start, mut quota) = (judge.layout.parts(), Instant::now(), 1);
    for (tried, source) in sources.enumerate() {
        let (turn, is_overdue) = (Instant::now(), start.elapsed().as_secs_f64() > 3.0 * seconds);
        let default = if is_overdue { 0 } else { quota.min(most) };
        if tried >= judge.tester.options.grids.map_or(default, |wanted| wanted / 2).max(least) {
            break;
        }
        quota = quota.max(match judge.try_source(source)? {
            Some(trial) if !trial.passes(&parts) => break,
            Some(trial) => (seconds / trial.time.max(turn.elapsed()).as_secs_f64()) as usize,
            None => tried + 2,
        });
    }
    Ok(())
}
