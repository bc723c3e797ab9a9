//! Makes and changes the input of a day that says what its tiles are.

use anyhow::{Context, Result, ensure};
use common::{Generate, Grid, Point, Size, Tile, parse};
use itertools::Itertools;

/// Even as a single column, this many are within the page's limit on an input's bytes.
const MAX_GENERATED: Size = Size::square(2048);

/// The part of [`Generate`] that the page uses, without its types.
#[derive(Clone, Copy)]
pub struct Editor {
    pub real_size: Size,
    /// One for each tile, the blank one first.
    pub glyphs: fn() -> Vec<char>,
    /// The input as a grid of those.
    read: fn(&[u8]) -> Result<Grid<char>>,
    sample: fn(Size, u64) -> Result<String>,
}

impl Editor {
    pub fn of<P: Generate>() -> Self {
        Self {
            real_size: P::REAL_SIZE,
            glyphs: || P::Tile::GLYPHS.iter().map(|(_, tile)| tile.glyph()).unique().collect(),
            read: |input| {
                let tiles: Grid<P::Tile> = parse::decode(input).parse()?;
                Ok(tiles.map(|tile| tile.glyph()))
            },
            sample: P::sample,
        }
    }

    /// What `generate --size SIZE --seed SEED` prints.
    pub fn generate(self, size: &str, seed: &str) -> Result<String> {
        let size: Size = size.trim().parse().context("size")?;
        let limit = MAX_GENERATED.area();
        ensure!(size.area() <= limit, "{size} passes the limit of {limit} cells ({MAX_GENERATED})");
        (self.sample)(size, seed.trim().parse().ok().context("seed: expected a whole number")?)
    }

    /// `input` with `glyph` on those of `cells` that it has.
    pub fn paint(self, input: &[u8], cells: &[Point], glyph: char) -> Result<String> {
        let mut grid = (self.read)(input)?;
        let bounds = grid.bounds();
        for &cell in cells.iter().filter(|&&cell| bounds.contains(cell)) {
            grid[cell] = glyph;
        }
        Ok(grid.rows().flat_map(|row| row.iter().chain(&['\n'])).collect())
    }
}
