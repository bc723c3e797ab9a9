//! Which cells a picture shows, and how large.

use anyhow::{Result, ensure};
use common::{Rect, Size};

use crate::sprite;

const MAX_SIDE: usize = 16_384;
const MAX_PIXELS: usize = 8192 * 8192;

/// The longer side, in pixels, that cells are scaled up to fill.
const GOOD_SIDE: usize = 900;
const LARGEST_GOOD_CELL: usize = 64;

/// A scale as on a map: so many pixels along so many cells. One of the two is 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zoom {
    /// The pixels along a cell.
    pub pixels: usize,
    /// The cells along a pixel.
    pub cells: usize,
}

impl Zoom {
    /// Each cell is `pixels` pixels wide.
    pub const fn near(pixels: usize) -> Self {
        Self { pixels, cells: 1 }
    }

    /// Each pixel is `cells` cells wide.
    pub const fn far(cells: usize) -> Self {
        Self { pixels: 1, cells }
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
    /// The cells.
    pub window: Rect,
    /// Their size.
    pub zoom: Zoom,
}

impl Framing {
    /// `window` at the default scale, which is always within the limits.
    pub fn suiting(window: Rect, format: Format) -> Self {
        let side = window.size.width.max(window.size.height).max(1);
        let largest_good_side = match format {
            Format::Png => 2400,
            Format::Gif => 1200,
        };
        // Exceed `GOOD_SIDE` if that gives cells enough pixels for legible letters.
        let least = if side <= largest_good_side / sprite::LETTER { sprite::LETTER } else { 1 };
        let pixels = (GOOD_SIDE / side).clamp(least, LARGEST_GOOD_CELL);
        Self { window, zoom: Zoom { pixels, cells: side.div_ceil(largest_good_side) } }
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
