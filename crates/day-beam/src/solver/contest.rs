//! Branch and bound: keeps track of which entries could still be the best.
//!
//! An entry drops out without being counted if another entry lights its component, because that
//! entry then lights all that this one does. It also drops out once the best count so far reaches
//! its *bound*, the total length of the wires that it lights. The bound is never too low, but it
//! can be too high: a tile where wires cross counts twice, and so does a wire reached by two
//! routes.

use common::Progress;

use super::circuit::{Circuit, ComponentId, NOWHERE};

/// The search for the best entry. Entries are identified by the component that they light first.
pub struct Contest<'a> {
    /// Each component's bound, or 0 if it has been counted or another component lights it.
    pub bounds: Vec<u32>,
    /// The best entry so far, and how many tiles it energizes.
    pub best: ComponentId,
    pub most: usize,
    /// The work of one *pass* of `lanes` over every tile and component. Work is measured in units
    /// of the time that `lanes` takes for one tile.
    pub pass: u64,
    progress: &'a Progress,
    work: u64,
}

impl<'a> Contest<'a> {
    pub fn new(circuit: &Circuit, area: usize, progress: &'a Progress) -> Self {
        let mut bounds = circuit.lengths.clone();
        circuit.gather(&mut bounds, u32::saturating_add);
        for link in &circuit.links {
            bounds[link.to as usize] = 0;
        }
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

    /// Whether any entry could still win.
    pub fn is_open(&self) -> bool {
        self.contenders().next().is_some()
    }

    /// Records the exact number of `tiles` that `entry` energizes.
    pub fn record(&mut self, entry: ComponentId, tiles: usize) {
        self.bounds[entry as usize] = 0;
        if tiles > self.most {
            self.best = entry;
            self.most = tiles;
        }
    }

    /// Reports progress: `spent` more work is done, and about `left` is still to come.
    pub fn report(&mut self, spent: u64, left: u64) {
        self.work += spent;
        self.progress.report(self.work, self.work + left);
    }
}
