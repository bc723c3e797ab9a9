//! Which grids are tried, and in what order.

use std::fmt;

use common::Size;
use itertools::chain;

use super::oracle::Oracle;

/// Each round has one grid of a real size, and this many small ones.
const SMALL_PER_ROUND: u64 = 6;
const ROUNDS: u64 = 10;

/// No program needs long for a grid of so few cells, if it is quick on any.
pub const SMALL_AREA: usize = 100;

/// Where a grid comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Recipe {
    /// The user's own.
    Input,
    Example,
    /// With its index.
    EdgeCase(usize),
    /// With its seed.
    Generated(Size, u64),
    Crowded(Size, u64),
    /// Made from another grid.
    Altered,
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input => f.write_str("your input"),
            Self::Example => f.write_str("the example"),
            Self::EdgeCase(_) => f.write_str("an edge case"),
            Self::Generated(size, seed) => {
                write!(f, "the grid of `generate --size {size} --seed {seed}`")
            }
            Self::Crowded(..) | Self::Altered => f.write_str("a made-up grid"),
        }
    }
}

/// A slow program gets only the first few, so those are of every kind. Their answers also differ
/// widely, which shows where the program prints them.
pub fn search(oracle: &Oracle, has_input: bool) -> Vec<Recipe> {
    let real = |seed| Recipe::Generated(oracle.real_size, seed);
    let small = |seed| small(oracle.real_size, seed);
    let first = if has_input { Recipe::Input } else { real(0) };
    let round = |round| {
        let seeds = round * SMALL_PER_ROUND..(round + 1) * SMALL_PER_ROUND;
        chain([real(1 + round)], seeds.map(small))
    };
    let opening = [first, Recipe::Example, real(1), small(0), small(1), small(2)];
    chain!(opening, edge_cases(oracle), (1..=ROUNDS).flat_map(round)).collect()
}

/// Grids that tell one mistake from another, and show whether real ones hide it.
pub fn cross_check(oracle: &Oracle) -> Vec<Recipe> {
    let small = (100..124).map(|seed| small(oracle.real_size, seed));
    let real = (100..103).map(|seed| Recipe::Generated(oracle.real_size, seed));
    chain!(edge_cases(oracle), small, real).collect()
}

fn small(real: Size, seed: u64) -> Recipe {
    Recipe::Crowded(scaled(real, |_| 7 - seed as usize % 6), seed)
}

fn edge_cases(oracle: &Oracle) -> impl Iterator<Item = Recipe> {
    (0..oracle.edge_cases.len()).map(Recipe::EdgeCase)
}

/// Grids like real ones in all but size: from three eighths of it, to just under it.
pub fn undersized(real: Size) -> Vec<Recipe> {
    let size =
        |eighths: usize| scaled(real, |side| (side * eighths / 8).min(side.saturating_sub(2)));
    (3..=8).map(|eighths| Recipe::Generated(size(eighths), eighths as u64)).collect()
}

/// Grids so small and bare that most mistakes have no room to show.
pub fn tiny(real: Size) -> Vec<Recipe> {
    let tiny = |(seed, side)| Recipe::Generated(scaled(real, |_| side), seed);
    (1..).zip([2, 4, 3, 2, 4, 5]).map(tiny).collect()
}

/// Programs may rely on a side being odd, if that of a real input is.
fn scaled(real: Size, side: impl Fn(usize) -> usize) -> Size {
    let side = |real: usize| (side(real) | (real % 2)).clamp(1, real);
    Size::new(side(real.width), side(real.height))
}
