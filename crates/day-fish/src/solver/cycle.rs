//! Brent's cycle detection, which finds the tank's period with one saved state.
//!
//! A tank has finitely many states, so it must repeat. Compare it with a saved state as it moves,
//! and save afresh at ever longer intervals. Once the saved state is inside the cycle and the
//! interval is longer than the cycle, they match.
//!
//! ```text
//! move   0 ........ saved ............ match ................. asked for
//!                     |<--- period --->|<- whole periods ->|<-rest->|
//! ```
//!
//! The fish themselves are compared, not hashes, so a match is certain. Yet the whole tank need not
//! be read. Only even moves are compared, and from one of them to the next only awake patches can
//! change. Those become *suspects*, and a suspect is dropped once it is seen to match.
//!
//! So each time that a patch is moved, it is compared or saved at most once, apart from the one
//! failed comparison that ends each look. The limit on the work of moving therefore bounds this
//! too.

use super::patchwork::Patchwork;
use super::region::Region;
use super::strips::{Bits, FishBits};

/// The fewest moves between two saves.
pub const SHORTEST_INTERVAL: u64 = 64;

pub struct CycleFinder {
    saved: FishBits,
    saved_at: u64,
    /// Every patch that may differ from `saved`.
    suspects: Region,
}

impl CycleFinder {
    pub fn new(start: &Patchwork) -> Self {
        let suspects = Region::empty(&start.strips);
        Self { saved: start.fish.clone(), saved_at: 0, suspects }
    }

    /// Looks at the tank after `done` moves. If it equals the saved state, returns how many moves
    /// ago that was saved. This must be called after every move, or it would miss some suspects.
    pub fn look(&mut self, tank: &Patchwork, done: u64) -> Option<u64> {
        if done % 2 == 1 {
            for patch in tank.awake.patches() {
                self.suspects.add(patch);
            }
            return None;
        }

        let interval = done - self.saved_at;
        if self.matches(tank) {
            return Some(interval);
        }
        if interval >= SHORTEST_INTERVAL.max(self.saved_at / 2) {
            self.saved_at = done;
            while let Some(patch) = self.suspects.pop() {
                let rows = tank.strips.span(&patch);
                for (saved, bits) in self.saved.iter_mut().zip(&tank.fish) {
                    saved[rows.clone()].copy_from_slice(&bits[rows.clone()]);
                }
            }
        }
        None
    }

    /// Whether the tank equals the saved state. Drops suspects until one fails to match.
    fn matches(&mut self, tank: &Patchwork) -> bool {
        while let Some(patch) = self.suspects.pop() {
            let rows = tank.strips.span(&patch);
            let differs = |(saved, bits): (&Bits, &Bits)| saved[rows.clone()] != bits[rows.clone()];
            if self.saved.iter().zip(&tank.fish).any(differs) {
                self.suspects.add(patch);
                return false;
            }
        }
        true
    }
}
