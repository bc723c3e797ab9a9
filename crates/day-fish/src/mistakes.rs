//! The ways in which people get this puzzle wrong, and the answer that each leads to.
//!
//! Some only change the tank or the question, and leave the rest to the solver. Those that break a
//! rule are played out by [`Flawed`].

use common::{Answer, Direction, Point, Progress, Question};
use itertools::Itertools;

use crate::{Census, Tank, Tile, solver};

type Mistake = common::Mistake<Tank>;

/// How many fish may be moved, over all moves. Under some flaws they multiply without end.
const WORK_LIMIT: usize = 1_000_000;

pub const ALL: &[Mistake] = &[
    Mistake::new(
        "splits-beside-the-fish",
        "The two new fish appear on either side of the obstacle, not of the fish that met it.",
        |tank, question| score(tank, question, Flaw::SplitsBesideTheFish),
    ),
    Mistake::new(
        "swims-on-after-the-wall",
        "Turning at the wall takes the whole move: the fish stays on its cell.",
        |tank, question| score(tank, question, Flaw::SwimsOnAfterTheWall),
    ),
    Mistake::new(
        "lost-at-the-wall",
        "A fish that meets the wall turns round. It does not leave the tank.",
        |tank, question| score(tank, question, Flaw::LostAtTheWall),
    ),
    Mistake::new(
        "born-on-obstacles",
        "No fish is born on an obstacle, whether in a split or in a collision.",
        |tank, question| score(tank, question, Flaw::BornOnObstacles),
    ),
    Mistake::new(
        "swimmer-not-replaced",
        "A fish that is born in a collision replaces one that has just swum to its cell.",
        |tank, question| score(tank, question, Flaw::KeepsTheSwimmer),
    ),
    Mistake::new(
        "newborn-gives-way",
        "When a collision gives birth on a taken cell, it is the new fish that stays.",
        |tank, question| score(tank, question, Flaw::DropsTheNewborn),
    ),
    Mistake::new(
        "one-fish-to-a-cell",
        "Two collisions can give birth on one cell, and both fish live. Keep a list for each cell.",
        |tank, question| score(tank, question, Flaw::OneFishToACell),
    ),
    Mistake::new(
        "only-pairs-collide",
        "Three or four fish on one cell collide too. Look for == 2 where >= 2 belongs.",
        |tank, question| score(tank, question, Flaw::OnlyPairsCollide),
    ),
    Mistake::new(
        "counted-from-1",
        "The top-left cell is 0,0, so a fish in the first row or column scores nothing.",
        |tank, question| {
            let fish = Flawed { tank, flaw: None }.after(moves(question))?;
            Some(total(fish.into_iter().map(|(at, _)| at + Point::new(1, 1))))
        },
    ),
    Mistake::new(
        "rows-and-columns-swapped",
        "The tank is read with x for y, so the fish sets off down a column, not along its row.",
        |tank, question| {
            let tank = Tank { tiles: tank.tiles.transposed() };
            Some(Answer::new(census(&tank, moves(question))?.score))
        },
    ),
    Mistake::new(
        "one-move-too-many",
        "The loop makes one move more than is asked. Look for <= where < belongs.",
        |tank, question| Some(Answer::new(census(tank, moves(question) + 1)?.score)),
    ),
    Mistake::new(
        "one-move-too-few",
        "The loop makes one move fewer than is asked. The tank as given is move 0.",
        |tank, question| Some(Answer::new(census(tank, moves(question).checked_sub(1)?)?.score)),
    ),
    Mistake::new(
        "moves-of-the-example",
        "The example stops after 15 moves, but the question asks about 60.",
        |tank, _| Some(Answer::new(census(tank, 15)?.score)),
    ),
    Mistake::new(
        "fish-counted",
        "The answer is the sum of x times y over all fish, not how many there are.",
        |tank, question| Some(Answer::new(census(tank, moves(question))?.fish)),
    ),
];

fn moves(question: Question) -> u64 {
    question.last_step::<Tank>()
}

fn census(tank: &Tank, moves: u64) -> Option<Census> {
    solver::census_after(tank, moves, &Progress::default()).ok()
}

fn score(tank: &Tank, question: Question, flaw: Flaw) -> Option<Answer> {
    let fish = Flawed { tank, flaw: Some(flaw) }.after(moves(question))?;
    Some(total(fish.into_iter().map(|(at, _)| at)))
}

fn total(cells: impl Iterator<Item = Point>) -> Answer {
    Answer::new(cells.map(|at| i64::from(at.x) * i64::from(at.y)).sum::<i64>())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Flaw {
    SplitsBesideTheFish,
    SwimsOnAfterTheWall,
    LostAtTheWall,
    BornOnObstacles,
    KeepsTheSwimmer,
    DropsTheNewborn,
    OneFishToACell,
    OnlyPairsCollide,
}

type Fish = (Point, Direction);

/// The rules, with at most one of them broken.
struct Flawed<'a> {
    tank: &'a Tank,
    flaw: Option<Flaw>,
}

impl Flawed<'_> {
    fn has(&self, flaw: Flaw) -> bool {
        self.flaw == Some(flaw)
    }

    fn after(&self, moves: u64) -> Option<Vec<Fish>> {
        let first = self.tank.tiles.iter().filter_map(|(at, &tile)| match tile {
            Tile::Fish(heading) => Some((at, heading)),
            Tile::Water | Tile::Obstacle => None,
        });
        let (mut fish, mut allowance) = (first.collect_vec(), WORK_LIMIT);
        for _ in 0..moves {
            allowance = allowance.checked_sub(1 + fish.len())?;
            fish = self.collide(fish.into_iter().flat_map(|fish| self.swim(fish)).collect());
        }
        Some(fish)
    }

    fn swim(&self, (at, heading): Fish) -> Vec<Fish> {
        let (ahead, back) = (at.step(heading), heading.reverse());
        match self.tank.tiles.get(ahead) {
            None if self.has(Flaw::LostAtTheWall) => vec![],
            None if self.has(Flaw::SwimsOnAfterTheWall)
                && self.tank.tiles.bounds().contains(at.step(back)) =>
            {
                self.swim((at, back))
            }
            None => vec![(at, back)],
            Some(Tile::Obstacle) => {
                let origin = if self.has(Flaw::SplitsBesideTheFish) { at } else { ahead };
                self.births(origin, &[heading.turn_left(), heading.turn_right()])
            }
            Some(_) => vec![(ahead, heading)],
        }
    }

    fn collide(&self, mut swum: Vec<Fish>) -> Vec<Fish> {
        let crowds = swum.iter().map(|&(at, _)| at).counts();
        let collides = |at: &Point| match crowds[at] {
            0 | 1 => false,
            count => count == 2 || !self.has(Flaw::OnlyPairsCollide),
        };
        let collisions = crowds.keys().copied().filter(collides).sorted();
        let mut born = collisions.flat_map(|at| self.births(at, &Direction::ALL)).collect_vec();
        swum.retain(|(at, _)| !collides(at));
        if self.has(Flaw::OneFishToACell) {
            // The later birth overwrites the earlier.
            born = born.into_iter().rev().unique_by(|&(at, _)| at).collect();
        }
        if self.has(Flaw::DropsTheNewborn) {
            born.retain(|(at, _)| crowds.get(at) != Some(&1));
        } else if !self.has(Flaw::KeepsTheSwimmer) {
            let newborn = born.iter().map(|&(at, _)| at).counts();
            swum.retain(|(at, _)| !newborn.contains_key(at));
        }
        [swum, born].concat()
    }

    fn births(&self, origin: Point, headings: &[Direction]) -> Vec<Fish> {
        let has_room = |&tile: &Tile| tile != Tile::Obstacle || self.has(Flaw::BornOnObstacles);
        let young = headings.iter().map(|&heading| (origin.step(heading), heading));
        young.filter(|&(at, _)| self.tank.tiles.get(at).is_some_and(has_room)).collect()
    }
}
