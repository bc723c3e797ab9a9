//! Paints a simulation's cells as pixels.

use std::collections::HashMap;

use common::{Colour, Look, Simulation, Size};

use super::plan::Framing;
use super::sprite;
use crate::raster;

/// Palette indices, row by row.
pub struct Picture {
    pub size: Size,
    pub pixels: Vec<u8>,
}

pub struct Painter {
    framing: Framing,
    sprites: HashMap<Look, Vec<u8>>,
}

impl Painter {
    pub fn new(framing: Framing) -> Self {
        Self { framing, sprites: HashMap::new() }
    }

    pub fn paint<S: Simulation>(&mut self, simulation: &S) -> Picture {
        let pixels = if self.framing.scale < sprite::SMALLEST {
            self.flat_colours(simulation)
        } else {
            self.shapes(simulation)
        };
        Picture { size: self.framing.pixels(), pixels }
    }

    fn flat_colours<S: Simulation>(&self, simulation: &S) -> Vec<u8> {
        let Framing { window, scale, zoom } = self.framing;
        let mut pixels = Vec::with_capacity(self.framing.pixels().area());
        for row in raster::colours(simulation, window, zoom).rows() {
            let line: Vec<u8> =
                row.iter().flat_map(|&colour| std::iter::repeat_n(colour as u8, scale)).collect();
            (0..scale).for_each(|_| pixels.extend(&line));
        }
        pixels
    }

    fn shapes<S: Simulation>(&mut self, simulation: &S) -> Vec<u8> {
        let (Framing { window, scale, .. }, size) = (self.framing, self.framing.pixels());
        let mut pixels = vec![Colour::Void as u8; size.area()];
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
