//! The rules, one burst at a time. This is the reference, so it is never tuned.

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

impl Outbreak {
    fn turn(&mut self, node: Node) {
        self.heading = match node {
            Node::Clean => self.heading.turn_left(),
            Node::Weakened => self.heading,
            Node::Infected => self.heading.turn_right(),
            Node::Flagged => self.heading.reverse(),
        };
    }

    fn change(&mut self, node: Node) {
        let changed = match (self.strain, node) {
            (Strain::Original, Node::Clean) => Node::Infected,
            (Strain::Original, _) => Node::Clean,
            (Strain::Evolved, Node::Clean) => Node::Weakened,
            (Strain::Evolved, Node::Weakened) => Node::Infected,
            (Strain::Evolved, Node::Infected) => Node::Flagged,
            (Strain::Evolved, Node::Flagged) => Node::Clean,
        };
        self.nodes[self.carrier] = changed;
        self.infections += u64::from(changed == Node::Infected);
    }

    fn move_forward(&mut self) {
        self.carrier = self.carrier.step(self.heading);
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

    fn step(&mut self) {
        let node = self.nodes[self.carrier];
        self.turn(node);
        self.change(node);
        self.move_forward();
    }

    fn answer(&self) -> u64 {
        self.infections
    }

    /// The map and everywhere that the carrier has been. A clean rim shows that the plane goes on.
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
