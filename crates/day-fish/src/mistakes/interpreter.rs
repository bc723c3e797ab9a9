//! Follows a [`Rulebook`], even when that is wrong.
//!
//! Under wrong rules any number of fish can share a cell and a heading, so they are kept in a list.

use common::Direction::{Down, Left, Right, Up};
use common::{EndlessGrid, Grid, Inquiry, Point, Progress};
use itertools::Itertools;

use super::rulebook::{Births, Collisions, Fish, Rulebook, Score, Survivor, Wall};
use crate::{Tank, Tile, solver};

/// The most work that the fast solver may do for one mistake.
const SOLVER_LIMIT: u64 = 40_000_000;

/// The work of a move: so much for the move itself, and so much for each fish.
const WORK_PER_MOVE: u64 = 32;
const WORK_PER_FISH: u64 = 16;

/// The score under `rules`, or `None` if the fish multiply without end, as they do under some.
pub fn answer(rules: &Rulebook, tank: &Tank, inquiry: &Inquiry) -> Option<u64> {
    inquiry.spend(tank.tiles.size().area() as u64)?;
    let is_only_the_count_wrong = *rules == Rulebook::right(rules.moves);
    if is_only_the_count_wrong {
        return by_solver(tank, rules.moves, inquiry);
    }
    let tiles = if rules.is_transposed { &tank.tiles.transposed() } else { &tank.tiles };
    Interpreter::new(rules, tiles).run(inquiry)
}

/// The solver can skip cycles, and so answers for far more moves than the interpreter.
fn by_solver(tank: &Tank, moves: u64, inquiry: &Inquiry) -> Option<u64> {
    let work_per_move = 1 + tank.tiles.size().area() as u64 / 16;
    inquiry.spend(moves.saturating_mul(work_per_move).min(SOLVER_LIMIT))?;
    let Ok(census) = solver::census_within(tank, moves, SOLVER_LIMIT, &Progress::default()) else {
        inquiry.give_up();
        return None;
    };
    Some(census.score)
}

/// The fish in a tank, as one program has them.
pub struct Interpreter<'a> {
    rules: &'a Rulebook,
    tiles: &'a Grid<Tile>,
    pub fish: Vec<Fish>,
    /// How many fish are on each cell. It is all zeros except during [`Self::collide`].
    crowds: EndlessGrid<u32>,
}

impl<'a> Interpreter<'a> {
    pub fn new(rules: &'a Rulebook, tiles: &'a Grid<Tile>) -> Self {
        let mut fish = Vec::new();
        for (at, &tile) in tiles.iter() {
            if let Tile::Fish(heading) = tile {
                fish.push(Fish { at, heading });
            }
        }
        Self { rules, tiles, fish, crowds: EndlessGrid::new(0) }
    }

    fn run(mut self, inquiry: &Inquiry) -> Option<u64> {
        inquiry.spend(self.rules.moves.saturating_mul(WORK_PER_MOVE))?;
        // Far more than the right rules can ever have, which is four to a cell.
        let most_fish = 4 * self.tiles.size().area() + 100_000;
        for number in 1..=self.rules.moves {
            if self.fish.len() > most_fish {
                return None;
            }
            inquiry.spend(WORK_PER_FISH * self.fish.len() as u64)?;
            self.swim();
            let is_last = number == self.rules.moves;
            if is_last && self.rules.collisions == Collisions::BeforeSwimming {
                break;
            }
            self.collide();
        }
        u64::try_from(self.score()).ok()
    }

    fn score(&self) -> i64 {
        let cells = self.fish.iter().map(|fish| fish.at);
        let product = |at: Point| i64::from(at.x) * i64::from(at.y);
        match self.rules.score {
            Score::Product(corner) => cells.map(|at| product(corner + at)).sum(),
            Score::ProductPerCell => cells.unique().map(product).sum(),
            Score::Sum => cells.map(|at| i64::from(at.x + at.y)).sum(),
            Score::Count => self.fish.len() as i64,
        }
    }

    /// The first half of a move.
    pub fn swim(&mut self) {
        let mut swum = Vec::new();
        for &fish in &self.fish {
            self.swim_one(fish, &mut swum);
        }
        self.fish = swum;
    }

    /// Adds to `swum` whatever `fish` becomes.
    fn swim_one(&self, fish: Fish, swum: &mut Vec<Fish>) {
        let onward = Fish::leaving(fish.at, fish.heading);
        match self.tile(onward.at) {
            None => self.meet_the_wall(fish, swum),
            Some(Tile::Obstacle) => {
                self.give_birth(fish.at, &self.rules.splits[fish.heading as usize], swum);
            }
            Some(_) => swum.push(onward),
        }
    }

    fn meet_the_wall(&self, fish: Fish, swum: &mut Vec<Fish>) {
        let Fish { at, heading } = fish;
        let turned_round = Fish { at, heading: heading.reverse() };
        let stepped_back = Fish::leaving(at, heading.reverse());
        let tile_behind = self.tile(stepped_back.at);
        match self.rules.walls[heading as usize] {
            Wall::TurnsRound => swum.push(turned_round),
            Wall::TurnsLeft => swum.push(Fish { at, heading: heading.turn_left() }),
            Wall::TurnsRight => swum.push(Fish { at, heading: heading.turn_right() }),
            Wall::Sticks => swum.push(fish),
            Wall::SwimsOn if tile_behind.is_none() => swum.push(turned_round),
            Wall::SwimsOn => self.swim_one(turned_round, swum),
            Wall::StepsBack if matches!(tile_behind, None | Some(Tile::Obstacle)) => {}
            Wall::StepsBack => swum.push(stepped_back),
            Wall::Wraps => {
                let far_side = at.step(heading).wrapped(self.tiles.size());
                swum.push(Fish { at: far_side, heading });
            }
            Wall::Lost => {}
        }
    }

    /// The second half of a move.
    pub fn collide(&mut self) {
        let swum = std::mem::take(&mut self.fish);
        for fish in &swum {
            self.crowds[fish.at] += 1;
        }

        let mut collisions = Vec::new();
        let mut swimmers = Vec::new();
        for &fish in &swum {
            if self.is_collision(fish.at) {
                collisions.push(fish.at);
            } else {
                swimmers.push(fish);
            }
        }
        collisions.sort_unstable();
        collisions.dedup();
        let newborns = self.newborns_of(&collisions);

        // A newborn replaces the swimmers on its cell.
        if self.rules.survivor != Survivor::Everyone {
            for newborn in &newborns {
                self.crowds[newborn.at] = 0;
            }
            swimmers.retain(|swimmer| self.crowds[swimmer.at] > 0);
        }

        for fish in &swum {
            self.crowds[fish.at] = 0;
        }
        self.fish = swimmers;
        self.fish.extend(newborns);
    }

    fn is_collision(&self, at: Point) -> bool {
        match self.rules.collisions {
            Collisions::None => false,
            Collisions::OnlyPairs => self.crowds[at] == 2,
            _ => self.crowds[at] >= 2,
        }
    }

    /// The fish that are born of `collisions`, which are in reading order, and that survive.
    fn newborns_of(&self, collisions: &[Point]) -> Vec<Fish> {
        let mut born = Vec::new();
        for &at in collisions {
            if self.crowds[at] == 2 || self.rules.collisions != Collisions::OnlyPairsBurst {
                self.give_birth(at, &self.rules.burst, &mut born);
            }
        }
        match self.rules.survivor {
            Survivor::Newborns | Survivor::Everyone => {}
            Survivor::Swimmer => born.retain(|fish| self.crowds[fish.at] != 1),
            Survivor::NewbornsOutsideCollisions => born.retain(|fish| self.crowds[fish.at] < 2),
            Survivor::FirstNewborn => born = first_on_each_cell(born.into_iter()),
            Survivor::LastNewborn => born = first_on_each_cell(born.into_iter().rev()),
        }
        born
    }

    /// Adds to `born` those of the young of a fish on `parent` that have room.
    fn give_birth(&self, parent: Point, births: &Births, born: &mut Vec<Fish>) {
        for young in &births.young {
            let at = parent + young.at;
            let has_room = match self.tile(at) {
                None => false,
                Some(Tile::Obstacle) => births.may_be_on_obstacles,
                Some(_) => true,
            };
            if has_room {
                born.push(Fish { at, heading: young.heading });
            }
        }
    }

    /// What the program finds on a cell, or `None` if it takes that to be beyond the wall.
    fn tile(&self, at: Point) -> Option<Tile> {
        let size = self.tiles.size();
        let margin = |side| self.rules.margins[side as usize];
        let columns = -margin(Left)..size.width as i32 + margin(Right);
        let rows = -margin(Up)..size.height as i32 + margin(Down);
        if !columns.contains(&at.x) || !rows.contains(&at.y) {
            return None;
        }
        Some(self.tiles.get(at).copied().unwrap_or(Tile::Water))
    }
}

fn first_on_each_cell(fish: impl Iterator<Item = Fish>) -> Vec<Fish> {
    fish.unique_by(|fish| fish.at).collect()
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
            let size = Size::new(rng.within(1..=20), rng.within(1..=20));
            let tank = Tank { tiles: draw(size, &mut rng).unwrap() };
            let moves = rng.below(80);
            let mut school = School::start(&tank, 1).unwrap();
            for _ in 0..moves {
                school.step();
            }
            let rules = Rulebook::right(moves);
            let answer = Interpreter::new(&rules, &tank.tiles).run(&Inquiry::new(None));
            assert_eq!(answer, Some(school.answer()), "{moves} moves\n{}", tank.tiles);
        }
    }
}
