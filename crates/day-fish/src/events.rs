//! What happens in a tank under the right rules, from which `check` works out where a bug is.
//!
//! The mistakes' interpreter makes the moves, since it can stop between the two halves of one.

use std::collections::{BTreeMap, HashSet};

use common::Direction::{self, Down, Left, Right, Up};
use common::{Event, Grid, Point};
use itertools::Itertools;

use crate::mistakes::{Fish, Interpreter, Rulebook};
use crate::{Tank, Tile};

/// If a tank's cells times its moves are more than this, it would take too long, and has no events.
const MOST_WORK: u64 = 2_000_000;

/// Something that can happen in a tank. A general one sorts before its special cases, and so does
/// `None`, which stands for any heading or any wall.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Happening {
    MeetsWall(Option<Direction>),
    MeetsWallWithObstacleBehind,
    Splits(Option<Direction>),
    SplitIsBlocked,
    SplitOntoObstacle,
    SplitBeyondWall(Option<Direction>),
    TradePlaces,
    Collision,
    CollisionOfTwo,
    CollisionOfMore,
    CollisionOnOneHeading,
    BurstIsBlocked,
    BurstOntoObstacle,
    BurstBeyondWall(Option<Direction>),
    BurstOntoSwimmer,
    BurstOntoCollision,
    SharedCell,
    SplitTogether,
    CollisionInLastMove,
    SharedCellAtTheEnd,
}

impl Happening {
    fn description(self) -> String {
        match self {
            Self::MeetsWall(side) => format!("a fish turns round at {}", wall(side)),
            Self::MeetsWallWithObstacleBehind => {
                "a fish turns round at the wall with an obstacle right behind it".into()
            }
            Self::Splits(None) => "a fish splits at an obstacle".into(),
            Self::Splits(Some(heading)) => {
                format!("a fish heading {heading} splits at an obstacle")
            }
            Self::SplitIsBlocked => "a split has no room for one of its new fish".into(),
            Self::SplitOntoObstacle => "an obstacle blocks one of a split's new fish".into(),
            Self::SplitBeyondWall(side) => {
                format!("{} blocks one of a split's new fish", wall(side))
            }
            Self::SplitTogether => "several fish split at one obstacle in the same move".into(),
            Self::TradePlaces => "two fish trade places".into(),
            Self::Collision => "fish collide".into(),
            Self::CollisionOfTwo => "exactly two fish collide on a cell".into(),
            Self::CollisionOfMore => "three or more fish collide on a cell".into(),
            Self::CollisionOnOneHeading => "fish with the same heading collide".into(),
            Self::BurstIsBlocked => "a collision has no room for one of its new fish".into(),
            Self::BurstOntoObstacle => "fish collide beside an obstacle".into(),
            Self::BurstBeyondWall(side) => format!("fish collide beside {}", wall(side)),
            Self::BurstOntoSwimmer => "a collision's new fish replaces another fish".into(),
            Self::BurstOntoCollision => "there are collisions side by side in one move".into(),
            Self::SharedCell => "two collisions give birth on one cell in the same move".into(),
            Self::CollisionInLastMove => "fish collide in the last move".into(),
            Self::SharedCellAtTheEnd => "fish share a cell after the last move".into(),
        }
    }
}

fn wall(side: Option<Direction>) -> &'static str {
    match side {
        None => "the wall",
        Some(Up) => "the top wall",
        Some(Right) => "the right wall",
        Some(Down) => "the bottom wall",
        Some(Left) => "the left wall",
    }
}

pub fn of(tank: &Tank, moves: u64) -> Vec<Event> {
    if moves.saturating_mul(tank.tiles.size().area() as u64) > MOST_WORK {
        return Vec::new();
    }
    let rules = Rulebook::right(moves);
    let mut interpreter = Interpreter::new(&rules, &tank.tiles);
    let mut log = Log { tiles: &tank.tiles, first_cells: BTreeMap::new() };
    for number in 1..=moves {
        let is_last_move = number == moves;
        log.before_swimming(&interpreter.fish);
        interpreter.swim();
        log.before_colliding(&interpreter.fish, is_last_move);
        interpreter.collide();
        log.after_colliding(&interpreter.fish, is_last_move);
    }

    let mut events = Vec::new();
    for (happening, at) in log.first_cells {
        events.push(Event::new(happening.description()).at(at));
    }
    events
}

/// What has happened so far.
struct Log<'a> {
    tiles: &'a Grid<Tile>,
    first_cells: BTreeMap<Happening, Point>,
}

impl Log<'_> {
    fn note(&mut self, happening: Happening, at: Point) {
        self.first_cells.entry(happening).or_insert(at);
    }

    fn before_swimming(&mut self, school: &[Fish]) {
        let all_fish: HashSet<Fish> = school.iter().copied().collect();
        let mut obstacles_hit = HashSet::new();
        for &fish in school {
            let ahead = fish.at.step(fish.heading);
            match self.tiles.get(ahead) {
                None => self.note_turn(fish),
                Some(Tile::Obstacle) => {
                    self.note_split(ahead, fish.heading);
                    if !obstacles_hit.insert(ahead) {
                        self.note(Happening::SplitTogether, ahead);
                    }
                }
                Some(_) => {
                    let oncoming = Fish { at: ahead, heading: fish.heading.reverse() };
                    if all_fish.contains(&oncoming) {
                        self.note(Happening::TradePlaces, fish.at);
                    }
                }
            }
        }
    }

    fn note_turn(&mut self, Fish { at, heading }: Fish) {
        self.note(Happening::MeetsWall(None), at);
        self.note(Happening::MeetsWall(Some(heading)), at);
        if self.tiles.get(at.step(heading.reverse())) == Some(&Tile::Obstacle) {
            self.note(Happening::MeetsWallWithObstacleBehind, at);
        }
    }

    fn note_split(&mut self, obstacle: Point, heading: Direction) {
        self.note(Happening::Splits(None), obstacle);
        self.note(Happening::Splits(Some(heading)), obstacle);
        for side in [heading.turn_left(), heading.turn_right()] {
            match self.tiles.get(obstacle.step(side)) {
                None => {
                    self.note(Happening::SplitIsBlocked, obstacle);
                    self.note(Happening::SplitBeyondWall(None), obstacle);
                    self.note(Happening::SplitBeyondWall(Some(side)), obstacle);
                }
                Some(Tile::Obstacle) => {
                    self.note(Happening::SplitIsBlocked, obstacle);
                    self.note(Happening::SplitOntoObstacle, obstacle);
                }
                Some(_) => {}
            }
        }
    }

    fn before_colliding(&mut self, school: &[Fish], is_last_move: bool) {
        let headings_by_cell = headings_by_cell(school);
        for (&at, headings) in &headings_by_cell {
            if headings.len() < 2 {
                continue;
            }
            self.note(Happening::Collision, at);
            if headings.len() == 2 {
                self.note(Happening::CollisionOfTwo, at);
            } else {
                self.note(Happening::CollisionOfMore, at);
            }
            if !headings.iter().all_unique() {
                self.note(Happening::CollisionOnOneHeading, at);
            }
            if is_last_move {
                self.note(Happening::CollisionInLastMove, at);
            }
            for side in Direction::ALL {
                let fish_there = headings_by_cell.get(&at.step(side)).map_or(0, Vec::len);
                self.note_birth(at, side, fish_there);
            }
        }
    }

    /// Notes what the newborn on one `side` of a `collision` finds on its cell.
    fn note_birth(&mut self, collision: Point, side: Direction, fish_there: usize) {
        let cell = collision.step(side);
        match self.tiles.get(cell) {
            None => {
                self.note(Happening::BurstIsBlocked, collision);
                self.note(Happening::BurstBeyondWall(None), collision);
                self.note(Happening::BurstBeyondWall(Some(side)), collision);
            }
            Some(Tile::Obstacle) => {
                self.note(Happening::BurstIsBlocked, collision);
                self.note(Happening::BurstOntoObstacle, collision);
            }
            Some(_) if fish_there == 0 => {}
            Some(_) if fish_there == 1 => self.note(Happening::BurstOntoSwimmer, cell),
            Some(_) => self.note(Happening::BurstOntoCollision, collision),
        }
    }

    /// Only newborns can share a cell now, and each comes from a collision of its own.
    fn after_colliding(&mut self, school: &[Fish], is_last_move: bool) {
        let Some(shared) = school.iter().map(|fish| fish.at).duplicates().next() else { return };
        self.note(Happening::SharedCell, shared);
        if is_last_move {
            self.note(Happening::SharedCellAtTheEnd, shared);
        }
    }
}

fn headings_by_cell(school: &[Fish]) -> BTreeMap<Point, Vec<Direction>> {
    let mut headings: BTreeMap<Point, Vec<Direction>> = BTreeMap::new();
    for fish in school {
        headings.entry(fish.at).or_default().push(fish.heading);
    }
    headings
}
