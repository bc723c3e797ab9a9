//! A flood fill that remembers no headings.
//!
//! The usual flood records every heading on every tile, to stop loops. But mirrors are reversible,
//! so a beam can only get into a loop through a splitter. And once a splitter is lit, by a beam
//! from the edge or from another splitter, both of its ends already have light. So one rule is
//! enough: **stop at a splitter that is lit**.
//!
//! The rows are stored end to end, so that a step is an addition. They are surrounded by a rim of
//! lit splitters, which stops beams without a test for the room's edge.

use std::iter::zip;

use common::{Direction, Grid};
use itertools::iproduct;

use crate::{Beam, Tile};

/// The position of a cell on the canvas, rim included.
pub type CellIndex = u32;

/// What one beam adds to a [`Cell`].
const BEAM: u8 = 8;

/// A tile and its light in one byte: the [`Tile`], plus [`BEAM`] for each beam on it (at most 4).
#[derive(Clone, Copy)]
struct Cell(u8);

impl Cell {
    const RIM: Self = Self::dark(Tile::FlatSplitter).with_beams(1);

    const fn dark(tile: Tile) -> Self {
        Self(tile as u8)
    }

    const fn with_beams(self, beams: u8) -> Self {
        Self(self.0 % BEAM + beams * BEAM)
    }

    fn is_floor(self) -> bool {
        self.0 % BEAM == Tile::Floor as u8
    }

    fn is_lit(self) -> bool {
        self.0 >= BEAM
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

/// The turn for each cell and heading, or none if the beam stops. The next optic is
/// unpredictable, so a table is quicker than a `match`.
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
        // A mirror turns a beam however many are on it, but a lit splitter stops it.
        let most_beams = if is_mirror { 4 } else { 0 };
        for beams in 0..=most_beams {
            turns[usize::from(Cell::dark(optic).with_beams(beams).0)][before as usize] = Some(turn);
        }
    }
    turns
}

/// A [`BEAM`] for each set bit of a byte, from the lowest, so that one operation paints eight cells.
static BEAMS: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let byte = index / 8;
        let bit = index % 8;
        table[byte][bit] = (byte >> bit & 1) as u8 * BEAM;
        index += 1;
    }
    table
};

pub struct Canvas {
    cells: Vec<Cell>,
    /// How many tiles are lit. It cannot overflow, so the inner loops do not check it.
    lit: usize,
    stride: usize,
    /// What a step adds to a cell's index, for each heading.
    steps: [i32; 4],
    turns: Turns,
    /// The beams that splitters have sent out, and that are still to be followed.
    pending: Vec<(CellIndex, Direction)>,
}

impl Canvas {
    pub fn dark(tiles: &Grid<Tile>) -> Self {
        // One cell of rim both ends a row and starts the next. `paint` always writes 64 cells, so
        // there are that many spare at the end.
        let stride = tiles.size().width + 1;
        let mut cells = vec![Cell::RIM; stride * (tiles.size().height + 2) + 64];
        for (cells, row) in zip(cells[stride..].chunks_mut(stride), tiles.rows()) {
            for (cell, &tile) in zip(cells, row) {
                *cell = Cell::dark(tile);
            }
        }
        let steps = [-(stride as i32), 1, stride as i32, -1];
        Self { cells, lit: 0, stride, steps, turns: turns(steps), pending: Vec::with_capacity(64) }
    }

    /// How many cells there are, the rim included.
    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    /// How many tiles are lit.
    pub fn lit(&self) -> usize {
        self.lit
    }

    /// Lights all that `beam` reaches. The beam must be an entry, or hit a splitter from the side.
    pub fn flood(&mut self, beam: Beam) {
        // Beams are not counted here, so lit floor is a constant, and its store waits for no load.
        self.flood_by(beam, |cell, _| cell.with_beams(1));
    }

    /// Like [`Self::flood`], but counts the beams on each cell, and appends to `footprint` each
    /// cell that it covers, so that [`Self::replay`] can undo or repeat it.
    pub fn record(&mut self, beam: Beam, footprint: &mut Vec<CellIndex>) {
        self.flood_by(beam, |cell, index| {
            footprint.push(index);
            Cell(cell.0 + BEAM)
        });
    }

    #[inline]
    fn flood_by(&mut self, beam: Beam, mut covered: impl FnMut(Cell, CellIndex) -> Cell) {
        let Self { cells, stride, steps, turns, pending, .. } = self;
        let cells = &mut cells[..];
        let mut lit = self.lit;
        let mut cover = |cell: &mut Cell, index: usize| {
            lit = lit.wrapping_add(usize::from(!cell.is_lit()));
            *cell = covered(*cell, index as CellIndex);
        };
        let start = (beam.at.y as usize + 1) * *stride + beam.at.x as usize;
        pending.push((start as CellIndex, beam.heading));
        while let Some((index, mut heading)) = pending.pop() {
            let mut index = index as usize;
            let mut step = steps[heading as usize] as isize;
            loop {
                while cells[index].is_floor() {
                    cover(&mut cells[index], index);
                    index = index.wrapping_add_signed(step);
                }
                let Some(turn) = turns[cells[index].0 as usize][heading as usize] else { break };
                cover(&mut cells[index], index);
                heading = turn.heading;
                step = turn.step as isize;
                // A split is unpredictable, so always add its second beam, and then keep it or not.
                let kept = pending.len() + usize::from(turn.splits);
                let opposite = index.wrapping_add_signed(-step) as CellIndex;
                pending.push((opposite, heading.reverse()));
                pending.truncate(kept);
                index = index.wrapping_add_signed(step);
            }
        }
        self.lit = lit;
    }

    /// Repeats the flood that recorded `footprint` if `beams` is 1, and undoes it if that is -1.
    #[inline]
    pub fn replay(&mut self, footprint: &[CellIndex], beams: i8) {
        let change = beams * BEAM as i8;
        let cells = &mut self.cells[..];
        let mut lit = self.lit;
        for &index in footprint {
            let cell = &mut cells[index as usize];
            lit = lit.wrapping_sub(usize::from(cell.is_lit()));
            cell.0 = cell.0.wrapping_add_signed(change);
            lit = lit.wrapping_add(usize::from(cell.is_lit()));
        }
        self.lit = lit;
    }

    /// Lights one tile for each set bit of `light`, from `x`, `y` rightward. They must be dark.
    #[inline]
    pub fn paint(&mut self, x: usize, y: usize, light: u64) {
        let cells = &mut self.cells[(y + 1) * self.stride + x..][..64];
        for (eight, byte) in zip(cells.as_chunks_mut::<8>().0, light.to_le_bytes()) {
            for (cell, beams) in zip(eight, BEAMS[usize::from(byte)]) {
                cell.0 |= beams;
            }
        }
        self.lit += light.count_ones() as usize;
    }
}
