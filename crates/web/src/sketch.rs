//! An input's tiles as they are, for when there is no simulation to show.
//!
//! A puzzle may refuse a grid for what it lacks, such as a place to start. The visitor must still
//! see the grid, to paint or pick that.

use anyhow::Result;
use common::{Draw, Drawing, Puzzle};

/// A puzzle that takes any text, and only draws it.
pub struct Sketch(String);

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
