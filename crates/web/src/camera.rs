//! The camera, which the page keeps between frames so that it outlasts an edit, and even a worker.

use common::Size;
use engine::AnySimulation;
use serde::{Deserialize, Serialize};
use viewer::{Medium, Mode, Viewport};

/// Where the camera last was, and what the visitor has done to it since.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Camera {
    /// The stage's width and height, in pixels.
    size: [usize; 2],
    /// The device pixel ratio.
    density: f64,
    /// `None` fits the whole world to the stage.
    pose: Option<Pose>,
    /// Whether to stay at `pose` though the world has changed, as the camera must under a brush.
    #[serde(default)]
    is_held: bool,
    moves: Vec<Move>,
}

/// The part of a [`Viewport`] that does not depend on the stage.
#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Pose {
    #[serde(with = "ModeName")]
    mode: Mode,
    centre: [f64; 2],
    scale: f64,
}

impl Pose {
    pub fn of(viewport: &Viewport) -> Self {
        Self { mode: viewport.mode, centre: viewport.centre, scale: viewport.scale }
    }
}

#[derive(Clone, Copy, Deserialize)]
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

impl Camera {
    /// Applies the moves to the pose.
    pub fn viewport(&self, simulation: &dyn AnySimulation) -> Viewport {
        let [width, height] = self.size;
        let medium = Medium::Screen { density: self.density };
        let mut viewport = Viewport::new(Size::new(width, height), medium);
        if let Some(pose) = self.pose {
            viewport.mode = pose.mode;
            viewport.centre = pose.centre;
            viewport.scale = pose.scale;
        }
        if !self.is_held {
            viewport.track(simulation);
        }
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
}
