//! Lookup tables of every visit to a block, worked out at compile time.
//!
//! Each fact about a visit has a table of its own. If the facts were packed into one entry, the
//! inner loop would have to scale the index and unpack the entry, and the next visit would wait
//! for both.

use common::Point;

use super::block::{Block, Carrier};
use super::way::Way;

/// No visit takes more bursts than this.
pub const LONGEST_VISIT: u64 = 24;

/// The visits by one way in. Each table is indexed by the block that the carrier finds.
// A load is quickest with no offset, so `hops`, which the next visit waits for, comes first. The
// size is a power of two, so that finding the tables of a way takes only a shift.
#[derive(Clone, Copy)]
#[repr(C, align(2048))]
pub struct Visits {
    /// The index of the carrier's next block, counted from the block above this one.
    pub hops: [u8; 256],
    /// The way into that next block.
    pub exits: [Way; 256],
    /// The block that the carrier leaves behind.
    pub leaves: [u8; 256],
    /// Bursts in the high 16 bits and infections in the low 16, so that one addition counts both.
    pub counts: [u32; 256],
}

/// The tables of a strain, indexed by [`Way`].
pub type ByWay = [Visits; Way::ALL.len()];

const BLANK: Visits =
    Visits { hops: [0; 256], exits: [Way::Up0; 256], leaves: [0; 256], counts: [0; 256] };

/// The visits for each way into a [`Block`], where blocks are stored in rows of `columns`.
pub const fn by_way<const BITS: usize>(columns: usize) -> ByWay {
    let mut tables = [BLANK; Way::ALL.len()];
    let mut index = 0;
    while index < tables.len() {
        let way = Way::ALL[index];
        // A narrow block lacks the last ways.
        if way.line() < Block::<BITS>::WIDTH {
            tables[way as usize] = visits_by::<BITS>(way, columns);
        }
        index += 1;
    }
    tables
}

const fn visits_by<const BITS: usize>(way: Way, columns: usize) -> Visits {
    let entering = Carrier::new(Block::<BITS>::first_node(way), way.heading());
    let mut visits = BLANK;
    let mut found = 0;
    // The compiler interprets this loop in every first build, so it makes as few calls as it can.
    while found < 256 {
        let mut block = Block::<BITS>(found as u8);
        let mut carrier = entering;
        // A negative coordinate wraps to a huge one, and so is outside the block too.
        while (carrier.at.x as u32) < Block::<BITS>::WIDTH as u32 && (carrier.at.y as u32) < 2 {
            block.burst(&mut carrier);
        }
        assert!(carrier.bursts <= LONGEST_VISIT);
        let Point { x, y } = Point::new(0, 1).step(carrier.heading);
        visits.hops[found] = (y * columns as i32 + x) as u8;
        visits.exits[found] = Block::<BITS>::way_of(&carrier);
        visits.leaves[found] = block.0;
        visits.counts[found] = (carrier.bursts << 16 | carrier.infections) as u32;
        found += 1;
    }
    visits
}
