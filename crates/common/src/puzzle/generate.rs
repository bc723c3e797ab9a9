use anyhow::{Result, bail};
use itertools::Itertools;

use crate::{Grid, Puzzle, Rng, Size, Tile, parse};

/// A puzzle that can generate random input grids. `generate` and `check` need this.
///
/// These grids test other people's programs, so they must have nothing that a real input lacks.
pub trait Generate: Puzzle {
    /// The type of the grid's cells: `char`, or a [`Tile`].
    type Tile: CharOrTile;

    /// The characters that an input may hold, the blank one first, such as `".#^"`. A grid of
    /// `char` needs them. The default is those of the [`Tile`].
    const GLYPHS: &str = "";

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
        generated_text::<Self>(&Self::generate(size, &mut Rng::new(seed))?)
    }
}

/// The characters that an input of `P` may hold, the blank one first.
pub fn glyphs_of<P: Generate>() -> Vec<char> {
    const {
        assert!(
            !P::GLYPHS.is_empty() || !P::Tile::TILES.is_empty(),
            "add the input's characters to `impl Generate`, as in `const GLYPHS: &str = \".#\";`"
        );
    }
    if P::GLYPHS.is_empty() {
        P::Tile::TILES.iter().map(|(_, tile)| tile.to_char()).unique().collect()
    } else {
        P::GLYPHS.chars().unique().collect()
    }
}

/// A generated `grid` as an input file. It is an error if a cell is not one of the day's glyphs.
pub fn generated_text<P: Generate>(grid: &Grid<P::Tile>) -> Result<String> {
    let text = grid.map(|cell| cell.to_char()).to_string();
    let glyphs = glyphs_of::<P>();
    if let Some(stray) = text.chars().find(|glyph| *glyph != '\n' && !glyphs.contains(glyph)) {
        bail!("the day generated a cell {stray:?}, which its GLYPHS lack");
    }
    Ok(text)
}

/// What the cells of a [generated](Generate) grid may be. It is implemented for you.
pub trait CharOrTile: Copy + 'static {
    /// A tile's [`Tile::GLYPHS`], and nothing for `char`.
    const TILES: &[(char, Self)];

    /// The character that stands for this cell.
    fn to_char(self) -> char;

    /// Reads a grid of such cells, and gives their characters. A `char` must be among `glyphs`.
    fn read(text: &str, glyphs: &str) -> Result<Grid<char>>;
}

impl CharOrTile for char {
    const TILES: &[(char, Self)] = &[];

    fn to_char(self) -> char {
        self
    }

    fn read(text: &str, glyphs: &str) -> Result<Grid<char>> {
        parse::grid_of(text, glyphs)
    }
}

impl<T: Tile> CharOrTile for T {
    const TILES: &[(char, Self)] = T::GLYPHS;

    fn to_char(self) -> char {
        self.glyph()
    }

    fn read(text: &str, _: &str) -> Result<Grid<char>> {
        Ok(text.parse::<Grid<T>>()?.map(|tile| tile.glyph()))
    }
}
