//! A part of the tank that is quick to add to, list and empty, however large the tank.
//!
//! Each strip is divided into bands as high as a patch can be, and a region keeps one patch a
//! band, from the first row that was added to the last. So it may hold rows that were never added.
//! That does no harm, and one tall patch is quicker to work out than two short ones.

use std::mem;
use std::ops::Range;

use super::strips::{Patch, Strips};

#[derive(Clone)]
pub struct Region {
    strips: usize,
    height: usize,
    /// The rows that the region has of each band, by band and then by strip.
    rows: Vec<Range<usize>>,
    /// The strip, and the index in `rows`, of each band that has any.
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
        let (mut top, end) = (rows.start, rows.end.min(self.height));
        while top < end && strip < self.strips {
            let band = top / Patch::MAX_HEIGHT;
            let (index, bottom) =
                (band * self.strips + strip, end.min((band + 1) * Patch::MAX_HEIGHT));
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

    /// Takes out a patch. If it is added back at once, it is the next to be taken again.
    #[inline]
    pub fn pop(&mut self) -> Option<Patch> {
        let (strip, index) = self.occupied.pop()?;
        Some(Patch { strip, rows: mem::take(&mut self.rows[index]) })
    }
}
