//! A carrier that follows a [`Rulebook`], even when that is wrong.

use common::{Direction, Grid, Point, Rect};

use super::plane::{Place, Plane};
use super::rulebook::{AtTheEdge, BurstRules, KeptFromPart1, Rulebook};
use crate::{Map, Node, Strain};

#[derive(Clone, Copy)]
pub struct Carrier {
    pub at: Point,
    pub heading: Direction,
}

/// The nodes and the carrier as a program has them before its first burst.
pub struct Opening {
    pub nodes: Grid<Node>,
    pub carrier: Carrier,
}

impl Opening {
    /// It is `None` if the map has no centre, and no start was chosen.
    pub fn of(map: &Map, rules: &Rulebook) -> Option<Self> {
        let read = |&node: &Node| match node {
            Node::Infected => rules.hash_means,
            _ => rules.dot_means,
        };
        let start = rules.start.or(map.start().ok())? + rules.start_error;
        let carrier = Carrier { at: start, heading: Direction::Up };
        let fresh = Self { nodes: map.nodes.map(read), carrier };
        if rules.kept == KeptFromPart1::default() {
            return Some(fresh);
        }
        Some(fresh.after_part_1(rules.kept))
    }

    fn after_part_1(mut self, kept: KeptFromPart1) -> Self {
        let part_1 = Rulebook::right(Strain::Original, Strain::Original.bursts());
        let mut walk = Walk::new(&self, &part_1);
        let mut bounds = self.nodes.bounds();
        walk.run(part_1.bursts, |at, _| bounds = bounds.union(Rect::cell(at)));

        if kept.position {
            self.carrier.at = walk.carrier.at;
        }
        if kept.heading {
            self.carrier.heading = walk.carrier.heading;
        }
        if kept.nodes {
            let node = |offset| walk.nodes[walk.nodes.place(bounds.corner + offset)];
            self.nodes = Grid::from_fn(bounds.size, node);
            self.carrier.at -= bounds.corner;
        }
        self
    }
}

/// A carrier on its way.
pub struct Walk {
    pub rules: BurstRules,
    pub carrier: Carrier,
    nodes: Plane<Node>,
    map_bounds: Rect,
}

/// How a burst moves the carrier.
#[derive(Clone, Copy)]
struct Move {
    new_heading: Direction,
    step: Place,
}

impl Walk {
    pub fn new(opening: &Opening, rules: &Rulebook) -> Self {
        let carrier = opening.carrier;
        let nodes = Plane::new(&opening.nodes, rules.outside, carrier.at, rules.bursts);
        Self { rules: rules.burst, carrier, nodes, map_bounds: opening.nodes.bounds() }
    }

    /// Makes `bursts` bursts, and tells `observe` the place and former state of each changed node.
    pub fn run(&mut self, bursts: u64, mut observe: impl FnMut(Point, Node)) {
        let moves = self.moves();
        let BurstRules { next, moves_before_writing, edge, .. } = self.rules;
        let mut at = self.nodes.place(self.carrier.at);
        let mut heading = self.carrier.heading;
        for _ in 0..bursts {
            let from = at;
            let mut node = &mut self.nodes[from];
            let Move { new_heading, step } = moves[heading as usize][*node as usize];
            heading = new_heading;
            at = at + step;

            if moves_before_writing {
                node = &mut self.nodes[at];
                observe(at.point, *node);
            } else {
                observe(from.point, *node);
            }
            *node = next[*node as usize];

            if let Some(edge) = edge
                && !self.map_bounds.contains(at.point)
            {
                match edge {
                    AtTheEdge::Wraps => {
                        at = self.nodes.place(at.point.wrapped(self.map_bounds.size))
                    }
                    AtTheEdge::Blocks => at = from,
                    AtTheEdge::Forgets => self.nodes[at] = Node::Clean,
                    AtTheEdge::Stops => break,
                }
            }
        }
        self.carrier = Carrier { at: at.point, heading };
    }

    /// Whether the program has stopped at the edge of the map.
    pub fn has_stopped(&self) -> bool {
        self.rules.edge == Some(AtTheEdge::Stops) && !self.map_bounds.contains(self.carrier.at)
    }

    /// The move for each heading, and each state of a node. Every burst must wait for the one
    /// before, so it pays to look up the turn and the step at once.
    fn moves(&self) -> [[Move; 4]; 4] {
        Direction::ALL.map(|heading| {
            self.rules.turns.map(|turn| {
                let new_heading = heading.turned(turn as i32);
                let way = if self.rules.moves_before_turning { heading } else { new_heading };
                Move { new_heading, step: self.nodes.step(way.offset()) }
            })
        })
    }
}
