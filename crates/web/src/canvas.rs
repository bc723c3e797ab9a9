//! Pictures in the form that the page draws.

use anyhow::Result;
use common::Rect;
use engine::AnySimulation;
use itertools::Itertools;
use serde_json::{Value, json};
use viewer::{Framing, Key, Picture, Renderer, Viewport, Zoom, palette};

/// In pixels, which is twice its size on the page, for dense screens.
const SWATCH_SIDE: usize = 36;

/// Draws what `viewport` shows. Returns the `Layout` of `page/protocol.js`, and the pixels.
pub fn draw(simulation: &dyn AnySimulation, viewport: &Viewport) -> (Value, Vec<u8>) {
    let (framing, bounds) = (viewport.framing(simulation), simulation.bounds());
    let (size, corner, cell) = (framing.pixels(), framing.window.corner, viewport.cell());
    let scale = cell * framing.zoom.cells as f64 / framing.zoom.pixels as f64;
    let [left, top] = [corner.x, corner.y].map(|at| f64::from(at) * cell);
    let [width, height] = [size.width, size.height].map(|side| (side as f64 * scale).max(1.0));
    let [x, y] = viewport.origin();
    let outside = Framing { window: Rect::cell(bounds.grown(1).corner), zoom: Zoom::near(1) };
    let layout = json!({
        "size": [size.width, size.height],
        "place": ([x + left, y + top, width, height].map(f64::round)),
        "bounds": [bounds.corner.x, bounds.corner.y, bounds.size.width, bounds.size.height],
        "origin": [x, y],
        "cell": cell,
        "backdrop": rgba(&Renderer::new(outside).draw(simulation))[..3],
    });
    (layout, rgba(&Renderer::new(framing).draw(simulation)))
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
