//! The inner loop: the carrier visits block after block of one *page* of the plane.
//!
//! The carrier's path is chaotic, so no branch on it can be predicted, and each visit must wait
//! for the one before. What counts is the length of that dependency chain, which is two loads:
//!
//! ```text
//!   hop   = hops[way][block]        .   0   .      The window starts at the block above the
//!   block = window[hop]            126 127 128     carrier's, so a hop is never negative. With
//!                                   .  254  .      127 blocks to a row, it fits in a byte.
//! ```
//!
//! Each load is of a byte at a base plus an index, the quickest kind there is. Rewriting the block,
//! sliding the window and counting are not on the chain, so the processor does them meanwhile.
//!
//! The page's outermost blocks are a *fence* that stops the loop, so it need not track x and y.

use std::hint::black_box;
use std::iter::zip;

use common::{Point, Size};

use super::block::{Block, Carrier};
use super::visits::{self, ByWay, LONGEST_VISIT};
use super::way::Way;
use crate::Node;

/// The blocks across and down, fence included.
const COLUMNS: usize = 127;
const ROWS: usize = 256;

/// How many blocks a window has, and which of them is the carrier's.
const WINDOW: usize = 256;
const CENTRE: usize = COLUMNS;

/// The memory that a page takes: enough for a window around every block.
pub const BYTES: usize = COLUMNS * ROWS + WINDOW;

/// Each strain's tables.
static ORIGINAL: ByWay = visits::by_way::<1>(COLUMNS);
static EVOLVED: ByWay = visits::by_way::<2>(COLUMNS);

/// Whether a window that starts here has a block of the fence at its centre.
static IS_FENCE: [[bool; COLUMNS]; ROWS] = {
    let mut row = [false; COLUMNS];
    row[0] = true;
    row[COLUMNS - 1] = true;
    let mut rows = [row; ROWS];
    rows[0] = [true; COLUMNS];
    rows[ROWS - 1] = [true; COLUMNS];
    rows
};

/// The inner loop stops after about this many bursts, before its 16-bit counts could overflow.
const LONGEST_CROSSING: u64 = 1 << 15;

/// Where the inner loop stopped, and what it counted.
struct Crossing {
    /// Where the carrier's window starts.
    start: usize,
    /// The way by which the carrier came into its block.
    way: Way,
    /// The sum of the visits' counts.
    counts: u32,
}

/// A rectangle of the plane. Its methods take points of the plane that lie inside the fence.
pub struct Page<const BITS: usize> {
    corner: Point,
    blocks: Box<[Block<BITS>; BYTES]>,
}

impl<const BITS: usize> Page<BITS> {
    /// The nodes across and down.
    pub const SIZE: Size = Size::new(Block::<BITS>::WIDTH as usize * (COLUMNS - 2), 2 * (ROWS - 2));

    /// A clean page whose top-left node is `corner`.
    pub fn clean(corner: Point) -> Self {
        Self { corner, blocks: Box::new([Block(0); BYTES]) }
    }

    pub fn node(&self, point: Point) -> Node {
        self.blocks[self.window_around(point) + CENTRE].node(point)
    }

    /// Copies `nodes` onto a clean row, starting at `left`, which is on the left edge of a block.
    pub fn fill_row(&mut self, left: Point, nodes: &[Node]) {
        let first = self.window_around(left) + CENTRE;
        let chunks = nodes.chunks(Block::<BITS>::WIDTH as usize);
        for (block, nodes) in zip(&mut self.blocks[first..], chunks) {
            block.fill(left, nodes);
        }
    }

    /// Makes at least one burst and at most `most`: whole visits, if one cannot overshoot.
    pub fn advance(&mut self, carrier: &mut Carrier, most: u64) {
        let start = self.window_around(carrier.at);
        let Some(way) = Block::<BITS>::way_in(carrier).filter(|_| most > LONGEST_VISIT) else {
            return self.blocks[start + CENTRE].burst(carrier);
        };
        let enough = (most - LONGEST_VISIT).min(LONGEST_CROSSING) as u32;
        let Crossing { start, way, counts } = self.cross(start, way, enough << 16);
        carrier.at = self.block_at_centre(start) + Block::<BITS>::first_node(way);
        carrier.heading = way.heading();
        carrier.bursts += u64::from(counts >> 16);
        carrier.infections += u64::from(counts & 0xffff);
    }

    /// Visits block after block, from the window at `start`, until the carrier reaches the fence or
    /// the visits' counts add up to `enough`.
    // If inlined, the loop can get registers that x86 addresses only with an offset, which adds a
    // cycle to each load.
    #[inline(never)]
    fn cross(&mut self, mut start: usize, way: Way, enough: u32) -> Crossing {
        let by_way = if BITS == 1 { &ORIGINAL } else { &EVOLVED };
        let blocks = &mut *self.blocks;
        let mut counts = 0_u32;
        // As bytes, these two would be widened in every visit. Only `black_box` keeps `block` wide.
        let mut way = way as usize;
        let mut block = black_box(usize::from(blocks[start + CENTRE].0)) % 256;
        // The order of the loads counts, so time the day's binary after any change here.
        while counts < enough && !IS_FENCE.as_flattened()[start] {
            let visits = &by_way[way];
            let window = &mut blocks[start..start + WINDOW];
            let found = block;
            let hop = usize::from(visits.hops[found]);
            way = visits.exits[found] as usize;
            let leaves = visits.leaves[found];
            // This load comes before the store, or the processor holds it back in case they overlap.
            block = window[hop].0.into();
            window[CENTRE] = Block(leaves);
            start = (start + hop).wrapping_sub(CENTRE);
            // Counting comes last, so that its load gives way to those that the next visit needs.
            counts = counts.wrapping_add(visits.counts[found]);
        }
        Crossing { start, way: Way::ALL[way], counts }
    }

    /// The top-left node of the block at the centre of the window at `start`.
    fn block_at_centre(&self, start: usize) -> Point {
        let column = (start % COLUMNS) as i32 - 1;
        let row = (start / COLUMNS) as i32 - 1;
        self.corner + Point::new(Block::<BITS>::WIDTH * column, 2 * row)
    }

    /// Where the window starts that has the block of `point` at its centre.
    fn window_around(&self, point: Point) -> usize {
        let Point { x, y } = point - self.corner;
        (y as usize / 2 + 1) * COLUMNS + x as usize / Block::<BITS>::WIDTH as usize + 1
    }
}
