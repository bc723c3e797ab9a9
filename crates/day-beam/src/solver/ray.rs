//! Points and beams as single numbers.
//!
//! The room's rows are laid end to end with a rim of "outside" round them. A step is then an
//! addition, and needs no test for the edge.

use common::{Direction, Grid, Point};

use crate::{Beam, Tile};

/// A tile's place among a canvas's bytes.
pub type Place = u32;

/// A [`Beam`] in one word. Rays that are entries sort after those that are not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ray(u32);

impl Ray {
    /// On the rim, where it lights nothing.
    pub const NONE: Self = Self(0);
    const ENTRY: u32 = 1 << 31;

    pub fn new(place: Place, heading: Direction) -> Self {
        Self(place << 2 | heading as u32)
    }

    pub fn entry(place: Place, heading: Direction) -> Self {
        Self(Self::new(place, heading).0 | Self::ENTRY)
    }

    pub fn is_entry(self) -> bool {
        self.0 & Self::ENTRY != 0
    }

    pub fn place(self) -> Place {
        (self.0 & !Self::ENTRY) >> 2
    }

    pub fn heading(self) -> Direction {
        Direction::ALL[self.0 as usize % 4]
    }
}

/// Converts between points and places. One byte of rim ends a row and starts the next.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub stride: u32,
}

impl Layout {
    pub fn of(tiles: &Grid<Tile>) -> Self {
        Self { stride: tiles.size().width as u32 + 1 }
    }

    pub fn place(self, x: u32, y: u32) -> Place {
        (y + 1) * self.stride + x
    }

    pub fn ray(self, Beam { at, heading }: Beam) -> Ray {
        Ray::new(self.place(at.x as u32, at.y as u32), heading)
    }

    pub fn beam(self, ray: Ray) -> Beam {
        let (x, y) = (ray.place() % self.stride, ray.place() / self.stride - 1);
        Beam { at: Point::new(x as i32, y as i32), heading: ray.heading() }
    }
}
