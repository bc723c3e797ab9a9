//! Paints a large set of wires at once, by making the sweep again.
//!
//! A flood follows the beam, so every bend surprises the processor and, in a large room, its
//! cache. When it is known which wires are lit, no following is needed. Go through the optics in
//! the order that `wires` did, and so meet its pieces in the same order; but carry along the row
//! and down each column only whether the open piece is lit.
//!
//! ```text
//!   row      . . \ . \ .        a beam comes down onto the first mirror
//!   across   0 0 1 1 0 0        light leaves the tile to the right
//!   down     0 0 0 0 1 0        light leaves the tile downward
//!   lit      0 0 1 1 1 0        either of those, or light comes in from the left
//! ```

use common::{Grid, Mask};
use itertools::izip;

use super::canvas::Canvas;
use super::optics::{pass, starts_piece};
use crate::Tile;

/// Runs are filled in strokes of this many tiles, each run overwriting the last one's excess.
const STROKE: usize = 32;

/// The canvas on which exactly the pieces in `is_lit` are lit.
pub fn paint(tiles: &Grid<Tile>, optics: &Mask, is_lit: &[bool]) -> Canvas {
    let width = tiles.size().width;
    let mut down = is_lit[1..=width].to_vec();
    let mut next_piece = 1 + width;
    // Whether there is light on the left side of each tile, and on the right of the last.
    let mut sides = vec![false; width + 1 + STROKE];

    Canvas::painted(tiles, |y, row, bytes| {
        let (mut across, mut from) = (is_lit[next_piece], 0);
        next_piece += 1;
        for x in optics.ones_in(y * width, width) {
            fill(&mut sides, from, x, across);
            let fresh = is_lit.get(next_piece) == Some(&true);
            (across, down[x]) = pass(row[x], across, down[x], fresh);
            next_piece += usize::from(starts_piece(row[x]));
            from = x + 1;
        }
        fill(&mut sides, from, width, across);
        for (byte, left, right, down) in izip!(bytes, &sides, &sides[1..], &down) {
            *byte |= u8::from(left | right | down);
        }
    })
}

#[inline]
fn fill(sides: &mut [bool], mut from: usize, to: usize, is_lit: bool) {
    while from <= to {
        sides[from..from + STROKE].fill(is_lit);
        from += STROKE;
    }
}
