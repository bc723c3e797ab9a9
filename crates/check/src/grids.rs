//! Which grids are tried for which purpose.

use common::{Grid, Point, Size};
use itertools::chain;

/// Where a grid comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// The user's own input.
    Input,
    Example,
    /// With its index.
    EdgeCase(usize),
    /// With its size and seed.
    Generated(Size, u64),
    Crowded(Size, u64),
    Shrunk,
}

/// A grid of any day's, as the characters of its tiles.
pub type Cells = Grid<char>;

/// A grid with at most this many cells is small: a program that is quick on one is quick on all.
pub const SMALL_AREA: usize = 100;

/// Grids like real inputs.
pub fn real(size: Size) -> impl Iterator<Item = Source> {
    (0..).map(move |seed| Source::Generated(size, seed))
}

/// Grids like real inputs, but with three eighths of the side. A program that is made for one size
/// fails on these, while a bug that real inputs hide is rare on them too.
pub fn undersized(real: Size) -> Vec<Source> {
    (1..=3).map(|seed| Source::Generated(scaled(real, |side| side * 3 / 8), seed)).collect()
}

/// Grids so small and bare that most bugs have no room to show.
pub fn tiny(real: Size) -> Vec<Source> {
    [3, 2, 4, 5].map(|side| Source::Generated(scaled(real, |_| side), side as u64)).into()
}

/// The example, the day's edge cases, and then endless crowded grids with sides from 2 to 7.
pub fn small(real: Size, edge_cases: usize) -> impl Iterator<Item = Source> {
    let crowded = move |seed| Source::Crowded(scaled(real, |_| 7 - seed as usize % 6), seed);
    chain!([Source::Example], (0..edge_cases).map(Source::EdgeCase), (0..).map(crowded))
}

/// Programs may rely on a side being odd if a real input's is, so such a side is rounded up.
fn scaled(real: Size, side: impl Fn(usize) -> usize) -> Size {
    let side = |real: usize| (side(real) | (real % 2)).clamp(1, real);
    Size::new(side(real.width), side(real.height))
}

/// The cells that are not `blank`.
pub fn marks(grid: &Cells, blank: char) -> Vec<Point> {
    grid.iter().filter(|&(_, &cell)| cell != blank).map(|(at, _)| at).collect()
}
