//! Moves only the patches where something new is happening.
//!
//! Fish spread from their start in a ragged ring. Outside it the tank is empty, and inside it
//! nearly every cell flips between the same two states for ever. Both are the same as they were
//! two moves ago.
//!
//! So keep two copies of the fish, and write each move over the one before last. If a patch and
//! its margin are as they were two moves ago, then its next state is the one that is already
//! there, and the patch can sleep. A patch that changes wakes itself, and each neighbour whose
//! margin it touched.
//!
//! ```text
//! . . . . . . .
//! . . # # # . .     . empty, asleep
//! . # # ~ # # .     # awake
//! . # ~ ~ ~ # .     ~ flipping, asleep
//! . # # # # # .
//! ```

use std::{array, mem};

use common::Size;
use itertools::{iproduct, izip};

use super::patch::{HEIGHT, MARGIN, Plane, Scratch, WIDTH};
use super::strips::{FishBits, Patch, Strips};
use crate::{Census, Tank};

pub struct Shoal {
    strips: Strips,
    fish: FishBits,
    earlier: FishBits,
    /// The patches to work out in the next move, and in the one after.
    awake: Awake,
    waking: Awake,
    scratch: Scratch,
}

impl Shoal {
    pub fn new(tank: &Tank) -> Self {
        let (strips, fish) = Strips::pack(&tank.tiles);
        let (mut awake, mut waking) = (Awake::new(strips.patches), Awake::new(strips.patches));
        for (strip, band) in iproduct!(1..=strips.patches.width, 1..=strips.patches.height) {
            let patch = Patch { strip, band };
            let rows = fish.each_ref().map(|bits| &bits[strips.rows(patch)]);
            let occupied = array::from_fn(|y| rows.iter().fold(0, |any, rows| any | rows[y]));
            // The start does not follow from an earlier move, so it counts as a change twice.
            awake.wake_around(patch, &occupied);
            waking.wake_around(patch, &occupied);
        }
        let earlier = array::from_fn(|_| strips.empty());
        Self { strips, fish, earlier, awake, waking, scratch: Scratch::default() }
    }

    /// Makes one move, and returns how many patches that took.
    pub fn make_move(&mut self) -> u64 {
        for &patch in &self.awake.patches {
            for (bits, plane) in self.fish.iter().zip(&mut self.scratch.fish) {
                self.strips.cut(bits, patch, plane);
            }
            let (water, obstacles) = self.strips.terrain(patch);
            self.scratch.make_move(water, obstacles);

            let mut changes = [0; HEIGHT];
            for (bits, plane) in self.earlier.iter_mut().zip(&self.scratch.fish) {
                overwrite(&mut bits[self.strips.rows(patch)], plane, &mut changes);
            }
            self.waking.wake_around(patch, &changes);
        }
        let work = self.awake.patches.len() as u64;
        self.awake.clear();
        mem::swap(&mut self.awake, &mut self.waking);
        mem::swap(&mut self.fish, &mut self.earlier);
        work
    }

    /// Whether the whole tank now repeats every two moves.
    pub fn is_settled(&self) -> bool {
        self.awake.patches.is_empty()
    }

    pub fn fish(&self) -> &FishBits {
        &self.fish
    }

    /// Whether every fish is where it is in `other`.
    pub fn matches(&self, other: &FishBits) -> bool {
        // The patches that are awake are the likeliest to differ, so they go first.
        let same_in = |&patch: &Patch| {
            let rows = self.strips.rows(patch);
            self.fish.iter().zip(other).all(|(a, b)| a[rows.clone()] == b[rows.clone()])
        };
        self.awake.patches.iter().all(same_in) && self.fish == *other
    }

    pub fn census(&self) -> Census {
        self.strips.census(&self.fish)
    }
}

/// Writes a patch's own rows, and adds the cells that this changes to `changes`.
#[inline]
fn overwrite(rows: &mut [u64], plane: &Plane, changes: &mut [u64; HEIGHT]) {
    let (rows, new) = (&mut rows[..HEIGHT], &plane[MARGIN..][..HEIGHT]);
    for (change, old, new) in izip!(changes, &*rows, new) {
        *change |= old ^ new;
    }
    rows.copy_from_slice(new);
}

/// A set of patches that is quick to add to, list and clear.
struct Awake {
    size: Size,
    patches: Vec<Patch>,
    is_listed: Vec<bool>,
}

impl Awake {
    fn new(size: Size) -> Self {
        Self { size, patches: Vec::new(), is_listed: vec![false; size.area()] }
    }

    /// Wakes each patch that can see any of `changes`, which are in the rows of `patch`.
    #[inline]
    fn wake_around(&mut self, Patch { strip, band }: Patch, changes: &[u64; HEIGHT]) {
        let any = |rows: &[u64]| rows.iter().fold(0, |any, row| any | row);
        if any(changes) == 0 {
            return;
        }
        let (top, bottom) = (&changes[..MARGIN], &changes[HEIGHT - MARGIN..]);
        for (band, changed) in [(band - 1, any(top)), (band, any(changes)), (band + 1, any(bottom))]
        {
            let (left, right) = (changed << WIDTH, changed >> WIDTH);
            for (strip, seen) in [(strip - 1, left), (strip, changed), (strip + 1, right)] {
                if seen != 0 {
                    self.wake(Patch { strip, band });
                }
            }
        }
    }

    #[inline]
    fn wake(&mut self, patch: Patch) {
        let Size { width, height } = self.size;
        if (1..=width).contains(&patch.strip) && (1..=height).contains(&patch.band) {
            let is_listed = &mut self.is_listed[(patch.strip - 1) * height + patch.band - 1];
            if !mem::replace(is_listed, true) {
                self.patches.push(patch);
            }
        }
    }

    fn clear(&mut self) {
        for Patch { strip, band } in self.patches.drain(..) {
            self.is_listed[(strip - 1) * self.size.height + band - 1] = false;
        }
    }
}
