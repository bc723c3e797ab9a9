//! Bit slicing: counts 256 entries at once, one in each bit of a word.
//!
//! Some rooms give every entry its own huge region, overlapping the others in no simple way. No
//! tour is short there, but the work can be shared. Give each entry one bit, its *lane*, and push
//! the lanes along the links with bitwise or. A tile is on at most two components, so the entries
//! that light it are the lanes of either.
//!
//! The 256 counters are bit-sliced too, with one word for each binary digit, so that adding a
//! tile to all of them takes a few bitwise operations.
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
            counters.add(|i| {
                let [first, second] = tiles[i];
                either(lanes[first as usize], lanes[second as usize])
            });
        }
        for (lane, &entry) in batch.iter().enumerate() {
            contest.record(entry, counters.count(lane));
        }
        contest.report(contest.pass, contest.pass * batches_left as u64);
    }
}

/// For each tile that an entry can light, the one or two components that it is on. The list is
/// padded to a multiple of eight, for [`Counters::add`].
fn owners_of_tiles(tiles: &Grid<Tile>, circuit: &Circuit) -> Vec<[ComponentId; 2]> {
    let mut canvas = Canvas::dark(tiles);
    let mut footprint = Vec::new();
    let mut owners = vec![[NOWHERE; 2]; canvas.cell_count()];
    // All that a component lights has a lower id and is lit already, so each flood covers only the
    // component's own wires.
    for id in NOWHERE + 1..circuit.len() as ComponentId {
        canvas.record(circuit.source(id), &mut footprint);
        for index in footprint.drain(..) {
            let [first, second] = &mut owners[index as usize];
            let vacant = if *first == NOWHERE { first } else { second };
            *vacant = id;
        }
    }
    owners.retain(|&[first, _]| first != NOWHERE);
    owners.resize(owners.len().next_multiple_of(8), [NOWHERE; 2]);
    owners
}

fn either(a: Lanes, b: Lanes) -> Lanes {
    array::from_fn(|i| a[i] | b[i])
}

/// A counter for each lane, as binary digits from the lowest. 25 digits hold the largest room.
#[derive(Default)]
struct Counters([Lanes; 25]);

impl Counters {
    /// Adds eight tiles, by carry-save adders. Each pair of tiles carries into the twos, and each
    /// pair of those carries into the fours, so only one carry in eight has to ripple further.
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
        let mut count = 0;
        for (place, digit) in self.0.iter().enumerate() {
            let bit = digit[lane / 64] >> (lane % 64) & 1;
            count |= (bit as usize) << place;
        }
        count
    }
}
