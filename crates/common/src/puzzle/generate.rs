use anyhow::Result;

use crate::{Grid, Puzzle, Rng, Size, Tile};

/// A puzzle whose inputs are grids that it can make up. This brings `generate` and `check`.
///
/// These grids test other people's programs, so they keep to what real inputs have.
pub trait Generate: Puzzle {
    /// What the input is a grid of.
    type Tile: Tile;

    /// The size of a real input.
    const REAL_SIZE: Size;

    /// Small inputs that programs tend to get wrong.
    const EDGE_CASES: &[&str] = &[];

    /// A grid that looks like a real input, or the reason why none can have this size.
    fn generate(size: Size, rng: &mut Rng) -> Result<Grid<Self::Tile>>;

    /// The input that `generate --size SIZE --seed SEED` prints.
    fn sample(size: Size, seed: u64) -> Result<String> {
        Ok(Self::generate(size, &mut Rng::new(seed))?.to_string())
    }
}
