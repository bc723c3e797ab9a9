//! Reading inputs, on nom, with errors that give the line and column.
//!
//! | to read | use |
//! | --- | --- |
//! | a [`Grid`](crate::Grid) of characters, digits or [tiles](crate::Tile) | [`str::parse`] |
//! | a grid of certain characters, or of anything else | [`grid_of`], [`grid()`] |
//! | parts that are separated by blank lines | [`sections`], [`each_section`] |
//! | lines, or characters | [`each_line`], [`each_char`] |
//! | the numbers in a line | [`integers()`], [`all_integers`] |
//! | anything, with your own nom parser | [`whole`] |
//!
//! They all take a `&str`, so they nest, and mix with `split_once` and the like. An error in any slice
//! of the input is reported with its line and column in the whole file.
//!
//! [`Point`](crate::Point), [`Direction`](crate::Direction), [`Size`](crate::Size) and
//! [`Rect`](crate::Rect) are read with [`str::parse`] too.

mod count;
mod error;
mod geometry;
mod grid;
mod integers;
mod layout;
mod pasted;
mod pieces;
mod text;

pub use count::{MAX_COUNT, count, grouped};
pub use error::ParseError;
pub use grid::{grid, grid_of};
pub use integers::{all_integers, integers};
pub use pieces::{each_char, each_line, each_section, sections, whole};
pub use text::{MAX_BYTES, decode, file};
