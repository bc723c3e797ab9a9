//! Makes a failing grid smaller and emptier for as long as it keeps failing.
//!
//! Each round drops runs of rows and columns, longest first, and then clears runs of cells.
//! Programs may fairly rely on the shape of real inputs, so a square stays square, and a side stays
//! odd if a real one is.

use anyhow::Result;
use common::{Grid, Point, Size};
use itertools::{Itertools, iproduct};

use crate::grids::{Cells, marks};

/// Lines are dropped from about this many places along a side.
const PLACES: usize = 4;

/// Offers ever simpler grids to `still_fails`, and continues from each one that it accepts.
pub fn shrink(
    mut grid: Cells,
    blank: char,
    real: Size,
    mut still_fails: impl FnMut(&Cells) -> Result<bool>,
) -> Result<()> {
    loop {
        let before = grid.clone();
        let mut crops = crops(grid.size(), real);
        while let Some((xs, ys)) = crops.pop() {
            let cell = |at: Point| grid[Point::new(xs[at.x as usize], ys[at.y as usize])];
            let cropped = Grid::from_fn(Size::new(xs.len(), ys.len()), cell);
            if still_fails(&cropped)? {
                // Larger cuts than this one have just failed, so they wait for the next round.
                let least = cropped.size().area().pow(2) / grid.size().area();
                crops = self::crops(cropped.size(), real);
                crops.retain(|(xs, ys)| 5 * xs.len() * ys.len() >= 4 * least);
                grid = cropped;
            }
        }
        for count in halvings(marks(&grid, blank).len()) {
            for cells in marks(&grid, blank).chunks(count) {
                let mut cleared = grid.clone();
                cells.iter().for_each(|&at| cleared[at] = blank);
                grid = if still_fails(&cleared)? { cleared } else { grid };
            }
        }
        if grid == before {
            return Ok(());
        }
    }
}

/// The columns and the rows to keep, for each way to drop some. The smallest results are last.
fn crops(size: Size, real: Size) -> Vec<(Vec<i32>, Vec<i32>)> {
    let all = iproduct!(cuts(size.width, real.width), cuts(size.height, real.height));
    let is_square = size.width == size.height && real.width == real.height;
    let is_fair = |x: usize, y: usize| x * y < size.area() && (x == y || !is_square);
    let fair = all.filter(|(xs, ys)| is_fair(xs.len(), ys.len()));
    fair.sorted_by_key(|(xs, ys)| xs.len() * ys.len()).rev().collect()
}

/// The lines that are left of `side` when none is dropped, or a run of them. A run may wrap round
/// from the last line to the first, which trims both edges.
fn cuts(side: usize, real_side: usize) -> Vec<Vec<i32>> {
    let unit = 1 + real_side % 2;
    let counts = halvings(side.div_ceil(2 * unit)).map(|it| it * unit).filter(|&it| it < side);
    let cut = |(count, first)| (0..side).filter(move |line| (line + side - first) % side >= count);
    let cuts = iproduct!(counts.chain([0]), (0..side).step_by((side / PLACES).max(1))).map(cut);
    cuts.map(|lines| lines.map(|line| line as i32).collect()).unique().collect()
}

/// 12, 6, 3, 1.
fn halvings(from: usize) -> impl Iterator<Item = usize> {
    itertools::iterate(from, |count| count / 2).take_while(|&count| count > 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Shrinks a full grid for a program that fails on two filled cells in a column.
    fn smallest(size: Size, is_fair: impl Fn(Size) -> bool) -> String {
        let mut last = String::new();
        let still_fails = |grid: &Grid<char>| {
            assert!(is_fair(grid.size()), "{grid}");
            let columns = marks(grid, '.').into_iter().map(|at| at.x);
            let fails = columns.duplicates().next().is_some();
            if fails {
                last = grid.to_string();
            }
            Ok(fails)
        };
        let full = Grid::filled(size, '#');
        assert!(shrink(full, '.', size, still_fails).is_ok());
        last
    }

    #[test]
    fn a_square_stays_square_and_an_odd_side_odd() {
        assert_eq!(smallest(Size::square(40), |size| size.width == size.height), ".#\n.#\n");
        let is_odd = |size: Size| size.width % 2 == 1 && size.height % 2 == 1;
        assert_eq!(smallest(Size::new(31, 9), is_odd), ".\n#\n#\n");
        assert_eq!(smallest(Size::new(30, 8), |_| true), "#\n#\n");
    }
}
