//! A *block* is as many nodes as fit in a byte, and a *visit* is the carrier's stay in one.
//!
//! The evolved strain needs two bits for a node, so its blocks are 2×2 nodes. The original strain
//! needs one, so its blocks are 4×2. A visit is settled by the block's 256 states and by the
//! [`Way`] in.
//!
//! Everything here is `const`, so that all visits can be worked out at compile time.

use common::{Direction, Point};

use super::way::Way;
use crate::Node;

const NODES: [Node; 4] = [Node::Clean, Node::Weakened, Node::Infected, Node::Flagged];

/// Where the carrier is, and what it has done so far.
#[derive(Clone, Copy, Debug)]
pub struct Carrier {
    pub at: Point,
    pub heading: Direction,
    pub bursts: u64,
    pub infections: u64,
}

impl Carrier {
    /// A carrier that has made no burst yet.
    pub const fn new(at: Point, heading: Direction) -> Self {
        Self { at, heading, bursts: 0, infections: 0 }
    }
}

/// Nodes of `BITS` bits each, in reading order from the lowest bit. Blocks tile the plane from the
/// origin, so the methods take any point and use only its position within its block.
#[derive(Clone, Copy, Debug)]
pub struct Block<const BITS: usize>(pub u8);

impl<const BITS: usize> Block<BITS> {
    /// How many nodes wide a block is. It is always two high.
    pub const WIDTH: i32 = 4 / BITS as i32;

    /// How far a burst moves a node through [`NODES`]: the original strain skips every other state.
    const STEP: usize = 2 / BITS;

    pub const fn node(self, point: Point) -> Node {
        NODES[(self.0 as usize >> Self::shift_of(point)) * Self::STEP % 4]
    }

    /// Writes `nodes` over the clean nodes from `left` rightward.
    pub fn fill(&mut self, left: Point, nodes: &[Node]) {
        let mut bits = 0;
        for &node in nodes.iter().rev() {
            bits = bits << BITS | (node as usize / Self::STEP);
        }
        self.0 |= (bits as u8) << Self::shift_of(left);
    }

    /// The position of a node's lowest bit.
    const fn shift_of(point: Point) -> i32 {
        4 * (point.y & 1) + BITS as i32 * (point.x & (Self::WIDTH - 1))
    }

    /// Makes one burst of a `carrier` that is in this block.
    pub const fn burst(&mut self, carrier: &mut Carrier) {
        let shift = Self::shift_of(carrier.at);
        let state = (self.0 as usize >> shift) * Self::STEP % 4;
        let next = (state + Self::STEP) % 4;
        self.0 ^= (((state ^ next) / Self::STEP) as u8) << shift;
        // State n turns the carrier n - 1 quarter turns clockwise.
        carrier.heading = carrier.heading.turned(state as i32 - 1);
        carrier.at = carrier.at.step(carrier.heading);
        carrier.bursts += 1;
        carrier.infections += (next == Node::Infected as usize) as u64;
    }

    /// The node of the block at the origin onto which `way` leads.
    pub const fn first_node(way: Way) -> Point {
        match way.heading() {
            Direction::Up => Point::new(way.line(), 1),
            Direction::Right => Point::new(0, way.line()),
            Direction::Down => Point::new(way.line(), 0),
            Direction::Left => Point::new(Self::WIDTH - 1, way.line()),
        }
    }

    /// The way that has the heading of `carrier`, and its row or column.
    pub const fn way_of(&Carrier { at, heading, .. }: &Carrier) -> Way {
        let line = if heading.is_horizontal() { at.y & 1 } else { at.x & (Self::WIDTH - 1) };
        Way::new(heading, line)
    }

    /// The way by which `carrier` came into its block, if its last step did that.
    pub fn way_in(carrier: &Carrier) -> Option<Way> {
        let way = Self::way_of(carrier);
        let is_on_first_node = Self::shift_of(Self::first_node(way)) == Self::shift_of(carrier.at);
        is_on_first_node.then_some(way)
    }
}
