//! Makes a failing grid smaller and emptier for as long as it keeps failing.
//!
//! Each round drops runs of rows and columns, longest first, and then clears runs of cells.
//! Programs may fairly rely on the shape of real inputs, so a square stays square, and a side stays
//! odd if a real one is.

use common::{Point, Size};
use itertools::{Itertools, chain, iproduct};

use super::board::Board;
use super::stop::Stop;

type Result<T> = std::result::Result<T, Stop>;

/// Up to this side, every pair of a row and a column is worth a run.
const SMALL_SIDE: usize = 10;

/// Offers ever simpler grids to `still_fails`, and goes on from each one that does.
pub fn shrink(
    grid: Board,
    real: Size,
    still_fails: &mut dyn FnMut(&Board) -> Result<bool>,
) -> Result<()> {
    let original = grid.size();
    let mut shrinker = Shrinker { grid, still_fails };
    loop {
        let before = shrinker.grid.clone();
        if original.width == original.height {
            shrinker.drop_lines(Lines::Both, real.width)?;
        } else {
            shrinker.drop_lines(Lines::Rows, real.height)?;
            shrinker.drop_lines(Lines::Columns, real.width)?;
        }
        shrinker.clear_cells()?;
        if shrinker.grid == before {
            return Ok(());
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Lines {
    Rows,
    Columns,
    Both,
}

struct Shrinker<'a> {
    grid: Board,
    still_fails: &'a mut dyn FnMut(&Board) -> Result<bool>,
}

impl Shrinker<'_> {
    fn offer(&mut self, grid: Board) -> Result<bool> {
        let fails = (self.still_fails)(&grid)?;
        if fails {
            self.grid = grid;
        }
        Ok(fails)
    }

    fn drop_lines(&mut self, lines: Lines, real_side: usize) -> Result<()> {
        let unit = 1 + real_side % 2;
        let side = |grid: &Board| {
            if lines == Lines::Rows { grid.size().height } else { grid.size().width }
        };
        let mut units = side(&self.grid).div_ceil(2 * unit);
        while units > 0 {
            let count = units * unit;
            if count >= side(&self.grid) || !self.drop_some(lines, count)? {
                units /= 2;
            }
        }
        Ok(())
    }

    /// Tries to drop `count` neighbouring lines from somewhere.
    fn drop_some(&mut self, lines: Lines, count: usize) -> Result<bool> {
        let Size { width, height } = self.grid.size();
        let filled = self.grid.marks();
        let rows = Cut::choices(
            height,
            if lines == Lines::Columns { 0 } else { count },
            filled.iter().map(|at| at.y),
        );
        let columns = Cut::choices(
            width,
            if lines == Lines::Rows { 0 } else { count },
            filled.iter().map(|at| at.x),
        );

        // A large square has too many pairs: try its edges, then pair the rest off in order.
        let few =
            if lines != Lines::Both || width <= SMALL_SIDE { usize::MAX } else { Cut::AT_EDGES };
        let pairs = iproduct!(rows.iter().take(few), columns.iter().take(few));
        for (rows, columns) in chain(pairs, rows.iter().zip(&columns).skip(few)) {
            let (ys, xs) = (rows.survivors(), columns.survivors());
            let source = |at: Point| Point::new(xs[at.x as usize], ys[at.y as usize]);
            if self.offer(self.grid.redrawn(Size::new(xs.len(), ys.len()), source))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn clear_cells(&mut self) -> Result<()> {
        let mut count = self.grid.marks().len();
        while count > 0 {
            for cells in self.grid.marks().chunks(count) {
                let mut cleared = self.grid.clone();
                cells.iter().for_each(|&at| cleared.cells[at] = cleared.blank);
                self.offer(cleared)?;
            }
            count /= 2;
        }
        Ok(())
    }
}

/// `count` lines to drop out of `side`, from `first` on and wrapping round.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Cut {
    side: usize,
    first: usize,
    count: usize,
}

impl Cut {
    const AT_EDGES: usize = 3;

    /// At the far edge, at both edges and at the near edge; then inside, emptiest first.
    fn choices(side: usize, count: usize, filled: impl Iterator<Item = i32>) -> Vec<Self> {
        let cut = |first| Self { side, first: first % side, count };
        if count == 0 {
            return vec![cut(0)];
        }
        let filled = filled.counts();
        let cells_in = |first: &usize| {
            (*first..first + count).filter_map(|line| filled.get(&(line as i32))).sum::<usize>()
        };
        let stride = if side <= SMALL_SIDE { 1 } else { count };
        let inside = (1..side - count).step_by(stride).sorted_by_cached_key(cells_in);
        chain([side - count, side - count / 2, 0], inside).map(cut).collect()
    }

    fn survivors(self) -> Vec<i32> {
        let is_kept = |line: &usize| (line + self.side - self.first) % self.side >= self.count;
        (0..self.side).filter(is_kept).map(|line| line as i32).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Shrinks a full grid for a program that fails on two filled cells in a column.
    fn smallest(size: Size, is_fair: impl Fn(Size) -> bool) -> String {
        let mut last = String::new();
        let mut still_fails = |grid: &Board| {
            assert!(is_fair(grid.size()), "{grid}");
            let columns = grid.marks().into_iter().map(|at| at.x);
            let fails = columns.duplicates().next().is_some();
            if fails {
                last = grid.to_string();
            }
            Ok(fails)
        };
        let full = Board { cells: common::Grid::filled(size, b'#'), blank: b'.' };
        assert!(shrink(full, size, &mut still_fails).is_ok());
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
