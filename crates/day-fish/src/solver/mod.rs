//! Works out the score and the number of fish after any number of moves.
//!
//! There are three ideas, with a module each:
//!
//! - `bitboard` moves many fish with one bitwise operation.
//! - `patchwork` skips the parts of the tank that have settled.
//! - `cycle` finds when the whole tank repeats, and skips whole periods.
//!
//! They share `strips`, which lays the tank out as bits and defines a *patch* of it, and `region`,
//! which is a set of patches.

mod bitboard;
mod cycle;
mod patchwork;
mod region;
mod strips;

use anyhow::{Result, ensure};
use common::Progress;
use common::parse::grouped;

use crate::{Census, Tank};
use cycle::{CycleFinder, SHORTEST_INTERVAL};
use patchwork::Patchwork;

/// The most work for one answer. One unit of work is one move of a row of 28 cells.
pub const WORK_LIMIT: u64 = 5_000_000_000;

/// The score and number of fish after `moves`, unless that takes more than [`WORK_LIMIT`].
pub fn census_after(tank: &Tank, moves: u64, progress: &Progress) -> Result<Census> {
    census_within(tank, moves, WORK_LIMIT, progress)
}

/// [`census_after`] with another limit on the work.
pub fn census_within(
    tank: &Tank,
    mut moves: u64,
    limit: u64,
    progress: &Progress,
) -> Result<Census> {
    let mut tank = Patchwork::new(tank);
    // In a short run, looking for a cycle would cost more than it could save.
    let mut cycle = (moves > SHORTEST_INTERVAL).then(|| CycleFinder::new(&tank));
    let mut done = 0;
    let mut work = 0;

    while done < moves {
        ensure!(
            work <= limit,
            "this tank does not repeat soon enough: {0} moves reach the limit of work for it; any \
             count up to {0} would work",
            grouped(done),
        );
        work += tank.make_move();
        done += 1;
        if let Some(period) = cycle.as_mut().and_then(|cycle| cycle.look(&tank, done)) {
            moves = done + (moves - done) % period;
        }

        // The run ends at the last move or at the work limit, so report progress to the nearer one.
        let is_limit_nearer = work as f64 * moves as f64 > done as f64 * limit as f64;
        if is_limit_nearer { progress.report(work, limit) } else { progress.report(done, moves) }
    }
    Ok(tank.census())
}
