//! The rules as data, so that a mistake is a change to one field.

use common::{Direction, Point};

use crate::Node::{self, Clean, Flagged, Infected, Weakened};
use crate::Strain;

/// One program's idea of the rules.
#[derive(Clone, Copy, PartialEq)]
pub struct Rulebook {
    pub bursts: u64,
    pub axes: Axes,
    /// The carrier's first node, if the program has that fixed.
    pub start: Option<Point>,
    /// What is added to the first node.
    pub start_error: Point,
    /// The state that a `.` in the map is read as.
    pub dot_means: Node,
    /// The state that a `#` in the map is read as.
    pub hash_means: Node,
    /// The state in which the nodes beyond the map start.
    pub outside: Node,
    pub kept: KeptFromPart1,
    pub burst: BurstRules,
    pub counted: Counted,
}

/// The directions in which the map's x and y grow, as the carrier sees it. A carrier that faces or
/// turns the wrong way does just what a right one does on a map that is turned or mirrored.
#[derive(Clone, Copy, PartialEq)]
pub struct Axes {
    pub x: Direction,
    pub y: Direction,
}

/// What part 2 takes over from the end of part 1, when it should start afresh.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct KeptFromPart1 {
    pub nodes: bool,
    pub position: bool,
    pub heading: bool,
}

/// What one burst does. The arrays are indexed by the state in which it finds its node.
#[derive(Clone, Copy, PartialEq)]
pub struct BurstRules {
    pub turns: [Turn; 4],
    /// What the node becomes.
    pub next: [Node; 4],
    /// Whether the burst adds one to the answer.
    pub counts: [bool; 4],
    pub moves_before_turning: bool,
    pub moves_before_writing: bool,
    /// Set if the plane ends with the map.
    pub edge: Option<AtTheEdge>,
}

/// A turn of the carrier. Its value is the number of quarter turns to the right.
#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    Straight,
    Right,
    Back,
    Left,
}

/// What happens when the carrier steps off the map, on a plane that ends there.
#[derive(Clone, Copy, PartialEq)]
pub enum AtTheEdge {
    Wraps,
    /// It stays where it was.
    Blocks,
    /// The program stops.
    Stops,
    /// It walks on, but every node there stays clean.
    Forgets,
}

/// What the answer counts.
#[derive(Clone, Copy, PartialEq)]
pub enum Counted {
    Infections,
    /// Infections, and also the nodes that start infected.
    InfectionsAndMap,
    /// Infections, and also those of part 1.
    InfectionsOfBothParts,
    /// Infections of nodes that start clean.
    InfectionsOfNewNodes,
    /// Nodes that a burst ever infects.
    Nodes,
    /// Nodes that start clean, and that a burst ever infects.
    NewNodes,
    /// Nodes that are infected at the end.
    NodesAtTheEnd,
    /// Bursts that find a node in this state.
    BurstsFinding(Node),
}

impl Rulebook {
    /// The puzzle's own rules.
    pub fn right(strain: Strain, bursts: u64) -> Self {
        Self {
            bursts,
            axes: Axes { x: Direction::Right, y: Direction::Down },
            start: None,
            start_error: Point::ORIGIN,
            dot_means: Clean,
            hash_means: Infected,
            outside: Clean,
            kept: KeptFromPart1::default(),
            burst: BurstRules::right(strain),
            counted: Counted::Infections,
        }
    }
}

impl BurstRules {
    pub fn right(strain: Strain) -> Self {
        let next = match strain {
            Strain::Original => [Infected, Clean, Clean, Clean],
            Strain::Evolved => [Weakened, Infected, Flagged, Clean],
        };
        Self {
            turns: [Turn::Left, Turn::Straight, Turn::Right, Turn::Back],
            next,
            counts: next.map(|node| node == Infected),
            moves_before_turning: false,
            moves_before_writing: false,
            edge: None,
        }
    }
}
