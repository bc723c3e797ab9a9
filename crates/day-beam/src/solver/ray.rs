//! A [`Beam`] packed into four bytes, because every wire stores one.

use common::{Direction, Point};

use crate::Beam;

/// Four times the tile's index in reading order, plus the heading.
///
/// The default, 0, also stands for "no ray". It is less than any ray that hits a splitter from the
/// side, so the `max` of a wire's rays is a real one if it has any.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ray(u32);

impl Ray {
    pub fn new(tile: usize, heading: Direction) -> Self {
        Self((tile as u32) << 2 | heading as u32)
    }

    pub fn beam(self, width: usize) -> Beam {
        let tile = self.0 as i32 / 4;
        let width = width as i32;
        let heading = Direction::ALL[self.0 as usize % 4];
        Beam { at: Point::new(tile % width, tile / width), heading }
    }
}
