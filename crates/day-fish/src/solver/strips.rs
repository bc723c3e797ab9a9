//! The tank as bits, laid out so that the rows of a patch are consecutive words.
//!
//! The tank is cut into vertical strips, each one word wide. The strips lie end to end in one
//! array, with rows of wall between them, so the cells beside a row are a fixed stride away. A
//! strip of wall lies at either end, and so a patch at the tank's edge needs no special case.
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

/// How many cells away a fish can have an effect in one move.
pub const MARGIN: usize = 2;
/// How many columns a strip has of its own. The rest of a row is a margin on either side.
pub const WIDTH: usize = Row::BITS as usize - 2 * MARGIN;
/// The bits of a row that are a strip's own columns.
pub const OWN: Row = ((1 << WIDTH) - 1) << MARGIN;
/// How many rows fit in a 128-bit vector register.
pub const LANES: usize = 4;
/// The rows of wall after each strip: enough that a patch whose height is rounded up to a multiple
/// of [`LANES`] does not reach the next strip.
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

/// A tank's water and obstacles. They never change, so each row is stored with its margins filled.
pub struct Strips {
    pub count: usize,
    pub height: usize,
    pub water: Bits,
    pub obstacles: Bits,
}

impl Strips {
    /// Packs a tank into strips, and returns them with its fish.
    pub fn pack(tiles: &Grid<Tile>) -> (Self, FishBits) {
        let Size { width, height } = tiles.size();
        if width < WIDTH && width < height {
            // A narrow tank would waste most of each word. Transposing changes neither the rules
            // nor the score, x·y.
            return Self::pack(&transposed(tiles));
        }

        let count = width.div_ceil(WIDTH);
        let stride = height + GAP;
        let empty = || vec![0; GAP + (count + 2) * stride + GAP];
        let mut strips = Self { count, height, water: empty(), obstacles: empty() };

        let blocked = Mask::of(tiles.cells(), |tile| tile == Tile::Obstacle);
        for (strip, x) in (0..width).step_by(WIDTH).enumerate() {
            // The tank's columns that the strip and its margins cover, and the bit of the first.
            let from = x.saturating_sub(MARGIN);
            let columns = width.min(x + WIDTH + MARGIN) - from;
            let shift = from + MARGIN - x;
            let inside = Row::MAX >> (Row::BITS as usize - columns) << shift;
            for (y, row) in strips.span(&Patch { strip, rows: 0..height }).enumerate() {
                let obstacles = (blocked.word(y * width + from, columns) as Row) << shift;
                strips.obstacles[row] = obstacles;
                strips.water[row] = inside & !obstacles;
            }
        }

        let mut fish = array::from_fn(|_| empty());
        let is_fish = |tile: &Tile| matches!(tile, Tile::Fish(_));
        // Unlike `any`, a fold is vectorised, so it quickly rules out the rows that have no fish.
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

    /// The index in the array of a strip's first row.
    fn top(&self, strip: usize) -> usize {
        GAP + (strip + 1) * self.stride()
    }

    /// Where a patch's rows are in the array.
    pub fn span(&self, Patch { strip, rows }: &Patch) -> Range<usize> {
        self.top(*strip) + rows.start..self.top(*strip) + rows.end
    }

    /// Returns a function that reads row `top + n` of `fish`, for `n` below `height`, and fills the
    /// row's margins from the neighbouring strips.
    #[inline(always)]
    pub fn cut(&self, fish: &[Row], top: usize, height: usize) -> impl Fn(usize) -> Row {
        let left = &fish[top - self.stride()..][..height];
        let own = &fish[top..][..height];
        let right = &fish[top + self.stride()..][..height];
        |row| left[row] >> WIDTH | own[row] | right[row] << WIDTH
    }

    pub fn census(&self, fish: &FishBits) -> Census {
        let mut census = Census::default();
        for bits in fish {
            let strips = bits[self.top(0)..self.top(self.count)].chunks(self.stride());
            for (left, rows) in (0..).step_by(WIDTH).zip(strips) {
                for (y, &row) in (0..).zip(rows).filter(|(_, row)| **row != 0) {
                    let count = u64::from(row.count_ones());
                    census.fish += count;
                    census.score += y * (count * left + sum_of_positions(row >> MARGIN));
                }
            }
        }
        census
    }
}

/// The sum of the positions of the set bits, taken one binary digit of the positions at a time.
fn sum_of_positions(row: Row) -> u64 {
    /// For each binary digit, the positions that have it set.
    const WITH_DIGIT: [Row; 5] = [0xaaaa_aaaa, 0xcccc_cccc, 0xf0f0_f0f0, 0xff00_ff00, 0xffff_0000];
    let mut sum = 0;
    for (digit, positions) in WITH_DIGIT.into_iter().enumerate() {
        sum += (row & positions).count_ones() << digit;
    }
    sum.into()
}

/// Swaps x and y, in the fish's headings as well as in their positions.
fn transposed(tiles: &Grid<Tile>) -> Grid<Tile> {
    tiles.transposed().map(|&tile| match tile {
        Tile::Fish(heading) if heading.is_horizontal() => Tile::Fish(heading.turn_right()),
        Tile::Fish(heading) => Tile::Fish(heading.turn_left()),
        other => other,
    })
}
