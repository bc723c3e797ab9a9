//! Branch and bound: which entries could still be the best.
//!
//! An entry drops out without being counted if another entry lights its component, because the
//! other then lights all that it does. It also drops out once the best so far is as high as its
//! *bound*: the summed length of the wires that it lights. That is never too low, but a tile where
//! wires cross counts twice, and so does a wire that is reached in two ways.

use common::Progress;

use super::circuit::{Circuit, ComponentId, NOWHERE};

/// An entry goes by its component here.
pub struct Contest<'a> {
    /// Each component's bound, or 0 if it has been counted or another lights it.
    pub bounds: Vec<u32>,
    /// The best entry so far, and its count.
    pub best: ComponentId,
    pub most: usize,
    /// The work of one batch of `lanes`, which visits every tile and component.
    pub pass: u64,
    progress: &'a Progress,
    work: u64,
}

impl<'a> Contest<'a> {
    pub fn new(circuit: &Circuit, area: usize, progress: &'a Progress) -> Self {
        let mut bounds = circuit.lengths.clone();
        circuit.gather(&mut bounds, u32::saturating_add);
        circuit.links.iter().for_each(|link| bounds[link.to as usize] = 0);
        let pass = (area + 16 * circuit.len()) as u64;
        Self { bounds, best: NOWHERE, most: 0, pass, progress, work: 0 }
    }

    pub fn could_win(&self, entry: ComponentId) -> bool {
        self.bounds[entry as usize] as usize > self.most
    }

    /// The entries that could still win, in their order along the room's sides.
    pub fn contenders(&self) -> impl Iterator<Item = ComponentId> {
        (0..self.bounds.len() as ComponentId).filter(|&entry| self.could_win(entry))
    }

    pub fn is_open(&self) -> bool {
        self.contenders().next().is_some()
    }

    /// Notes that `entry` energizes `tiles`.
    pub fn record(&mut self, entry: ComponentId, tiles: usize) {
        self.bounds[entry as usize] = 0;
        if tiles > self.most {
            (self.best, self.most) = (entry, tiles);
        }
    }

    /// Notes that `spent` more work is done, and that about `left` is to come. The unit is the
    /// time that `lanes` takes for a tile.
    pub fn report(&mut self, spent: u64, left: u64) {
        self.work += spent;
        self.progress.report(self.work, self.work + left);
    }
}
