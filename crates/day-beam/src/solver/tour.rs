//! Takes a tally from entry to entry, in an order that keeps their differences small.
//!
//! Neighbours along a side mostly light the same things, so the tour starts in that order. In
//! some rooms they take turns instead, and each switches a large region on or off:
//!
//! ```text
//!   along the side     A B A B A B A B        every step costs a region
//!   regrouped          B B B B A A A A        only one step does
//! ```
//!
//! So whenever it has done a pass's worth of work, the tour picks a *landmark* from what has
//! just gone off, and puts the entries that light it last. The more that a region costs, the
//! likelier it is to be the one that is picked.

use itertools::Itertools;

use super::circuit::ComponentId;
use super::contest::Contest;
use super::lanes::LANES;
use super::tally::Tally;

/// How many passes a tour may take before `lanes`, at one pass a batch, is the better bet. It gets
/// what lanes would have taken so far, and a head start in which to find a good order.
fn allowance(done: usize, entries: usize) -> u64 {
    (done / LANES + 3 + entries / LANES / 8) as u64
}

/// Counts the contenders that are `eligible`, of which there must be one. If it `may_give_up`, it
/// leaves the rest once `lanes` looks the quicker.
pub fn settle(
    contest: &mut Contest,
    mut tally: Tally,
    eligible: impl Fn(ComponentId) -> bool,
    may_give_up: bool,
) {
    // A good count to begin with rules out most of the others.
    let promise = |&id: &ComponentId| contest.bounds[id as usize] * u32::from(eligible(id));
    let mut last = (0..tally.circuit.len() as ComponentId).max_by_key(promise).unwrap_or_default();
    tally.switch(last, true);
    contest.record(last, tally.canvas.lit());
    let mut entries = contest.contenders().filter(|&entry| eligible(entry)).collect_vec();

    let (count, mut work, mut regrouped_at) = (entries.len(), 0, 0);
    for done in 1..=count {
        let (entry, rest) = (entries[done - 1], &mut entries[done..]);
        if !contest.could_win(entry) {
            continue;
        }
        // All that comes on goes off again, so the second switch measures the work of both.
        tally.switch(entry, true);
        let change = tally.switch(last, false);
        contest.record(entry, tally.canvas.lit());
        (last, work) = (entry, work + change.work);

        // The rest take as long as these did, unless that is so long that lanes will get them.
        let left = work / done as u64 * rest.len() as u64;
        let most = contest.pass * allowance(count, count);
        contest.report(change.work, left.min(most.saturating_sub(work)));
        if may_give_up && work > contest.pass * allowance(done, count) {
            return;
        }
        // Regrouping takes a fraction of a pass, so it adds at most that fraction to the work.
        if work - regrouped_at > contest.pass {
            let reaches_landmark = tally.circuit.reaching(change.farthest);
            rest.sort_by_key(|&entry| reaches_landmark[entry as usize]);
            regrouped_at = work;
        }
    }
}
