//! A set of patches that is quick to add to, list and empty, however large the tank.
//!
//! Each strip is divided into *bands* of [`Patch::MAX_HEIGHT`] rows. A region keeps one patch for
//! each band, from the highest row that was added to the lowest, so it may include rows between
//! them that were never added. That does no harm, and one tall patch is quicker to move than two
//! short ones.

use std::mem;
use std::ops::Range;

use super::strips::{Patch, Strips};

#[derive(Clone)]
pub struct Region {
    strips: usize,
    height: usize,
    /// The region's rows in each band, indexed by `band * strips + strip`.
    rows: Vec<Range<usize>>,
    /// The strip, and the index in `rows`, of each band that is not empty.
    occupied: Vec<(usize, usize)>,
}

impl Region {
    pub fn empty(&Strips { count, height, .. }: &Strips) -> Self {
        let rows = vec![0..0; count * height.div_ceil(Patch::MAX_HEIGHT)];
        Self { strips: count, height, rows, occupied: Vec::new() }
    }

    /// Adds as much of `patch` as is in the tank.
    #[inline]
    pub fn add(&mut self, Patch { strip, rows }: Patch) {
        let mut top = rows.start;
        let end = rows.end.min(self.height);
        while top < end && strip < self.strips {
            let band = top / Patch::MAX_HEIGHT;
            let index = band * self.strips + strip;
            let bottom = end.min((band + 1) * Patch::MAX_HEIGHT);
            let rows = &mut self.rows[index];
            if rows.end == 0 {
                self.occupied.push((strip, index));
                *rows = top..bottom;
            }
            *rows = rows.start.min(top)..rows.end.max(bottom);
            top = bottom;
        }
    }

    pub fn patches(&self) -> impl Iterator<Item = Patch> {
        self.occupied.iter().map(|&(strip, index)| Patch { strip, rows: self.rows[index].clone() })
    }

    /// Removes a patch, last in first out: a patch that is added back is the next to be removed.
    #[inline]
    pub fn pop(&mut self) -> Option<Patch> {
        let (strip, index) = self.occupied.pop()?;
        Some(Patch { strip, rows: mem::take(&mut self.rows[index]) })
    }
}
