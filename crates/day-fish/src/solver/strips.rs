//! The tank as bits, laid out so that a patch is a run of words.
//!
//! The tank is cut into upright strips, one patch wide. A strip's rows lie one after another,
//! a word each, so the compiler can work on several rows at once. Empty strips and rows surround
//! the tank, and so a patch at the wall needs no special case.
//!
//! ```text
//!   strip 0     1       2       3
//!          +-------+-------+
//!    empty | patch | patch | empty       word = strip * stride + row
//!          +-------+-------+
//!          | patch | patch |
//!          +-------+-------+
//! ```

use std::array;

use common::{Grid, Mask, Point, Size};
use itertools::iproduct;

use super::patch::{HEIGHT, MARGIN, OWN, Plane, WIDTH};
use crate::{Census, Tile};

/// One bit for each cell of the tank.
pub type Bits = Vec<u64>;

/// The fish of each heading, indexed by `Direction`.
pub type FishBits = [Bits; 4];

/// Which patch: its strip and its band of rows, both counted from 1.
#[derive(Clone, Copy, Debug)]
pub struct Patch {
    pub strip: usize,
    pub band: usize,
}

/// The fixed part of a tank.
pub struct Strips {
    /// How many patches there are across and down.
    pub patches: Size,
    stride: usize,
    water: Bits,
    obstacles: Bits,
}

impl Strips {
    /// Packs a tank, and returns its fish beside it.
    pub fn pack(tiles: &Grid<Tile>) -> (Self, FishBits) {
        let Size { width, height } = tiles.size();
        if width < WIDTH && width < height {
            // A narrow tank wastes most of each word. The rules and x·y are the same on its side.
            return Self::pack(&transposed(tiles));
        }

        let patches = Size::new(width.div_ceil(WIDTH), height.div_ceil(HEIGHT));
        let stride = patches.height * HEIGHT + 2 * MARGIN;
        let empty = || vec![0; (patches.width + 2) * stride];
        let (mut water, mut obstacles) = (empty(), empty());
        let blocked = Mask::of(tiles.cells(), |tile| tile == Tile::Obstacle);
        for (y, (strip, x)) in iproduct!(0..height, (1..).zip((0..width).step_by(WIDTH))) {
            let (word, count) = (strip * stride + MARGIN + y, WIDTH.min(width - x));
            obstacles[word] = blocked.word(y * width + x, count) << MARGIN;
            water[word] = ((1 << count) - 1) << MARGIN & !obstacles[word];
        }

        let mut fish = array::from_fn(|_| empty());
        for index in
            Mask::of(tiles.cells(), |tile| matches!(tile, Tile::Fish(_))).ones_in(0, width * height)
        {
            let (x, y) = (index % width, index / width);
            if let Tile::Fish(heading) = tiles.cells()[index] {
                let word = (1 + x / WIDTH) * stride + MARGIN + y;
                fish[heading as usize][word] |= 1 << (MARGIN + x % WIDTH);
            }
        }

        // The terrain never changes, so its margins are filled in once.
        for bits in [&mut water, &mut obstacles] {
            for word in stride..bits.len() - stride {
                bits[word] |= (bits[word - stride] & OWN) >> WIDTH | bits[word + stride] << WIDTH;
            }
        }
        (Self { patches, stride, water, obstacles }, fish)
    }

    /// A tank's worth of bits with none set.
    pub fn empty(&self) -> Bits {
        vec![0; self.water.len()]
    }

    /// Where the patch's own rows are.
    pub fn rows(&self, Patch { strip, band }: Patch) -> std::ops::Range<usize> {
        let first = strip * self.stride + MARGIN + (band - 1) * HEIGHT;
        first..first + HEIGHT
    }

    /// Copies the patch's fish into `plane`, with a margin from its neighbours.
    #[inline]
    pub fn cut(&self, fish: &[u64], patch: Patch, plane: &mut Plane) {
        let top = self.rows(patch).start - MARGIN;
        let (left, own, right) = (
            plane_at(fish, top - self.stride),
            plane_at(fish, top),
            plane_at(fish, top + self.stride),
        );
        for (y, row) in plane.iter_mut().enumerate() {
            *row = left[y] >> WIDTH | own[y] | right[y] << WIDTH;
        }
    }

    /// The patch's water and obstacles, with their margins.
    #[inline]
    pub fn terrain(&self, patch: Patch) -> (&Plane, &Plane) {
        let top = self.rows(patch).start - MARGIN;
        (plane_at(&self.water, top), plane_at(&self.obstacles, top))
    }

    pub fn census(&self, fish: &FishBits) -> Census {
        let mut census = Census::default();
        for strips in fish.iter().map(|bits| bits.chunks(self.stride).skip(1)) {
            for (left, words) in (0..).step_by(WIDTH).zip(strips) {
                for (y, &word) in (0..).zip(&words[MARGIN..]).filter(|(_, word)| **word != 0) {
                    let count = u64::from(word.count_ones());
                    census.fish += count;
                    census.score += y * (count * left + sum_of_places(word >> MARGIN));
                }
            }
        }
        census
    }
}

#[inline]
fn plane_at(bits: &[u64], top: usize) -> &Plane {
    bits[top..].first_chunk().expect("the tank is padded")
}

/// The sum of the positions of the set bits, taken one binary digit of the positions at a time.
fn sum_of_places(word: u64) -> u64 {
    let places_with_digit = |digit: u32| !(u64::MAX / ((1 << (1 << digit)) + 1));
    (0..6).map(|digit| u64::from((word & places_with_digit(digit)).count_ones()) << digit).sum()
}

fn transposed(tiles: &Grid<Tile>) -> Grid<Tile> {
    let Size { width, height } = tiles.size();
    Grid::from_fn(Size::new(height, width), |Point { x, y }| match tiles[Point::new(y, x)] {
        Tile::Fish(heading) if heading.is_horizontal() => Tile::Fish(heading.turn_right()),
        Tile::Fish(heading) => Tile::Fish(heading.turn_left()),
        other => other,
    })
}
