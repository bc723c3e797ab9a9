use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use crate::{Direction, Size};

/// A cell's position, or the offset between two. `x` grows to the right and `y` downward.
///
/// Points add, subtract and scale, and they sort in reading order.
///
/// ```
/// use common::Point;
///
/// let (mut at, speed) = (Point::new(2, 4), Point::new(2, -3));
/// at += speed * 5;
/// assert_eq!(at.to_string(), "12,-11");
/// assert_eq!(at - at, speed + -speed);
/// assert!(Point::new(9, 0) < Point::new(0, 1));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
    #[inline]
    pub const fn step(self, direction: Direction) -> Self {
        // A table, because a `match` compiles to a jump that is mispredicted at most turns.
        const OFFSETS: &[(i32, i32); 4] = &[(0, -1), (1, 0), (0, 1), (-1, 0)];
        let (dx, dy) = OFFSETS[direction as usize];
        Self::new(self.x + dx, self.y + dy)
    }

    /// Combines this point's `x` with `other`'s by `pick`, and likewise its `y`.
    #[inline]
    pub(crate) fn each_axis(self, pick: impl Fn(i32, i32) -> i32, other: Self) -> Self {
        Self::new(pick(self.x, other.x), pick(self.y, other.y))
    }

    /// The four points beside this one, in reading order.
    ///
    /// ```
    /// # use common::Point;
    /// assert_eq!(Point::new(5, 5).neighbours().next(), Some(Point::new(5, 4)));
    /// ```
    pub fn neighbours(self) -> impl Iterator<Item = Self> + Clone {
        self.moved_by([(0, -1), (-1, 0), (1, 0), (0, 1)])
    }

    /// The eight points round this one, in reading order.
    ///
    /// ```
    /// # use common::Point;
    /// assert_eq!(Point::ORIGIN.neighbours8().last(), Some(Point::new(1, 1)));
    /// ```
    pub fn neighbours8(self) -> impl Iterator<Item = Self> + Clone {
        self.moved_by([(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)])
    }

    fn moved_by<const N: usize>(self, offsets: [(i32, i32); N]) -> std::array::IntoIter<Self, N> {
        offsets.map(|(x, y)| self + Self::new(x, y)).into_iter()
    }

    /// The Manhattan distance: how many steps it takes to reach `other`.
    ///
    /// ```
    /// # use common::Point;
    /// assert_eq!(Point::new(1, 1).distance(Point::new(4, -1)), 5);
    /// ```
    pub const fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    /// The sign of each coordinate: one step, perhaps diagonal, in the direction of this offset.
    ///
    /// ```
    /// # use common::Point;
    /// assert_eq!(Point::new(7, -2).signum(), Point::new(1, -1));
    /// ```
    #[must_use]
    pub const fn signum(self) -> Self {
        Self::new(self.x.signum(), self.y.signum())
    }

    /// Where this point is on a grid of `size` whose opposite edges are joined.
    ///
    /// ```
    /// # use common::{Point, Size};
    /// assert_eq!(Point::new(12, -1).wrapped(Size::new(11, 7)), Point::new(1, 6));
    /// ```
    #[must_use]
    pub const fn wrapped(self, size: Size) -> Self {
        Self::new(self.x.rem_euclid(size.width as i32), self.y.rem_euclid(size.height as i32))
    }
}

impl Ord for Point {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Point {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl AddAssign for Point {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Point {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, times: i32) -> Self {
        Self::new(self.x * times, self.y * times)
    }
}

impl Neg for Point {
    type Output = Self;

    fn neg(self) -> Self {
        self * -1
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}
