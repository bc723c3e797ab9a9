//! The rules as data, and an interpreter that follows them even when they are wrong.

use std::cell::OnceCell;

use common::{Direction, EndlessGrid, Grid, Inquiry, Point, Progress, Rect, Size};

use crate::Node::{self, Clean, Flagged, Infected, Weakened};
use crate::{Map, Strain, solver};

/// The bursts between two looks at whether a walk can end early.
const STRETCH: u64 = 1 << 16;

/// One program's idea of the rules.
#[derive(Clone, Copy, PartialEq)]
pub struct Rulebook {
    pub bursts: u64,
    /// The directions in which the map's x and y grow, as the carrier sees it. A carrier that faces
    /// the wrong way does just what a right one does on a map that is turned.
    pub axes: [Direction; 2],
    pub start: Start,
    pub carrier: Carrier,
    pub counted: Counted,
}

/// How the carrier walks. With the right one, the fast solver can stand in for the interpreter.
#[derive(Clone, Copy, PartialEq)]
pub struct Carrier {
    /// The quarter turns to the right on a node of each state.
    pub turns: [usize; 4],
    /// What a node of each state becomes.
    pub next: [Node; 4],
    /// The states that `.` and `#` in the map are read as.
    pub reads: [Node; 2],
    /// Whether the nodes, the position and the heading are those that part 1 ended with.
    pub keeps: [bool; 3],
    pub order: Order,
    pub edge: Edge,
}

/// The carrier's first node.
#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    OffBy(Point),
    At(Point),
}

/// The order of the three actions in a burst.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    TurnWriteMove,
    WriteMoveTurn,
    TurnMoveWrite,
}

/// Where the plane ends, and what happens there.
#[derive(Clone, Copy, PartialEq)]
pub enum Edge {
    None,
    /// The carrier wraps round a square of this side, or else round the map.
    Wraps(Option<usize>),
    /// The carrier cannot step off the map.
    Blocks,
    /// The program stops when the carrier leaves the map.
    Stops,
    /// Nodes off the map stay clean.
    Forgets,
}

/// What the answer counts.
#[derive(Clone, Copy, PartialEq)]
pub enum Counted {
    Infections,
    /// Infections, and also the nodes that start infected.
    PlusMap,
    /// Infections, and also those of part 1.
    PlusPart1,
    /// Bursts that find a node in this state.
    Finding(Node),
    /// Nodes that are infected at the end.
    AtTheEnd,
    /// Infections, leaving out any repeat on one node, and any on a node that starts infected.
    Except {
        repeats: bool,
        map: bool,
    },
}

impl Rulebook {
    /// The puzzle's own rules.
    pub fn right(strain: Strain, bursts: u64) -> Self {
        let (axes, start) = ([Direction::Right, Direction::Down], Start::OffBy(Point::ORIGIN));
        Self { bursts, axes, start, carrier: Carrier::right(strain), counted: Counted::Infections }
    }

    /// The answer under these rules. `record` caches one right walk, from which every wrong way of
    /// counting is answered.
    pub fn answer(&self, map: &Map, record: &OnceCell<Record>, inquiry: &Inquiry) -> Option<u64> {
        inquiry.spend(4 * map.nodes.size().area() as u64)?;
        let infected = map.nodes.find_all(Infected);
        let record = || match record.get() {
            None => Record::of(map, self, inquiry).map(|made| record.get_or_init(|| made)),
            made => made,
        };
        Some(match self.counted {
            Counted::Infections => self.infections(map, inquiry)?,
            Counted::PlusMap => {
                record()?.infections.iter().map(|(_, n)| n).sum::<u64>() + infected.count() as u64
            }
            Counted::PlusPart1 => {
                let part_1 = Self::right(Strain::Original, Strain::Original.bursts());
                record()?.found[Weakened as usize] + part_1.infections(map, &Inquiry::new(None))?
            }
            Counted::Finding(node) => record()?.found[node as usize],
            Counted::AtTheEnd => record()?.walk.nodes.find_all(Infected).count() as u64,
            Counted::Except { repeats, map: skips_map } => (record()?.infections.iter())
                .filter(|&(at, _)| !skips_map || map.nodes.get(at) != Some(&Infected))
                .map(|(_, times)| if repeats { 1 } else { times })
                .sum(),
        })
    }

    fn infections(&self, map: &Map, inquiry: &Inquiry) -> Option<u64> {
        let strains = [Strain::Original, Strain::Evolved];
        let Some(strain) = strains.into_iter().find(|&it| Carrier::right(it) == self.carrier)
        else {
            return Walk::new(map, self.carrier)?.infections(self.bursts, inquiry);
        };
        inquiry.is_interested_in(0..=self.bursts).then_some(())?;
        inquiry.spend(self.bursts / 4)?;
        solver::infections(&self.redrawn(map)?, strain, self.bursts, &Progress::default()).ok()
    }

    /// The map on which a right carrier does what this one does on `map`.
    fn redrawn(&self, map: &Map) -> Option<Map> {
        let start = match self.start {
            Start::OffBy(offset) => map.start().ok()? + offset,
            Start::At(start) => start,
        };
        let [across, down] = self.axes.map(Direction::offset);
        let moved = |at: Point| across * (at.x - start.x) + down * (at.y - start.y);
        let offsets = || map.nodes.find_all(Infected).map(moved);
        let bounds = Rect::enclosing(offsets().chain([Point::ORIGIN]));
        let mut nodes = Grid::filled(bounds.size, Clean);
        offsets().for_each(|offset| nodes[offset - bounds.corner] = Infected);
        Some(Map { nodes, chosen_start: Some(-bounds.corner) })
    }
}

impl Carrier {
    pub fn right(strain: Strain) -> Self {
        let next = match strain {
            Strain::Original => [Infected, Clean, Clean, Clean],
            Strain::Evolved => [Weakened, Infected, Flagged, Clean],
        };
        let (order, edge) = (Order::TurnWriteMove, Edge::None);
        Self { turns: [3, 0, 1, 2], next, reads: [Clean, Infected], keeps: [false; 3], order, edge }
    }
}

/// A carrier on its way.
struct Walk {
    rules: Carrier,
    nodes: EndlessGrid<Node>,
    /// Where the plane ends, if it does.
    bounds: Rect,
    at: Point,
    heading: usize,
}

impl Walk {
    fn new(map: &Map, rules: Carrier) -> Option<Self> {
        let read = map.nodes.map(|&node| rules.reads[usize::from(node == Infected)]);
        let bounds = match rules.edge {
            Edge::Wraps(Some(side)) => Rect::new(Point::ORIGIN, Size::square(side)),
            _ => read.bounds(),
        };
        let (nodes, at) = (EndlessGrid::of(&read, Clean), map.start().ok()?);
        let mut walk = Self { rules, nodes, bounds, at, heading: Direction::Up as usize };
        if rules.keeps.contains(&true) {
            let mut earlier = Self::new(map, Carrier::right(Strain::Original))?;
            (0..Strain::Original.bursts()).for_each(|_| _ = earlier.burst());
            walk.nodes = if rules.keeps[0] { earlier.nodes } else { walk.nodes };
            walk.at = if rules.keeps[1] { earlier.at } else { walk.at };
            walk.heading = if rules.keeps[2] { earlier.heading } else { walk.heading };
        }
        Some(walk)
    }

    /// Makes one burst, and returns the state that the changed node had before.
    #[inline(always)]
    fn burst(&mut self) -> Node {
        let Carrier { turns, next, order, edge, .. } = &self.rules;
        let node = &mut self.nodes[self.at];
        let (mut found, old_heading) = (*node, self.heading);
        if *order != Order::TurnMoveWrite
            && (*edge != Edge::Forgets || self.bounds.contains(self.at))
        {
            *node = next[found as usize];
        }
        self.heading = (old_heading + turns[found as usize]) % 4;
        let heading = if *order == Order::WriteMoveTurn { old_heading } else { self.heading };
        let ahead = self.at.step(Direction::ALL[heading % 4]);
        self.at = match edge {
            Edge::Wraps(_) if !self.bounds.contains(ahead) => ahead.wrapped(self.bounds.size),
            Edge::Blocks if !self.bounds.contains(ahead) => self.at,
            _ => ahead,
        };
        if *order == Order::TurnMoveWrite {
            found = self.nodes[self.at];
            self.nodes[self.at] = next[found as usize];
        }
        found
    }

    /// How many of the next `bursts` leave a node infected.
    ///
    /// Many wrong carriers soon circle or run off for ever, which would fill the memory. So when a
    /// whole stretch on the endless plane repeats with a short period, the rest is extrapolated.
    fn infections(mut self, mut bursts: u64, inquiry: &Inquiry) -> Option<u64> {
        let next = self.rules.next;
        let infecting = |found: &[Node]| {
            found.iter().filter(|&&it| next[it as usize] == Infected).count() as u64
        };
        let (mut count, mut found) = (0_u64, Vec::new());
        while bursts > 0 {
            inquiry.is_interested_in(count..=count.saturating_add(bursts)).then_some(())?;
            let stretch = bursts.min(STRETCH);
            inquiry.spend(stretch)?;
            found.clear();
            for _ in 0..stretch {
                if self.rules.edge == Edge::Stops && !self.bounds.contains(self.at) {
                    return Some(count + infecting(&found));
                }
                found.push(self.burst());
            }
            (count, bursts) = (count + infecting(&found), bursts - stretch);
            let is_endless = matches!(self.rules.edge, Edge::None | Edge::Forgets);
            let mut periods = (1..found.len() / 16).filter(|_| is_endless);
            if let Some(period) = periods.find(|&period| found.starts_with(&found[period..])) {
                let (cycle, period) = (&found[found.len() - period..], period as u64);
                let odd = &cycle[..(bursts % period) as usize];
                return Some(count + bursts / period * infecting(cycle) + infecting(odd));
            }
        }
        Some(count)
    }
}

/// All that happened in one walk.
pub struct Record {
    walk: Walk,
    /// How many bursts found a node in each state.
    found: [u64; 4],
    /// How often each node became infected.
    infections: EndlessGrid<u64>,
}

impl Record {
    fn of(map: &Map, rules: &Rulebook, inquiry: &Inquiry) -> Option<Self> {
        // The price is above the time taken, to bound the memory that a highway fills.
        inquiry.spend(rules.bursts.saturating_mul(4))?;
        let mut walk = Walk::new(map, rules.carrier)?;
        let (mut found, mut infections) = ([0; 4], EndlessGrid::new(0));
        for _ in 0..rules.bursts {
            let (at, node) = (walk.at, walk.burst() as usize);
            found[node] += 1;
            infections[at] += u64::from(rules.carrier.next[node] == Infected);
        }
        Some(Self { walk, found, infections })
    }
}
