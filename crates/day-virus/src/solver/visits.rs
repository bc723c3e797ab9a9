//! All 2,048 visits of a strain, as tables for the inner loop, worked out at compile time.
//!
//! Each fact about a visit has a table of its own. Packed into one entry, the facts would have to
//! be scaled to and picked apart, which the next visit would wait for.

use super::block::{Block, Way};
use super::page::Page;
use crate::Strain;

/// No visit takes more bursts than this.
pub const LONGEST_VISIT: u64 = 16;

/// Bursts in the high half and infections in the low half, so that one addition counts both.
pub type Tally = u32;

/// The visits by one way in. Each table is indexed by the block that the carrier finds.
// `hops` must come first, and the size be a power of two, for the quickest addressing.
#[derive(Clone, Copy)]
#[repr(C, align(2048))]
pub struct Visits {
    /// The block that the carrier goes to next, as a [`Page::hop`].
    pub hops: [u8; 256],
    /// The way that it goes there.
    pub exits: [Way; 256],
    /// The block that it leaves behind.
    pub leaves: [Block; 256],
    pub tallies: [Tally; 256],
}

/// A strain's visits, indexed by the way in.
pub fn of(strain: Strain) -> &'static [Visits; 8] {
    static ORIGINAL: [Visits; 8] = work_out(Strain::Original);
    static EVOLVED: [Visits; 8] = work_out(Strain::Evolved);
    if strain == Strain::Original { &ORIGINAL } else { &EVOLVED }
}

const fn work_out(strain: Strain) -> [Visits; 8] {
    let (exits, leaves) = ([Way::Up0; 256], [Block::CLEAN; 256]);
    let mut visits = [Visits { hops: [0; 256], exits, leaves, tallies: [0; 256] }; 8];
    let mut i = 0;
    while i < 8 * 256 {
        let (way, block) = (i / 256, i % 256);
        let visit = Block(block as u8).visit(strain, Way::ALL[way]);
        assert!(visit.bursts as u64 <= LONGEST_VISIT);
        visits[way].hops[block] = Page::hop(visit.exit.heading());
        visits[way].exits[block] = visit.exit;
        visits[way].leaves[block] = visit.leaves;
        visits[way].tallies[block] = (visit.bursts as Tally) << 16 | visit.infections as Tally;
        i += 1;
    }
    visits
}
