//! A grid of any day's, held as its characters so that `check` is compiled only once.

use std::fmt::{self, Write};

use common::{Grid, Point, Size};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    pub cells: Grid<u8>,
    pub blank: u8,
}

impl Board {
    pub fn size(&self) -> Size {
        self.cells.size()
    }

    /// The cells that are not blank.
    pub fn marks(&self) -> Vec<Point> {
        self.cells.iter().filter(|&(_, &cell)| cell != self.blank).map(|(at, _)| at).collect()
    }

    pub fn blank_of(&self, size: Size) -> Self {
        Self { cells: Grid::filled(size, self.blank), blank: self.blank }
    }

    /// A board of `size`, with each cell copied from where `source` says, or else blank.
    pub fn redrawn(&self, size: Size, source: impl Fn(Point) -> Point) -> Self {
        let cell = |at| self.cells.get(source(at)).copied().unwrap_or(self.blank);
        Self { cells: Grid::from_fn(size, cell), blank: self.blank }
    }

    /// This board in a larger one: by `turn`, in its middle or along its edges.
    pub fn enlarged_to(&self, size: Size, turn: usize) -> Option<Self> {
        let fits = self.size().width <= size.width && self.size().height <= size.height;
        let enlarge = if turn.is_multiple_of(2) { Self::centred_in } else { Self::stretched_to };
        fits.then(|| enlarge(self, size))
    }

    fn centred_in(&self, size: Size) -> Self {
        let middle = Point::new(size.width as i32 / 2, size.height as i32 / 2);
        self.redrawn(size, |at| at - middle + self.cells.bounds().centre())
    }

    /// This board with blank lines put through its middle, so that its edges stay edges.
    fn stretched_to(&self, size: Size) -> Self {
        let source = |line: i32, old: usize, new: usize| {
            let (half, added) = (old as i32 / 2, new as i32 - old as i32);
            match line {
                _ if line < half => line,
                _ if line < half + added => -1,
                _ => line - added,
            }
        };
        let Size { width, height } = self.size();
        self.redrawn(size, |Point { x, y }| {
            Point::new(source(x, width, size.width), source(y, height, size.height))
        })
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cells.rows().try_for_each(|row| {
            f.write_str(&String::from_utf8_lossy(row))?;
            f.write_char('\n')
        })
    }
}
