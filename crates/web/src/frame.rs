//! What the page asks of a scene each time that it draws, and what it gets.

use anyhow::Result;
use common::{Point, Rect, Size};
use engine::AnySimulation;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use viewer::{Framing, Key, Medium, Mode, Picture, Renderer, Viewport, Zoom, palette};

const SWATCH_SIDE: usize = 36;

/// What the visitor has asked for since the last frame.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Cue {
    /// In pixels.
    stage: [usize; 2],
    density: f64,
    /// The last frame's. The page keeps it, so that it outlasts a scene and even a worker.
    pose: Option<Pose>,
    moves: Vec<Move>,
    /// The step to head for, or `None` for the one that the question is about.
    pub step: Option<u64>,
    /// The milliseconds that stepping may take.
    pub budget: f64,
    /// Whether to run ahead for the length, which a day that fails on the way would not survive.
    pub may_scout: bool,
    /// Whether to draw a step on the way to that one.
    pub draws_on_the_way: bool,
    /// The cell to describe.
    pointer: Option<[i32; 2]>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Move {
    Pan([f64; 2]),
    Zoom { factor: f64, anchor: [f64; 2] },
    Mode(#[serde(with = "ModeName")] Mode),
}

#[derive(Deserialize, Serialize)]
#[serde(remote = "Mode", rename_all = "camelCase")]
enum ModeName {
    Follow,
    Fit,
    Still,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Pose {
    #[serde(with = "ModeName")]
    mode: Mode,
    centre: [f64; 2],
    scale: f64,
}

impl From<&Viewport> for Pose {
    fn from(&Viewport { mode, centre, scale, .. }: &Viewport) -> Self {
        Self { mode, centre, scale }
    }
}

impl Cue {
    /// Where the pose and the moves since lead to.
    pub fn viewport(&self, simulation: &dyn AnySimulation) -> Viewport {
        let ([width, height], density) = (self.stage, self.density);
        let mut viewport = Viewport::new(Size::new(width, height), Medium::Screen { density });
        if let Some(Pose { mode, centre, scale }) = self.pose {
            viewport = Viewport { mode, centre, scale, ..viewport };
        }
        viewport.track(simulation);
        for &change in &self.moves {
            match change {
                Move::Pan(pixels) => viewport.pan(pixels),
                Move::Zoom { factor, anchor } => viewport.zoom(factor, anchor, simulation.bounds()),
                Move::Mode(mode) => viewport.set_mode(mode, simulation),
            }
            viewport.track(simulation);
        }
        viewport
    }

    pub fn pointed(&self, simulation: &dyn AnySimulation) -> Option<Pointed> {
        let [x, y] = self.pointer?;
        let Key { label, look } = Key::at(simulation, Point::new(x, y))?;
        Some(Pointed { label, glyph: look.glyph, heading: look.marker.map(|way| way.to_string()) })
    }
}

/// Where a scene has got to.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    pub step: u64,
    pub target: u64,
    pub length: u64,
    pub limit: u64,
    pub is_cut_short: bool,
    pub is_over: bool,
    pub is_scouting: bool,
    pub answer: String,
    pub pose: Pose,
    pub pointed: Option<Pointed>,
    /// Only if it has changed.
    pub picture: Option<Layout>,
    /// Likewise.
    pub legend: Option<Vec<Swatch>>,
}

#[derive(Serialize)]
pub struct Pointed {
    label: String,
    glyph: char,
    heading: Option<String>,
}

/// Where a picture goes on the stage.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Layout {
    size: [usize; 2],
    corner: [i32; 2],
    cells_per_pixel: f64,
    bounds: (i32, i32, usize, usize),
    origin: [f64; 2],
    cell: f64,
    backdrop: Vec<u8>,
}

impl Layout {
    pub fn of(framing: Framing, viewport: &Viewport, simulation: &dyn AnySimulation) -> Self {
        let (Framing { window, zoom }, size) = (framing, framing.pixels());
        let bounds = simulation.bounds();
        let outside = Framing { window: Rect::cell(bounds.grown(1).corner), zoom: Zoom::near(1) };
        Self {
            size: [size.width, size.height],
            corner: [window.corner.x, window.corner.y],
            cells_per_pixel: zoom.cells as f64 / zoom.pixels as f64,
            bounds: (bounds.corner.x, bounds.corner.y, bounds.size.width, bounds.size.height),
            origin: viewport.origin(),
            cell: viewport.cell(),
            backdrop: rgba(&Renderer::new(outside).draw(simulation)),
        }
    }
}

/// A line of the legend.
#[derive(Serialize)]
pub struct Swatch {
    label: String,
    png: Vec<u8>,
}

impl Swatch {
    pub fn of(key: &Key) -> Result<Self> {
        Ok(Self { label: key.label.clone(), png: key.swatch(SWATCH_SIDE).png()? })
    }
}

/// Pixels as a canvas takes them: red, green, blue and alpha.
pub fn rgba(picture: &Picture) -> Vec<u8> {
    let mut colours = [[0; 4]; 256];
    for (colour, rgb) in colours.iter_mut().zip(palette::rgb_bytes().chunks(3)) {
        *colour = [rgb[0], rgb[1], rgb[2], u8::MAX];
    }
    picture.pixels.iter().map(|&index| colours[usize::from(index)]).collect_vec().into_flattened()
}
