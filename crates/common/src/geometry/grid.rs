use std::fmt::{self, Write};
use std::ops::{Index, IndexMut};
use std::slice::ChunksExact;

use crate::{Point, Rect, Size};

/// The most cells that an input may have: 4096×4096, in any aspect.
pub const MAX_CELLS: usize = 4096 * 4096;

/// What one character of an input stands for.
pub trait Tile: Copy + PartialEq + 'static {
    /// Each ASCII character with its meaning. The first is the blank tile. A tile that is listed
    /// twice is read from either character, and written as the first.
    const GLYPHS: &[(char, Self)];

    /// The tile of an empty cell.
    const BLANK: Self = Self::GLYPHS[0].1;

    /// The character that stands for this tile, or `?` if [`Self::GLYPHS`] lacks it.
    fn glyph(self) -> char {
        Self::GLYPHS.iter().find(|(_, tile)| *tile == self).map_or('?', |&(glyph, _)| glyph)
    }
}

/// A rectangle of at least one cell, stored row by row, with its top-left cell at the origin.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub(crate) fn from_cells(size: Size, cells: Vec<T>) -> Self {
        assert!(!cells.is_empty() && cells.len() == size.area(), "the cells do not fill {size}");
        Self { size, cells }
    }

    /// A grid with `cell` everywhere.
    pub fn filled(size: Size, cell: T) -> Self
    where
        T: Clone,
    {
        Self::from_cells(size, vec![cell; size.area()])
    }

    /// A grid of what `cell` gives for each point, asked in reading order.
    pub fn from_fn(size: Size, cell: impl FnMut(Point) -> T) -> Self {
        Self::from_cells(size, Rect::new(Point::ORIGIN, size).points().map(cell).collect())
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The rectangle that the grid covers.
    pub fn bounds(&self) -> Rect {
        Rect::new(Point::ORIGIN, self.size)
    }

    /// The cell at `point`, if that is on the grid.
    pub fn get(&self, point: Point) -> Option<&T> {
        self.offset(point).map(|offset| &self.cells[offset])
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The rows, from the top.
    pub fn rows(&self) -> ChunksExact<'_, T> {
        self.cells.chunks_exact(self.size.width)
    }

    /// Every cell with its position, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Point, &T)> {
        self.bounds().points().zip(&self.cells)
    }

    fn offset(&self, point: Point) -> Option<usize> {
        // A negative coordinate wraps to a huge one, and so is off the grid too.
        let (x, y) = (point.x as usize, point.y as usize);
        (x < self.size.width && y < self.size.height).then(|| y * self.size.width + x)
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    fn index(&self, point: Point) -> &T {
        self.get(point).expect("the point is on the grid")
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    fn index_mut(&mut self, point: Point) -> &mut T {
        let offset = self.offset(point).expect("the point is on the grid");
        &mut self.cells[offset]
    }
}

/// Writes the grid as an input file.
impl<T: Tile> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().try_for_each(|row| {
            row.iter().try_for_each(|tile| f.write_char(tile.glyph()))?;
            f.write_char('\n')
        })
    }
}
