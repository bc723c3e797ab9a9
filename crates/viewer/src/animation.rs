//! Encodes pictures as a GIF.
//!
//! Most of the time goes on compression. Each frame is compressed by itself, so several threads can
//! share that work while the caller draws the next picture, and the bytes are the same for any number.

use std::collections::VecDeque;
use std::iter::zip;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::Result;
use common::Size;

use crate::Picture;
use crate::palette::{self, SPARE_INDEX};

type Frame = gif::Frame<'static>;

/// A looping GIF whose frames hold only the pixels that changed.
pub struct Animation {
    encoder: gif::Encoder<Vec<u8>>,
    /// The last picture that was added.
    shown: Picture,
    /// How many cores compress frames. With 1, no thread is started.
    cores: usize,
    /// The frames that are being compressed, oldest first.
    pending: VecDeque<JoinHandle<Frame>>,
}

impl Animation {
    pub fn new(size: Size, cores: usize) -> Result<Self> {
        // One more entry, `SPARE_INDEX`, is the transparent colour.
        let colours = [palette::rgb_bytes(), vec![0; 3]].concat();
        let width = size.width.try_into()?;
        let height = size.height.try_into()?;
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &colours)?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let shown = Picture { size, pixels: vec![SPARE_INDEX; size.area()] };
        Ok(Self { encoder, shown, cores, pending: VecDeque::new() })
    }

    pub fn add(&mut self, picture: Picture, delay: Duration) -> Result<()> {
        let mut frame = difference(&self.shown, &picture)?;
        frame.delay = (delay.as_millis() / 10).try_into()?;
        self.shown = picture;
        if self.cores == 1 {
            return Ok(self.encoder.write_frame(&frame)?);
        }
        // With more frames under way than cores, no core is idle while the oldest is awaited.
        self.write_pending(2 * self.cores)?;
        let compressing = thread::Builder::new().spawn(move || {
            frame.make_lzw_pre_encoded();
            frame
        })?;
        self.pending.push_back(compressing);
        Ok(())
    }

    pub fn finish(mut self) -> Result<Vec<u8>> {
        self.write_pending(0)?;
        Ok(self.encoder.into_inner()?)
    }

    /// Waits for the oldest frames and writes them, until at most `left` are pending.
    fn write_pending(&mut self, left: usize) -> Result<()> {
        let excess = self.pending.len().saturating_sub(left);
        for compressing in self.pending.drain(..excess) {
            let frame = compressing.join().expect("compressing a frame does not panic");
            self.encoder.write_lzw_pre_encoded_frame(&frame)?;
        }
        Ok(())
    }
}

/// The frame that turns `old` into `new`. Pixels that are the same in both are transparent.
fn difference(old: &Picture, new: &Picture) -> Result<Frame> {
    // A frame cannot be empty, so a frame that changes nothing is one transparent pixel.
    let one_pixel = Patch { left: 0, right: 1, top: 0, bottom: 1 };
    let Patch { left, right, top, bottom } = changed_patch(old, new).unwrap_or(one_pixel);

    let mut pixels = Vec::with_capacity((right - left) * (bottom - top));
    for y in top..bottom {
        let pairs = zip(&old.row(y)[left..right], &new.row(y)[left..right]);
        pixels.extend(pairs.map(|(&old, &new)| if old == new { SPARE_INDEX } else { new }));
    }
    Ok(Frame {
        left: left.try_into()?,
        top: top.try_into()?,
        width: (right - left).try_into()?,
        height: (bottom - top).try_into()?,
        buffer: pixels.into(),
        transparent: Some(SPARE_INDEX),
        dispose: gif::DisposalMethod::Keep,
        ..Frame::default()
    })
}

/// A rectangle of pixels. The column `right` and the row `bottom` are just outside it.
struct Patch {
    left: usize,
    right: usize,
    top: usize,
    bottom: usize,
}

/// The smallest patch outside which two pictures of one size agree, or `None` if they are equal.
fn changed_patch(old: &Picture, new: &Picture) -> Option<Patch> {
    let Size { width, height } = new.size;
    let has_changed = |&y: &usize| old.row(y) != new.row(y);
    let top = (0..height).find(has_changed)?;
    let bottom = (0..height).rfind(has_changed)? + 1;

    // Slices are compared far more quickly than single pixels, so test the whole of each margin,
    // and look for the pixel only if that finds a change.
    let mut left = width;
    let mut right = 0;
    for y in top..bottom {
        let old = old.row(y);
        let new = new.row(y);
        let differs = |&x: &usize| old[x] != new[x];
        if old[..left] != new[..left] {
            left = (0..width).find(differs)?;
        }
        if old[right..] != new[right..] {
            right = (0..width).rfind(differs)? + 1;
        }
    }
    Some(Patch { left, right, top, bottom })
}

#[cfg(test)]
mod tests {
    use common::Rng;

    use super::*;

    fn gif_on(cores: usize) -> Vec<u8> {
        let rng = &mut Rng::new(1);
        let size = Size::new(40, 30);
        let mut animation = Animation::new(size, cores).unwrap();
        let mut pixels = vec![0; size.area()];
        for _ in 0..20 {
            for _ in 0..rng.pick(&[0, 1, 500]) {
                pixels[rng.below(size.area() as u64) as usize] = rng.below(12) as u8;
            }
            animation.add(Picture { size, pixels: pixels.clone() }, Duration::ZERO).unwrap();
        }
        animation.finish().unwrap()
    }

    #[test]
    fn the_bytes_do_not_depend_on_the_cores() {
        for cores in [2, 3, 64] {
            assert_eq!(gif_on(cores), gif_on(1), "{cores} cores");
        }
    }
}
