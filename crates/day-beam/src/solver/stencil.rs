//! Paints a large set of wires at once, by scanline.
//!
//! A flood follows the beam, so every bend is a mispredicted branch and, in a large room, a cache
//! miss. When it is already known which pieces are lit, the beam need not be followed. Go through
//! the room in reading order, 64 tiles to a word, and change the light only at the optics.
//!
//! ```text
//!   row      . . \ . \ .        a beam comes down onto the first mirror
//!   right    0 0 1 1 0 0        light leaves the tile to the right
//!   down     0 0 0 0 1 0        light leaves the tile downward
//!   lit      0 0 1 1 1 0        either of those, or light comes in from the left
//! ```

use std::hint::select_unpredictable;

use common::Grid;

use super::canvas::Canvas;
use super::wires::{PieceId, Plan};
use crate::Tile;

/// A canvas that is lit along exactly the pieces that are marked in `is_lit`.
pub fn paint(tiles: &Grid<Tile>, plan: Plan, is_lit: &[bool]) -> Canvas {
    let width = tiles.size().width;
    let light = |piece: PieceId| select_unpredictable(is_lit[piece as usize], u64::MAX, 0);
    // One bit for each column: whether light comes down it from the row above.
    let mut columns = vec![0; width.div_ceil(64)];
    for (x, &piece) in plan.top.iter().enumerate() {
        columns[x / 64] |= light(piece) & (1 << (x % 64));
    }

    let mut canvas = Canvas::dark(tiles);
    let mut exits = plan.exits.iter();
    for (y, &piece) in plan.left.iter().enumerate() {
        let mut comes_in = light(piece);
        for (x, column) in (0..).step_by(64).zip(&mut columns) {
            let count = (width - x).min(64);
            let mut right = comes_in;
            let mut down = *column;
            let mut optics = plan.optics.word(y * width + x, count);
            while optics != 0
                && let Some(&[to_right, to_below]) = exits.next()
            {
                // The lowest set bit, and then that bit with all those above it.
                let optic = optics & optics.wrapping_neg();
                let from_here_on = optic.wrapping_neg();
                right = (right & !from_here_on) | (light(to_right) & from_here_on);
                down = (down & !optic) | (light(to_below) & optic);
                optics ^= optic;
            }
            let left = (right << 1) | (comes_in & 1);
            canvas.paint(x, y, (left | right | down) & (u64::MAX >> (64 - count)));
            // The next word starts with the light that leaves this one, in all its bits.
            comes_in = (right >> 63).wrapping_neg();
            *column = down;
        }
    }
    canvas
}
