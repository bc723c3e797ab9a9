//! A grid with no edge, stored in square chunks that are made when they are first written to.

use std::cell::Cell;
use std::collections::HashMap;
use std::fmt;
use std::ops::{Index, IndexMut};

use crate::{Grid, Point, Rect, Size};

/// A chunk's width and height. It is a power of two, so that [`split`] needs only a bit mask.
const SIDE: i32 = 32;

/// A grid that goes on in every direction. Every cell is blank until it is written.
///
/// Neighbouring cells are stored together, so it is several times as quick as a `HashMap<Point, T>`.
///
/// ```
/// use common::{EndlessGrid, Point};
///
/// let mut cave = EndlessGrid::of(&"#.".parse()?, '.');
/// cave[Point::new(-1, 1)] = 'o';
/// assert_eq!(cave[Point::new(500, -500)], '.');
/// assert_eq!(cave.bounds().to_string(), "-1,0,3,2");
/// assert_eq!(cave.to_string(), ".#.\no..\n");
/// assert_eq!(cave.iter().count(), 2);
/// # anyhow::Ok(())
/// ```
#[derive(Clone)]
pub struct EndlessGrid<T> {
    blank: T,
    chunks: Vec<Chunk<T>>,
    /// From a chunk's top-left cell to its index in `chunks`.
    by_corner: HashMap<Point, usize>,
    /// The index of the chunk that was used last. Most accesses stay in it, and need no hashing.
    latest: Cell<usize>,
    /// The least and the greatest `x` and `y` written so far. Before any write, least > greatest.
    written: (Point, Point),
}

#[derive(Clone)]
struct Chunk<T> {
    corner: Point,
    cells: Box<[T; (SIDE * SIDE) as usize]>,
}

impl<T: Copy + PartialEq> EndlessGrid<T> {
    /// A grid with `blank` everywhere.
    pub fn new(blank: T) -> Self {
        let written = (Point::new(i32::MAX, i32::MAX), Point::new(i32::MIN, i32::MIN));
        Self { blank, chunks: Vec::new(), by_corner: HashMap::new(), latest: Cell::new(0), written }
    }

    /// A copy of `grid`, with `blank` all round it.
    pub fn of(grid: &Grid<T>, blank: T) -> Self {
        let mut endless = Self::new(blank);
        for (y, row) in (0..).zip(grid.rows()) {
            for (x, piece) in (0..).step_by(SIDE as usize).zip(row.chunks(SIDE as usize)) {
                let (index, offset) = endless.locate_or_add(Point::new(x, y));
                endless.chunks[index].cells[offset..][..piece.len()].copy_from_slice(piece);
            }
        }
        let Size { width, height } = grid.size();
        endless.written = (Point::ORIGIN, Point::new(width as i32 - 1, height as i32 - 1));
        endless
    }

    /// The smallest rectangle that holds every cell ever written, even if it is blank now. For the
    /// cells that are filled now, use `Rect::enclosing(grid.find_all(cell))`.
    pub fn bounds(&self) -> Rect {
        match self.written {
            (least, most) if least.x <= most.x => Rect::between(least, most + Point::new(1, 1)),
            _ => Rect::cell(Point::ORIGIN),
        }
    }

    /// Every cell that is not blank, with its position. The order is the same on every run.
    pub fn iter(&self) -> impl Iterator<Item = (Point, T)> {
        self.iter_within(self.bounds())
    }

    /// Every cell in `window` that is not blank. Chunks outside the window are not read.
    pub fn iter_within(&self, window: Rect) -> impl Iterator<Item = (Point, T)> {
        let cells = self.chunks.iter().flat_map(move |chunk| {
            let overlap = Rect::new(chunk.corner, Size::square(SIDE as usize)).intersection(window);
            overlap.points().map(|point| (point, chunk.cells[split(point).1]))
        });
        cells.filter(|&(_, cell)| cell != self.blank)
    }

    /// Every position that holds `cell`, which must not be the blank.
    pub fn find_all(&self, cell: T) -> impl Iterator<Item = Point> {
        self.iter().filter(move |&(_, other)| other == cell).map(|(point, _)| point)
    }

    /// The cells within the [bounds](Self::bounds), moved so that the top-left one is the origin.
    pub fn to_grid(&self) -> Grid<T> {
        let Rect { corner, size } = self.bounds();
        Grid::from_fn(size, |offset| self[corner + offset])
    }

    /// The index of the chunk that holds `point`, if there is one, and the offset in that chunk.
    #[inline]
    fn locate(&self, point: Point) -> Option<(usize, usize)> {
        let (corner, offset) = split(point);
        if self.chunks.get(self.latest.get()).is_none_or(|chunk| chunk.corner != corner) {
            self.latest.set(find(&self.by_corner, corner)?);
        }
        Some((self.latest.get(), offset))
    }

    #[inline]
    fn locate_or_add(&mut self, point: Point) -> (usize, usize) {
        self.locate(point).unwrap_or_else(|| self.add_chunk(point))
    }

    #[cold]
    fn add_chunk(&mut self, point: Point) -> (usize, usize) {
        let ((corner, offset), index) = (split(point), self.chunks.len());
        self.by_corner.insert(corner, index);
        self.chunks.push(Chunk { corner, cells: Box::new([self.blank; (SIDE * SIDE) as usize]) });
        (index, offset)
    }
}

/// Kept out of line, so that the hashing does not crowd the loops that index a grid.
#[inline(never)]
fn find(by_corner: &HashMap<Point, usize>, corner: Point) -> Option<usize> {
    by_corner.get(&corner).copied()
}

/// The corner of the chunk that holds `point`, and the point's offset among the chunk's cells.
#[inline]
fn split(point: Point) -> (Point, usize) {
    let inside = Point::new(point.x & (SIDE - 1), point.y & (SIDE - 1));
    (Point::new(point.x ^ inside.x, point.y ^ inside.y), (inside.y * SIDE + inside.x) as usize)
}

impl<T: Copy + PartialEq> Index<Point> for EndlessGrid<T> {
    type Output = T;

    #[inline]
    fn index(&self, point: Point) -> &T {
        self.locate(point).map_or(&self.blank, |(index, offset)| &self.chunks[index].cells[offset])
    }
}

impl<T: Copy + PartialEq> IndexMut<Point> for EndlessGrid<T> {
    #[inline]
    fn index_mut(&mut self, point: Point) -> &mut T {
        let (least, most) = self.written;
        self.written = (least.each_axis(i32::min, point), most.each_axis(i32::max, point));
        let (index, offset) = self.locate_or_add(point);
        &mut self.chunks[index].cells[offset]
    }
}

/// Writes the cells within the bounds as a [`Grid`] would.
impl<T: Copy + PartialEq> fmt::Display for EndlessGrid<T>
where
    Grid<T>: fmt::Display,
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_grid().fmt(f)
    }
}

impl<T: Copy + PartialEq + fmt::Debug> fmt::Debug for EndlessGrid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "from {}: {:?}", self.bounds().corner, self.to_grid())
    }
}
