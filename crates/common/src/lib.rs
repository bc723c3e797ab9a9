//! What every grid puzzle needs, with no puzzle, file or terminal in it.
//!
//! Name a puzzle's tiles and you have its parser, with errors that point at the cause:
//!
//! ```
//! use common::{Direction, Grid, Point, Tile};
//!
//! #[derive(Clone, Copy, Debug, PartialEq)]
//! enum Maze {
//!     Floor,
//!     Wall,
//! }
//!
//! impl Tile for Maze {
//!     const GLYPHS: &[(char, Self)] = &[('.', Self::Floor), ('#', Self::Wall)];
//! }
//!
//! let maze: Grid<Maze> = "..#\n#..".parse()?;
//! assert_eq!(maze[Point::ORIGIN.step(Direction::Down)], Maze::Wall);
//!
//! let error = "..#\n#x.".parse::<Grid<Maze>>().unwrap_err();
//! assert_eq!((error.line, error.column), (2, 2));
//! # Ok::<(), common::ParseError>(())
//! ```
//!
//! Then implement [`Puzzle`] to answer it. [`Simulation`] and [`Generate`] are optional, and each
//! brings more commands with it.

#![warn(missing_docs)]

mod direction;
mod frame;
mod generate;
mod grid;
mod look;
mod mask;
pub mod parse;
mod point;
mod progress;
mod puzzle;
mod rect;
mod rng;
mod simulation;

pub use direction::{Direction, Directions};
pub use frame::Frame;
pub use generate::Generate;
pub use grid::{Grid, MAX_CELLS, Tile};
pub use look::{Colour, Look, Trail};
pub use mask::Mask;
pub use parse::ParseError;
pub use point::Point;
pub use progress::Progress;
pub use puzzle::{Answer, Part, Puzzle, Question};
pub use rect::{Rect, Size};
pub use rng::Rng;
pub use simulation::Simulation;
