//! Which cells a picture shows, and how large.

use anyhow::{Result, ensure};
use common::{Rect, Size};

use crate::fold::Fold;
use crate::sprite;

const MAX_SIDE: usize = 16_384;
const MAX_PIXELS: usize = 8192 * 8192;

/// By default, cells are scaled up until the longer side of the picture has about this many pixels.
const DEFAULT_SIDE: usize = 900;
const LARGEST_DEFAULT_CELL: usize = 64;

/// By default, a picture with fewer pixels than this on its shorter side is folded into strips,
/// unless its cells are legible as they are.
const THINNEST: usize = 32;

/// A scale, as the ratio of pixels to cells along one axis. At least one of the two is 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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

    /// The next scale at which a picture is smaller.
    fn further(self) -> Self {
        if self.pixels > 1 {
            Self::near(self.pixels - 1)
        } else {
            Self { pixels: 1, cells: self.cells + 1 }
        }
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

impl Format {
    /// The most pixels that a side has by default.
    fn longest_side(self) -> usize {
        match self {
            Self::Png => 2400,
            Self::Gif => 1200,
        }
    }
}

/// A window, and how large to draw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Framing {
    /// The cells to draw.
    pub window: Rect,
    /// How large to draw them.
    pub zoom: Zoom,
    pub(crate) fold: Option<Fold>,
}

impl Framing {
    pub(crate) fn straight(window: Rect, zoom: Zoom) -> Self {
        Self { window, zoom, fold: None }
    }

    /// `window` at the default scale, which is always within the limits.
    pub fn suiting(window: Rect, format: Format) -> Self {
        let side = longer_side(window.size).max(1);
        // Exceed `DEFAULT_SIDE` if that gives cells enough pixels for legible letters.
        let letters_fit = side <= format.longest_side() / sprite::LETTER;
        let least = if letters_fit { sprite::LETTER } else { 1 };
        let pixels = (DEFAULT_SIDE / side).clamp(least, LARGEST_DEFAULT_CELL);
        let cells = side.div_ceil(format.longest_side());
        let straight = Self::straight(window, Zoom { pixels, cells });

        let size = straight.pixels();
        let is_sliver = (1..THINNEST).contains(&size.width.min(size.height));
        if is_sliver && !letters_fit { Self::folded(window, format) } else { straight }
    }

    /// `window` in strips, at the largest scale that fits, up to the one that letters need.
    fn folded(window: Rect, format: Format) -> Self {
        let mut zoom = Zoom::near(sprite::LETTER);
        loop {
            let fold = Fold::squaring(Self::straight(window, zoom).pixels(), zoom.pixels);
            if longer_side(fold.size()) <= format.longest_side() {
                return Self { window, zoom, fold: Some(fold) };
            }
            zoom = zoom.further();
        }
    }

    /// `window` at `zoom`, if that is within the limits.
    pub fn new(window: Rect, zoom: Zoom) -> Result<Self> {
        let framing = Self::straight(window, zoom);
        let size = framing.pixels();
        ensure!(size.area() > 0, "a picture of {size} pixels would be empty");
        ensure!(
            longer_side(size) <= MAX_SIDE && size.area() <= MAX_PIXELS,
            "{size} pixels pass the limit of {MAX_SIDE} a side and 8192x8192 in all"
        );
        Ok(framing)
    }

    /// The picture's size.
    pub fn pixels(self) -> Size {
        self.fold.map_or(self.straight_pixels(), Fold::size)
    }

    /// How many strips the window is folded into, or 1 if it is not folded.
    pub fn strips(self) -> usize {
        self.fold.map_or(1, |fold| fold.strips)
    }

    /// The picture's size before it is folded.
    pub(crate) fn straight_pixels(self) -> Size {
        let along = |cells: usize| cells.div_ceil(self.zoom.cells).saturating_mul(self.zoom.pixels);
        Size::new(along(self.window.size.width), along(self.window.size.height))
    }
}

fn longer_side(size: Size) -> usize {
    size.width.max(size.height)
}
