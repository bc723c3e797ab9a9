//! The command line that every day shares, and all of its input and output.
//!
//! A day's `main` is one call, which says what the day implements:
//!
//! ```no_run
//! # use std::process::ExitCode;
//! # use common::{Generate, Simulation};
//! # fn day<Maze: Generate, Walk: Simulation<Puzzle = Maze>>() -> ExitCode {
//! runner::Day::<Maze>::new() // Puzzle: solving
//!     .with_views::<Walk>() //  Simulation: show, trace, render and play
//!     .with_check() //          Generate: check and generate
//!     .run()
//! # }
//! ```
//!
//! A day with flags of its own names a [`Flags`] type as well: `Day::<Maze, MazeFlags>`.

#![warn(missing_docs)]

mod check;
mod day;
mod flags;
mod generate;
mod input;
mod interrupt;
mod output;
mod palette;
mod play;
mod progress;
mod question;
mod raster;
mod render;
mod solve;
mod view;

pub use day::Day;
pub use flags::{Flags, NoFlags, Task};
