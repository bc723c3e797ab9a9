//! Pictures in the form that the page draws.

use anyhow::Result;
use common::Colour;
use engine::AnySimulation;
use itertools::Itertools;
use serde_json::{Value, json};
use viewer::{Framing, Key, Picture, Renderer, Viewport, palette};

/// A swatch's width in pixels. That is twice its size on the page, for dense screens.
const SWATCH_SIDE: usize = 36;

/// Draws frames. It keeps its renderer, with the cached sprites, until the framing changes.
#[derive(Default)]
pub struct Canvas(Option<(Framing, Renderer)>);

impl Canvas {
    /// Draws what `viewport` shows. Returns the `Layout` of `page/protocol.js`, and the pixels.
    pub fn draw(&mut self, world: &dyn AnySimulation, viewport: &Viewport) -> (Value, Vec<u8>) {
        let (framing, bounds) = (viewport.framing(world), world.bounds());
        self.0.take_if(|(old, _)| *old != framing);
        let (_, renderer) = self.0.get_or_insert_with(|| (framing, Renderer::new(framing)));

        let (size, corner, cell) = (framing.pixels(), framing.window.corner, viewport.cell());
        let scale = cell * framing.zoom.cells as f64 / framing.zoom.pixels as f64;
        let [left, top] = [corner.x, corner.y].map(|at| f64::from(at) * cell);
        let [width, height] = [size.width, size.height].map(|side| (side as f64 * scale).max(1.0));
        let [x, y] = viewport.origin();
        let outside = world.look(bounds.grown(1).corner).map_or(Colour::Void, |_| Colour::Ground);
        let layout = json!({
            "size": [size.width, size.height],
            "place": ([x + left, y + top, width, height].map(f64::round)),
            "bounds": [bounds.corner.x, bounds.corner.y, bounds.size.width, bounds.size.height],
            "origin": [x, y],
            "cell": cell,
            "backdrop": palette::rgb(outside),
        });
        (layout, rgba(&renderer.draw(world)))
    }
}

/// A kind of cell, with a small PNG of it.
pub fn swatch(key: &Key) -> Result<Value> {
    Ok(json!({ "label": key.label, "png": key.swatch(SWATCH_SIDE).png()? }))
}

/// Four bytes a pixel: red, green, blue and alpha.
fn rgba(picture: &Picture) -> Vec<u8> {
    let mut colours = [[0; 4]; 256];
    for (colour, rgb) in colours.iter_mut().zip(palette::rgb_bytes().chunks(3)) {
        *colour = [rgb[0], rgb[1], rgb[2], u8::MAX];
    }
    picture.pixels.iter().map(|&index| colours[usize::from(index)]).collect_vec().into_flattened()
}
