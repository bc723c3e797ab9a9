//! The rules, one step at a time.

use anyhow::Result;
use common::{Direction, Grid, Look, Point, Rect, Simulation, Tile as _};
use itertools::Itertools;

use crate::{Input, Tile};

#[derive(Clone, Debug)]
pub struct State {
    tiles: Grid<Tile>,
    gravity: Direction,
    fallen: u64,
}

impl State {
    fn falling(&self) -> impl Iterator<Item = Point> {
        let has_room = |at: &Point| self.tiles.get(at.step(self.gravity)) == Some(&Tile::Air);
        self.tiles.find_all(Tile::Stone).filter(has_room)
    }
}

impl Simulation for State {
    type Puzzle = Input;

    fn start(input: &Input, _part: usize) -> Result<Self> {
        Ok(Self { tiles: input.tiles.clone(), gravity: input.gravity, fallen: 0 })
    }

    fn step(&mut self) {
        for at in self.falling().collect_vec() {
            self.tiles.swap(at, at.step(self.gravity));
            self.fallen += 1;
        }
    }

    /// Delete this if the puzzle never ends by itself, and give its parts a step count.
    fn is_over(&self) -> bool {
        self.falling().next().is_none()
    }

    /// Any type that prints will do.
    fn answer(&self) -> u64 {
        self.fallen
    }

    fn bounds(&self) -> Rect {
        self.tiles.bounds()
    }

    /// To choose a cell's colour, use `Look::new(glyph, Colour::Orange)`.
    fn look(&self, point: Point) -> Option<Look> {
        Some(Look::of(self.tiles.get(point)?.glyph()))
    }
}
