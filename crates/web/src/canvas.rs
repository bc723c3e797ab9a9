//! Pictures in the form that the page draws.

use anyhow::Result;
use common::Colour;
use engine::AnySimulation;
use serde_json::{Value, json};
use viewer::{Framing, Key, Renderer, Viewport, palette};

/// A swatch's width in pixels. That is twice its size on the page, for dense screens.
const SWATCH_SIDE: usize = 36;

/// A picture for the page's stage.
pub struct Drawing {
    /// The `Layout` of `page/protocol.js`.
    pub layout: Value,
    /// Each pixel's index in the palette.
    pub pixels: Vec<u8>,
}

/// Draws frames. It keeps its renderer, with the cached sprites, until the framing changes.
#[derive(Default)]
pub struct Canvas {
    framing: Option<Framing>,
    renderer: Option<Renderer>,
}

impl Canvas {
    /// Draws what `viewport` shows.
    pub fn draw(&mut self, world: &dyn AnySimulation, viewport: &Viewport) -> Drawing {
        let framing = viewport.framing(world);
        if self.framing != Some(framing) {
            self.framing = Some(framing);
            self.renderer = None;
        }
        let renderer = self.renderer.get_or_insert_with(|| Renderer::new(framing));
        Drawing { layout: layout(world, viewport, framing), pixels: renderer.draw(world).pixels }
    }
}

fn layout(world: &dyn AnySimulation, viewport: &Viewport, framing: Framing) -> Value {
    let size = framing.pixels();
    let bounds = world.bounds();
    let is_endless = world.look(bounds.grown(1).corner).is_some();
    let backdrop = if is_endless { Colour::Ground } else { Colour::Void };
    json!({
        "size": [size.width, size.height],
        "place": place(viewport, framing),
        "bounds": [bounds.corner.x, bounds.corner.y, bounds.size.width, bounds.size.height],
        "origin": viewport.origin(),
        "cell": viewport.cell(),
        "palette": palette::rgb_bytes(),
        "backdrop": palette::rgb(backdrop),
    })
}

/// The left, top, width and height of the picture on the stage, in the stage's pixels.
fn place(viewport: &Viewport, framing: Framing) -> [f64; 4] {
    let cell = viewport.cell();
    let [origin_x, origin_y] = viewport.origin();
    let left = origin_x + f64::from(framing.window.corner.x) * cell;
    let top = origin_y + f64::from(framing.window.corner.y) * cell;

    let scale = cell * framing.zoom.cells as f64 / framing.zoom.pixels as f64;
    let size = framing.pixels();
    let width = (size.width as f64 * scale).max(1.0);
    let height = (size.height as f64 * scale).max(1.0);
    [left, top, width, height].map(f64::round)
}

/// A kind of cell, with a small PNG of it.
pub fn swatch(key: &Key) -> Result<Value> {
    Ok(json!({ "label": key.label, "png": key.swatch(SWATCH_SIDE).png()? }))
}
