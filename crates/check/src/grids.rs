//! Which grids are tried for which purpose.

use std::ops::RangeInclusive;

use common::{Grid, Point, Size};

/// A grid of any day's, as the characters of its tiles.
pub type Cells = Grid<char>;

/// Where a grid comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The user's own input.
    Input,
    /// The statement's example.
    Example,
    /// The day's edge case with this index.
    EdgeCase(usize),
    /// A grid that looks like a real input, as `generate` prints it.
    Generated {
        /// Its size.
        size: Size,
        /// Its seed.
        seed: u64,
    },
    /// A grid that is dense enough to exercise the rules even when it is small.
    Crowded {
        /// Its size.
        size: Size,
        /// Its seed.
        seed: u64,
    },
    /// A simpler form of a grid that failed.
    Shrunk,
}

/// A grid with at most this many cells is small: a program that is quick on one is quick on all.
const SMALL_AREA: usize = 100;

/// The sides of a grid that can be followed by hand.
pub const SMALL_SIDES: RangeInclusive<usize> = 2..=7;

pub fn is_small(size: Size) -> bool {
    size.area() <= SMALL_AREA
}

pub fn is_large(size: Size) -> bool {
    size.area() > 4 * SMALL_AREA
}

/// Endless grids like real inputs.
pub fn real(size: Size) -> impl Iterator<Item = Source> {
    (0..).map(move |seed| Source::Generated { size, seed })
}

/// Grids like real inputs, but with three eighths of the side. A program that is made for one size
/// fails on these, while a bug that real inputs hide is rare on them too.
pub fn probes(real: Size) -> Vec<Source> {
    let size = fair_size(real.width * 3 / 8, real.height * 3 / 8, real);
    (1..=3).map(|seed| Source::Generated { size, seed }).collect()
}

/// Grids so small and bare that most bugs have no room to show.
pub fn tiny(real: Size) -> Vec<Source> {
    let with_side =
        |side| Source::Generated { size: fair_size(side, side, real), seed: side as u64 };
    [3, 2, 4, 5].map(with_side).into()
}

/// The example and the day's edge cases.
pub fn chosen_by_the_day(edge_cases: usize) -> Vec<Source> {
    let mut sources = vec![Source::Example];
    sources.extend((0..edge_cases).map(Source::EdgeCase));
    sources
}

/// Endless crowded squares, whose side goes round and round `sides`.
pub fn crowded(sides: RangeInclusive<usize>, real: Size) -> impl Iterator<Item = Source> {
    let seeds_and_sides = (0..).zip(sides.rev().cycle());
    seeds_and_sides
        .map(move |(seed, side)| Source::Crowded { size: fair_size(side, side, real), seed })
}

/// Endless grids like real inputs, whose sides go round from an eighth of the real ones to all.
pub fn of_every_size(real: Size) -> impl Iterator<Item = Source> {
    (0..).zip((1..=8).cycle()).map(move |(seed, eighths)| {
        let size = fair_size(real.width * eighths / 8, real.height * eighths / 8, real);
        Source::Generated { size, seed }
    })
}

/// Programs may rely on a side being odd if a real input's is, so such a side is rounded up.
fn fair_size(width: usize, height: usize, real: Size) -> Size {
    let fair_side = |side: usize, real_side: usize| {
        let rounded = if real_side % 2 == 1 { side | 1 } else { side };
        rounded.clamp(1, real_side)
    };
    Size::new(fair_side(width, real.width), fair_side(height, real.height))
}

/// The cells that are not `blank`.
pub fn marks(grid: &Cells, blank: char) -> Vec<Point> {
    grid.bounds().points().filter(|&at| grid[at] != blank).collect()
}
