//! The rules, one burst at a time. The solver is tested against this, so it is kept plain.

use anyhow::Result;
use common::{Colour, Direction, EndlessGrid, Look, Point, Rect, Simulation};

use crate::{Map, Node, Strain};

/// The plane and the carrier, between two bursts.
#[derive(Clone, Debug)]
pub struct Outbreak {
    strain: Strain,
    nodes: EndlessGrid<Node>,
    carrier: Point,
    heading: Direction,
    infections: u64,
}

impl Node {
    /// The quarter turns to the right that the carrier makes on this node.
    fn turn(self) -> i32 {
        match self {
            Self::Clean => -1,
            Self::Weakened => 0,
            Self::Infected => 1,
            Self::Flagged => 2,
        }
    }

    /// What this node becomes when the carrier leaves it.
    fn changed_by(self, strain: Strain) -> Self {
        match (strain, self) {
            (Strain::Original, Self::Clean) => Self::Infected,
            (Strain::Original, _) => Self::Clean,
            (Strain::Evolved, Self::Clean) => Self::Weakened,
            (Strain::Evolved, Self::Weakened) => Self::Infected,
            (Strain::Evolved, Self::Infected) => Self::Flagged,
            (Strain::Evolved, Self::Flagged) => Self::Clean,
        }
    }
}

impl Simulation for Outbreak {
    type Puzzle = Map;

    const SPACED: bool = true;

    fn start(map: &Map, part: usize) -> Result<Self> {
        Ok(Self {
            strain: Strain::of_part(part),
            carrier: map.start()?,
            heading: Direction::Up,
            nodes: EndlessGrid::of(&map.nodes, Node::Clean),
            infections: 0,
        })
    }

    #[inline]
    fn step(&mut self) {
        let node = &mut self.nodes[self.carrier];
        self.heading = self.heading.turned(node.turn());
        *node = node.changed_by(self.strain);
        self.infections += u64::from(*node == Node::Infected);
        self.carrier = self.carrier.step(self.heading);
    }

    fn answer(&self) -> u64 {
        self.infections
    }

    /// The map and everywhere that the carrier has been, with a margin to show that the plane goes on.
    fn bounds(&self) -> Rect {
        self.nodes.bounds().union(Rect::cell(self.carrier)).grown(1)
    }

    fn look(&self, point: Point) -> Option<Look> {
        let look = match self.nodes[point] {
            Node::Clean => Look::BLANK,
            Node::Weakened => Look::new('W', Colour::Blue),
            Node::Infected => Look::new('#', Colour::Vermilion),
            Node::Flagged => Look::new('F', Colour::Yellow),
        };
        Some(Look { marker: (point == self.carrier).then_some(self.heading), ..look })
    }

    fn label(&self, point: Point) -> Option<&'static str> {
        Some(match self.nodes[point] {
            _ if point == self.carrier => "carrier",
            Node::Clean => "clean",
            Node::Weakened => "weakened",
            Node::Infected => "infected",
            Node::Flagged => "flagged",
        })
    }

    fn focus(&self) -> Point {
        self.carrier
    }

    fn occupied(&self, window: Rect) -> impl Iterator<Item = Point> {
        let carrier = Some(self.carrier).filter(|&carrier| window.contains(carrier));
        self.nodes.iter_within(window).map(|(point, _)| point).chain(carrier)
    }
}
