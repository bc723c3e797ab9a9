//! The rules as data, and an interpreter that follows them even when they are wrong.

use common::{Direction, EndlessGrid, Inquiry, Point, Progress};
use itertools::Itertools;

use crate::{Tank, Tile, solver};

/// The most work that the fast solver may do for one mistake.
const SOLVER_LIMIT: u64 = 40_000_000;

/// A fish's cell and heading. In a rule, the cell is relative to the fish's parent.
pub type Fish = (Point, Direction);

/// One program's idea of the rules.
#[derive(Clone, PartialEq)]
pub struct Rulebook {
    pub moves: u64,
    /// Whether the tank is read with x for y.
    pub transposed: bool,
    /// How many cells too far out the wall is on each side. Those cells are water.
    pub margins: [i32; 4],
    /// What a fish of each heading does at the wall.
    pub walls: [Wall; 4],
    /// What a fish of each heading becomes at an obstacle.
    pub splits: [Vec<Fish>; 4],
    /// The fish that a collision gives birth to.
    pub burst: Vec<Fish>,
    /// Whether a split, and whether a collision, can give birth on an obstacle.
    pub born_on_obstacles: [bool; 2],
    pub collisions: Collisions,
    pub survivor: Survivor,
    pub score: Score,
}

/// What a fish does when the wall is ahead.
#[derive(Clone, Copy, PartialEq)]
pub enum Wall {
    /// It stays on its cell, and makes so many quarter turns to the right.
    Turns(i32),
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
    /// Only the newborn of the last collision in reading order, or else of the first.
    OneNewborn {
        last: bool,
    },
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

/// The fish that leave `origin` on each of `headings`.
pub fn leaving(origin: Point, headings: &[Direction]) -> Vec<Fish> {
    headings.iter().map(|&heading| (origin.step(heading), heading)).collect()
}

impl Rulebook {
    /// The puzzle's own rules.
    pub fn right(moves: u64) -> Self {
        Self {
            moves,
            transposed: false,
            margins: [0; 4],
            walls: [Wall::Turns(2); 4],
            splits: Direction::ALL
                .map(|it| leaving(it.offset(), &[it.turn_left(), it.turn_right()])),
            burst: leaving(Point::ORIGIN, &Direction::ALL),
            born_on_obstacles: [false; 2],
            collisions: Collisions::All,
            survivor: Survivor::Newborns,
            score: Score::Product(Point::ORIGIN),
        }
    }

    /// If only the number of moves is wrong, the fast solver answers, since it can skip cycles.
    pub fn answer(&self, tank: &Tank, inquiry: &Inquiry) -> Option<u64> {
        let area = tank.tiles.size().area() as u64;
        inquiry.spend(area)?;
        if *self != Self::right(self.moves) {
            return self.interpret(tank, inquiry);
        }
        inquiry.spend(self.moves.saturating_mul(1 + area / 16).min(SOLVER_LIMIT))?;
        let census = solver::census_within(tank, self.moves, SOLVER_LIMIT, &Progress::default());
        Some(census.ok()?.score)
    }

    /// The score, or `None` if the fish multiply without end, as they do under some rules.
    fn interpret(&self, tank: &Tank, inquiry: &Inquiry) -> Option<u64> {
        let size = tank.tiles.size();
        inquiry.spend(self.moves.saturating_mul(32))?;
        let tank = if self.transposed { &Tank { tiles: tank.tiles.transposed() } } else { tank };
        let first = tank.tiles.iter().filter_map(|(at, &tile)| match tile {
            Tile::Fish(heading) => Some((at, heading)),
            Tile::Water | Tile::Obstacle => None,
        });
        let (mut fish, mut crowds) = (first.collect_vec(), EndlessGrid::new(0));
        for moves_left in (0..self.moves).rev() {
            (fish.len() <= 4 * size.area() + 100_000).then_some(())?;
            inquiry.spend(16 * fish.len() as u64)?;
            let mut swum = Vec::new();
            fish.into_iter().for_each(|fish| self.swim(tank, fish, &mut swum));
            let is_skipped = moves_left == 0 && self.collisions == Collisions::BeforeSwimming;
            fish = if is_skipped { swum } else { self.collide(tank, swum, &mut crowds) };
        }
        let cells = fish.into_iter().map(|(at, _)| at);
        let product = |at: Point| i64::from(at.x) * i64::from(at.y);
        let score: i64 = match self.score {
            Score::Product(corner) => cells.map(|at| product(corner + at)).sum(),
            Score::ProductPerCell => cells.unique().map(product).sum(),
            Score::Sum => cells.map(|at| i64::from(at.x + at.y)).sum(),
            Score::Count => cells.len() as i64,
        };
        score.try_into().ok()
    }

    /// Adds to `swum` whatever one fish becomes in the first half of a move.
    fn swim(&self, tank: &Tank, (at, heading): Fish, swum: &mut Vec<Fish>) {
        let (ahead, back) = (at.step(heading), heading.reverse());
        let split = &self.splits[heading as usize];
        let has_room_behind = || self.tile(tank, at.step(back)).is_some();
        match (self.tile(tank, ahead), self.walls[heading as usize]) {
            (Some(Tile::Obstacle), _) => {
                swum.extend(self.births(tank, at, split, self.born_on_obstacles[0]))
            }
            (Some(_), _) => swum.push((ahead, heading)),
            (_, Wall::Turns(turns)) => swum.push((at, heading.turned(turns))),
            (_, Wall::SwimsOn) if has_room_behind() => self.swim(tank, (at, back), swum),
            (_, Wall::SwimsOn) => swum.push((at, back)),
            (_, Wall::StepsBack) => {
                swum.extend(self.births(tank, at, &[(back.offset(), back)], false))
            }
            (_, Wall::Wraps) => swum.push((ahead.wrapped(tank.tiles.size()), heading)),
            (_, Wall::Lost) => {}
        }
    }

    /// The second half of a move. `crowds` is scratch space, which is all zeros before and after.
    fn collide(&self, tank: &Tank, swum: Vec<Fish>, crowds: &mut EndlessGrid<u32>) -> Vec<Fish> {
        swum.iter().for_each(|&(at, _)| crowds[at] += 1);
        let collides = |at: Point| match self.collisions {
            Collisions::None => false,
            Collisions::OnlyPairs => crowds[at] == 2,
            _ => crowds[at] >= 2,
        };
        let (colliding, mut calm): (Vec<Fish>, _) = swum.iter().partition(|fish| collides(fish.0));
        let cells = colliding.iter().map(|fish| fish.0).sorted_unstable().dedup();
        let cells =
            cells.filter(|&at| self.collisions != Collisions::OnlyPairsBurst || crowds[at] == 2);
        let burst = |at| self.births(tank, at, &self.burst, self.born_on_obstacles[1]);
        let mut born = cells.flat_map(burst).collect_vec();
        match self.survivor {
            Survivor::Swimmer => born.retain(|&(at, _)| crowds[at] != 1),
            Survivor::NewbornsOutsideCollisions => born.retain(|&(at, _)| crowds[at] < 2),
            Survivor::OneNewborn { last: true } => {
                born = born.into_iter().rev().unique_by(|it| it.0).collect()
            }
            Survivor::OneNewborn { last: false } => {
                born = born.into_iter().unique_by(|it| it.0).collect()
            }
            Survivor::Newborns | Survivor::Everyone => {}
        }
        if self.survivor != Survivor::Everyone {
            born.iter().for_each(|&(at, _)| crowds[at] = 0);
            calm.retain(|&(at, _)| crowds[at] > 0);
        }
        swum.iter().for_each(|&(at, _)| crowds[at] = 0);
        [calm, born].concat()
    }

    /// Those of the `young` of a fish on `parent` that have room to be born.
    fn births(&self, tank: &Tank, parent: Point, young: &[Fish], on_obstacles: bool) -> Vec<Fish> {
        let has_room = |tile| on_obstacles || tile != Tile::Obstacle;
        let placed = young.iter().map(|&(offset, heading)| (parent + offset, heading));
        placed.filter(|&(at, _)| self.tile(tank, at).is_some_and(has_room)).collect()
    }

    /// What the program finds on a cell, or `None` if it takes that to be beyond the wall.
    fn tile(&self, tank: &Tank, at: Point) -> Option<Tile> {
        let ([top, right, bottom, left], size) = (self.margins, tank.tiles.size());
        let (columns, rows) = (-left..size.width as i32 + right, -top..size.height as i32 + bottom);
        let is_inside = columns.contains(&at.x) && rows.contains(&at.y);
        is_inside.then(|| *tank.tiles.get(at).unwrap_or(&Tile::Water))
    }
}

#[cfg(test)]
mod tests {
    use common::{Generate, Rng, Simulation, Size};

    use super::*;
    use crate::simulation::School;

    #[test]
    fn the_right_rules_agree_with_the_simulation() {
        let mut rng = Rng::new(1);
        for draw in [Tank::generate, Tank::crowded].repeat(100) {
            let size = Size::new(1 + rng.below(20) as usize, 1 + rng.below(20) as usize);
            let (tank, moves) = (Tank { tiles: draw(size, &mut rng).unwrap() }, rng.below(80));
            let mut school = School::start(&tank, 1).unwrap();
            (0..moves).for_each(|_| school.step());
            let answer = Rulebook::right(moves).interpret(&tank, &Inquiry::new(None));
            assert_eq!(answer, Some(school.answer()), "{moves} moves\n{}", tank.tiles);
        }
    }
}
