//! All 2,048 visits of a strain, as tables for the inner loop, worked out at compile time.
//!
//! The rules can be run backward, so the block that a visit leaves and its way out say which visit
//! it was. The inner loop has those two at hand, and so never needs the block that it found.

use common::Point;

use super::block::{Block, Way};
use crate::Strain;

/// No visit takes more bursts than this.
pub const LONGEST_VISIT: u64 = 16;

/// One entry for each way.
pub type ByWay<T> = [T; 8];

/// Bursts in the high half and infections in the low half, so that one addition counts both.
pub type Tally = u32;

pub struct Rules {
    pub strain: Strain,
    /// Blocks in a row of a page, fence included.
    pub stride: usize,
    /// By block and way in: how far the carrier's place moves, and the block that it leaves.
    pub jumps: [ByWay<i16>; 256],
    pub leaves: [ByWay<Block>; 256],
    /// By block left and way out: what the visit counted, and the block that it found.
    pub tallies: [ByWay<Tally>; 256],
    pub found: [ByWay<Block>; 256],
}

impl Rules {
    /// The original strain's runs are short and its highway is narrow, so its pages are small.
    /// The evolved strain's page holds the whole of a real run.
    pub fn of(strain: Strain) -> &'static Self {
        static ORIGINAL: Rules = Rules::work_out(Strain::Original, 44);
        static EVOLVED: Rules = Rules::work_out(Strain::Evolved, 248);
        if strain == Strain::Original { &ORIGINAL } else { &EVOLVED }
    }

    const fn work_out(strain: Strain, stride: usize) -> Self {
        let (mut jumps, mut leaves) = ([[0; 8]; 256], [[Block::CLEAN; 8]; 256]);
        let (mut tallies, mut found) = ([[0; 8]; 256], [[Block::CLEAN; 8]; 256]);
        let mut i = 0;
        while i < 256 * 8 {
            let (block, way) = (Block((i / 8) as u8), i % 8);
            let visit = block.visit(strain, Way(way));
            let (left, Way(exit)) = (visit.leaves, visit.exit);
            assert!(visit.bursts as u64 <= LONGEST_VISIT && tallies[left.index()][exit] == 0);

            let Point { x, y } = Point::ORIGIN.step(visit.exit.heading());
            jumps[block.index()][way] =
                8 * (y * stride as i32 + x) as i16 + exit as i16 - way as i16;
            leaves[block.index()][way] = left;
            tallies[left.index()][exit] = (visit.bursts as Tally) << 16 | visit.infections as Tally;
            found[left.index()][exit] = block;
            i += 1;
        }
        Self { strain, stride, jumps, leaves, tallies, found }
    }
}
