//! The rule that both sweeps, `wires` and `stencil`, apply at each optic.
//!
//! A sweep goes through the optics in reading order. It carries something along the row and
//! something down each column: a piece of wire, or whether that piece is lit. An optic passes
//! each on, swaps them, or starts a fresh piece.
//!
//! ```text
//!     d           d           d           d
//!   a \ d       a / f       a - a       a | f         a: across   d: down   f: fresh
//!     a           f           f           d
//! ```
//!
//! Which optic comes next is noise, so the rule is put as selections, which cannot mispredict.

use std::hint::select_unpredictable as select;

use crate::Tile;

/// What goes on across and down from `optic`.
#[inline]
pub fn pass<T: Copy>(optic: Tile, across: T, down: T, fresh: T) -> (T, T) {
    let swaps = !starts_piece(optic);
    (
        select(optic == Tile::FlatSplitter, across, select(swaps, down, fresh)),
        select(optic == Tile::UprightSplitter, down, select(swaps, across, fresh)),
    )
}

#[inline]
pub fn starts_piece(optic: Tile) -> bool {
    optic != Tile::FallingMirror
}
