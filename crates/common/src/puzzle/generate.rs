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

    /// Small inputs that programs tend to get wrong. Each may open with the rule that it tests and
    /// an empty line, and `check` quotes that rule to a program that fails it.
    const EDGE_CASES: &[&str] = &[];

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

/// Splits one of [`Generate::EDGE_CASES`] into its grid and, if it states one, its rule.
///
/// ```
/// assert_eq!(common::edge_case("A wall stops you.\n\n.#"), (".#", Some("A wall stops you.")));
/// assert_eq!(common::edge_case(".#\n\n"), (".#\n\n", None));
/// ```
pub fn edge_case(text: &str) -> (&str, Option<&str>) {
    text.trim().split_once("\n\n").map_or((text, None), |(rule, grid)| (grid, Some(rule)))
}
