//! The nom parsers: grids, with errors that say where, and the small values that flags take.
//!
//! [`Grid`](crate::Grid), [`Point`](crate::Point), [`Direction`](crate::Direction),
//! [`Size`](crate::Size) and [`Rect`](crate::Rect) are all read with [`str::parse`].

mod count;
mod error;
mod geometry;
mod grid;
mod text;

pub use count::{MAX_COUNT, count, grouped};
pub use error::ParseError;
pub use text::{MAX_BYTES, decode};
