//! What every grid puzzle needs, with no puzzle, file or terminal in it.
//!
//! Any grid can be read as it stands, with errors that point at the cause:
//!
//! ```
//! use common::{Direction, Grid, Point};
//!
//! let maze: Grid<char> = "..#\n#..".parse()?;
//! assert_eq!(maze[Point::ORIGIN.step(Direction::Down)], '#');
//!
//! let error = "123\n4x6".parse::<Grid<u8>>().unwrap_err();
//! assert!(error.to_string().starts_with("2:2: unknown character 'x'"));
//! # anyhow::Ok(())
//! ```
//!
//! [`Tile`] gives the cells names of your own, and [`parse`] reads sections, lines and numbers.
//!
//! Then implement [`Puzzle`] to answer it. [`Rules`] can answer a part step by step, and adds the
//! views, as [`Draw`] and [`Simulation`] do. [`Generate`] adds `check`. The [`prelude`] imports all
//! that a day is likely to need.

#![warn(missing_docs)]

mod geometry;
mod mask;
pub mod parse;
pub mod prelude;
mod puzzle;
mod rng;
pub mod text;

pub use geometry::*;
pub use mask::Mask;
pub use parse::ParseError;
pub use puzzle::*;
pub use rng::Rng;
