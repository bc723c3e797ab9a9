use std::{fmt, iter};

use crate::Point;

/// A heading on the grid. The variants run clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Towards smaller `y`.
    Up,
    /// Towards larger `x`.
    Right,
    /// Towards larger `y`.
    Down,
    /// Towards smaller `x`.
    Left,
}

impl Direction {
    /// All four, so that `ALL[direction as usize] == direction`.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// This heading after `quarters` quarter turns clockwise. A negative number turns anticlockwise.
    #[must_use]
    #[inline]
    pub const fn turned(self, quarters: i32) -> Self {
        // A `match` in place of `ALL[…]`, because it compiles to no instruction at all.
        match (self as i32).wrapping_add(quarters) & 3 {
            0 => Self::Up,
            1 => Self::Right,
            2 => Self::Down,
            _ => Self::Left,
        }
    }

    /// A quarter turn clockwise.
    #[must_use]
    #[inline]
    pub const fn turn_right(self) -> Self {
        self.turned(1)
    }

    /// A half turn.
    #[must_use]
    #[inline]
    pub const fn reverse(self) -> Self {
        self.turned(2)
    }

    /// A quarter turn anticlockwise.
    #[must_use]
    #[inline]
    pub const fn turn_left(self) -> Self {
        self.turned(-1)
    }

    /// Whether this is left or right.
    pub const fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    /// One of `^ > v <`.
    pub const fn arrow(self) -> char {
        ['^', '>', 'v', '<'][self as usize]
    }

    /// The direction in which one of `^ > v <` points.
    ///
    /// ```
    /// use common::Direction;
    ///
    /// assert_eq!(Direction::from_arrow('v'), Some(Direction::Down));
    /// assert_eq!(Direction::from_arrow('#'), None);
    /// ```
    pub fn from_arrow(glyph: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.arrow() == glyph)
    }

    /// The offset of one step in this direction.
    ///
    /// ```
    /// use common::{Direction, Point};
    ///
    /// assert_eq!(Point::new(1, 9) + Direction::Up.offset() * 5, Point::new(1, 4));
    /// ```
    pub const fn offset(self) -> Point {
        Point::ORIGIN.step(self)
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["up", "right", "down", "left"][*self as usize])
    }
}

/// A set of directions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Directions(u8);

impl Directions {
    /// Adds `direction`, and says whether it was new.
    #[inline]
    pub fn insert(&mut self, direction: Direction) -> bool {
        let is_new = !self.contains(direction);
        self.0 |= 1 << direction as u8;
        is_new
    }

    /// Whether `direction` is in the set.
    #[inline]
    pub const fn contains(self, direction: Direction) -> bool {
        self.0 & (1 << direction as u8) != 0
    }

    /// Whether the set has no members.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The members, clockwise from up.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Direction> {
        let mut bits = self.0;
        iter::from_fn(move || {
            let lowest = *Direction::ALL.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(lowest)
        })
    }

    /// `.` for none, an arrow for one, and the count for several.
    #[inline]
    pub fn glyph(self) -> char {
        match self.0.count_ones() {
            0 => '.',
            1 => Direction::ALL[self.0.trailing_zeros() as usize].arrow(),
            count => char::from(b'0' + count as u8),
        }
    }
}

impl FromIterator<Direction> for Directions {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        Self(directions.into_iter().fold(0, |set, direction| set | 1 << direction as u8))
    }
}
