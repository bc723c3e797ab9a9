//! Chooses a picture's scale and an animation's pace, and holds both to their limits.

use std::time::Duration;

use anyhow::{Result, ensure};
use common::parse::grouped;
use common::{Rect, Size};

use super::destination::Format;
use crate::flags::usage;

const MAX_SIDE: usize = 16_384;
const MAX_PIXELS: usize = 8192 * 8192;
const MAX_FRAMES: u64 = 5_000;
/// Over all frames, of pixels or of cells, whichever there are more of.
const MAX_TOTAL: u64 = 2_000_000_000;

/// The longer side, in pixels, that cells are scaled up to fill.
const GOOD_SIDE: usize = 900;
const LARGEST_GOOD_CELL: usize = 64;
const GOOD_FRAMES: u64 = 150;
const GOOD_TOTAL: u64 = 300_000_000;
const GOOD_LENGTH: Duration = Duration::from_secs(8);

/// How long the last frame stays.
pub const REST: Duration = Duration::from_secs(3);

/// Which cells a picture shows, and how large. `scale` or `zoom` is 1.
#[derive(Clone, Copy, Debug)]
pub struct Framing {
    pub window: Rect,
    /// Pixels along a cell.
    pub scale: usize,
    /// Cells along a pixel.
    pub zoom: usize,
}

impl Framing {
    pub fn of(window: Rect, scale: Option<u16>, format: Format) -> Result<Self> {
        let side = window.size.width.max(window.size.height);
        let largest_good_side = match format {
            Format::Png => 2400,
            Format::Gif => 1200,
        };
        let (scale, zoom) = match scale {
            Some(scale) => (scale.into(), 1),
            None => {
                ((GOOD_SIDE / side).clamp(1, LARGEST_GOOD_CELL), side.div_ceil(largest_good_side))
            }
        };
        let framing = Self { window, scale, zoom };
        let pixels = framing.pixels();
        ensure!(
            pixels.width.max(pixels.height) <= MAX_SIDE && pixels.area() <= MAX_PIXELS,
            usage(format_args!(
                "{pixels} pixels pass the limit of {MAX_SIDE} a side and 8192x8192 in all; use a \
                 smaller --scale or --window, or leave --scale out"
            ))
        );
        Ok(framing)
    }

    pub fn pixels(self) -> Size {
        let along = |cells: usize| cells.div_ceil(self.zoom).saturating_mul(self.scale);
        Size::new(along(self.window.size.width), along(self.window.size.height))
    }

    /// What a frame costs to draw. No simulation fills more cells than the largest input has.
    fn cost(self) -> u64 {
        self.pixels().area().max(self.window.size.area().min(common::MAX_CELLS)) as u64
    }
}

/// The steps that an animation shows: 0, each multiple of `every`, and the last.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub steps: u64,
    pub every: u64,
}

impl Timing {
    pub fn of(steps: u64, every: Option<u64>, framing: Framing) -> Result<Self> {
        let good_frames = (GOOD_TOTAL / framing.cost()).clamp(1, GOOD_FRAMES);
        Self { steps, every: every.unwrap_or(steps.div_ceil(good_frames).max(1)) }.check(framing)
    }

    pub fn check(self, framing: Framing) -> Result<Self> {
        let limit = MAX_FRAMES.min(MAX_TOTAL / framing.cost());
        ensure!(
            self.frames() <= limit,
            usage(format_args!(
                "{} frames pass the limit of {} at this size; use --every {} or more",
                grouped(self.frames()),
                grouped(limit),
                self.steps.div_ceil(limit - 1),
            ))
        );
        Ok(self)
    }

    pub fn frames(self) -> u64 {
        self.steps.div_ceil(self.every) + 1
    }

    /// How long each frame but the last stays. Viewers slow down frames that are too brief.
    pub fn delay(self) -> Duration {
        (GOOD_LENGTH / self.frames() as u32)
            .clamp(Duration::from_millis(40), Duration::from_millis(500))
    }
}
