//! A grid with no edge.
//!
//! The grid that it began as is kept whole, so that a long, thin one takes no more memory than a
//! square one. The cells round that are kept in chunks.

mod chunks;

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::{Grid, Point, Rect};
use chunks::Chunks;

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
    /// The cells of the grid that it began as, if there was one.
    inner: Option<Grid<T>>,
    /// All other cells. Where a chunk overlaps `inner`, it stays blank.
    outer: Chunks<T>,
    /// The least `x` and the least `y` written so far. Before any write, they exceed `greatest`.
    least: Point,
    /// The greatest `x` and the greatest `y` written so far.
    greatest: Point,
}

impl<T: Copy + PartialEq> EndlessGrid<T> {
    /// A grid with `blank` everywhere.
    pub fn new(blank: T) -> Self {
        Self {
            blank,
            inner: None,
            outer: Chunks::new(),
            least: Point::new(i32::MAX, i32::MAX),
            greatest: Point::new(i32::MIN, i32::MIN),
        }
    }

    /// A copy of `grid`, with `blank` all round it.
    pub fn of(grid: &Grid<T>, blank: T) -> Self {
        let size = grid.size();
        Self {
            blank,
            inner: Some(grid.clone()),
            outer: Chunks::new(),
            least: Point::ORIGIN,
            greatest: Point::new(size.width as i32 - 1, size.height as i32 - 1),
        }
    }

    /// The smallest rectangle that holds every cell ever written, even if it is blank now. For the
    /// cells that are filled now, use `Rect::enclosing(grid.find_all(cell))`.
    pub fn bounds(&self) -> Rect {
        if self.least.x > self.greatest.x {
            return Rect::cell(Point::ORIGIN);
        }
        Rect::between(self.least, self.greatest + Point::new(1, 1))
    }

    /// Every cell that is not blank, with its position. The order is the same on every run, but it
    /// is not reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Point, T)> {
        self.iter_within(self.bounds())
    }

    /// Every cell in `window` that is not blank. Cells outside the window are not read.
    pub fn iter_within(&self, window: Rect) -> impl Iterator<Item = (Point, T)> {
        let inner = self.inner.iter().flat_map(move |grid| {
            grid.bounds().intersection(window).points().map(|point| (point, grid[point]))
        });
        inner.chain(self.outer.iter_within(window)).filter(|&(_, cell)| cell != self.blank)
    }

    /// Every position that holds `cell`, in the order of [`iter`](Self::iter).
    ///
    /// # Panics
    ///
    /// If `cell` is the blank, of which there are infinitely many.
    #[track_caller]
    pub fn find_all(&self, cell: T) -> impl Iterator<Item = Point> {
        assert!(
            cell != self.blank,
            "find_all was asked for the blank, and an endless grid has infinitely many of those; \
             for the ones within its bounds, use `grid.bounds().points().filter(|&at| grid[at] == cell)`"
        );
        self.iter().filter(move |&(_, other)| other == cell).map(|(point, _)| point)
    }

    /// The cells within the [bounds](Self::bounds), moved so that the top-left one is the origin.
    pub fn to_grid(&self) -> Grid<T> {
        let Rect { corner, size } = self.bounds();
        Grid::from_fn(size, |offset| self[corner + offset])
    }
}

impl<T: Copy + PartialEq> Index<Point> for EndlessGrid<T> {
    type Output = T;

    #[inline]
    fn index(&self, point: Point) -> &T {
        match self.inner.as_ref().and_then(|grid| grid.get(point)) {
            Some(cell) => cell,
            None => self.outer.get(point).unwrap_or(&self.blank),
        }
    }
}

impl<T: Copy + PartialEq> IndexMut<Point> for EndlessGrid<T> {
    #[inline]
    fn index_mut(&mut self, point: Point) -> &mut T {
        if let Some(cell) = self.inner.as_mut().and_then(|grid| grid.get_mut(point)) {
            return cell;
        }
        self.least = self.least.each_axis(i32::min, point);
        self.greatest = self.greatest.each_axis(i32::max, point);
        self.outer.get_or_add(point, self.blank)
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

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::{Rng, Size};

    #[test]
    #[should_panic(expected = "infinitely many")]
    fn find_all_refuses_the_blank() {
        let grid = EndlessGrid::of(&Grid::filled(Size::square(2), '.'), '.');
        let _ = grid.find_all('.');
    }

    #[test]
    fn it_holds_what_a_map_would_inside_and_outside_its_first_grid() {
        let rng = &mut Rng::new(1);
        for size in [Size::new(1, 70), Size::new(70, 1), Size::square(33)] {
            let first = Grid::from_fn(size, |_| rng.below(3));
            let mut grid = EndlessGrid::of(&first, 0);
            let mut map: BTreeMap<_, _> = first.iter().map(|(at, &cell)| (at, cell)).collect();
            for _ in 0..3000 {
                let at = Point::new(rng.below(120) as i32 - 40, rng.below(120) as i32 - 40);
                assert_eq!(grid[at], map.get(&at).copied().unwrap_or(0));
                grid[at] = rng.below(3);
                map.insert(at, grid[at]);
            }
            assert_eq!(grid.bounds(), Rect::enclosing(map.keys()));

            let window = Rect::new(Point::new(-5, -7), Size::new(50, 45));
            let mut found: Vec<_> = grid.iter_within(window).collect();
            found.sort();
            map.retain(|&at, &mut cell| cell != 0 && window.contains(at));
            assert_eq!(found, Vec::from_iter(map));
        }
    }
}
