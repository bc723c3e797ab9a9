//! Brent's method: the tank's period, found with one saved state.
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
//! Fish are compared, not hashes, so the cycle is certain. Yet the whole tank need not be read.
//! Only even moves are looked at, and from one to the next only the patches that were worked out
//! can change. Those become *suspects*, and a suspect is dropped once it is seen to match. So a
//! patch that is worked out is compared or saved at most once, besides one failed comparison a
//! look, and a limit on the patches bounds this work too.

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

    /// Looks at the tank after `done` moves, and must see every move. If the tank is as it was
    /// when saved, returns how many moves ago that was.
    pub fn look(&mut self, tank: &Patchwork, done: u64) -> Option<u64> {
        if done % 2 == 1 {
            tank.awake.patches().for_each(|patch| self.suspects.add(patch));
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
