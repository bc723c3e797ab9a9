//! Bit slicing: counts 256 entries at once, one in each bit of a word.
//!
//! Some rooms give every entry its own huge region, overlapping the others in no simple way. No
//! tour is short there, but the work can be shared: give each entry a *lane*, and push the lanes
//! down the links with bitwise or. A tile is on at most two components, and its lanes are theirs.
//!
//! The 256 counters are stored sideways too, one word for each binary digit, so that adding a
//! tile to all of them is a few bitwise operations.
//!
//! ```text
//!   tile      1 0 1 1        ones   1 0 0 1
//!   tile      1 0 1 0   =>   twos   1 0 1 0
//!   tile      1 0 0 0        count  3 0 2 1
//! ```

use std::array;

use common::Grid;
use itertools::Itertools;

use super::canvas::Canvas;
use super::circuit::{Circuit, ComponentId, NOWHERE};
use super::contest::Contest;
use crate::Tile;

pub const LANES: usize = 256;

type Lanes = [u64; LANES / 64];

const NO_LANES: Lanes = [0; LANES / 64];

/// Counts all the contenders that are left.
pub fn settle(contest: &mut Contest, tiles: &Grid<Tile>, circuit: &Circuit) {
    let entries = contest.contenders().collect_vec();
    let owners = owners_of_tiles(tiles, circuit);
    let mut lanes = vec![NO_LANES; circuit.len()];
    for (batches_left, batch) in entries.chunks(LANES).enumerate().rev() {
        lanes.fill(NO_LANES);
        for (lane, &entry) in batch.iter().enumerate() {
            lanes[entry as usize][lane / 64] = 1 << (lane % 64);
        }
        circuit.spread(&mut lanes, either);

        let mut counters = Counters::default();
        for tiles in owners.as_chunks::<8>().0 {
            counters.add(|i| either(lanes[tiles[i][0] as usize], lanes[tiles[i][1] as usize]));
        }
        for (lane, &entry) in batch.iter().enumerate() {
            contest.record(entry, counters.count(lane));
        }
        contest.report(contest.pass, contest.pass * batches_left as u64);
    }
}

/// The components that each tile is on, for the tiles that are on any, padded to whole eights.
fn owners_of_tiles(tiles: &Grid<Tile>, circuit: &Circuit) -> Vec<[ComponentId; 2]> {
    let (mut canvas, mut places) = (Canvas::dark(tiles), Vec::new());
    let mut owners = vec![[NOWHERE; 2]; canvas.places()];
    // All that a component lights comes before it, so each flood covers only its own wires.
    for id in NOWHERE + 1..circuit.len() as ComponentId {
        canvas.record(circuit.source(id), &mut places);
        for place in places.drain(..) {
            let [first, second] = &mut owners[place as usize];
            *(if *first == NOWHERE { first } else { second }) = id;
        }
    }
    owners.retain(|&[first, _]| first != NOWHERE);
    owners.resize(owners.len().next_multiple_of(8), [NOWHERE; 2]);
    owners
}

fn either(a: Lanes, b: Lanes) -> Lanes {
    array::from_fn(|i| a[i] | b[i])
}

/// One counter a lane, as binary digits from the lowest. There are enough for the largest room.
#[derive(Default)]
struct Counters([Lanes; 25]);

impl Counters {
    /// Adds eight tiles, by carry-save adders. Pairs of them carry into the twos, and pairs of
    /// those into the fours, so only one carry in eight has to ripple further.
    #[inline]
    fn add(&mut self, tile: impl Fn(usize) -> Lanes) {
        let mut fours = [NO_LANES; 2];
        for (first, four) in [0, 4].into_iter().zip(&mut fours) {
            let a = self.add_at(0, tile(first), tile(first + 1));
            let b = self.add_at(0, tile(first + 2), tile(first + 3));
            *four = self.add_at(1, a, b);
        }
        let mut carry = self.add_at(2, fours[0], fours[1]);
        let mut digit = 3;
        while carry != NO_LANES {
            carry = self.add_at(digit, carry, NO_LANES);
            digit += 1;
        }
    }

    /// Adds two bits to one digit of every lane, and returns the carries.
    #[inline]
    fn add_at(&mut self, digit: usize, a: Lanes, b: Lanes) -> Lanes {
        let old = self.0[digit];
        self.0[digit] = array::from_fn(|i| old[i] ^ a[i] ^ b[i]);
        array::from_fn(|i| a[i] & b[i] | old[i] & (a[i] ^ b[i]))
    }

    fn count(&self, lane: usize) -> usize {
        let bit = |digit: &Lanes| (digit[lane / 64] >> (lane % 64) & 1) as usize;
        self.0.iter().rev().fold(0, |count, digit| 2 * count + bit(digit))
    }
}
