use std::fmt::{self, Formatter, Write};
use std::ops::{Index, IndexMut};
use std::slice::ChunksExact;

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::{Point, Rect, Size, Tile};

/// The most cells that an input may have: 4096×4096, or as many in any other shape.
pub const MAX_CELLS: usize = 4096 * 4096;

/// A rectangle of at least one cell, stored row by row, with its top-left cell at the origin.
///
/// [`str::parse`] reads a grid of characters, digits or [tiles](Tile), and it prints as it was
/// read. [`parse::grid`](crate::parse::grid()) reads one of anything else.
///
/// For searches, flood fills and cycles, hand its points to the `pathfinding` crate:
///
/// ```
/// use anyhow::Context;
/// use common::{Grid, Point};
/// use pathfinding::prelude::{bfs, bfs_reach};
///
/// let maze: Grid<char> = "S#E\n...".parse()?;
/// let start = maze.find('S').context("no start")?;
/// let open = |&at: &Point| maze.neighbours(at).filter(|&next| maze[next] != '#');
///
/// let path = bfs(&start, open, |&at| maze[at] == 'E').context("no way through")?;
/// assert_eq!(path.len() - 1, 4);
/// assert_eq!(bfs_reach(start, open).count(), 5);
/// # anyhow::Ok(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub(crate) fn from_cells(size: Size, cells: Vec<T>) -> Self {
        assert!(size.area() > 0, "a grid must have at least one cell, so it cannot be {size}");
        assert!(cells.len() == size.area(), "the cells do not fill {size}");
        Self { size, cells }
    }

    /// A grid that holds `cell(point)` at each point. It is called in reading order.
    pub fn from_fn(size: Size, cell: impl FnMut(Point) -> T) -> Self {
        Self::from_cells(size, Rect::new(Point::ORIGIN, size).points().map(cell).collect())
    }

    /// A grid of `rows`, which must all be as wide as the first.
    ///
    /// ```
    /// use common::{Grid, Point, parse};
    ///
    /// let board = Grid::from_rows(parse::each_line("22 13\n 8  2", parse::all_integers)?)?;
    /// assert_eq!(board.find(8), Some(Point::new(0, 1)));
    /// assert!(Grid::from_rows([vec![1, 2], vec![3]]).is_err());
    /// # anyhow::Ok(())
    /// ```
    pub fn from_rows(rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>) -> Result<Self> {
        let mut rows = rows.into_iter();
        let mut cells: Vec<T> = rows.next().into_iter().flatten().collect();
        let width = cells.len();
        ensure!(width > 0, "the grid has no cells in its first row");
        for (above, row) in (1..).zip(rows) {
            cells.extend(row);
            let number = above + 1;
            let found = cells.len() - above * width;
            ensure!(found == width, "row {number} is {found} wide, but the first is {width} wide");
        }
        Ok(Self::from_cells(Size::new(width, cells.len() / width), cells))
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of columns, in the type that a [`Point`] has.
    pub fn width(&self) -> i32 {
        self.bounds().width()
    }

    /// The number of rows, in the type that a [`Point`] has.
    pub fn height(&self) -> i32 {
        self.bounds().height()
    }

    /// The rectangle that the grid covers. It has the edges, such as [`Rect::bottom`].
    pub fn bounds(&self) -> Rect {
        Rect::new(Point::ORIGIN, self.size)
    }

    /// The cell at `point`, if that is on the grid.
    pub fn get(&self, point: Point) -> Option<&T> {
        self.offset(point).map(|offset| &self.cells[offset])
    }

    /// A mutable reference to the cell at `point`, if that is on the grid.
    ///
    /// ```
    /// # use common::{Grid, Point};
    /// let mut grid: Grid<u8> = "12".parse()?;
    /// *grid.get_mut(Point::ORIGIN).unwrap() += 5;
    /// assert_eq!(grid.cells(), [6, 2]);
    /// assert_eq!(grid.get_mut(Point::new(-1, 0)), None);
    /// # anyhow::Ok(())
    /// ```
    pub fn get_mut(&mut self, point: Point) -> Option<&mut T> {
        self.offset(point).map(|offset| &mut self.cells[offset])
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

    /// A mutable reference to every cell, with its position, in reading order.
    ///
    /// ```
    /// # use common::Grid;
    /// let mut grid: Grid<u8> = "12\n34".parse()?;
    /// grid.iter_mut().for_each(|(_, energy)| *energy += 1);
    /// assert_eq!(grid.to_string(), "23\n45\n");
    /// # anyhow::Ok(())
    /// ```
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Point, &mut T)> {
        self.points().zip(&mut self.cells)
    }

    /// Every position, in reading order. It does not borrow the grid, so the loop may change it.
    ///
    /// ```
    /// # use common::{Grid, Size};
    /// let mut grid = Grid::filled(Size::new(3, 2), 0);
    /// for at in grid.points() {
    ///     grid[at] = at.x + at.y;
    /// }
    /// assert_eq!(grid.to_string(), "012\n123\n");
    /// ```
    pub fn points(&self) -> impl Iterator<Item = Point> + use<T> {
        self.bounds().points()
    }

    /// Those of the four points beside `point` that are on the grid, in reading order.
    ///
    /// ```
    /// # use common::{Grid, Point};
    /// let grid: Grid<char> = "ab\ncd".parse()?;
    /// assert_eq!(String::from_iter(grid.neighbours(Point::ORIGIN).map(|at| grid[at])), "bc");
    /// # anyhow::Ok(())
    /// ```
    pub fn neighbours(&self, point: Point) -> impl Iterator<Item = Point> + use<T> {
        let bounds = self.bounds();
        point.neighbours().filter(move |&next| bounds.contains(next))
    }

    /// Those of the eight points round `point` that are on the grid, in reading order.
    ///
    /// ```
    /// # use common::{Grid, Point};
    /// let mut grid: Grid<u8> = "000\n000".parse()?;
    /// for at in grid.neighbours8(Point::ORIGIN) {
    ///     grid[at] += 1;
    /// }
    /// assert_eq!(grid.to_string(), "010\n110\n");
    /// # anyhow::Ok(())
    /// ```
    pub fn neighbours8(&self, point: Point) -> impl Iterator<Item = Point> + use<T> {
        let bounds = self.bounds();
        point.neighbours8().filter(move |&next| bounds.contains(next))
    }

    /// A new grid, with `change` applied to each cell.
    ///
    /// ```
    /// # use common::Grid;
    /// let walls = "#S\nE#".parse::<Grid<char>>()?.map(|&glyph| glyph == '#');
    /// assert_eq!(walls.cells(), [true, false, false, true]);
    /// # anyhow::Ok(())
    /// ```
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid::from_cells(self.size, self.cells.iter().map(change).collect())
    }

    /// Exchanges two cells, which must be on the grid.
    ///
    /// ```
    /// # use common::{Grid, Point};
    /// let mut grid: Grid<char> = "@.".parse()?;
    /// grid.swap(Point::new(0, 0), Point::new(1, 0));
    /// assert_eq!(grid.to_string(), ".@\n");
    /// # anyhow::Ok(())
    /// ```
    #[track_caller]
    pub fn swap(&mut self, a: Point, b: Point) {
        let a = self.offset_on_grid(a);
        let b = self.offset_on_grid(b);
        self.cells.swap(a, b);
    }

    #[track_caller]
    fn offset_on_grid(&self, point: Point) -> usize {
        let Some(offset) = self.offset(point) else { off_the_grid(point, self.size) };
        offset
    }

    fn offset(&self, point: Point) -> Option<usize> {
        // A negative coordinate wraps to a huge one, and so is off the grid too.
        let (x, y) = (point.x as usize, point.y as usize);
        (x < self.size.width && y < self.size.height).then(|| y * self.size.width + x)
    }
}

#[cold]
#[track_caller]
fn off_the_grid(point: Point, size: Size) -> ! {
    panic!("{point} is not on this {size} grid")
}

impl<T: PartialEq> Grid<T> {
    /// The first position that holds `cell`.
    ///
    /// ```
    /// # use common::{Grid, Point};
    /// assert_eq!("..\nS.".parse::<Grid<char>>()?.find('S'), Some(Point::new(0, 1)));
    /// # anyhow::Ok(())
    /// ```
    pub fn find(&self, cell: T) -> Option<Point> {
        self.find_all(cell).next()
    }

    /// Every position that holds `cell`, in reading order.
    ///
    /// ```
    /// # use common::Grid;
    /// let grid: Grid<char> = "O.\n.O\nO.".parse()?;
    /// assert_eq!(grid.find_all('O').map(|at| at.y).sum::<i32>(), 3);
    /// # anyhow::Ok(())
    /// ```
    pub fn find_all(&self, cell: T) -> impl Iterator<Item = Point> {
        self.iter().filter(move |(_, other)| **other == cell).map(|(point, _)| point)
    }

    /// Replaces this grid by `next`, and returns whether any cell changed. Return that from
    /// [`Rules::step`](crate::Rules::step) to end the run once the grid is still.
    pub fn replace(&mut self, next: Self) -> bool {
        std::mem::replace(self, next) != *self
    }
}

impl<T: Clone> Grid<T> {
    /// A grid with `cell` everywhere.
    pub fn filled(size: Size, cell: T) -> Self {
        Self::from_cells(size, vec![cell; size.area()])
    }

    /// The grid after a quarter turn clockwise.
    ///
    /// ```
    /// # use common::Grid;
    /// assert_eq!("abc\ndef".parse::<Grid<char>>()?.turned_right().to_string(), "da\neb\nfc\n");
    /// # anyhow::Ok(())
    /// ```
    #[must_use]
    pub fn turned_right(&self) -> Self {
        let bottom = self.size.height as i32 - 1;
        self.on_its_side(|Point { x, y }| Point::new(y, bottom - x))
    }

    /// The grid after a quarter turn anticlockwise.
    ///
    /// ```
    /// # use common::Grid;
    /// assert_eq!("abc\ndef".parse::<Grid<char>>()?.turned_left().to_string(), "cf\nbe\nad\n");
    /// # anyhow::Ok(())
    /// ```
    #[must_use]
    pub fn turned_left(&self) -> Self {
        let right = self.size.width as i32 - 1;
        self.on_its_side(|Point { x, y }| Point::new(right - y, x))
    }

    /// The grid whose rows are this one's columns. Turn that right for a mirror image.
    ///
    /// ```
    /// # use common::Grid;
    /// let columns = "abc\ndef".parse::<Grid<char>>()?.transposed();
    /// assert_eq!(columns.to_string(), "ad\nbe\ncf\n");
    /// assert_eq!(columns.turned_right().to_string(), "cba\nfed\n");
    /// # anyhow::Ok(())
    /// ```
    #[must_use]
    pub fn transposed(&self) -> Self {
        self.on_its_side(|Point { x, y }| Point::new(y, x))
    }

    /// A grid with width and height exchanged, whose cell at `point` comes from `source(point)`.
    fn on_its_side(&self, source: impl Fn(Point) -> Point) -> Self {
        let size = Size::new(self.size.height, self.size.width);
        Self::from_fn(size, |point| self[source(point)].clone())
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, point: Point) -> &T {
        &self.cells[self.offset_on_grid(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, point: Point) -> &mut T {
        let offset = self.offset_on_grid(point);
        &mut self.cells[offset]
    }
}

/// Writes the grid as an input file.
impl<T: Tile> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_rows(self, T::glyph, f)
    }
}

/// Writes the grid as an input file.
impl fmt::Display for Grid<char> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_rows(self, |glyph| glyph, f)
    }
}

/// Writes the size, and then one row a line with the columns aligned, so that `dbg!` is legible.
///
/// ```
/// # use common::Grid;
/// assert_eq!(format!("{:#?}", "ab\ncd".parse::<Grid<char>>()?), "2x2 grid\na b\nc d");
/// assert_eq!(format!("{:?}", Grid::from_rows([[1, 20], [300, 4]])?), "2x2 grid\n  1  20\n300   4");
/// # anyhow::Ok(())
/// ```
impl<T: fmt::Debug> fmt::Debug for Grid<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let texts = self.map(|cell| format!("{cell:?}").trim_matches('\'').replace(r"\\", r"\"));
        let width = texts.cells.iter().map(|text| text.chars().count()).max().unwrap_or(0);
        write!(f, "{} grid", self.size)?;
        for row in texts.rows() {
            let aligned = row.iter().map(|text| format!("{text:>width$}"));
            write!(f, "\n{}", aligned.format(" "))?;
        }
        Ok(())
    }
}

fn write_rows<T: Copy>(
    grid: &Grid<T>,
    glyph: impl Fn(T) -> char,
    f: &mut Formatter,
) -> fmt::Result {
    for row in grid.rows() {
        for &cell in row {
            f.write_char(glyph(cell))?;
        }
        f.write_char('\n')?;
    }
    Ok(())
}
