//! The census after any number of moves.
//!
//! Three ideas, a module each: `patch` moves 60 fish with one operation, `shoal` skips the parts
//! of the tank that have settled, and this one skips whole cycles. `strips` is the layout.
//!
//! A tank has finitely many states, so it must repeat. Brent's method finds the repeat with one
//! saved state: compare each move with it, and save afresh at ever longer intervals. Once the
//! saved state is inside the cycle and the interval is longer than the cycle, they match.
//!
//! ```text
//! move   0 ........ saved ............ match ................. asked for
//!                     |<--- period --->|<- whole periods ->|<-rest->|
//! ```
//!
//! Every fish is compared, not a hash, so the cycle is certain.

mod patch;
mod shoal;
mod strips;

use anyhow::{Result, ensure};
use common::Progress;
use common::parse::grouped;

use crate::{Census, Tank};
use shoal::Shoal;

/// How many patches may be moved in search of a cycle.
pub const WORK_LIMIT: u64 = 100_000_000;

/// Saving copies the tank, so it waits until a cycle would save more than that costs.
const FIRST_SAVE: u64 = 64;

/// The score and number of fish after `moves`, unless that takes more than [`WORK_LIMIT`].
pub fn census_after(tank: &Tank, moves: u64, progress: &Progress) -> Result<Census> {
    census_within(tank, moves, WORK_LIMIT, progress)
}

/// [`census_after`] with another limit on the work.
pub fn census_within(tank: &Tank, moves: u64, limit: u64, progress: &Progress) -> Result<Census> {
    let mut shoal = Shoal::new(tank);
    let mut saved = None;
    let mut next_save = FIRST_SAVE;
    let mut work = 0;

    for done in 0..moves {
        let period = match &saved {
            _ if shoal.is_settled() => Some(2),
            Some((then, fish)) if shoal.matches(fish) => Some(done - then),
            _ => None,
        };
        if let Some(period) = period {
            for _ in 0..(moves - done) % period {
                shoal.make_move();
            }
            break;
        }
        if done == next_save {
            saved = Some((done, shoal.fish().clone()));
            next_save += FIRST_SAVE.max(done / 2);
        }

        ensure!(
            work <= limit,
            "this tank was not seen to repeat within {0} moves, which is the limit of work for \
             it; any count up to {0} would work",
            grouped(done),
        );
        work += shoal.make_move();
        // The search ends at the last move or at the limit, so show whichever is nearer.
        let is_limit_nearer = work as f64 / limit as f64 > done as f64 / moves as f64;
        if is_limit_nearer { progress.report(work, limit) } else { progress.report(done, moves) }
    }
    Ok(shoal.census())
}
