//! Which cells a picture shows, and how large.

use anyhow::{Result, ensure};
use common::{Rect, Size};

use crate::sprite;

const MAX_SIDE: usize = 16_384;
const MAX_PIXELS: usize = 8192 * 8192;

/// By default, cells are scaled up until the longer side of the picture has about this many pixels.
const DEFAULT_SIDE: usize = 900;
const LARGEST_DEFAULT_CELL: usize = 64;

/// A scale, as the ratio of pixels to cells along one axis. At least one of the two is 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zoom {
    /// A cell's width in pixels, when zoomed in.
    pub pixels: usize,
    /// A pixel's width in cells, when zoomed out.
    pub cells: usize,
}

impl Zoom {
    /// Each cell is `pixels` pixels wide.
    pub const fn near(pixels: usize) -> Self {
        Self { pixels, cells: 1 }
    }
}

/// A kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// One step.
    Png,
    /// A whole run.
    Gif,
}

/// A window, and how large to draw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Framing {
    /// The cells to draw.
    pub window: Rect,
    /// How large to draw them.
    pub zoom: Zoom,
}

impl Framing {
    /// `window` at the default scale, which is always within the limits.
    pub fn suiting(window: Rect, format: Format) -> Self {
        let side = window.size.width.max(window.size.height).max(1);
        let longest_side = match format {
            Format::Png => 2400,
            Format::Gif => 1200,
        };
        // Exceed `DEFAULT_SIDE` if that gives cells enough pixels for legible letters.
        let least = if side <= longest_side / sprite::LETTER { sprite::LETTER } else { 1 };
        let pixels = (DEFAULT_SIDE / side).clamp(least, LARGEST_DEFAULT_CELL);
        Self { window, zoom: Zoom { pixels, cells: side.div_ceil(longest_side) } }
    }

    /// `window` at `zoom`, if that is within the limits.
    pub fn new(window: Rect, zoom: Zoom) -> Result<Self> {
        let framing = Self { window, zoom };
        let size = framing.pixels();
        ensure!(
            size.width.max(size.height) <= MAX_SIDE && size.area() <= MAX_PIXELS,
            "{size} pixels pass the limit of {MAX_SIDE} a side and 8192x8192 in all"
        );
        Ok(framing)
    }

    /// The picture's size.
    pub fn pixels(self) -> Size {
        let along = |cells: usize| cells.div_ceil(self.zoom.cells).saturating_mul(self.zoom.pixels);
        Size::new(along(self.window.size.width), along(self.window.size.height))
    }
}
