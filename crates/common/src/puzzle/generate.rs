use anyhow::Result;

use crate::{Grid, Puzzle, Rng, Size, Tile};

/// A puzzle that can generate random input grids. `generate` and `check` need this.
///
/// These grids test other people's programs, so they must have nothing that a real input lacks.
pub trait Generate: Puzzle {
    /// The type of the grid's cells.
    type Tile: Tile;

    /// The size of a real input.
    const REAL_SIZE: Size;

    /// What `check` calls one input, such as `room`. It adds an `s` for several.
    const NOUN: &str = "grid";

    /// Small inputs that programs tend to get wrong.
    const EDGE_CASES: &[&str] = &[];

    /// What it tells about a program's bug if the program fails even on a grid that is all blank.
    const IF_BLANK_FAILS: Option<&str> = None;

    /// A grid that looks like a real input, or the reason why none can have this size.
    fn generate(size: Size, rng: &mut Rng) -> Result<Grid<Self::Tile>>;

    /// A grid that is dense enough to exercise the rules even when it is small. Override this if
    /// real inputs are mostly blank.
    fn crowded(size: Size, rng: &mut Rng) -> Result<Grid<Self::Tile>> {
        Self::generate(size, rng)
    }

    /// The input that `generate --size SIZE --seed SEED` prints.
    fn sample(size: Size, seed: u64) -> Result<String> {
        Ok(Self::generate(size, &mut Rng::new(seed))?.to_string())
    }
}
