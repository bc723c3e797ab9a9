//! Makes and changes the input of a day that says what its tiles are.

use anyhow::{Context, Result, ensure};
use common::{Point, Size};
use engine::{AnyDay, Generator};

/// Even as a single column, this many are within the page's limit on an input's bytes.
const MAX_GENERATED: Size = Size::square(2048);

pub fn generator(day: &AnyDay) -> Result<&Generator> {
    day.generator.as_ref().with_context(|| format!("{} has no tiles", day.name))
}

/// What `generate --size SIZE --seed SEED` prints.
pub fn generate(day: &AnyDay, size: &str, seed: &str) -> Result<String> {
    let size: Size = size.trim().parse().context("size")?;
    let limit = MAX_GENERATED.area();
    ensure!(size.area() <= limit, "{size} passes the limit of {limit} cells ({MAX_GENERATED})");
    (generator(day)?.sample)(
        size,
        seed.trim().parse().ok().context("seed: expected a whole number")?,
    )
}

/// `input` with `glyph` on those of `cells` that it has.
pub fn paint(day: &AnyDay, input: &[u8], cells: &[Point], glyph: char) -> Result<String> {
    let mut grid = (generator(day)?.tiles)(input)?;
    let bounds = grid.bounds();
    for &cell in cells.iter().filter(|&&cell| bounds.contains(cell)) {
        grid[cell] = glyph;
    }
    Ok(grid.to_string())
}
