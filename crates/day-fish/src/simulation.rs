//! The rules, one move at a time. This is the reference, so it is never tuned.

use std::rc::Rc;

use anyhow::Result;
use common::{Colour, Direction, Directions, Grid, Look, Point, Rect, Simulation};
use itertools::Itertools;

use crate::{Census, Tank, Tile};

#[derive(Clone, Copy, Debug)]
struct Fish {
    at: Point,
    heading: Direction,
}

impl Fish {
    /// A new fish on the cell next to `origin`, facing away from it.
    fn leaving(origin: Point, heading: Direction) -> Self {
        Self { at: origin.step(heading), heading }
    }
}

/// The fish in a tank, between two moves.
#[derive(Clone, Debug)]
pub struct School {
    tiles: Rc<Grid<Tile>>,
    fish: Vec<Fish>,
    /// The same fish by cell, for drawing.
    headings: Grid<Directions>,
}

impl School {
    pub fn census(&self) -> Census {
        let score = self.fish.iter().map(|fish| fish.at.x as u64 * fish.at.y as u64).sum();
        Census { score, fish: self.fish.len() as u64 }
    }

    fn new(tiles: Rc<Grid<Tile>>, fish: Vec<Fish>) -> Self {
        let mut headings = Grid::filled(tiles.size(), Directions::default());
        for fish in &fish {
            headings[fish.at].insert(fish.heading);
        }
        Self { tiles, fish, headings }
    }

    fn swim(&self) -> Vec<Fish> {
        let mut swum = Vec::new();
        for &Fish { at, heading } in &self.fish {
            let ahead = at.step(heading);
            match self.tiles.get(ahead) {
                None => swum.push(Fish { at, heading: heading.reverse() }),
                Some(Tile::Obstacle) => {
                    swum.extend(self.births(ahead, [heading.turn_left(), heading.turn_right()]));
                }
                Some(_) => swum.push(Fish { at: ahead, heading }),
            }
        }
        swum
    }

    fn collide(&self, swum: Vec<Fish>) -> Vec<Fish> {
        let crowd = self.count_by_cell(&swum);
        let collisions = swum.iter().map(|fish| fish.at).filter(|&at| crowd[at] > 1);
        let born = (collisions.sorted_unstable().dedup())
            .flat_map(|at| self.births(at, Direction::ALL))
            .collect_vec();
        let newborn = self.count_by_cell(&born);
        let survivors =
            swum.into_iter().filter(|fish| crowd[fish.at] == 1 && newborn[fish.at] == 0);
        survivors.chain(born).collect()
    }

    /// No fish is born on an obstacle, or outside the tank.
    fn births<const N: usize>(
        &self,
        origin: Point,
        headings: [Direction; N],
    ) -> impl Iterator<Item = Fish> {
        let young = headings.map(|heading| Fish::leaving(origin, heading)).into_iter();
        young.filter(|fish| self.tiles.get(fish.at).is_some_and(|&tile| tile != Tile::Obstacle))
    }

    fn count_by_cell(&self, fish: &[Fish]) -> Grid<u8> {
        let mut counts = Grid::filled(self.tiles.size(), 0);
        for fish in fish {
            counts[fish.at] += 1;
        }
        counts
    }
}

impl Simulation for School {
    type Puzzle = Tank;

    fn start(tank: &Tank, _part: usize) -> Result<Self> {
        let fish = tank.tiles.iter().filter_map(|(at, &tile)| match tile {
            Tile::Fish(heading) => Some(Fish { at, heading }),
            Tile::Water | Tile::Obstacle => None,
        });
        Ok(Self::new(Rc::new(tank.tiles.clone()), fish.collect()))
    }

    fn step(&mut self) {
        *self = Self::new(Rc::clone(&self.tiles), self.collide(self.swim()));
    }

    fn answer(&self) -> u64 {
        self.census().score
    }

    fn bounds(&self) -> Rect {
        self.tiles.bounds()
    }

    fn look(&self, point: Point) -> Option<Look> {
        Some(match (self.tiles.get(point)?, self.headings[point].glyph()) {
            (Tile::Obstacle, _) => Look::new('#', Colour::Blue),
            (_, '.') => Look::BLANK,
            (_, count @ '2'..='4') => Look::new(count, Colour::White),
            (_, arrow) => Look::new(arrow, Colour::Orange),
        })
    }

    fn label(&self, point: Point) -> Option<&'static str> {
        Some(match (self.tiles.get(point)?, self.headings[point].iter().count()) {
            (Tile::Obstacle, _) => "obstacle",
            (_, 0) => "water",
            (_, 1) => "fish",
            _ => "several fish",
        })
    }

    /// The fish nearest to the middle of the school.
    fn focus(&self) -> Point {
        let cells = || self.fish.iter().map(|fish| fish.at);
        let middle = cells().map(Rect::cell).reduce(Rect::union).unwrap_or(self.bounds()).centre();
        cells().min_by_key(|at| at.x.abs_diff(middle.x) + at.y.abs_diff(middle.y)).unwrap_or(middle)
    }

    /// A full tank has about a fish a cell, so a move costs as much as the tank is large.
    fn step_limit(&self) -> u64 {
        (1_000_000_000 / self.tiles.size().area() as u64).clamp(1_000, 10_000_000)
    }
}
