//! An endless grid that is quickest where a carrier spends its time.

use std::ops::{Index, IndexMut};

use common::{EndlessGrid, Grid, Point, Rect};

/// Most carriers wander about, and stay within a square round their start. That square is a plain
/// grid, which takes half the time to index. An endless grid holds the rest.
pub struct Plane<T> {
    near: Grid<T>,
    /// Where the top-left cell of `near` is.
    corner: Point,
    far: EndlessGrid<T>,
}

impl<T: Copy + PartialEq> Plane<T> {
    /// A copy of `grid` with `blank` all round it, for a walk of `bursts` from `start`.
    pub fn new(grid: &Grid<T>, blank: T, start: Point, bursts: u64) -> Self {
        // A wanderer's distance grows with the square root of the time.
        let radius = (bursts.isqrt() / 8).clamp(32, 1_000);
        let square = Rect::cell(start).grown(radius as i32);
        let mut near = Grid::filled(square.size, blank);
        for at in square.intersection(grid.bounds()).points() {
            near[at - square.corner] = grid[at];
        }
        Self { near, corner: square.corner, far: EndlessGrid::of(grid, blank) }
    }
}

impl<T: Copy + PartialEq> Index<Point> for Plane<T> {
    type Output = T;

    fn index(&self, at: Point) -> &T {
        self.near.get(at - self.corner).unwrap_or_else(|| &self.far[at])
    }
}

impl<T: Copy + PartialEq> IndexMut<Point> for Plane<T> {
    #[inline]
    fn index_mut(&mut self, at: Point) -> &mut T {
        self.near.get_mut(at - self.corner).unwrap_or_else(|| &mut self.far[at])
    }
}
