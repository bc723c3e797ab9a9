//! The Rust half of the web page, with no puzzle in it.
//!
//! `cargo xtask web` compiles each day's `main.rs` with this crate in the place of `runner`. So
//! the one call that gives a day its command line also puts it on the page: see [`Day`].
//!
//! The page's workers then send each request to a [`Session`], as JSON beside the input's
//! bytes. `page/protocol.js` has the same shapes, as the page sees them.

#![warn(missing_docs)]

#[cfg(target_family = "wasm")]
mod bridge;
mod camera;
mod canvas;
mod catalogue;
mod day;
mod export;
mod query;
mod scene;
mod session;
mod tiles;
mod verdict;

pub use day::{Day, WebPage};
pub use session::Session;
