//! The energized tiles from one entry, and from the best of all.
//!
//! One entry is a flood over a `canvas`. For the best entry, flooding from each in turn would
//! light the same tiles hundreds of times, so first find out what they share:
//!
//! 1. `wires` cuts the room into paths that are lit whole or not at all.
//! 2. `circuit` merges wires that light each other, which leaves a graph with no loops.
//!
//! Then three strategies whittle down the `contest` of entries that could still win:
//!
//! 3. `giant` paints the largest component once, by `stencil`, and adds each entry's extra tiles.
//! 4. `nested` shares floods at every level, for rooms where entries feed into long chains.
//! 5. `lanes` counts 256 entries at once, for rooms where they share little.

mod canvas;
mod circuit;
mod contest;
mod giant;
mod lanes;
mod nested;
mod optics;
mod ray;
mod stencil;
mod wires;

use common::{Mask, Progress};

use crate::{Beam, Room, Tile};
use canvas::Canvas;
use circuit::Circuit;
use contest::Contest;

/// An entry, and how many tiles it energizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lit {
    pub entry: Beam,
    pub tiles: usize,
}

/// A way to settle which entry is best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// Each of the others in turn, moving on when one proves slow.
    Adaptive,
    /// The giant component, then nested floods, however long they take.
    Giant,
    /// Nested floods alone.
    Nested,
    /// Bit lanes alone.
    Lanes,
}

/// Part 1: what the room's own entry energizes.
pub fn energized(room: &Room) -> Lit {
    let mut canvas = Canvas::dark(&room.tiles);
    canvas.flood(canvas.layout().ray(room.entry()));
    Lit { entry: room.entry(), tiles: canvas.lit() }
}

/// Part 2: the entry that energizes most. Of several that tie, a room always gives the same one.
pub fn best_entry(room: &Room, progress: &Progress) -> Lit {
    best_entry_by(Strategy::Adaptive, room, progress)
}

/// [`best_entry`] by a chosen strategy, so that tests can reach each on small rooms.
pub fn best_entry_by(strategy: Strategy, room: &Room, progress: &Progress) -> Lit {
    let optics = Mask::of(room.tiles.cells(), |tile| tile != Tile::Floor);
    let circuit = Circuit::of(wires::trace(&room.tiles, &optics));
    let mut contest = Contest::new(&room.tiles, &circuit, progress);
    // Floods may take a fraction of the time that lanes would, so no room costs much more than
    // that.
    let mut budget = match strategy {
        Strategy::Adaptive => lanes::flood_budget(&contest),
        _ => usize::MAX,
    };

    if matches!(strategy, Strategy::Adaptive | Strategy::Giant) {
        giant::settle(&mut contest, &optics, &mut budget);
    }
    if strategy != Strategy::Lanes {
        nested::settle_from_dark(&mut contest, &mut budget);
    }
    lanes::settle(&mut contest);
    contest.winner()
}
