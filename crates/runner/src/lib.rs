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
//! A day that implements `Rules` or `Draw` gets its views by `.with_rules()` or `.with_drawing()`.
//!
//! On WebAssembly this crate is empty and has no dependencies, so a day's library builds there only
//! if it leaves the command line to its `main.rs`.

#![cfg(not(target_family = "wasm"))]
#![warn(missing_docs)]

mod arguments;
mod commands;
mod input;
mod output;
mod program;
mod terminal;
mod usage;

pub use program::CommandLine;

/// The program for puzzle `P`. [`engine::Day`] has its methods.
pub type Day<P> = engine::Day<P, CommandLine>;
