//! Where things are: points, headings, rectangles, and grids of cells.

mod direction;
mod endless;
mod grid;
mod point;
mod rect;
mod tile;

pub use direction::{Direction, Directions};
pub use endless::EndlessGrid;
pub use grid::{Grid, MAX_CELLS};
pub use point::Point;
pub use rect::{Rect, Size};
pub use tile::Tile;
