//! A flood fill that remembers no headings.
//!
//! The usual flood notes every heading on every tile, to stop loops. But mirrors are reversible,
//! so a beam can only get into a loop through a splitter. And once a splitter is lit, by a beam
//! from the edge or from another splitter, there is light on both sides of it already. So the one
//! rule is: **stop at a splitter that is lit**.
//!
//! The rows are laid end to end, so that a step is an addition. A rim of lit splitters round them
//! spares a test for the edge.

use std::iter::zip;

use common::{Direction, Grid};
use itertools::iproduct;

use crate::{Beam, Tile};

/// A cell's index.
pub type Place = u32;

/// Eight times a tile's number, plus how many beams cover it, which is at most four.
#[derive(Clone, Copy)]
struct Cell(u8);

impl Cell {
    const RIM: Self = Self(Self::dark(Tile::FlatSplitter).0 + 1);

    const fn dark(tile: Tile) -> Self {
        Self(8 * tile as u8)
    }

    fn is_floor(self) -> bool {
        self.0 < 8
    }

    fn is_lit(self) -> bool {
        self.0 & 7 != 0
    }
}

/// What an optic does to a beam.
#[derive(Clone, Copy)]
struct Turn {
    heading: Direction,
    step: i32,
    /// Whether a second beam leaves the opposite way.
    splits: bool,
}

/// The turn for each cell and heading, or none if the beam stops. Which optic comes next is
/// noise, so a table is quicker than a `match`.
type Turns = [[Option<Turn>; 4]; 40];

fn turns(steps: [i32; 4]) -> Turns {
    let mut turns = [[None; 4]; 40];
    for (optic, before) in iproduct!(Tile::OPTICS, Direction::ALL) {
        let heading = match (optic, before.is_horizontal()) {
            (Tile::RisingMirror | Tile::UprightSplitter, true) => before.turn_left(),
            (Tile::FallingMirror | Tile::FlatSplitter, false) => before.turn_left(),
            (Tile::RisingMirror | Tile::FallingMirror, _) => before.turn_right(),
            _ => before,
        };
        let is_mirror = matches!(optic, Tile::RisingMirror | Tile::FallingMirror);
        let splits = !is_mirror && heading != before;
        let turn = Turn { heading, step: steps[heading as usize], splits };
        for beams in 0..if is_mirror { 8 } else { 1 } {
            turns[usize::from(Cell::dark(optic).0 + beams)][before as usize] = Some(turn);
        }
    }
    turns
}

pub struct Canvas {
    cells: Vec<Cell>,
    lit: usize,
    stride: usize,
    /// What a step adds to a place, by heading.
    steps: [i32; 4],
    turns: Turns,
    /// The second beams of splits.
    pending: Vec<(Place, Direction)>,
}

impl Canvas {
    pub fn dark(tiles: &Grid<Tile>) -> Self {
        // One cell of rim ends a row and starts the next. `paint` needs 64 to spare.
        let stride = tiles.size().width + 1;
        let mut cells = vec![Cell::RIM; stride * (tiles.size().height + 2) + 64];
        for (cells, row) in zip(cells[stride..].chunks_mut(stride), tiles.rows()) {
            zip(cells, row).for_each(|(cell, &tile)| *cell = Cell::dark(tile));
        }
        let steps = [-(stride as i32), 1, stride as i32, -1];
        Self { cells, lit: 0, stride, steps, turns: turns(steps), pending: Vec::with_capacity(64) }
    }

    /// How many places there are, the rim included.
    pub fn places(&self) -> usize {
        self.cells.len()
    }

    /// How many tiles are lit.
    pub fn lit(&self) -> usize {
        self.lit
    }

    /// Lights all that `beam` reaches. It must be an entry, or hit a splitter from the side.
    pub fn flood(&mut self, beam: Beam) {
        // Floor always becomes the same byte, so no store has to wait for a load.
        self.flood_by(beam, |cell, _| Cell(cell.0 & !7 | 1));
    }

    /// A flood that counts its beams, and adds to `places` each that it covers.
    pub fn record(&mut self, beam: Beam, places: &mut Vec<Place>) {
        self.flood_by(beam, |cell, place| {
            places.push(place);
            Cell(cell.0 + 1)
        });
    }

    #[inline]
    fn flood_by(&mut self, beam: Beam, mut covered: impl FnMut(Cell, Place) -> Cell) {
        let Self { cells, stride, steps, turns, pending, .. } = self;
        let (cells, mut lit) = (&mut cells[..], self.lit);
        let mut cover = |cell: &mut Cell, place: usize| {
            lit += usize::from(!cell.is_lit());
            *cell = covered(*cell, place as Place);
        };
        let start = (beam.at.y as usize + 1) * *stride + beam.at.x as usize;
        pending.push((start as Place, beam.heading));
        while let Some((place, mut heading)) = pending.pop() {
            let (mut place, mut step) = (place as usize, steps[heading as usize] as isize);
            loop {
                while cells[place].is_floor() {
                    cover(&mut cells[place], place);
                    place = place.wrapping_add_signed(step);
                }
                let Some(turn) = turns[cells[place].0 as usize][heading as usize] else { break };
                cover(&mut cells[place], place);
                (heading, step) = (turn.heading, turn.step as isize);
                if turn.splits {
                    pending.push((place.wrapping_add_signed(-step) as Place, heading.reverse()));
                }
                place = place.wrapping_add_signed(step);
            }
        }
        self.lit = lit;
    }

    /// Repeats the flood that recorded `places` if `beams` is 1, and undoes it if that is -1.
    #[inline]
    pub fn replay(&mut self, places: &[Place], beams: i8) {
        let (cells, mut lit) = (&mut self.cells[..], self.lit);
        for &place in places {
            let cell = &mut cells[place as usize];
            lit -= usize::from(cell.is_lit());
            cell.0 = cell.0.wrapping_add_signed(beams);
            lit += usize::from(cell.is_lit());
        }
        self.lit = lit;
    }

    /// Lights a dark tile for each bit that is set in `light`, the lowest at `x`, `y`.
    #[inline]
    pub fn paint(&mut self, x: usize, y: usize, light: u64) {
        let cells = &mut self.cells[(y + 1) * self.stride + x..][..64];
        for (cells, byte) in zip(cells.chunks_exact_mut(8), light.to_le_bytes()) {
            zip(cells, 0..8).for_each(|(cell, bit)| cell.0 += u8::from(byte & (1 << bit) != 0));
        }
        self.lit += light.count_ones() as usize;
    }
}
