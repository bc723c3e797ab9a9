//! Moves only the patches where something new is happening.
//!
//! Fish spread from their start in a ragged ring. Outside it the tank is empty, and inside it
//! nearly every cell flips between the same two states for ever. Either way, a cell is the same
//! as it was two moves ago.
//!
//! So keep two copies of the fish, and write each move over the one before last. If a row and its
//! margin are as they were two moves ago, then its next state is the one that is already there,
//! and the row can sleep. A row that changes wakes the rows within two of it in its own strip, and
//! also in the next strip if the change is within two cells of that.
//!
//! ```text
//! . . . . . . .
//! . . # # # . .     . empty, asleep
//! . # # ~ # # .     # awake
//! . # ~ ~ ~ # .     ~ flipping, asleep
//! . # # # # # .
//! ```

use std::{array, mem};

use super::bitboard::{Changes, Scratch};
use super::region::Region;
use super::strips::{FishBits, MARGIN, Patch, Strips, WIDTH};
use crate::{Census, Tank};

/// The fixed cost of each patch and of each move, as the number of rows that take as long to move.
const OVERHEAD: u64 = 16;

/// A tank between two moves, as patches that are awake or asleep.
pub struct Patchwork {
    pub strips: Strips,
    pub fish: FishBits,
    /// The fish one move ago, which the next move writes over.
    earlier: FishBits,
    /// The patches that the next move must work out.
    pub awake: Region,
    /// The patches for the move after that, which are collected during the next move.
    waking: Region,
    scratch: Scratch,
}

impl Patchwork {
    pub fn new(tank: &Tank) -> Self {
        let (strips, fish) = Strips::pack(&tank.tiles);
        let mut awake = Region::empty(&strips);
        for strip in 0..strips.count {
            for top in (0..strips.height).step_by(Patch::MAX_HEIGHT) {
                let patch = Patch { strip, rows: top..strips.height.min(top + Patch::MAX_HEIGHT) };
                for bits in &fish {
                    let rows = &bits[strips.span(&patch)];
                    let columns = rows.iter().fold(0, |columns, row| columns | row);
                    wake_around(&mut awake, &patch, Changes { rows, columns });
                }
            }
        }
        // There is no state from before the start to reuse, so the rows around the fish must be
        // awake for both of the first two moves.
        let waking = awake.clone();
        let earlier = array::from_fn(|_| vec![0; fish[0].len()]);
        Self { strips, fish, earlier, awake, waking, scratch: Scratch::new() }
    }

    /// Makes one move, and returns the work that this took, counted in rows.
    pub fn make_move(&mut self) -> u64 {
        let mut work = OVERHEAD;
        while let Some(patch) = self.awake.pop() {
            let span = self.strips.span(&patch);
            let changes = self.scratch.make_move(&self.strips, span, &self.fish, &mut self.earlier);
            work += changes.rows.len() as u64 + OVERHEAD;
            wake_around(&mut self.waking, &patch, changes);
        }
        mem::swap(&mut self.awake, &mut self.waking);
        mem::swap(&mut self.fish, &mut self.earlier);
        work
    }

    pub fn census(&self) -> Census {
        self.strips.census(&self.fish)
    }
}

/// Adds to `region` the rows that the changes can affect in one move. `rows` starts at the top of
/// `patch`.
fn wake_around(region: &mut Region, patch: &Patch, Changes { rows, columns }: Changes) {
    if columns == 0 {
        return;
    }
    let first = patch.rows.start + rows.iter().position(|&row| row != 0).unwrap_or(0);
    let last = patch.rows.start + rows.iter().rposition(|&row| row != 0).unwrap_or(0);
    let rows = first.saturating_sub(MARGIN)..last + 1 + MARGIN;

    // A change within the margin of a strip's edge reaches the strip beside it.
    let leftmost = patch.strip.saturating_sub(usize::from(columns << WIDTH != 0));
    let rightmost = patch.strip + usize::from(columns >> WIDTH != 0);
    for strip in leftmost..rightmost + 1 {
        region.add(Patch { strip, rows: rows.clone() });
    }
}
