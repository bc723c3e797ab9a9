use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result};
use common::{Direction, Point};

/// The head of a beam as it comes onto a tile, before the tile has acted on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beam {
    pub at: Point,
    pub heading: Direction,
}

/// Reads `X,Y,DIRECTION`.
impl FromStr for Beam {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let beam = |(at, heading): (&str, &str)| {
            Some(Self { at: at.parse().ok()?, heading: heading.parse().ok()? })
        };
        (text.rsplit_once(',').and_then(beam))
            .context("expected X,Y,DIRECTION, such as 0,0,down, with up, right, down or left")
    }
}

impl fmt::Display for Beam {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.at, self.heading)
    }
}
