//! Watching a [`View`](engine::View), with no puzzle, file, terminal or clock in it.
//!
//! - **When:** a [`Timeline`] takes a view to any step, backward too.
//! - **Where:** a [`Viewport`] pans, zooms and follows; a [`Framing`] is a window at some [`Zoom`].
//! - **What:** a [`Renderer`] makes a [`Picture`], and a [`Film`] makes a GIF of a whole run.

#![warn(missing_docs)]

mod animation;
mod film;
mod framing;
mod legend;
pub mod palette;
mod picture;
mod sprite;
mod timeline;
mod viewport;

pub use film::{Film, SHAREABLE_BYTES};
pub use framing::{Format, Framing, Zoom};
pub use legend::{Key, Legend};
pub use picture::{Picture, Renderer};
pub use timeline::Timeline;
pub use viewport::{Medium, Mode, Viewport};
