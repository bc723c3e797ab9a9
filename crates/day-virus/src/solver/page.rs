//! The inner loop: a carrier crossing the blocks of one square page.
//!
//! The carrier's path is noise, so no branch on it can be predicted, and each block must be read
//! before the next is known. Two things keep that chain short:
//!
//! - All four neighbours are loaded while the exit is still being worked out. The exit then picks
//!   one from a register.
//! - The page has a fixed size and a fence of impossible blocks round it. The neighbours are at
//!   constant offsets, and leaving the page is one comparison that is almost always false.

use common::{Point, Size};

use super::block::{Block, Rules, Tally, Way};
use crate::Node;

/// Blocks in a row, fence included. With a power of two, rows would fight over cache sets.
const STRIDE: usize = 240;

/// The nodes along a page's side.
pub const SIDE: i32 = 2 * (STRIDE as i32 - 2);

/// Any `u16` and its four neighbours index this many blocks, so the loop has no bounds checks.
const BLOCKS: usize = (1 << 16) + 2 * STRIDE;

/// The memory that a page takes.
pub const BYTES: usize = BLOCKS * size_of::<Block>();

/// A square of the plane. Points count nodes from its top-left corner.
pub struct Page(Box<[Block; BLOCKS]>);

impl Page {
    pub const SIZE: Size = Size::square(SIDE as usize);

    pub fn clean(rules: &Rules) -> Self {
        let mut blocks = Vec::with_capacity(BLOCKS);
        blocks.resize(2 * STRIDE, Block::FENCE);
        for _ in 2..STRIDE {
            blocks.push(Block::FENCE);
            blocks.extend([rules.clean_block(); STRIDE - 2]);
            blocks.push(Block::FENCE);
        }
        blocks.resize(BLOCKS, Block::FENCE);
        Self(blocks.try_into().expect("the length is BLOCKS"))
    }

    pub fn node(&self, point: Point) -> Node {
        self.0[STRIDE + usize::from(place_of(point))].node(point)
    }

    pub fn set(&mut self, rules: &Rules, point: Point, node: Node) {
        let block = &mut self.0[STRIDE + usize::from(place_of(point))];
        *block = rules.set(*block, point, node);
    }

    /// Visits block after block, from a carrier that has just come to `at` by `way`. Stops at the
    /// fence or once `bursts` are made, and returns the carrier's node and way, and the tally.
    pub fn cross(
        &mut self,
        rules: &Rules,
        at: Point,
        mut way: Way,
        bursts: u32,
    ) -> (Point, Way, Tally) {
        const OFFSETS: [u16; 4] = [(STRIDE as u16).wrapping_neg(), 1, STRIDE as u16, u16::MAX];
        let blocks = &mut *self.0;
        let enough = Tally::new(bursts, 0);
        let mut tally = Tally::default();
        let mut place = place_of(at);
        let mut block = blocks[STRIDE + usize::from(place)];

        while block != Block::FENCE && tally < enough {
            let here = STRIDE + usize::from(place);
            let neighbours = [here - STRIDE, here + 1, here + STRIDE, here - 1].map(|i| blocks[i]);
            let (left_behind, counted) = rules.visit(block, way);
            blocks[here] = left_behind;
            tally = tally.plus(counted);
            way = block.exit(way);
            block = way.pick(neighbours);
            place = way.pick(OFFSETS.map(|offset| place.wrapping_add(offset)));
        }
        (corner_of(place) + way.first_node(), way, tally)
    }
}

fn place_of(point: Point) -> u16 {
    ((point.y / 2 + 1) * STRIDE as i32 + point.x / 2 + 1) as u16
}

fn corner_of(place: u16) -> Point {
    let (row, column) = (i32::from(place) / STRIDE as i32, i32::from(place) % STRIDE as i32);
    Point::new(2 * (column - 1), 2 * (row - 1))
}
