//! The plan for a GIF of a whole run: which steps it shows, and for how long.

use std::time::Duration;

use anyhow::{Result, ensure};
use common::MAX_CELLS;
use common::parse::grouped;

use crate::Framing;

const MAX_FRAMES: u64 = 5_000;
/// The limit on the sum of [`frame_cost`] over all frames.
const MAX_COST: u64 = 2_000_000_000;

// The lower limits for a film whose stride the user has not chosen.
const DEFAULT_FRAMES: u64 = 150;
const DEFAULT_COST: u64 = 300_000_000;
/// A GIF of this size is small enough to post almost anywhere.
const DEFAULT_BYTES: usize = 5 << 20;

/// About how long a film lasts, without its last frame.
const PLAYING_TIME: Duration = Duration::from_secs(8);

/// Browsers slow down frames that are briefer than this.
const SHORTEST_DELAY: Duration = Duration::from_millis(40);
const LONGEST_DELAY: Duration = Duration::from_millis(500);

/// How long the last frame stays.
const LAST_DELAY: Duration = Duration::from_secs(3);

/// The plan for a GIF. It shows step 0, each multiple of its stride, and the last step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Film {
    /// What each frame shows.
    pub framing: Framing,
    /// The last step.
    pub steps: u64,
    /// A larger GIF is made again with fewer frames.
    pub max_bytes: usize,
    stride: u64,
}

impl Film {
    /// A film of `steps` steps, with as many frames as the default limits allow.
    pub fn suiting(framing: Framing, steps: u64) -> Self {
        let frames = (DEFAULT_COST / frame_cost(framing)).clamp(1, DEFAULT_FRAMES);
        Self { framing, steps, max_bytes: DEFAULT_BYTES, stride: steps.div_ceil(frames).max(1) }
    }

    /// A film with `stride` steps between frames, if that is within the limits.
    pub fn new(framing: Framing, steps: u64, stride: u64) -> Result<Self> {
        ensure!(stride > 0, "frames must be at least one step apart");
        let film = Self { framing, steps, max_bytes: usize::MAX, stride };
        let limit = most_frames(framing);
        ensure!(
            film.frames() <= limit,
            "{} frames pass the limit of {} at this size",
            grouped(film.frames()),
            grouped(limit)
        );
        Ok(film)
    }

    /// The shortest stride that [`Self::new`] accepts.
    pub fn least_stride(framing: Framing, steps: u64) -> u64 {
        steps.div_ceil(most_frames(framing) - 1).max(1)
    }

    /// How many frames it has.
    pub fn frames(self) -> u64 {
        self.steps.div_ceil(self.stride).saturating_add(1)
    }

    /// The step of the frame that follows the one of `step`.
    pub(crate) fn step_after(self, step: u64) -> u64 {
        step.saturating_add(self.stride).min(self.steps)
    }

    /// How long the frame of `step` stays.
    pub(crate) fn delay_at(self, step: u64) -> Duration {
        if step == self.steps {
            return LAST_DELAY;
        }
        (PLAYING_TIME / self.frames() as u32).clamp(SHORTEST_DELAY, LONGEST_DELAY)
    }

    /// The film to try next, given that this one took `bytes`. `None` if those are few enough, or
    /// if it has only its first frame and its last.
    pub(crate) fn thinned(self, bytes: usize) -> Option<Self> {
        if bytes <= self.max_bytes || self.frames() <= 2 {
            return None;
        }
        let factor = bytes / self.max_bytes.max(1) + 1;
        Some(Self { stride: self.stride.saturating_mul(factor as u64), ..self })
    }
}

/// The work to draw a frame: its pixels or its cells, whichever are more. Cells are capped, because
/// a window larger than the largest input is mostly empty, and empty cells are not visited.
fn frame_cost(framing: Framing) -> u64 {
    let cells = framing.window.area().min(MAX_CELLS);
    framing.pixels().area().max(cells).max(1) as u64
}

fn most_frames(framing: Framing) -> u64 {
    (MAX_COST / frame_cost(framing)).clamp(2, MAX_FRAMES)
}
