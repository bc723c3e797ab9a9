//! Counts entries one after another with a `tally`, in an order that keeps each change small.
//!
//! Neighbouring entries mostly light the same components, so the tour starts in their order along
//! the room's sides. But in some rooms neighbours light two large regions, A and B, by turns:
//!
//! ```text
//!   along the side     A B A B A B A B        every step costs a region
//!   regrouped          B B B B A A A A        only one step does
//! ```
//!
//! So each time that the tour has done as much work as one pass of `lanes`, it regroups. It picks a
//! *landmark* among the components that have just gone off, and moves the entries that light the
//! landmark to the end. The more work a region causes, the likelier it is to supply the landmark.

use itertools::Itertools;

use super::circuit::ComponentId;
use super::contest::Contest;
use super::lanes::LANES;
use super::tally::Tally;

/// How many passes of work a tour may have used, after `done` of its `entries`, before it gives way
/// to `lanes`: as many as `lanes` would have used, plus a head start in which to find a good order.
fn allowance(done: usize, entries: usize) -> u64 {
    (done / LANES + 3 + entries / LANES / 8) as u64
}

/// Counts the contenders that are `eligible`. At least one component must be eligible. With
/// `may_give_up`, the tour stops early once `lanes` looks quicker.
pub fn settle(
    contest: &mut Contest,
    mut tally: Tally,
    eligible: impl Fn(ComponentId) -> bool,
    may_give_up: bool,
) {
    // Start with the highest bound, because a high count rules out most of the other entries.
    let promise = |&id: &ComponentId| contest.bounds[id as usize] * u32::from(eligible(id));
    let mut last = (0..tally.circuit.len() as ComponentId).max_by_key(promise).unwrap_or_default();
    tally.switch(last, true);
    contest.record(last, tally.canvas.lit());
    let mut entries = contest.contenders().filter(|&entry| eligible(entry)).collect_vec();

    let count = entries.len();
    let mut work = 0;
    let mut regrouped_at = 0;
    for done in 1..=count {
        let entry = entries[done - 1];
        let rest = &mut entries[done..];
        if !contest.could_win(entry) {
            continue;
        }
        // Whatever comes on will go off again later, so only switching off is charged, for both.
        tally.switch(entry, true);
        let change = tally.switch(last, false);
        contest.record(entry, tally.canvas.lit());
        last = entry;
        work += change.work;

        // For the progress bar, assume that the remaining entries take as long as those so far, up
        // to the point at which the tour would give up.
        let left = work / done as u64 * rest.len() as u64;
        let most = contest.pass * allowance(count, count);
        contest.report(change.work, left.min(most.saturating_sub(work)));
        if may_give_up && work > contest.pass * allowance(done, count) {
            return;
        }
        // Regrouping costs a fraction of a pass, so doing it once a pass adds only that fraction.
        if work - regrouped_at > contest.pass {
            let reaches_landmark = tally.circuit.reaching(change.farthest);
            rest.sort_by_key(|&entry| reaches_landmark[entry as usize]);
            regrouped_at = work;
        }
    }
}
