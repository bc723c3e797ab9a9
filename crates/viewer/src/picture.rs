//! Draws a simulation's cells as pixels.

use std::collections::HashMap;

use anyhow::Result;
use common::{Colour, Look, Size};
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
    /// The bytes of a PNG file.
    pub fn png(&self) -> Result<Vec<u8>> {
        let (mut bytes, Size { width, height }) = (Vec::new(), self.size);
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

/// Draws pictures. It caches the sprite of each look, so reuse it for the frames of a film.
pub struct Renderer {
    framing: Framing,
    sprites: HashMap<Look, Vec<u8>>,
}

impl Renderer {
    /// A renderer whose pictures all have this framing.
    pub fn new(framing: Framing) -> Self {
        Self { framing, sprites: HashMap::new() }
    }

    /// The picture of `simulation` as it is now.
    pub fn draw(&mut self, simulation: &dyn AnySimulation) -> Picture {
        let pixels = if self.framing.zoom.pixels < sprite::SMALLEST {
            self.flat_colours(simulation)
        } else {
            self.shapes(simulation)
        };
        Picture { size: self.framing.pixels(), pixels }
    }

    /// Each cell as a square of one colour, for cells that are too small to have a shape.
    fn flat_colours(&self, simulation: &dyn AnySimulation) -> Vec<u8> {
        let (Framing { window, zoom }, size) = (self.framing, self.framing.pixels());
        let indices = simulation.colours(window, zoom.cells).map(|&colour| palette::index(colour));
        let (scale, mut pixels) = (zoom.pixels, vec![0; size.area()]);
        for (band, row) in pixels.chunks_mut(size.width * scale).zip(indices.rows()) {
            for dot in 0..scale {
                row.iter().enumerate().for_each(|(x, &index)| band[x * scale + dot] = index);
            }
            (1..scale).for_each(|y| band.copy_within(..size.width, y * size.width));
        }
        pixels
    }

    /// Each cell as its sprite.
    fn shapes(&mut self, simulation: &dyn AnySimulation) -> Vec<u8> {
        let (window, scale) = (self.framing.window, self.framing.zoom.pixels);
        let size = self.framing.pixels();
        let mut pixels = vec![palette::index(Colour::Void); size.area()];
        for point in window.points() {
            let Some(look) = simulation.look(point) else { continue };
            let sprite = self.sprites.entry(look).or_insert_with(|| sprite::draw(look, scale));
            let cell = point - window.corner;
            let corner = (cell.y as usize * size.width + cell.x as usize) * scale;
            for (y, line) in sprite.chunks(scale).enumerate() {
                pixels[corner + y * size.width..][..scale].copy_from_slice(line);
            }
        }
        pixels
    }
}
