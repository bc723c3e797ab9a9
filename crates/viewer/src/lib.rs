//! Watching a [`View`](engine::View), with no puzzle, file, terminal or clock in it.
//!
//! - **When:** a [`Timeline`] takes a view to any step, backward too.
//! - **Where:** a [`Viewport`] pans, zooms and follows; a [`Framing`] is a window at some [`Zoom`].
//! - **What:** a [`Renderer`] makes a [`Picture`], and a [`Recording`] makes the [`Gif`] of a whole
//!   run, as a [`Film`] plans it.

#![warn(missing_docs)]

mod animation;
mod film;
mod fold;
mod framing;
mod legend;
pub mod palette;
mod picture;
mod recording;
mod sprite;
mod timeline;
mod viewport;

pub use film::Film;
pub use framing::{Format, Framing, Zoom};
pub use legend::{Key, Legend};
pub use picture::{Picture, Renderer};
pub use recording::{Gif, Recording};
pub use timeline::Timeline;
pub use viewport::{Medium, Mode, Viewport};
