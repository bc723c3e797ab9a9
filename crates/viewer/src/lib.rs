//! Watching a [`Simulation`](common::Simulation), with no puzzle, file, terminal or clock in it.
//!
//! - **When:** a [`Run`] knows its step, and a [`Timeline`] takes one to any other, backward too.
//! - **Where:** a [`Camera`] follows the action, and a [`Framing`] is a window at some [`Zoom`].
//! - **What:** a [`Renderer`] makes a [`Picture`], and a [`Film`] makes a GIF of a whole run.

#![warn(missing_docs)]

mod camera;
mod encode;
mod film;
mod framing;
mod legend;
pub mod palette;
mod picture;
pub mod raster;
mod run;
mod sprite;
mod timeline;
mod viewport;

pub use camera::{Camera, Mode};
pub use film::{Film, SHAREABLE_BYTES, TooManyFrames};
pub use framing::{Format, Framing, TooLarge, Zoom};
pub use legend::{Key, Legend};
pub use picture::{Picture, Renderer};
pub use run::Run;
pub use timeline::Timeline;
pub use viewport::Viewport;
