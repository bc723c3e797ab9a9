//! What the carrier does in a block of 2×2 nodes, worked out at compile time.
//!
//! A block has 256 states and eight ways in, so one table of 2,048 visits covers everything. On
//! average a visit stands for two bursts.
//!
//! ```text
//!        4 5             A way is a heading and a lane. The way out of one block
//!        v v             is the way into the next.
//!   2 > [. W] < 6
//!   3 > [# F] < 7        bit  31 ... 14 13 12 11 10 9 8   7 6 5 4 3 2 1 0
//!        ^ ^                  exit 7 ... exit 1  exit 0    four nodes
//!        0 1
//! ```
//!
//! Each block also carries its own exit for every way in. Finding where the carrier goes next is
//! then a shift, and need not wait for the table.

use common::{Direction, Point};

use crate::{Node, Strain};

/// A way into or out of a block: twice the heading, plus the lane.
#[derive(Clone, Copy, Debug)]
pub struct Way(u32);

impl Way {
    /// How a carrier on `at` came into its block, if it has only just done so.
    pub const fn into_block(at: Point, heading: Direction) -> Option<Self> {
        let behind = at.step(heading.reverse());
        if behind.x >> 1 == at.x >> 1 && behind.y >> 1 == at.y >> 1 {
            return None;
        }
        let lane = if heading.is_horizontal() { at.y } else { at.x } & 1;
        Some(Self(2 * heading as u32 + lane as u32))
    }

    pub const fn heading(self) -> Direction {
        Direction::ALL[self.0 as usize / 2]
    }

    /// The node of a block that this way comes to first.
    pub const fn first_node(self) -> Point {
        let lane = self.0 as i32 & 1;
        match self.heading() {
            Direction::Up => Point::new(lane, 1),
            Direction::Right => Point::new(0, lane),
            Direction::Down => Point::new(lane, 0),
            Direction::Left => Point::new(1, lane),
        }
    }

    /// Chooses by heading among things listed clockwise from up, without a branch to mispredict.
    #[inline]
    pub fn pick<T>(self, [up, right, down, left]: [T; 4]) -> T {
        use std::hint::select_unpredictable as select;
        let is_horizontal = self.0 & 2 != 0;
        select(self.0 & 4 != 0, select(is_horizontal, left, down), select(is_horizontal, right, up))
    }
}

/// Four nodes, and the exit for each way in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block(u32);

impl Block {
    /// No real block has these bits.
    pub const FENCE: Self = Self(0);

    #[inline]
    pub fn exit(self, way: Way) -> Way {
        Way(self.0 >> 8 >> (3 * way.0) & 7)
    }

    /// The node at `point`, of which only the lowest bits matter.
    pub const fn node(self, point: Point) -> Node {
        node_in(self.0 as u8, point)
    }
}

/// Bursts in the high half and infections in the low half, so that one addition counts both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tally(u64);

impl Tally {
    pub const fn new(bursts: u32, infections: u32) -> Self {
        Self((bursts as u64) << 32 | infections as u64)
    }

    pub const fn bursts(self) -> u64 {
        self.0 >> 32
    }

    pub const fn infections(self) -> u64 {
        self.0 as u32 as u64
    }

    #[inline]
    pub const fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// No visit takes more bursts than this.
pub const LONGEST_VISIT: u64 = 16;

/// One strain's rules, for nodes and for blocks.
pub struct Rules {
    strain: Strain,
    blocks: [Block; 256],
    left_behind: [[Block; 256]; 8],
    tallies: [[Tally; 256]; 8],
}

impl Rules {
    pub fn of(strain: Strain) -> &'static Self {
        static ORIGINAL: Rules = Rules::work_out(Strain::Original);
        static EVOLVED: Rules = Rules::work_out(Strain::Evolved);
        if strain == Strain::Original { &ORIGINAL } else { &EVOLVED }
    }

    /// The block that a visit leaves behind, and what the visit counted.
    #[inline]
    pub fn visit(&self, block: Block, way: Way) -> (Block, Tally) {
        let (way, nodes) = (way.0 as usize % 8, usize::from(block.0 as u8));
        (self.left_behind[way][nodes], self.tallies[way][nodes])
    }

    pub fn clean_block(&self) -> Block {
        self.blocks[0]
    }

    /// `block` with `node` at `point`.
    pub fn set(&self, block: Block, point: Point, node: Node) -> Block {
        self.blocks[usize::from(with_node(block.0 as u8, point, node))]
    }

    /// What one burst makes of the node and the heading.
    pub fn burst(&self, node: Node, heading: Direction) -> (Node, Direction) {
        burst(self.strain, node, heading)
    }

    const fn work_out(strain: Strain) -> Self {
        let mut blocks = [Block::FENCE; 256];
        let mut nodes_after = [[0; 256]; 8];
        let mut tallies = [[Tally(0); 256]; 8];
        let mut i = 0;
        while i < 256 * 8 {
            let (nodes, way) = (i / 8, i % 8);
            let (after, exit, tally) = walk_through(strain, nodes as u8, Way(way as u32));
            assert!(tally.bursts() <= LONGEST_VISIT);
            blocks[nodes].0 |= nodes as u32 | exit.0 << 8 << (3 * way);
            (nodes_after[way][nodes], tallies[way][nodes]) = (after, tally);
            i += 1;
        }
        assert!(blocks[0].0 != Block::FENCE.0);

        let mut left_behind = [[Block::FENCE; 256]; 8];
        while i > 0 {
            i -= 1;
            left_behind[i % 8][i / 8] = blocks[nodes_after[i % 8][i / 8] as usize];
        }
        Self { strain, blocks, left_behind, tallies }
    }
}

const NODES: [Node; 4] = [Node::Clean, Node::Weakened, Node::Infected, Node::Flagged];

/// With the states numbered in order, a node turns the carrier by its number less one, in
/// quarters clockwise. The original strain skips every other state.
const fn burst(strain: Strain, node: Node, heading: Direction) -> (Node, Direction) {
    let stride = if matches!(strain, Strain::Original) { 2 } else { 1 };
    (
        NODES[(node as usize + stride) % 4],
        Direction::ALL[(heading as usize + node as usize + 3) % 4],
    )
}

const fn walk_through(strain: Strain, mut nodes: u8, way: Way) -> (u8, Way, Tally) {
    let (mut at, mut heading, mut tally) = (way.first_node(), way.heading(), Tally(0));
    loop {
        let node;
        (node, heading) = burst(strain, node_in(nodes, at), heading);
        nodes = with_node(nodes, at, node);
        tally = tally.plus(Tally::new(1, matches!(node, Node::Infected) as u32));
        at = at.step(heading);
        if let Some(exit) = Way::into_block(at, heading) {
            return (nodes, exit, tally);
        }
    }
}

const fn shift_of(point: Point) -> i32 {
    4 * (point.y & 1) + 2 * (point.x & 1)
}

const fn node_in(nodes: u8, point: Point) -> Node {
    NODES[(nodes >> shift_of(point) & 3) as usize]
}

const fn with_node(nodes: u8, point: Point, node: Node) -> u8 {
    nodes & !(3 << shift_of(point)) | (node as u8) << shift_of(point)
}
