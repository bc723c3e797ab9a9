//! The ways in which people get this puzzle wrong, and the answer that each leads to.
//!
//! Most only change the map or the question, and leave the rest to the solver. Those that break a
//! rule are played out on a [`Plane`].

use std::collections::HashMap;

use common::{Answer, Direction, Grid, Point, Progress, Puzzle, Question, Rect};

use crate::{Map, Node, Strain, solver};

type Mistake = common::Mistake<Map>;

/// Past this many bursts, working out every mistake takes too long.
const BURST_LIMIT: u64 = 20_000_000;

pub const ALL: &[Mistake] = &[
    Mistake::new(
        "starts-facing-down",
        "The carrier starts facing up, towards the first line of the map, where y is smallest.",
        |map, question| redrawn(map, question, |Point { x, y }| Point::new(-x, -y)),
    ),
    Mistake::new(
        "starts-facing-right",
        "The carrier starts facing up. Check which of your directions comes first.",
        |map, question| redrawn(map, question, |Point { x, y }| Point::new(y, -x)),
    ),
    Mistake::new(
        "starts-facing-left",
        "The carrier starts facing up. Check whether your heading is (x, y) or (row, column).",
        |map, question| redrawn(map, question, |Point { x, y }| Point::new(-y, x)),
    ),
    Mistake::new(
        "turns-swapped",
        "Clean turns left and infected turns right. With y growing down, the usual formulas swap.",
        |map, question| redrawn(map, question, |Point { x, y }| Point::new(-x, y)),
    ),
    Mistake::new(
        "map-upside-down",
        "The map's first line is its top. If your y grows upward, read the lines in reverse.",
        |map, question| redrawn(map, question, |Point { x, y }| Point::new(x, -y)),
    ),
    Mistake::new(
        "rows-and-columns-swapped",
        "The map is read with x for y. Look for (row, column) in one place and (x, y) in another.",
        |map, question| redrawn(map, question, |Point { x, y }| Point::new(y, x)),
    ),
    Mistake::new(
        "starts-past-the-centre",
        "Counted from 0, the centre of 25 nodes is 12. Round half the side down, not up.",
        |map, question| redrawn(map, question, |offset| offset - Point::new(1, 1)),
    ),
    Mistake::new(
        "starts-in-the-corner",
        "The carrier starts on the centre of the map, not on its top-left node.",
        |map, question| {
            let start = map.start().ok()?;
            redrawn(map, question, |offset| offset + start)
        },
    ),
    Mistake::new(
        "one-burst-too-many",
        "The loop makes one burst more than is asked. Look for <= where < belongs.",
        |map, question| after(map, question, bursts(question)? + 1),
    ),
    Mistake::new(
        "one-burst-too-few",
        "The loop makes one burst fewer than is asked. Look for a range that starts at 1.",
        |map, question| after(map, question, bursts(question)?.checked_sub(1)?),
    ),
    Mistake::new(
        "first-infected-counted",
        "Nodes that are infected from the start do not count. Begin the count at 0.",
        |map, question| {
            let caused = infections(map, Strain::of_part(question.part), bursts(question)?)?;
            Some(Answer::new(caused + infected(map).count() as u64))
        },
    ),
    Mistake::new(
        "counted-at-the-end",
        "Count each burst that infects a node, not the nodes that are infected when all is over.",
        |map, question| {
            let mut plane = Plane::of(map);
            plane.walk(map, Strain::of_part(question.part), bursts(question)?, TURNS)?;
            let nodes = plane.squares.iter().flatten();
            Some(Answer::new(nodes.filter(|&&node| node == Node::Infected).count()))
        },
    ),
    Mistake::new(
        "bursts-of-part-1",
        "Part 2 takes 10,000,000 bursts, not 10,000.",
        |map, question| after(map, question, Strain::Original.bursts()),
    )
    .only_in(2),
    Mistake::new(
        "rules-of-part-1",
        "In part 2 a node goes from clean to weakened, infected, flagged and clean again.",
        |map, question| infections(map, Strain::Original, bursts(question)?).map(Answer::new),
    )
    .only_in(2),
    Mistake::new(
        "map-kept-from-part-1",
        "Part 2 starts from the map as it was given. Copy it before part 1 changes it.",
        |map, question| {
            let mut plane = Plane::of(map);
            plane.walk(map, Strain::Original, Strain::Original.bursts(), TURNS)?;
            let found = plane.walk(map, Strain::Evolved, bursts(question)?, TURNS)?;
            Some(Answer::new(found[Node::Weakened as usize]))
        },
    )
    .only_in(2),
    Mistake::new(
        "weakening-counted",
        "A burst counts when it makes a weakened node infected, not when it leaves a clean one.",
        |map, question| evolved(map, question, TURNS, Node::Clean),
    )
    .only_in(2),
    Mistake::new(
        "no-turning-back",
        "On a flagged node the carrier turns right round.",
        |map, question| evolved(map, question, [3, 0, 1, 0], Node::Weakened),
    )
    .only_in(2),
];

fn bursts(question: Question) -> Option<u64> {
    Some(question.last_step::<Map>()).filter(|&bursts| bursts <= BURST_LIMIT)
}

fn infections(map: &Map, strain: Strain, bursts: u64) -> Option<u64> {
    solver::infections(map, strain, bursts, &Progress::default()).ok()
}

fn after(map: &Map, question: Question, bursts: u64) -> Option<Answer> {
    map.solve(question.after(bursts), &Progress::default()).ok()?
}

fn infected(map: &Map) -> impl Iterator<Item = Point> {
    map.nodes.iter().filter(|&(_, &node)| node == Node::Infected).map(|(at, _)| at)
}

/// The answer when each node is moved, by a rule for its offset from the carrier. A carrier that
/// faces the wrong way does just what a right one does on a map that is turned.
fn redrawn(map: &Map, question: Question, moved: impl Fn(Point) -> Point) -> Option<Answer> {
    let start = map.start().ok()?;
    let offsets = || infected(map).map(|at| moved(at - start));
    let bounds = Rect::enclosing(offsets().chain([Point::ORIGIN]));
    let mut nodes = Grid::filled(bounds.size, Node::Clean);
    offsets().for_each(|offset| nodes[offset - bounds.corner] = Node::Infected);
    let map = Map { nodes, chosen_start: Some(Point::ORIGIN - bounds.corner) };
    after(&map, question, bursts(question)?)
}

/// Quarter turns to the right on a clean, a weakened, an infected and a flagged node.
type Turns = [usize; 4];

const TURNS: Turns = [3, 0, 1, 2];

/// How often a carrier of part 2 that turns so comes to a node that is `counted`.
fn evolved(map: &Map, question: Question, turns: Turns, counted: Node) -> Option<Answer> {
    let found = Plane::of(map).walk(map, Strain::Evolved, bursts(question)?, turns)?;
    Some(Answer::new(found[counted as usize]))
}

const SIDE: i32 = 32;

/// The endless plane in squares, so that ten million bursts need few look-ups.
#[derive(Default)]
struct Plane {
    squares: Vec<[Node; (SIDE * SIDE) as usize]>,
    index: HashMap<Point, usize>,
    /// The square that was used last, and its index.
    latest: Option<(Point, usize)>,
}

impl Plane {
    fn of(map: &Map) -> Self {
        let mut plane = Self::default();
        infected(map).for_each(|at| *plane.node(at) = Node::Infected);
        plane
    }

    #[inline]
    fn node(&mut self, Point { x, y }: Point) -> &mut Node {
        let square = Point::new(x.div_euclid(SIDE), y.div_euclid(SIDE));
        let index = match self.latest {
            Some((latest, index)) if latest == square => index,
            _ => self.enter(square),
        };
        &mut self.squares[index][(y.rem_euclid(SIDE) * SIDE + x.rem_euclid(SIDE)) as usize]
    }

    fn enter(&mut self, square: Point) -> usize {
        let index = *self.index.entry(square).or_insert_with(|| {
            self.squares.push([Node::Clean; (SIDE * SIDE) as usize]);
            self.squares.len() - 1
        });
        self.latest = Some((square, index));
        index
    }

    /// Walks a new carrier from the map's start, and counts the nodes that it finds in each state.
    fn walk(&mut self, map: &Map, strain: Strain, bursts: u64, turns: Turns) -> Option<[u64; 4]> {
        const STATES: [Node; 4] = [Node::Clean, Node::Weakened, Node::Infected, Node::Flagged];
        let stride = if strain == Strain::Original { 2 } else { 1 };
        let steps = Direction::ALL.map(|heading| Point::ORIGIN.step(heading));
        let (mut at, mut heading, mut found) = (map.start().ok()?, Direction::Up as usize, [0; 4]);
        for _ in 0..bursts {
            let node = self.node(at);
            let state = *node as usize;
            *node = STATES[(state + stride) % 4];
            found[state] += 1;
            heading = (heading + turns[state]) % 4;
            at += steps[heading];
        }
        Some(found)
    }
}
