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

mod geometry;
mod mask;
pub mod parse;
mod puzzle;
mod rng;

pub use geometry::*;
pub use mask::Mask;
pub use parse::ParseError;
pub use puzzle::*;
pub use rng::Rng;
