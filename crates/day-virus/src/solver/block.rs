//! What the carrier does in a block of 2×2 nodes.
//!
//! A block has 256 states and eight ways in, so 2,048 visits cover everything that can happen.
//! On average a visit stands for two bursts.
//!
//! ```text
//!        4 5
//!        v v             A way is a heading and a lane.
//!   2 > [. W] < 6        The way out of one block is the way into the next.
//!   3 > [# F] < 7
//!        ^ ^
//!        0 1
//! ```
//!
//! Everything here is `const`, so that the visits can be worked out at compile time.

use common::{Direction, Point};

use crate::{Node, Strain};

const NODES: [Node; 4] = [Node::Clean, Node::Weakened, Node::Infected, Node::Flagged];

/// What one burst makes of the node and the heading.
///
/// With the states numbered in order, a node turns the carrier clockwise by its number less one.
/// The original strain skips every other state.
pub const fn burst(strain: Strain, node: Node, heading: Direction) -> (Node, Direction) {
    let change = if matches!(strain, Strain::Original) { 2 } else { 1 };
    let turned = Direction::ALL[(heading as usize + node as usize + 3) % 4];
    (NODES[(node as usize + change) % 4], turned)
}

/// A way into or out of a block: twice the heading, plus the lane. As an enum, it can index a
/// table with no bounds check.
#[derive(Clone, Copy, Debug)]
pub enum Way {
    Up0,
    Up1,
    Right0,
    Right1,
    Down0,
    Down1,
    Left0,
    Left1,
}

impl Way {
    pub const ALL: [Self; 8] = {
        use Way::*;
        [Up0, Up1, Right0, Right1, Down0, Down1, Left0, Left1]
    };

    /// How a carrier on `at` came into its block, if it has only just done so.
    pub const fn into_block(at: Point, heading: Direction) -> Option<Self> {
        let behind = at.step(heading.reverse());
        if behind.x >> 1 == at.x >> 1 && behind.y >> 1 == at.y >> 1 {
            return None;
        }
        let lane = if heading.is_horizontal() { at.y } else { at.x } & 1;
        Some(Self::ALL[2 * heading as usize + lane as usize])
    }

    pub const fn heading(self) -> Direction {
        Direction::ALL[self as usize / 2]
    }

    /// The node of a block that this way comes to first.
    pub const fn first_node(self) -> Point {
        let lane = self as i32 & 1;
        match self.heading() {
            Direction::Up => Point::new(lane, 1),
            Direction::Right => Point::new(0, lane),
            Direction::Down => Point::new(lane, 0),
            Direction::Left => Point::new(1, lane),
        }
    }
}

/// Four nodes of two bits each. Of a point, only the lowest bits matter here.
#[derive(Clone, Copy, Debug)]
pub struct Block(pub u8);

/// The carrier's stay in a block.
pub struct Visit {
    pub leaves: Block,
    pub exit: Way,
    pub bursts: u8,
    pub infections: u8,
}

impl Block {
    pub const CLEAN: Self = Self(0);

    pub const fn node(self, point: Point) -> Node {
        NODES[(self.0 >> shift_of(point) & 3) as usize]
    }

    pub const fn with(self, point: Point, node: Node) -> Self {
        Self(self.0 & !(3 << shift_of(point)) | (node as u8) << shift_of(point))
    }

    pub const fn visit(mut self, strain: Strain, way: Way) -> Visit {
        let (mut at, mut heading) = (way.first_node(), way.heading());
        let (mut bursts, mut infections) = (0, 0);
        loop {
            let node;
            (node, heading) = burst(strain, self.node(at), heading);
            self = self.with(at, node);
            at = at.step(heading);
            bursts += 1;
            infections += matches!(node, Node::Infected) as u8;
            if let Some(exit) = Way::into_block(at, heading) {
                return Visit { leaves: self, exit, bursts, infections };
            }
        }
    }
}

const fn shift_of(point: Point) -> i32 {
    4 * (point.y & 1) + 2 * (point.x & 1)
}
