//! Encodes pictures as a GIF.

use std::time::Duration;

use anyhow::Result;
use common::Size;
use itertools::Itertools;

use crate::Picture;
use crate::palette::{self, SPARE_INDEX};

/// A looping GIF whose frames hold only the pixels that changed.
pub struct Animation {
    encoder: gif::Encoder<Vec<u8>>,
    /// The pixels of the last frame.
    shown: Vec<u8>,
}

impl Animation {
    pub fn new(size: Size) -> Result<Self> {
        let (width, height) = (size.width.try_into()?, size.height.try_into()?);
        // One more entry, `SPARE_INDEX`, is the transparent colour.
        let colours = [palette::rgb_bytes(), vec![0; 3]].concat();
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &colours)?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self { encoder, shown: vec![SPARE_INDEX; size.area()] })
    }

    pub fn add(&mut self, Picture { size, pixels }: Picture, delay: Duration) -> Result<()> {
        let rows = || pixels.chunks(size.width).zip(self.shown.chunks(size.width));
        // A frame cannot be empty, so a frame that changes nothing is one transparent row.
        let (top, bottom) =
            rows().positions(|(new, old)| new != old).minmax().into_option().unwrap_or((0, 0));
        let band = top * size.width..(bottom + 1) * size.width;
        let pairs = pixels[band.clone()].iter().zip(&self.shown[band]);
        let changes = pairs.map(|(&new, &old)| if new == old { SPARE_INDEX } else { new });
        self.encoder.write_frame(&gif::Frame {
            top: top.try_into()?,
            width: size.width.try_into()?,
            height: (bottom + 1 - top).try_into()?,
            buffer: changes.collect(),
            transparent: Some(SPARE_INDEX),
            dispose: gif::DisposalMethod::Keep,
            delay: (delay.as_millis() / 10).try_into()?,
            ..gif::Frame::default()
        })?;
        self.shown = pixels;
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        Ok(self.encoder.into_inner()?)
    }
}
