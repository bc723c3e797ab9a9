//! Which entries could still be the best.
//!
//! An entry drops out without being counted if another entry lights its component, because the
//! other then lights all that it does. It also drops out once the best so far is as high as its
//! *bound*: the summed length of all the wires that it lights.

use common::{Grid, Mask, Progress};

use super::Lit;
use super::circuit::{Circuit, ComponentId};
use super::ray::Layout;
use crate::Tile;

/// An entry's component, with a count that it cannot exceed.
#[derive(Clone, Copy, Debug)]
pub struct Contender {
    pub component: ComponentId,
    pub bound: u32,
}

pub struct Contest<'a> {
    pub tiles: &'a Grid<Tile>,
    pub circuit: &'a Circuit,
    pub progress: &'a Progress,
    pub contenders: Vec<Contender>,
    best: ComponentId,
    most: usize,
}

impl<'a> Contest<'a> {
    pub fn new(tiles: &'a Grid<Tile>, circuit: &'a Circuit, progress: &'a Progress) -> Self {
        let mut bounds = circuit.bounds(circuit.lengths.clone());
        for link in &circuit.links {
            bounds[link.to as usize] = 0;
        }
        let area = tiles.size().area() as u32;
        let unlit = Mask::of(&bounds, |bound| bound > 0);
        let mut contenders = Vec::with_capacity(unlit.count());
        contenders.extend(unlit.ones_in(0, bounds.len()).map(|component| Contender {
            component: component as ComponentId,
            bound: bounds[component].min(area),
        }));
        Self { tiles, circuit, progress, contenders, best: 0, most: 0 }
    }

    /// Notes that the entry to `component` energizes `tiles`.
    pub fn record(&mut self, component: ComponentId, tiles: usize) {
        if tiles > self.most {
            (self.best, self.most) = (component, tiles);
        }
    }

    pub fn could_win(&self, contender: Contender) -> bool {
        contender.bound as usize > self.most
    }

    /// Takes out the contenders, less those that can no longer win.
    pub fn take_contenders(&mut self) -> Vec<Contender> {
        let mut contenders = std::mem::take(&mut self.contenders);
        contenders.retain(|&contender| self.could_win(contender));
        contenders
    }

    pub fn winner(&self) -> Lit {
        let entry = Layout::of(self.tiles).beam(self.circuit.sources[self.best as usize]);
        Lit { entry, tiles: self.most }
    }
}
