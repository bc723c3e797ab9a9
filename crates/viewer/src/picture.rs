//! Draws a simulation's cells as pixels.

use std::collections::HashMap;
use std::iter::zip;

use anyhow::Result;
use common::{Colour, Look, Rect, Size};
use engine::AnySimulation;

use crate::{Framing, palette, sprite};

/// One step, drawn.
pub struct Picture {
    /// In pixels.
    pub size: Size,
    /// Indices into the [`palette`], row by row.
    pub pixels: Vec<u8>,
}

impl Picture {
    pub(crate) fn row(&self, y: usize) -> &[u8] {
        &self.pixels[y * self.size.width..][..self.size.width]
    }

    /// The bytes of a PNG file.
    pub fn png(&self) -> Result<Vec<u8>> {
        let Size { width, height } = self.size;
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, width.try_into()?, height.try_into()?);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette::rgb_bytes());
        // Filters predict gradients, which palette indices do not have.
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        writer.finish()?;
        Ok(bytes)
    }
}

/// Draws pictures. It keeps what it can of the last one, so reuse it for the frames of a film.
pub struct Renderer {
    framing: Framing,
    /// `None` if cells are too small to have a shape.
    mosaic: Option<Mosaic>,
}

impl Renderer {
    /// A renderer whose pictures all have this framing.
    pub fn new(framing: Framing) -> Self {
        let has_shapes = framing.zoom.pixels >= sprite::SMALLEST;
        Self { framing, mosaic: has_shapes.then(|| Mosaic::new(framing)) }
    }

    /// The picture of `simulation` as it is now.
    pub fn draw(&mut self, simulation: &dyn AnySimulation) -> Picture {
        let pixels = match &mut self.mosaic {
            Some(mosaic) => mosaic.draw(simulation).to_vec(),
            None => flat_colours(self.framing, simulation),
        };
        let straight = Picture { size: self.framing.straight_pixels(), pixels };
        match self.framing.fold {
            Some(fold) => fold.apply(&straight),
            None => straight,
        }
    }
}

/// The pixels of a picture in which each cell is a square of one colour.
fn flat_colours(framing: Framing, simulation: &dyn AnySimulation) -> Vec<u8> {
    let size = framing.straight_pixels();
    let scale = framing.zoom.pixels;
    let mut pixels = vec![0; size.area()];
    let colours = simulation.colours(framing.window, framing.zoom.cells);
    let indices = colours.map(|&colour| palette::index(colour));
    for (band, row) in zip(pixels.chunks_mut(size.width * scale), indices.rows()) {
        // Fill the band's first line, and then copy it. The short loop is the outer one, for speed.
        for dot in 0..scale {
            for (x, &index) in row.iter().enumerate() {
                band[x * scale + dot] = index;
            }
        }
        for line in 1..scale {
            band.copy_within(..size.width, line * size.width);
        }
    }
    pixels
}

/// A picture in which each cell is a sprite. Only the cells whose look has changed are redrawn.
struct Mosaic {
    window: Rect,
    /// A cell's width in pixels.
    scale: usize,
    pixels: Vec<u8>,
    /// What `pixels` shows of each cell, in reading order.
    looks: Vec<Look>,
    sprites: HashMap<Look, Vec<u8>>,
}

impl Mosaic {
    /// How a cell outside the puzzle's world looks. Its sprite is all void.
    const NOTHING: Look = Look::new(' ', Colour::Void);

    fn new(framing: Framing) -> Self {
        Self {
            window: framing.window,
            scale: framing.zoom.pixels,
            pixels: vec![palette::index(Colour::Void); framing.straight_pixels().area()],
            looks: vec![Self::NOTHING; framing.window.area()],
            sprites: HashMap::new(),
        }
    }

    fn draw(&mut self, simulation: &dyn AnySimulation) -> &[u8] {
        let scale = self.scale;
        let width = self.window.size.width * scale;
        for (point, shown) in zip(self.window.points(), &mut self.looks) {
            let look = simulation.look(point).unwrap_or(Self::NOTHING);
            if look == *shown {
                continue;
            }
            *shown = look;
            let sprite = self.sprites.entry(look).or_insert_with(|| sprite::draw(look, scale));
            let cell = point - self.window.corner;
            let corner = (cell.y as usize * width + cell.x as usize) * scale;
            for (y, line) in sprite.chunks(scale).enumerate() {
                self.pixels[corner + y * width..][..scale].copy_from_slice(line);
            }
        }
        &self.pixels
    }
}
