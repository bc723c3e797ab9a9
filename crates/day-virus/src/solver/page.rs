//! The inner loop: a carrier crossing the blocks of one page, a byte each.
//!
//! The carrier's path is noise, so no branch on it can be predicted, and each visit must wait for
//! the one before. What counts is the length of that chain, and here it is two loads.
//!
//! ```text
//!   hop   = hops[way][block]        .   0   .      The window starts above the carrier's block,
//!   block = window[hop]            126 127 128     so a hop is never negative. With 127 blocks
//!                                   .  254  .      to a row, it fits in a byte.
//! ```
//!
//! Each load is of a byte at a base plus an offset, the quickest kind there is. Rewriting the
//! block, sliding the window and counting all happen on the side.
//!
//! The page's outermost blocks are a fence that stops the loop, so it need not track x and y.

use std::hint::black_box;

use common::{Direction, Point, Size};

use super::block::{Block, Way};
use super::visits::{self, Tally};
use crate::{Node, Strain};

/// The blocks across and down, fence included.
const COLUMNS: usize = 127;
const ROWS: usize = 256;

/// The blocks that a hop can reach, and which of them is the carrier's.
const WINDOW: usize = 256;
const CENTRE: usize = COLUMNS;

/// Whether a window that starts here has a block of the fence at its centre.
static IS_FENCE: [[bool; COLUMNS]; ROWS] = {
    let mut row = [false; COLUMNS];
    (row[0], row[COLUMNS - 1]) = (true, true);
    let mut rows = [row; ROWS];
    (rows[0], rows[ROWS - 1]) = ([true; COLUMNS], [true; COLUMNS]);
    rows
};

/// A crossing stops after this many bursts, well before its tally could overflow.
const LONGEST_CROSSING: u64 = 1 << 15;

/// Where a crossing ended, and what it counted.
pub struct Crossing {
    pub at: Point,
    pub way: Way,
    pub bursts: u64,
    pub infections: u64,
}

/// A rectangle of the plane. Points count nodes from its top-left corner, inside the fence.
pub struct Page {
    blocks: Box<[Block; Self::BYTES]>,
}

impl Page {
    /// The nodes across and down.
    pub const SIZE: Size = Size::new(2 * (COLUMNS - 2), 2 * (ROWS - 2));
    /// The memory that a page takes: enough for a window around every block.
    pub const BYTES: usize = COLUMNS * ROWS + WINDOW;

    /// Where in its window the carrier goes when it leaves its block along `heading`.
    pub const fn hop(heading: Direction) -> u8 {
        let Point { x, y } = Point::new(0, 1).step(heading);
        (y * COLUMNS as i32 + x) as u8
    }

    pub fn clean() -> Self {
        Self { blocks: Box::new([Block::CLEAN; Self::BYTES]) }
    }

    pub fn node(&self, point: Point) -> Node {
        self.blocks[window_around(point) + CENTRE].node(point)
    }

    pub fn set(&mut self, point: Point, node: Node) {
        let block = &mut self.blocks[window_around(point) + CENTRE];
        *block = block.with(point, node);
    }

    /// Visits block after block, from a carrier that has just come to `at` by `way`. It stops at
    /// the fence, and at the latest once it has made `enough` bursts.
    pub fn cross(&mut self, strain: Strain, at: Point, way: Way, enough: u64) -> Crossing {
        let (by_way, blocks) = (visits::of(strain), &mut *self.blocks);
        let (mut tally, enough) = (0, (enough.min(LONGEST_CROSSING) as Tally) << 16);
        let (mut start, mut way) = (window_around(at), way as usize);
        // Unless this is hidden, the compiler keeps `block` as a byte and widens it in every visit.
        let mut block = black_box(usize::from(blocks[start + CENTRE].0)) % 256;

        while tally < enough && !IS_FENCE.as_flattened()[start] {
            let (visits, window) = (&by_way[way], &mut blocks[start..start + WINDOW]);
            let (found, hop) = (block, usize::from(visits.hops[block]));
            way = visits.exits[found] as usize;
            // The load comes first, or the processor holds it back in case the store overlaps it.
            (block, window[CENTRE]) = (window[hop].0.into(), visits.leaves[found]);
            start = start + hop - CENTRE;
            // Counting comes last, so that its load gives way to those that the next visit needs.
            tally += visits.tallies[found];
        }

        let (column, row, way) = (start % COLUMNS, start / COLUMNS, Way::ALL[way]);
        let at = Point::new(2 * column as i32 - 2, 2 * row as i32 - 2) + way.first_node();
        Crossing { at, way, bursts: u64::from(tally >> 16), infections: u64::from(tally & 0xffff) }
    }
}

/// Where the window starts that has the block of `point` at its centre.
fn window_around(point: Point) -> usize {
    (point.y as usize / 2 + 1) * COLUMNS + point.x as usize / 2 + 1
}
