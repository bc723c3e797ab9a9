//! The rules as data, so that a mistake is a change to one field.

use common::{Direction, Point};

/// A fish. In a rule for births, its cell is relative to the parent's.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fish {
    pub at: Point,
    pub heading: Direction,
}

impl Fish {
    /// A fish on the cell next to `origin`, facing away from it.
    pub fn leaving(origin: Point, heading: Direction) -> Self {
        Self { at: origin.step(heading), heading }
    }
}

/// One program's idea of the rules. The arrays are indexed by a fish's heading.
#[derive(Clone, PartialEq)]
pub struct Rulebook {
    pub moves: u64,
    /// Whether the tank is read with x for y.
    pub is_transposed: bool,
    /// How many cells too far out the wall ahead is. Those cells are water.
    pub margins: [i32; 4],
    pub walls: [Wall; 4],
    /// What a fish becomes at an obstacle.
    pub splits: [Births; 4],
    /// What a collision leaves.
    pub burst: Births,
    pub collisions: Collisions,
    pub survivor: Survivor,
    pub score: Score,
}

/// The fish that a split or a collision gives birth to.
#[derive(Clone, PartialEq)]
pub struct Births {
    pub young: Vec<Fish>,
    pub may_be_on_obstacles: bool,
}

impl Births {
    /// A fish that leaves `origin` on each of `headings`.
    fn leaving(origin: Point, headings: &[Direction]) -> Self {
        let young = headings.iter().map(|&heading| Fish::leaving(origin, heading)).collect();
        Self { young, may_be_on_obstacles: false }
    }
}

/// What a fish does when the wall is ahead.
#[derive(Clone, Copy, PartialEq)]
pub enum Wall {
    TurnsRound,
    TurnsLeft,
    TurnsRight,
    /// It keeps its cell and its heading.
    Sticks,
    /// It turns round and swims, in the same move.
    SwimsOn,
    /// It turns round and moves a cell, but is lost if that cell is an obstacle.
    StepsBack,
    Wraps,
    Lost,
}

/// Which fish that share a cell collide.
#[derive(Clone, Copy, PartialEq)]
pub enum Collisions {
    All,
    /// Two. If there are more, they swim on.
    OnlyPairs,
    /// All, but only a pair gives birth.
    OnlyPairsBurst,
    None,
    /// All, but at the start of a move, so those of the last move never do.
    BeforeSwimming,
}

/// Who remains when a collision gives birth on a cell that is not empty.
#[derive(Clone, Copy, PartialEq)]
pub enum Survivor {
    Newborns,
    Everyone,
    Swimmer,
    /// Only the newborn of the first collision in reading order.
    FirstNewborn,
    /// Only the newborn of the last.
    LastNewborn,
    /// The newborns, unless that cell has a collision of its own.
    NewbornsOutsideCollisions,
}

/// What is summed at the end.
#[derive(Clone, Copy, PartialEq)]
pub enum Score {
    /// x·y for each fish, where the top-left cell has these coordinates.
    Product(Point),
    /// x·y for each cell that holds fish.
    ProductPerCell,
    /// x + y for each fish.
    Sum,
    Count,
}

impl Rulebook {
    /// The puzzle's own rules.
    pub fn right(moves: u64) -> Self {
        let split = |heading: Direction| {
            let obstacle = heading.offset();
            Births::leaving(obstacle, &[heading.turn_left(), heading.turn_right()])
        };
        Self {
            moves,
            is_transposed: false,
            margins: [0; 4],
            walls: [Wall::TurnsRound; 4],
            splits: Direction::ALL.map(split),
            burst: Births::leaving(Point::ORIGIN, &Direction::ALL),
            collisions: Collisions::All,
            survivor: Survivor::Newborns,
            score: Score::Product(Point::ORIGIN),
        }
    }
}
