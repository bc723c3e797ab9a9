//! Where things are: points, headings, rectangles, and grids of cells.

mod direction;
mod grid;
mod point;
mod rect;

pub use direction::{Direction, Directions};
pub use grid::{Grid, MAX_CELLS, Tile};
pub use point::Point;
pub use rect::{Rect, Size};
