//! Makes a failing grid smaller and emptier for as long as it keeps failing.
//!
//! Each round drops runs of rows and columns, longest first, and then clears runs of cells.
//! Programs may fairly rely on the shape of real inputs, so a square stays square, and a side stays
//! odd if a real one is.

use common::{Grid, Point, Size};
use itertools::{Itertools, iproduct};

use crate::deadline::Stop;
use crate::grids::{Cells, marks};

/// Lines are dropped from about this many places along a side.
const PLACES: usize = 4;
/// A cut counts as about as deep as another if it keeps at least this much of what that keeps.
const SLACK: f64 = 0.8;

/// Offers ever simpler grids to `still_fails`, and continues from each one that it accepts.
pub fn shrink(
    mut grid: Cells,
    blank: char,
    real: Size,
    mut still_fails: impl FnMut(&Cells) -> Result<bool, Stop>,
) -> Result<(), Stop> {
    loop {
        let before = grid.clone();
        drop_lines(&mut grid, real, &mut still_fails)?;
        clear_cells(&mut grid, blank, &mut still_fails)?;
        if grid == before {
            return Ok(());
        }
    }
}

fn drop_lines(
    grid: &mut Cells,
    real: Size,
    still_fails: &mut impl FnMut(&Cells) -> Result<bool, Stop>,
) -> Result<(), Stop> {
    let mut crops = Crop::all(grid.size(), real);
    while let Some(crop) = crops.pop() {
        let cropped = crop.of(grid);
        if !still_fails(&cropped)? {
            continue;
        }
        // Deeper cuts than this one have just failed. So go on with cuts that keep about the same
        // share of what is left, or more, and leave the deeper ones for the next round.
        let kept_share = crop.area() as f64 / grid.size().area() as f64;
        let least_area = SLACK * kept_share * cropped.size().area() as f64;
        crops = Crop::all(cropped.size(), real);
        crops.retain(|crop| crop.area() as f64 >= least_area);
        *grid = cropped;
    }
    Ok(())
}

fn clear_cells(
    grid: &mut Cells,
    blank: char,
    still_fails: &mut impl FnMut(&Cells) -> Result<bool, Stop>,
) -> Result<(), Stop> {
    for count in halvings(marks(grid, blank).len()) {
        for cells in marks(grid, blank).chunks(count) {
            let mut cleared = grid.clone();
            for &at in cells {
                cleared[at] = blank;
            }
            if still_fails(&cleared)? {
                *grid = cleared;
            }
        }
    }
    Ok(())
}

/// The columns and the rows that are kept of a grid.
struct Crop {
    columns: Vec<i32>,
    rows: Vec<i32>,
}

impl Crop {
    /// Each fair way to make a grid of `size` smaller. The smallest results are last.
    fn all(size: Size, real: Size) -> Vec<Self> {
        let must_be_square = size.width == size.height && real.width == real.height;
        let mut crops = Vec::new();
        for (columns, rows) in
            iproduct!(cuts(size.width, real.width), cuts(size.height, real.height))
        {
            let is_square = columns.len() == rows.len();
            let crop = Self { columns, rows };
            if crop.area() < size.area() && (is_square || !must_be_square) {
                crops.push(crop);
            }
        }
        crops.sort_by_key(Self::area);
        crops.reverse();
        crops
    }

    fn area(&self) -> usize {
        self.columns.len() * self.rows.len()
    }

    fn of(&self, grid: &Cells) -> Cells {
        let size = Size::new(self.columns.len(), self.rows.len());
        Grid::from_fn(size, |at| {
            grid[Point::new(self.columns[at.x as usize], self.rows[at.y as usize])]
        })
    }
}

/// The lines that are left of `side` when none is dropped, or a run of them. A run may wrap round
/// from the last line to the first, which trims both edges.
fn cuts(side: usize, real_side: usize) -> Vec<Vec<i32>> {
    let lines_at_a_time = if real_side % 2 == 1 { 2 } else { 1 };
    let half = side.div_ceil(2 * lines_at_a_time);
    let counts = halvings(half).map(|units| units * lines_at_a_time).filter(|&count| count < side);

    let mut cuts = Vec::new();
    for count in counts.chain([0]) {
        for first in (0..side).step_by((side / PLACES).max(1)) {
            let is_kept = |line: &usize| (line + side - first) % side >= count;
            cuts.push((0..side).filter(is_kept).map(|line| line as i32).collect());
        }
    }
    cuts.into_iter().unique().collect()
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
        assert_eq!(smallest(Size::square(40), |size| size.width == size.height), "#.\n#.\n");
        let is_odd = |size: Size| size.width % 2 == 1 && size.height % 2 == 1;
        assert_eq!(smallest(Size::new(31, 9), is_odd), ".\n#\n#\n");
        assert_eq!(smallest(Size::new(30, 8), |_| true), "#\n#\n");
    }
}
