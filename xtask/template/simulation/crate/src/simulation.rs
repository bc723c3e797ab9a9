//! The rules, one step at a time.

use anyhow::Result;
use common::{Colour, Direction, Grid, Look, Point, Rect, Simulation, Tile as _};
use itertools::Itertools;

use crate::{Input, Tile};

#[derive(Clone, Debug)]
pub struct State {
    tiles: Grid<Tile>,
    rows_fallen: u64,
}

impl State {
    fn falling(&self) -> impl Iterator<Item = Point> {
        self.bounds().points().filter(|&at| {
            self.tiles[at] == Tile::Stone
                && self.tiles.get(at.step(Direction::Down)) == Some(&Tile::Air)
        })
    }
}

impl Simulation for State {
    type Puzzle = Input;

    fn start(input: &Input, _part: usize) -> Result<Self> {
        Ok(Self { tiles: input.tiles.clone(), rows_fallen: 0 })
    }

    fn step(&mut self) {
        for at in self.falling().collect_vec() {
            self.tiles[at] = Tile::Air;
            self.tiles[at.step(Direction::Down)] = Tile::Stone;
            self.rows_fallen += 1;
        }
    }

    fn is_over(&self) -> bool {
        self.falling().next().is_none()
    }

    fn answer(&self) -> u64 {
        self.rows_fallen
    }

    fn bounds(&self) -> Rect {
        self.tiles.bounds()
    }

    /// Pictures take their shapes from the glyph; see [`Look`].
    fn look(&self, point: Point) -> Option<Look> {
        Some(match *self.tiles.get(point)? {
            Tile::Air => Look::BLANK,
            tile @ Tile::Ledge => Look::new(tile.glyph(), Colour::Blue),
            tile @ Tile::Stone => Look::new(tile.glyph(), Colour::Orange),
        })
    }
}
