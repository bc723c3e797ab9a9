//! A whole run as a GIF: which steps it shows, and for how long.

use std::fmt;
use std::time::Duration;

use anyhow::Result;
use common::parse::grouped;
use common::{MAX_CELLS, Progress};
use engine::View;

use crate::encode::Animation;
use crate::{Framing, Picture, Renderer};

/// The default limit on a GIF's size, which is small enough to post almost anywhere.
pub const SHAREABLE_BYTES: usize = 5 << 20;

const MAX_FRAMES: u64 = 5_000;
/// The limit on the sum of [`frame_cost`] over all frames.
const MAX_TOTAL: u64 = 2_000_000_000;

// What a film gets by default.
const GOOD_FRAMES: u64 = 150;
const GOOD_TOTAL: u64 = 300_000_000;
const GOOD_LENGTH: Duration = Duration::from_secs(8);

/// How long the last frame stays.
const REST: Duration = Duration::from_secs(3);

/// The plan for a GIF. It shows step 0, each multiple of its stride, and the last step.
#[derive(Clone, Copy, Debug)]
pub struct Film {
    framing: Framing,
    steps: u64,
    stride: u64,
}

impl Film {
    /// A film of `steps` steps, with as many frames as suit it.
    pub fn suiting(framing: Framing, steps: u64) -> Self {
        let frames = (GOOD_TOTAL / frame_cost(framing)).clamp(1, GOOD_FRAMES);
        Self { framing, steps, stride: steps.div_ceil(frames).max(1) }
    }

    /// A film with `stride` steps between frames, if that is within the limits.
    pub fn new(framing: Framing, steps: u64, stride: u64) -> Result<Self, TooManyFrames> {
        let film = Self { framing, steps, stride };
        let (frames, limit) =
            (film.frames(), (MAX_TOTAL / frame_cost(framing)).clamp(2, MAX_FRAMES));
        let least_stride = steps.div_ceil(limit - 1);
        if frames <= limit { Ok(film) } else { Err(TooManyFrames { frames, limit, least_stride }) }
    }

    /// How many frames it has.
    pub fn frames(self) -> u64 {
        self.steps.div_ceil(self.stride) + 1
    }

    /// The GIF of the run that begins at `start`.
    pub fn gif(self, start: &View, progress: &Progress) -> Result<Vec<u8>> {
        let mut view = start.clone();
        view.end = Some(self.steps);
        let mut renderer = Renderer::new(self.framing);
        let mut animation = Animation::new(self.framing.pixels())?;
        loop {
            let Picture { size, pixels } = renderer.draw(view.simulation());
            animation.add(size, pixels, if view.is_finished() { REST } else { self.delay() })?;
            if view.is_finished() {
                return animation.finish();
            }
            view.advance(self.stride, progress);
        }
    }

    /// [`Self::gif`], dropping frames until it fits in `bytes` or has only its first and last.
    pub fn gif_within(
        &mut self,
        bytes: usize,
        start: &View,
        progress: &Progress,
    ) -> Result<Vec<u8>> {
        loop {
            let gif = self.gif(start, progress)?;
            if gif.len() <= bytes || self.frames() <= 2 {
                return Ok(gif);
            }
            self.stride *= (gif.len() / bytes + 1) as u64;
        }
    }

    /// How long each frame but the last stays. Browsers slow down frames that are too brief.
    fn delay(self) -> Duration {
        (GOOD_LENGTH / self.frames() as u32)
            .clamp(Duration::from_millis(40), Duration::from_millis(500))
    }
}

/// The work to draw a frame: its pixels or its cells, whichever are more. Cells are capped, because
/// a window larger than the largest input is mostly empty, and empty cells are not visited.
fn frame_cost(framing: Framing) -> u64 {
    framing.pixels().area().max(framing.window.size.area().min(MAX_CELLS)).max(1) as u64
}

/// A film that passes the limits.
#[derive(Clone, Copy, Debug)]
pub struct TooManyFrames {
    frames: u64,
    limit: u64,
    /// The shortest stride that would do.
    pub least_stride: u64,
}

impl fmt::Display for TooManyFrames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (frames, limit) = (grouped(self.frames), grouped(self.limit));
        write!(f, "{frames} frames pass the limit of {limit} at this size")
    }
}

impl std::error::Error for TooManyFrames {}
