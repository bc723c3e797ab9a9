use std::borrow::Borrow;
use std::fmt;

use crate::Point;

/// A width and a height, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
}

impl Size {
    /// `width` columns by `height` rows.
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    /// `side` columns by `side` rows.
    pub const fn square(side: usize) -> Self {
        Self::new(side, side)
    }

    /// The number of cells. It saturates, so any size can be compared with a limit.
    pub const fn area(self) -> usize {
        self.width.saturating_mul(self.height)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// A rectangle of cells: the bounds of a grid, or a window onto one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    /// The top-left cell.
    pub corner: Point,
    /// The width and height.
    pub size: Size,
}

impl Rect {
    /// The rectangle of `size` whose top-left cell is `corner`.
    pub const fn new(corner: Point, size: Size) -> Self {
        Self { corner, size }
    }

    /// The rectangle that holds only `point`.
    pub const fn cell(point: Point) -> Self {
        Self::new(point, Size::square(1))
    }

    /// The smallest rectangle that holds all of `points`. With none, it is the origin's cell.
    ///
    /// ```
    /// use common::{Point, Rect, Size};
    ///
    /// let bounds = Rect::enclosing([Point::new(-1, 5), Point::new(2, 4)]);
    /// assert_eq!(bounds, Rect::new(Point::new(-1, 4), Size::new(4, 2)));
    /// ```
    pub fn enclosing(points: impl IntoIterator<Item = impl Borrow<Point>>) -> Self {
        let cells = points.into_iter().map(|point| Self::cell(*point.borrow()));
        cells.reduce(Self::union).unwrap_or(Self::cell(Point::ORIGIN))
    }

    /// From `corner` up to, but not including, the column and the row of `end`.
    #[inline]
    pub(crate) fn between(corner: Point, end: Point) -> Self {
        let Point { x, y } = end - corner;
        Self::new(corner, Size::new(x.max(0) as usize, y.max(0) as usize))
    }

    /// The point diagonally past the bottom-right cell.
    #[inline]
    fn end(self) -> Point {
        self.corner + Point::new(self.width(), self.height())
    }

    /// The number of columns, in the type that a [`Point`] has.
    #[inline]
    pub const fn width(self) -> i32 {
        self.size.width as i32
    }

    /// The number of rows, in the type that a [`Point`] has.
    #[inline]
    pub const fn height(self) -> i32 {
        self.size.height as i32
    }

    /// The `x` of the first column.
    pub const fn left(self) -> i32 {
        self.corner.x
    }

    /// The `y` of the first row.
    pub const fn top(self) -> i32 {
        self.corner.y
    }

    /// The `x` of the last column, which is inside the rectangle.
    pub const fn right(self) -> i32 {
        self.left() + self.width() - 1
    }

    /// The `y` of the last row, which is inside the rectangle.
    ///
    /// ```
    /// use common::{Point, Rect};
    ///
    /// let cave = Rect::enclosing([Point::new(-1, 5), Point::new(2, 7)]);
    /// assert_eq!([cave.left(), cave.right(), cave.width()], [-1, 2, 4]);
    /// assert_eq!([cave.top(), cave.bottom(), cave.height()], [5, 7, 3]);
    /// ```
    pub const fn bottom(self) -> i32 {
        self.top() + self.height() - 1
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.size.area()
    }

    /// The middle cell. If the width or height is even, it is right of or below the true middle.
    pub fn centre(self) -> Point {
        self.corner + Point::new(self.width() / 2, self.height() / 2)
    }

    /// Whether `point` is inside.
    #[inline]
    pub fn contains(self, point: Point) -> bool {
        let (corner, end) = (self.corner, self.end());
        (corner.x..end.x).contains(&point.x) && (corner.y..end.y).contains(&point.y)
    }

    /// The smallest rectangle that holds both.
    #[must_use]
    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self::between(
            self.corner.each_axis(i32::min, other.corner),
            self.end().each_axis(i32::max, other.end()),
        )
    }

    /// The cells that are in both, which may be none.
    #[must_use]
    pub fn intersection(self, other: Self) -> Self {
        Self::between(
            self.corner.each_axis(i32::max, other.corner),
            self.end().each_axis(i32::min, other.end()),
        )
    }

    /// This rectangle with `margin` more cells on every side.
    #[must_use]
    #[inline]
    pub fn grown(self, margin: i32) -> Self {
        let margin = Point::new(margin, margin);
        Self::between(self.corner - margin, self.end() + margin)
    }

    /// Every cell, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let (corner, end) = (self.corner, self.end());
        (corner.y..end.y).flat_map(move |y| (corner.x..end.x).map(move |x| Point::new(x, y)))
    }
}

impl fmt::Display for Rect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{},{}", self.corner, self.size.width, self.size.height)
    }
}
