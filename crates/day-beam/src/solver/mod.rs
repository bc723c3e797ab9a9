//! The energized tiles from one entry, and from the best of all.
//!
//! One entry is a flood over a `canvas`. For the best entry, flooding from each in turn would
//! light the same tiles hundreds of times, so first find out what they share:
//!
//! 1. `wires` cuts the room into paths that are lit whole or not at all.
//! 2. `circuit` merges wires that light each other, which leaves a graph with no loops.
//! 3. `contest` gives each entry a bound, so that most need no counting.
//!
//! Each of these then counts some of the entries that could still win, until none is left:
//!
//! 4. `giant` paints the largest component by `stencil`, and tours the entries that reach it.
//! 5. `tour` takes a `tally` from entry to entry, and pays only for their differences.
//! 6. `lanes` counts 256 entries at once, where the differences are too large.

mod canvas;
mod circuit;
mod contest;
mod giant;
mod lanes;
mod ray;
mod stencil;
mod tally;
mod tour;
mod union_find;
mod wires;

use common::Progress;

use crate::{Beam, Room};
use canvas::Canvas;
use circuit::Circuit;
use contest::Contest;
use tally::Tally;

/// An entry, and how many tiles it energizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lit {
    pub entry: Beam,
    pub tiles: usize,
}

/// A way to settle which entry is best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// The giant, a tour and lanes, each only as far as it pays.
    Adaptive,
    /// A tour alone, however long it takes.
    Tour,
    /// Lanes alone.
    Lanes,
}

/// Part 1: what the room's own entry energizes.
pub fn energized(room: &Room) -> Lit {
    let mut canvas = Canvas::dark(&room.tiles);
    canvas.flood(room.entry());
    Lit { entry: room.entry(), tiles: canvas.lit() }
}

/// Part 2: the entry that energizes most. Of several that tie, a room always gives the same one.
pub fn best_entry(room: &Room, progress: &Progress) -> Lit {
    best_entry_by(Strategy::Adaptive, room, progress)
}

/// [`best_entry`] by a chosen strategy, so that tests can reach each on small rooms.
pub fn best_entry_by(strategy: Strategy, room: &Room, progress: &Progress) -> Lit {
    let tiles = &room.tiles;
    let (wiring, plan) = wires::trace(tiles);
    let circuit = Circuit::of(wiring, tiles.size().width);
    let mut contest = Contest::new(&circuit, tiles.size().area(), progress);

    if strategy == Strategy::Adaptive {
        giant::settle(&mut contest, tiles, plan, &circuit);
    }
    if strategy != Strategy::Lanes && contest.is_open() {
        let tally = Tally::on(Canvas::dark(tiles), &circuit, &vec![false; circuit.len()]);
        tour::settle(&mut contest, tally, |_| true, strategy == Strategy::Adaptive);
    }
    if contest.is_open() {
        lanes::settle(&mut contest, tiles, &circuit);
    }
    Lit { entry: circuit.source(contest.best), tiles: contest.most }
}
