//! The tank as bits, laid out so that a patch is a run of words.
//!
//! The tank is cut into upright strips, each a word wide. The strips lie end to end in one array,
//! with rows of wall between them, so the cells beside a row are a fixed stride away. A strip of
//! wall lies at either end, and so a patch at the tank's edge needs no special case.
//!
//! ```text
//!   the tank      the array, with . for a row of wall
//!   +---+---+
//!   | a | c |     . . . . . . . . a b . . . c d . . . . . . . . . . .
//!   | b | d |                     |<stride>|
//!   +---+---+
//! ```

use std::array;
use std::ops::Range;

use common::{Grid, Mask, Size};

use crate::{Census, Tile};

/// One bit for each cell across a strip and its margins.
pub type Row = u32;
/// One bit for each cell of the tank.
pub type Bits = Vec<Row>;
/// The fish of each heading, indexed by `Direction`. Their margins are empty.
pub type FishBits = [Bits; 4];

/// How far one move reaches.
pub const MARGIN: usize = 2;
/// A strip's own columns: a row, less the margins.
pub const WIDTH: usize = Row::BITS as usize - 2 * MARGIN;
/// The bits of a row that are a strip's own columns.
pub const OWN: Row = ((1 << WIDTH) - 1) << MARGIN;
/// The rows that the processor works on at once.
pub const LANES: usize = 4;
/// The rows of wall after a strip. A patch can be rounded up to whole lanes and stay within them.
const GAP: usize = LANES - 1;

/// Some rows of one strip.
#[derive(Clone, Debug)]
pub struct Patch {
    pub strip: usize,
    pub rows: Range<usize>,
}

impl Patch {
    pub const MAX_HEIGHT: usize = 128;
}

/// The fixed part of a tank. It never changes, so its margins are filled in.
pub struct Strips {
    pub count: usize,
    pub height: usize,
    pub water: Bits,
    pub obstacles: Bits,
}

impl Strips {
    /// Packs a tank, and returns its fish beside it.
    pub fn pack(tiles: &Grid<Tile>) -> (Self, FishBits) {
        let Size { width, height } = tiles.size();
        if width < WIDTH && width < height {
            // A narrow tank wastes most of each row. The rules and x·y are the same on its side.
            return Self::pack(&transposed(tiles));
        }

        let (count, stride) = (width.div_ceil(WIDTH), height + GAP);
        let empty = || vec![0; GAP + (count + 2) * stride + GAP];
        let mut strips = Self { count, height, water: empty(), obstacles: empty() };

        let blocked = Mask::of(tiles.cells(), |tile| tile == Tile::Obstacle);
        for (strip, x) in (0..width).step_by(WIDTH).enumerate() {
            let (from, to) = (x.saturating_sub(MARGIN), width.min(x + WIDTH + MARGIN));
            let (columns, shift) = (to - from, from + MARGIN - x);
            let inside = Row::MAX >> (Row::BITS as usize - columns) << shift;
            for (y, row) in strips.span(&Patch { strip, rows: 0..height }).enumerate() {
                let obstacles = (blocked.word(y * width + from, columns) as Row) << shift;
                (strips.obstacles[row], strips.water[row]) = (obstacles, inside & !obstacles);
            }
        }

        let mut fish = array::from_fn(|_| empty());
        let is_fish = |tile: &Tile| matches!(tile, Tile::Fish(_));
        // A fold has no branch, so it quickly rules out the rows that have no fish.
        let has_fish = |row: &[Tile]| row.iter().fold(false, |any, tile| any | is_fish(tile));
        for (y, row) in tiles.rows().enumerate().filter(|(_, row)| has_fish(row)) {
            for (x, &tile) in row.iter().enumerate() {
                if let Tile::Fish(heading) = tile {
                    fish[heading as usize][strips.top(x / WIDTH) + y] |= 1 << (MARGIN + x % WIDTH);
                }
            }
        }
        (strips, fish)
    }

    fn stride(&self) -> usize {
        self.height + GAP
    }

    fn top(&self, strip: usize) -> usize {
        GAP + (strip + 1) * self.stride()
    }

    /// Where a patch's rows are in the array.
    pub fn span(&self, Patch { strip, rows }: &Patch) -> Range<usize> {
        self.top(*strip) + rows.start..self.top(*strip) + rows.end
    }

    /// Gives each of `height` rows of `fish` from `top` on, with margins from the strips beside it.
    #[inline(always)]
    pub fn cut(&self, fish: &[Row], top: usize, height: usize) -> impl Fn(usize) -> Row {
        let from = |top: usize| &fish[top..top + height];
        let (left, own, right) = (from(top - self.stride()), from(top), from(top + self.stride()));
        |row| left[row] >> WIDTH | own[row] | right[row] << WIDTH
    }

    pub fn census(&self, fish: &FishBits) -> Census {
        let mut census = Census::default();
        for strips in
            fish.iter().map(|bits| bits[self.top(0)..self.top(self.count)].chunks(self.stride()))
        {
            for (left, rows) in (0..).step_by(WIDTH).zip(strips) {
                for (y, &row) in (0..).zip(rows).filter(|(_, row)| **row != 0) {
                    let count = u64::from(row.count_ones());
                    census.fish += count;
                    census.score += y * (count * left + sum_of_places(row >> MARGIN));
                }
            }
        }
        census
    }
}

/// The sum of the positions of the set bits, taken one binary digit of the positions at a time.
fn sum_of_places(row: Row) -> u64 {
    let places_with_digit = |digit: u32| !(Row::MAX / ((1 << (1 << digit)) + 1));
    (0..5).map(|digit| u64::from((row & places_with_digit(digit)).count_ones()) << digit).sum()
}

fn transposed(tiles: &Grid<Tile>) -> Grid<Tile> {
    tiles.transposed().map(|&tile| match tile {
        Tile::Fish(heading) if heading.is_horizontal() => Tile::Fish(heading.turn_right()),
        Tile::Fish(heading) => Tile::Fish(heading.turn_left()),
        other => other,
    })
}
