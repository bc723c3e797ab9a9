//! An endless grid that is quickest where a carrier spends its time.
//!
//! Most carriers wander about, and stay within a square round their start. That square is an array,
//! and an endless grid holds the rest.
//!
//! Every burst must wait for the node that the one before leads to. So a [`Place`] carries its
//! position in the array along, and a step is one addition, with no multiplication to wait for.

use std::ops::{Add, Index, IndexMut};

use common::{EndlessGrid, Grid, Point, Rect};

pub struct Plane<T> {
    square: Rect,
    /// The cells of `square`, in reading order.
    near: Vec<T>,
    far: EndlessGrid<T>,
}

/// A point of a [`Plane`], or a step on it.
#[derive(Clone, Copy)]
pub struct Place {
    pub point: Point,
    /// Its index in the array, which means nothing outside the square. For a step, the difference.
    index: i64,
}

impl Add for Place {
    type Output = Self;

    fn add(self, step: Self) -> Self {
        Self { point: self.point + step.point, index: self.index + step.index }
    }
}

impl<T: Copy + PartialEq> Plane<T> {
    /// A copy of `grid` with `blank` all round it, for a walk of `bursts` from `start`.
    pub fn new(grid: &Grid<T>, blank: T, start: Point, bursts: u64) -> Self {
        // A wanderer's distance grows with the square root of the time.
        let radius = (bursts.isqrt() / 8).clamp(32, 1_000);
        let square = Rect::cell(start).grown(radius as i32);
        let near = vec![blank; square.area()];
        let mut plane = Self { square, near, far: EndlessGrid::of(grid, blank) };
        for point in square.intersection(grid.bounds()).points() {
            let place = plane.place(point);
            plane[place] = grid[point];
        }
        plane
    }

    pub fn place(&self, point: Point) -> Place {
        Place { point, index: self.step(point - self.square.corner).index }
    }

    pub fn step(&self, offset: Point) -> Place {
        let width = self.square.size.width as i64;
        Place { point: offset, index: i64::from(offset.y) * width + i64::from(offset.x) }
    }

    /// This is kept out of line, so that indexing is small enough to be inlined.
    #[cold]
    #[inline(never)]
    fn far_cell(&mut self, point: Point) -> &mut T {
        &mut self.far[point]
    }
}

impl<T: Copy + PartialEq> Index<Place> for Plane<T> {
    type Output = T;

    fn index(&self, Place { point, index }: Place) -> &T {
        if self.square.contains(point) { &self.near[index as usize] } else { &self.far[point] }
    }
}

impl<T: Copy + PartialEq> IndexMut<Place> for Plane<T> {
    #[inline]
    fn index_mut(&mut self, Place { point, index }: Place) -> &mut T {
        if self.square.contains(point) {
            &mut self.near[index as usize]
        } else {
            self.far_cell(point)
        }
    }
}
