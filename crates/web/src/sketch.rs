//! An input's tiles as they are, for when there is no simulation to show.
//!
//! A puzzle may refuse a grid for what it lacks, such as a place to start. The visitor must still
//! see the grid, to paint or pick that.

use anyhow::Result;
use common::{Answer, Draw, Drawing, Part, Progress, Puzzle, Question};

/// A puzzle that takes any text, and only draws it.
pub struct Sketch(String);

impl Puzzle for Sketch {
    const NAME: &str = "sketch";
    const ABOUT: &str = "";
    const EXAMPLE: &[u8] = b"";
    const PARTS: &[Part] = &[Part::counting("nothing")];

    fn parse(text: &str) -> Result<Self> {
        Ok(Self(text.into()))
    }

    fn solve(&self, _: Question, _: &Progress) -> Result<Option<Answer>> {
        Ok(None)
    }
}

impl Draw for Sketch {
    fn draw(&self, _part: usize) -> Result<Drawing> {
        Ok(Drawing::of(&self.0))
    }
}
