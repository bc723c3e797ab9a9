//! A whole run as a GIF: which steps it shows, and for how long.

use std::time::Duration;

use anyhow::{Result, ensure};
use common::parse::grouped;
use common::{MAX_CELLS, Progress};
use engine::View;

use crate::animation::Animation;
use crate::{Framing, Renderer};

/// The default limit on a GIF's size, which is small enough to post almost anywhere.
pub const SHAREABLE_BYTES: usize = 5 << 20;

const MAX_FRAMES: u64 = 5_000;
/// The limit on the sum of [`frame_cost`] over all frames.
const MAX_COST: u64 = 2_000_000_000;

// The lower limits for a film whose stride the user has not chosen.
const DEFAULT_FRAMES: u64 = 150;
const DEFAULT_COST: u64 = 300_000_000;

/// About how long a film lasts, without its last frame.
const PLAYING_TIME: Duration = Duration::from_secs(8);

/// How long the last frame stays.
const LAST_DELAY: Duration = Duration::from_secs(3);

/// The plan for a GIF. It shows step 0, each multiple of its stride, and the last step.
#[derive(Clone, Copy, Debug)]
pub struct Film {
    framing: Framing,
    steps: u64,
    stride: u64,
}

impl Film {
    /// A film of `steps` steps, with as many frames as the default limits allow.
    pub fn suiting(framing: Framing, steps: u64) -> Self {
        let frames = (DEFAULT_COST / frame_cost(framing)).clamp(1, DEFAULT_FRAMES);
        Self { framing, steps, stride: steps.div_ceil(frames).max(1) }
    }

    /// A film with `stride` steps between frames, if that is within the limits.
    pub fn new(framing: Framing, steps: u64, stride: u64) -> Result<Self> {
        let (film, limit) = (Self { framing, steps, stride }, most_frames(framing));
        let [frames, most] = [film.frames(), limit].map(grouped);
        ensure!(film.frames() <= limit, "{frames} frames pass the limit of {most} at this size");
        Ok(film)
    }

    /// The shortest stride that [`Self::new`] accepts.
    pub fn least_stride(framing: Framing, steps: u64) -> u64 {
        steps.div_ceil(most_frames(framing) - 1)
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
            let delay = if view.is_finished() { LAST_DELAY } else { self.delay() };
            animation.add(renderer.draw(view.simulation()), delay)?;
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
        (PLAYING_TIME / self.frames() as u32)
            .clamp(Duration::from_millis(40), Duration::from_millis(500))
    }
}

/// The work to draw a frame: its pixels or its cells, whichever are more. Cells are capped, because
/// a window larger than the largest input is mostly empty, and empty cells are not visited.
fn frame_cost(framing: Framing) -> u64 {
    framing.pixels().area().max(framing.window.size.area().min(MAX_CELLS)).max(1) as u64
}

fn most_frames(framing: Framing) -> u64 {
    (MAX_COST / frame_cost(framing)).clamp(2, MAX_FRAMES)
}
