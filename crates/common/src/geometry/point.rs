use std::fmt;
use std::ops::{Add, Sub};

use crate::Direction;

/// A cell's position, or the offset between two. `x` grows to the right and `y` downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Point {
    /// The top-left cell of an input.
    pub const ORIGIN: Self = Self::new(0, 0);

    /// The point in column `x` of row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The neighbouring point in `direction`.
    #[must_use]
    pub const fn step(self, direction: Direction) -> Self {
        let Self { x, y } = self;
        match direction {
            Direction::Up => Self::new(x, y - 1),
            Direction::Right => Self::new(x + 1, y),
            Direction::Down => Self::new(x, y + 1),
            Direction::Left => Self::new(x - 1, y),
        }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}
