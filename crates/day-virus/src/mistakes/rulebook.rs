//! The rules as data, and an interpreter that follows them even when they are wrong.

use std::cell::OnceCell;

use common::{Direction, EndlessGrid, Grid, Inquiry, Point, Progress, Rect};

use crate::Node::{self, Clean, Flagged, Infected, Weakened};
use crate::{Map, Strain, solver};

/// The bursts between two looks at whether a walk can end early.
const STRETCH: u64 = 1 << 15;

/// For each node, how many bursts found it in each state.
type StatesFound = EndlessGrid<[u32; 4]>;

/// One right walk, made on demand, from which every wrong way of counting is answered.
pub type SharedWalk = OnceCell<Option<StatesFound>>;

/// One program's idea of the rules.
#[derive(Clone, Copy, PartialEq)]
pub struct Rulebook {
    pub bursts: u64,
    /// The directions in which the map's x and y grow, as the carrier sees it. A carrier that faces
    /// the wrong way does just what a right one does on a map that is turned.
    pub axes: [Direction; 2],
    /// The carrier's first node, if that is fixed.
    pub start: Option<Point>,
    /// What is added to the first node.
    pub start_error: Point,
    /// The states that `.` and `#` in the map are read as.
    pub reads: [Node; 2],
    /// Whether the nodes, the position and the heading are those that part 1 ended with.
    pub keeps: [bool; 3],
    pub carrier: BurstRules,
    pub counted: Counted,
}

/// How the carrier walks. With the right one, the fast solver can stand in for the interpreter.
#[derive(Clone, Copy, PartialEq)]
pub struct BurstRules {
    /// The quarter turns to the right on a node of each state.
    pub turns: [usize; 4],
    /// What a node of each state becomes.
    pub next: [Node; 4],
    /// Whether a burst counts when it finds a node in each state.
    pub counts: [bool; 4],
    /// Whether it moves before it turns.
    pub moves_early: bool,
    /// Whether it changes a node after it moves.
    pub writes_late: bool,
    pub edge: Option<AtTheEdge>,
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
    PlusMap,
    /// Infections, and also those of part 1.
    PlusPart1,
    /// Bursts that find a node in this state.
    Finding(Node),
    /// Nodes that are infected at the end.
    AtTheEnd,
    /// At most so many infections of each node that starts clean, and of each that starts infected.
    AtMost([u32; 2]),
}

impl Rulebook {
    /// The puzzle's own rules.
    pub fn right(strain: Strain, bursts: u64) -> Self {
        let (axes, carrier) = ([Direction::Right, Direction::Down], BurstRules::right(strain));
        let (start, start_error, counted) = (None, Point::ORIGIN, Counted::Infections);
        let (reads, keeps) = ([Clean, Infected], [false; 3]);
        Self { bursts, axes, start, start_error, reads, keeps, carrier, counted }
    }

    pub fn answer(&self, map: &Map, shared: &SharedWalk, inquiry: &Inquiry) -> Option<u64> {
        inquiry.spend(8 * map.nodes.size().area() as u64)?;
        let sum = |count: &dyn Fn(Point, [u32; 4]) -> u32| -> Option<u64> {
            let visits = shared.get_or_init(|| self.walk(map)?.visits(self.bursts, inquiry));
            Some(visits.as_ref()?.iter().map(|(at, found)| u64::from(count(at, found))).sum())
        };
        let finding = |state: usize| sum(&|_, found| found[state]);
        let infecting = self.carrier.counts.iter().position(|&counts| counts)?;
        let on_map = map.nodes.find_all(Infected).count() as u64;
        match self.counted {
            Counted::Infections => self.infections(map, inquiry),
            Counted::PlusMap => Some(on_map + finding(infecting)?),
            Counted::PlusPart1 => {
                let part_1 = Self::right(Strain::Original, Strain::Original.bursts());
                Some(part_1.infections(map, &Inquiry::new(None))? + finding(infecting)?)
            }
            Counted::Finding(node) => finding(node as usize),
            Counted::AtTheEnd => Some(on_map + finding(infecting)? - finding(Infected as usize)?),
            Counted::AtMost(limits) => sum(&|at, found| {
                found[infecting].min(limits[usize::from(map.nodes.get(at) == Some(&Infected))])
            }),
        }
    }

    fn infections(&self, map: &Map, inquiry: &Inquiry) -> Option<u64> {
        let walk = self.walk(map)?;
        let mut strains = [Strain::Original, Strain::Evolved].into_iter();
        let strain = strains.find(|&it| BurstRules::right(it) == self.carrier);
        // The solver's maps cannot hold weakened nodes.
        let Some(strain) = strain.filter(|_| !self.reads.contains(&Weakened)) else {
            return walk.count(self.bursts, inquiry);
        };
        inquiry.may_be_in(0..=self.bursts)?;
        inquiry.spend(self.bursts / 5)?;
        // Redraw the map so that a right carrier does on it what this one does on the given map.
        let [across, down] = self.axes.map(|it| it.turned(-(walk.heading as i32)).offset());
        let moved = |at: Point| across * (at.x - walk.at.x) + down * (at.y - walk.at.y);
        let offsets = || walk.nodes.find_all(Infected).map(moved);
        let bounds = Rect::enclosing(offsets().chain([Point::ORIGIN]));
        let mut nodes = Grid::filled(bounds.size, Clean);
        offsets().for_each(|offset| nodes[offset - bounds.corner] = Infected);
        let redrawn = Map { nodes, chosen_start: Some(-bounds.corner) };
        solver::infections(&redrawn, strain, self.bursts, &Progress::default()).ok()
    }

    /// The carrier before its first burst.
    fn walk(&self, map: &Map) -> Option<Walk> {
        let read = map.nodes.map(|&node| self.reads[usize::from(node == Infected)]);
        let (nodes, bounds) = (EndlessGrid::of(&read, Clean), read.bounds());
        let at = self.start.or(map.start().ok())? + self.start_error;
        let mut walk = Walk { rules: self.carrier, nodes, bounds, at, heading: Direction::Up };
        if self.keeps.contains(&true) {
            let mut earlier = Walk { rules: BurstRules::right(Strain::Original), ..walk.clone() };
            earlier.run(Strain::Original.bursts(), |_, _| {});
            walk.nodes = if self.keeps[0] { earlier.nodes } else { walk.nodes };
            walk.at = if self.keeps[1] { earlier.at } else { walk.at };
            walk.heading = if self.keeps[2] { earlier.heading } else { walk.heading };
        }
        Some(walk)
    }
}

impl BurstRules {
    pub fn right(strain: Strain) -> Self {
        let next = match strain {
            Strain::Original => [Infected, Clean, Clean, Clean],
            Strain::Evolved => [Weakened, Infected, Flagged, Clean],
        };
        let (turns, counts) = ([3, 0, 1, 2], next.map(|node| node == Infected));
        Self { turns, next, counts, moves_early: false, writes_late: false, edge: None }
    }
}

/// A carrier on its way.
#[derive(Clone)]
struct Walk {
    rules: BurstRules,
    nodes: EndlessGrid<Node>,
    /// The map's bounds.
    bounds: Rect,
    at: Point,
    heading: Direction,
}

impl Walk {
    /// Makes `bursts` bursts, and tells `note` the place and the former state of each changed node.
    fn run(&mut self, bursts: u64, mut note: impl FnMut(Point, Node)) {
        let BurstRules { turns, next, moves_early, writes_late, edge, .. } = self.rules;
        // The turn and the step are looked up together, because each burst waits for the last.
        let lookup = |old, new| (new, Direction::offset(if moves_early { old } else { new }));
        let moves =
            turns.map(|turn| Direction::ALL.map(|old| lookup(old, old.turned(turn as i32))));
        let (mut at, mut heading, bounds) = (self.at, self.heading, self.bounds);
        for _ in 0..bursts {
            let (mut here, mut node) = (at, &mut self.nodes[at]);
            let step;
            (heading, step) = moves[*node as usize][heading as usize];
            at += step;
            if writes_late {
                (here, node) = (at, &mut self.nodes[at]);
            }
            note(here, std::mem::replace(node, next[*node as usize]));
            match edge.filter(|_| !bounds.contains(at)) {
                None => {}
                Some(AtTheEdge::Wraps) => at = at.wrapped(bounds.size),
                Some(AtTheEdge::Blocks) => at = here,
                Some(AtTheEdge::Forgets) => self.nodes[at] = Clean,
                Some(AtTheEdge::Stops) => break,
            }
        }
        (self.at, self.heading) = (at, heading);
    }

    /// How many of the next `bursts` count.
    ///
    /// Many wrong carriers soon circle or run off for ever, which would fill the memory. So when a
    /// whole stretch on an endless plane repeats with a short period, the rest is extrapolated.
    fn count(mut self, mut bursts: u64, inquiry: &Inquiry) -> Option<u64> {
        let (counts, mut count) = (self.rules.counts.map(u64::from), 0_u64);
        let stops = self.rules.edge == Some(AtTheEdge::Stops);
        while bursts > 0 && (!stops || self.bounds.contains(self.at)) {
            inquiry.may_be_in(count..=count.saturating_add(bursts))?;
            let (stretch, mut found) = (bursts.min(STRETCH), Vec::new());
            inquiry.spend(stretch)?;
            self.run(stretch, |_, node| {
                found.push(node as u8);
                count += counts[node as usize];
            });
            bursts -= stretch;
            let longest = if self.rules.edge.is_none() { found.len() / 32 } else { 0 };
            if let Some(period) = (1..longest).find(|&it| found.starts_with(&found[it..])) {
                let cycle = found[found.len() - period..].iter().map(|&node| counts[node as usize]);
                let odd: u64 = cycle.clone().take((bursts % period as u64) as usize).sum();
                return Some(count + bursts / period as u64 * cycle.sum::<u64>() + odd);
            }
        }
        Some(count)
    }

    /// What the next `bursts` find, or `None` if a highway would fill the memory.
    fn visits(mut self, bursts: u64, inquiry: &Inquiry) -> Option<StatesFound> {
        inquiry.spend(bursts.saturating_mul(2))?;
        let (mut visits, start) = (EndlessGrid::new([0; 4]), self.at);
        for done in (0..bursts).step_by(STRETCH as usize) {
            (self.at.distance(start) < 40_000).then_some(())?;
            self.run(STRETCH.min(bursts - done), |at, node| visits[at][node as usize] += 1);
        }
        Some(visits)
    }
}

#[cfg(test)]
mod tests {
    use common::{Generate, Rng, Simulation, Size};

    use super::*;
    use crate::simulation::Outbreak;

    fn maps() -> impl Iterator<Item = Map> {
        (1..8).map(|seed| {
            let nodes = Map::generate(Size::new(2 * seed - 1, 5), &mut Rng::new(seed as u64));
            Map { nodes: nodes.unwrap(), chosen_start: None }
        })
    }

    /// 150,001 bursts of part 1 reach the highway, and so test the extrapolation.
    #[test]
    fn the_right_rules_agree_with_the_simulation() {
        for (map, part) in maps().flat_map(|map| [(map.clone(), 1), (map, 2)]) {
            for bursts in [0, 1, 70, 150_001] {
                let mut outbreak = Outbreak::start(&map, part).unwrap();
                (0..bursts).for_each(|_| outbreak.step());
                let (rules, inquiry) =
                    (Rulebook::right(Strain::of_part(part), bursts), Inquiry::new(None));
                let answer = |counted| {
                    Rulebook { counted, ..rules }.answer(&map, &OnceCell::new(), &inquiry)
                };
                let walked = rules.walk(&map).unwrap().count(bursts, &inquiry);
                let answers =
                    [walked, answer(Counted::Infections), answer(Counted::AtMost([u32::MAX; 2]))];
                assert_eq!(answers, [Some(outbreak.answer()); 3], "part {part}\n{}", map.nodes);
            }
        }
    }

    #[test]
    fn extrapolating_a_wrong_carrier_gives_what_walking_gives() {
        for (map, turn) in maps().flat_map(|map| (0..16).map(move |turn| (map.clone(), turn))) {
            let mut rules = Rulebook::right(Strain::Evolved, 0);
            rules.carrier.turns[turn / 4] = turn % 4;
            let mut walked = 0;
            let mut walk = rules.walk(&map).unwrap();
            walk.run(200_003, |_, node| walked += u64::from(node == Weakened));
            let counted = rules.walk(&map).unwrap().count(200_003, &Inquiry::new(None));
            assert_eq!(counted, Some(walked), "turn {turn}\n{}", map.nodes);
        }
    }
}
