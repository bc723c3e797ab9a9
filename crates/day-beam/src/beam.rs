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
        let usage = "expected X,Y,DIRECTION, such as 3,0,down, with up, right, down or left";
        let (at, heading) = text.rsplit_once(',').context(usage)?;
        Ok(Self { at: at.parse().context(usage)?, heading: heading.parse().context(usage)? })
    }
}

impl fmt::Display for Beam {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.at, self.heading)
    }
}
