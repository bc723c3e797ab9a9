//! The inner loop: a carrier crossing the blocks of one square page.
//!
//! The carrier's path is noise, so no branch on it can be predicted, and each visit must wait for
//! the one before. What counts is the length of that chain, and here it is one load and one
//! addition.
//!
//! The carrier's block and its way in are a single number, its *place*: `8 * block + way`. For
//! every place, the page stores the jump to the carrier's next place.
//!
//! ```text
//!   place += jumps[place]
//! ```
//!
//! A visit changes the block, so its eight jumps are then rewritten from a table. The carrier has
//! moved on by then, and waits for that only if it comes straight back.
//!
//! A fence of zero jumps round the page stops the loop, so it never has to know where it is.

use common::Point;

use super::block::{Block, Way};
use super::rules::{ByWay, Rules, Tally};

const FENCE: ByWay<i16> = [0; 8];

/// A crossing stops after this many bursts, well before its tally could overflow.
const LONGEST_CROSSING: u64 = 1 << 15;

/// Where a crossing ended, and what it counted.
pub struct Crossing {
    pub at: Point,
    pub way: Way,
    pub bursts: u64,
    pub infections: u64,
}

/// A square of the plane, as each block's rows of the rules. Points count nodes from its corner.
pub struct Page {
    rules: &'static Rules,
    jumps: Vec<ByWay<i16>>,
    leaves: Vec<ByWay<Block>>,
}

impl Page {
    /// The nodes along a page's side.
    pub fn side(rules: &Rules) -> i32 {
        2 * (rules.stride as i32 - 2)
    }

    /// The memory that a page takes.
    pub fn bytes(rules: &Rules) -> usize {
        rules.stride.pow(2) * size_of::<(ByWay<i16>, ByWay<Block>)>()
    }

    pub fn clean(rules: &'static Rules) -> Self {
        let (stride, clean) = (rules.stride, Block::CLEAN.index());
        let mut row = vec![rules.jumps[clean]; stride];
        (row[0], row[stride - 1]) = (FENCE, FENCE);
        let mut jumps = row.repeat(stride);
        jumps[..stride].fill(FENCE);
        jumps[stride * (stride - 1)..].fill(FENCE);
        Self { rules, leaves: [rules.leaves[clean]].repeat(jumps.len()), jumps }
    }

    /// The block that holds `point`: the one that a visit by way 0 would find.
    pub fn block(&self, point: Point) -> Block {
        let index = self.index_of(point);
        let exit = self.jumps[index][0].rem_euclid(8) as usize;
        self.rules.found[self.leaves[index][0].index()][exit]
    }

    pub fn set_block(&mut self, point: Point, block: Block) {
        let index = self.index_of(point);
        self.jumps[index] = self.rules.jumps[block.index()];
        self.leaves[index] = self.rules.leaves[block.index()];
    }

    /// Visits block after block, from a carrier that has just come to `at` by `way`. It stops at
    /// the fence, and at the latest once it has made `enough` bursts.
    pub fn cross(&mut self, at: Point, way: Way, enough: u64) -> Crossing {
        let mut place = 8 * self.index_of(at) + way.0;
        let (rules, jumps) = (self.rules, &mut self.jumps[..]);
        // Equal lengths spare a bounds check.
        let leaves = &mut self.leaves[..jumps.len()];
        let (mut tally, enough) = (0, (enough.min(LONGEST_CROSSING) as Tally) << 16);

        while tally < enough {
            let jump = jumps.as_flattened()[place];
            if jump == 0 {
                break;
            }
            let left = leaves.as_flattened()[place].index();
            leaves[place / 8] = rules.leaves[left];
            jumps[place / 8] = rules.jumps[left];
            place = place.wrapping_add_signed(jump.into());
            tally += rules.tallies[left][place % 8];
        }

        let (row, column) = (place / 8 / rules.stride, place / 8 % rules.stride);
        let (corner, way) = (Point::new(2 * column as i32 - 2, 2 * row as i32 - 2), Way(place % 8));
        let (bursts, infections) = (u64::from(tally >> 16), u64::from(tally & 0xffff));
        Crossing { at: corner + way.first_node(), way, bursts, infections }
    }

    fn index_of(&self, point: Point) -> usize {
        (point.y as usize / 2 + 1) * self.rules.stride + point.x as usize / 2 + 1
    }
}
