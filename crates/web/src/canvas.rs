//! Pictures in the form that the page draws.

use anyhow::Result;
use common::Colour;
use engine::AnySimulation;
use serde_json::{Value, json};
use viewer::{Framing, Key, Renderer, Viewport, palette};

/// A swatch's width in pixels. That is twice its size on the page, for dense screens.
const SWATCH_SIDE: usize = 36;

/// Draws frames. It keeps its renderer, with the cached sprites, until the framing changes.
#[derive(Default)]
pub struct Canvas(Option<(Framing, Renderer)>);

impl Canvas {
    /// Draws what `viewport` shows. Returns the `Layout` of `page/protocol.js`, and each pixel's
    /// index in the palette.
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
            "palette": palette::rgb_bytes(),
            "backdrop": palette::rgb(outside),
        });
        (layout, renderer.draw(world).pixels)
    }
}

/// A kind of cell, with a small PNG of it.
pub fn swatch(key: &Key) -> Result<Value> {
    Ok(json!({ "label": key.label, "png": key.swatch(SWATCH_SIDE).png()? }))
}
