//! Generates, paints and sketches the input of a day that has tiles, from `.with_check()`.

use anyhow::{Context, Result, ensure};
use common::{Draw, Drawing, Look, Point, Puzzle, Simulation, Size, Still};
use engine::{Generator, Input, Query, View};
use serde_json::{Value, json};
use viewer::Key;

use crate::{canvas, day};

/// A grid with this many cells is within the page's limit on bytes, even as a single column.
const MAX_GENERATED: Size = Size::square(2048);

fn generator(day: &str) -> Result<Generator> {
    day::named(day)?.generator.with_context(|| format!("{day} has no tiles"))
}

/// What `generate --size SIZE --seed SEED` prints.
pub fn generate(day: &str, size: &str, seed: &str) -> Result<String> {
    let size: Size = size.trim().parse().context("size")?;
    let seed = seed.trim().parse().ok().context("seed: expected a whole number")?;
    let limit = MAX_GENERATED.area();
    ensure!(size.area() <= limit, "{size} passes the limit of {limit} cells ({MAX_GENERATED})");
    (generator(day)?.sample)(size, seed)
}

/// `input` with `glyph` on each of `cells`. Cells outside the grid are ignored.
pub fn paint(day: &str, input: &[u8], cells: &[[i32; 2]], glyph: char) -> Result<String> {
    let mut grid = (generator(day)?.tiles)(input)?;
    for &[x, y] in cells {
        let cell = Point::new(x, y);
        if grid.bounds().contains(cell) {
            grid[cell] = glyph;
        }
    }
    Ok(grid.to_string())
}

/// Each tile's glyph and look.
pub fn brushes(day: &str) -> Result<Value> {
    let mut brushes = Vec::new();
    for glyph in generator(day)?.glyphs {
        let plain = Key { label: glyph.into(), look: Look::of(glyph) };
        let key = key_of(day, glyph).unwrap_or(plain);
        brushes.push(json!({ "glyph": glyph, "key": canvas::swatch(&key)? }));
    }
    Ok(brushes.into())
}

/// Only a simulation knows how a tile looks. So this paints the tile in the last cell of a small
/// grid, and starts the simulation on that.
fn key_of(day: &str, glyph: char) -> Option<Key> {
    let grid = generate(day, "5", "1").ok()?;
    let painted = paint(day, grid.as_bytes(), &[[4, 4]], glyph).ok()?;
    let query = Query::new(Input::new("", painted));
    let view = day::named(day).ok()?.open(&query, &[]).ok()?;
    Key::at(view.simulation(), Point::new(4, 4))
}

/// A still picture of the input's tiles. A day may refuse a grid that lacks something, such as a
/// tank without a fish, and the visitor must still see that grid to paint the fish in.
pub fn sketch(day: &str, input: &[u8]) -> Result<View> {
    let tiles = (generator(day)?.tiles)(input)?;
    Ok(View::of(Still::start(&Sketch(tiles.to_string()), 1)?))
}

/// A puzzle that takes any text, and only draws it.
struct Sketch(String);

impl Puzzle for Sketch {
    const NAME: &str = "sketch";
    const EXAMPLE: &[u8] = b"";

    fn parse(text: &str) -> Result<Self> {
        Ok(Self(text.into()))
    }
}

impl Draw for Sketch {
    fn draw(&self, _part: usize) -> Result<Drawing> {
        Ok(Drawing::of(&self.0))
    }
}
