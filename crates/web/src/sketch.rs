//! An input's tiles as they are, for when there is no simulation to show.
//!
//! A day may refuse a grid that lacks something, such as a tank without a fish. The visitor must
//! still see that grid, to paint the fish in.

use anyhow::Result;
use common::{Draw, Drawing, Puzzle, Simulation, Still};
use engine::View;

use crate::edit;

pub fn of(day: &str, input: &[u8]) -> Result<View> {
    let tiles = (edit::generator(day)?.tiles)(input)?;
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
