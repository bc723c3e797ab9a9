//! Cells anywhere on the plane, stored in square chunks that are made when first written to.

use std::cell::Cell;
use std::collections::HashMap;

use crate::{Point, Rect, Size};

/// A chunk's width and height. It is a power of two, so that a bit mask finds a cell in its chunk.
const SIDE: i32 = 32;
const AREA: usize = (SIDE * SIDE) as usize;

#[derive(Clone)]
pub struct Chunks<T> {
    chunks: Vec<Chunk<T>>,
    /// From a chunk's top-left cell to its index in `chunks`.
    by_corner: HashMap<Point, usize>,
    /// The index of the chunk that was used last. Most accesses stay in it, and need no hashing.
    latest: Cell<usize>,
}

#[derive(Clone)]
struct Chunk<T> {
    corner: Point,
    cells: Box<[T; AREA]>,
}

impl<T: Copy> Chunks<T> {
    pub fn new() -> Self {
        Self { chunks: Vec::new(), by_corner: HashMap::new(), latest: Cell::new(0) }
    }

    /// The cell at `point`, if a chunk holds it.
    #[inline]
    pub fn get(&self, point: Point) -> Option<&T> {
        let index = self.index_of(corner_of(point))?;
        Some(&self.chunks[index].cells[offset_of(point)])
    }

    /// The cell at `point`. If no chunk holds it, this adds one that is full of `blank`.
    #[inline]
    pub fn get_or_add(&mut self, point: Point, blank: T) -> &mut T {
        let corner = corner_of(point);
        let index = self.index_of(corner).unwrap_or_else(|| self.add(corner, blank));
        &mut self.chunks[index].cells[offset_of(point)]
    }

    /// Every cell in `window` that a chunk holds, from the oldest chunk to the newest.
    pub fn iter_within(&self, window: Rect) -> impl Iterator<Item = (Point, T)> {
        self.chunks.iter().flat_map(move |chunk| {
            let bounds = Rect::new(chunk.corner, Size::square(SIDE as usize));
            bounds.intersection(window).points().map(|point| (point, chunk.cells[offset_of(point)]))
        })
    }

    /// The index of the chunk whose top-left cell is `corner`, if there is one.
    #[inline]
    fn index_of(&self, corner: Point) -> Option<usize> {
        let latest = self.chunks.get(self.latest.get());
        if latest.is_none_or(|chunk| chunk.corner != corner) {
            self.latest.set(look_up(&self.by_corner, corner)?);
        }
        Some(self.latest.get())
    }

    #[cold]
    fn add(&mut self, corner: Point, blank: T) -> usize {
        let index = self.chunks.len();
        self.by_corner.insert(corner, index);
        self.chunks.push(Chunk { corner, cells: Box::new([blank; AREA]) });
        index
    }
}

/// Kept out of line, so that the hashing does not crowd the loops that index a grid.
#[inline(never)]
fn look_up(by_corner: &HashMap<Point, usize>, corner: Point) -> Option<usize> {
    by_corner.get(&corner).copied()
}

/// The top-left cell of the chunk that holds `point`.
#[inline]
fn corner_of(point: Point) -> Point {
    Point::new(point.x & !(SIDE - 1), point.y & !(SIDE - 1))
}

/// Where `point` is among the cells of its chunk.
#[inline]
fn offset_of(point: Point) -> usize {
    let column = point.x & (SIDE - 1);
    let row = point.y & (SIDE - 1);
    (row * SIDE + column) as usize
}
