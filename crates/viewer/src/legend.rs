//! The web page's legend: each kind of cell in a run, with its label.

use common::{Look, Point, Size};
use engine::AnySimulation;
use itertools::chain;

use crate::{Picture, sprite};

const MAX_KEYS: usize = 16;

/// Only this many cells are read at a time, so that a large world still plays smoothly.
const MAX_CELLS_READ: usize = 40_000;

/// A kind of cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    /// The day's [`label`](common::Simulation::label) for it, or else its glyph.
    pub label: String,
    /// How one such cell looks.
    pub look: Look,
}

impl Key {
    /// The kind of cell at `point`, if that is in the world.
    pub fn at(simulation: &dyn AnySimulation, point: Point) -> Option<Self> {
        let look = simulation.look(point)?;
        let label = simulation.label(point).map_or_else(|| look.glyph.into(), String::from);
        Some(Self { label, look })
    }

    /// A picture of one such cell, `side` pixels wide.
    pub fn swatch(&self, side: usize) -> Picture {
        Picture { size: Size::square(side), pixels: sprite::draw(self.look, side) }
    }
}

/// The kinds of cell that a run has shown so far.
#[derive(Clone, Debug, Default)]
pub struct Legend {
    keys: Vec<Key>,
}

impl Legend {
    /// The kinds of cell, in the order of their [`Colour`](common::Colour).
    pub fn keys(&self) -> &[Key] {
        &self.keys
    }

    /// Adds the kinds of cell that `simulation` has now.
    pub fn read(&mut self, simulation: &dyn AnySimulation) {
        let bounds = simulation.bounds();
        let occupied = simulation.occupied().take(MAX_CELLS_READ);
        for point in chain!(occupied, [bounds.corner, simulation.focus()]) {
            let Some(key) = Key::at(simulation, point) else { continue };
            if self.keys.len() < MAX_KEYS && self.keys.iter().all(|old| old.label != key.label) {
                self.keys.push(key);
            }
        }
        // Sort, so that the order does not depend on where each kind was first seen.
        self.keys.sort_by_key(|key| (key.look.colour(), key.label.clone()));
    }
}
