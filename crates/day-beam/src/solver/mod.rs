//! Counts the energized tiles from one entry, and finds the best entry of all.
//!
//! For one entry, a flood fill over a `canvas` is enough. For the best entry, flooding from each in
//! turn would light the same tiles hundreds of times, so the solver first finds what they share:
//!
//! 1. `wires` cuts the room into paths that are lit whole or not at all.
//! 2. `circuit` merges wires that light each other into components, which form an acyclic graph.
//! 3. `contest` gives each entry an upper bound, so that most entries never need to be counted.
//!
//! The next stages count the entries that could still win, and stop as soon as none is left:
//!
//! 4. `giant` paints the largest component once, by `stencil`, and tours the entries that reach it.
//! 5. `tour` moves a `tally` of lit tiles from entry to entry, and pays only for what changes.
//! 6. `lanes` counts 256 entries at once, in rooms where too much changes between entries.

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

/// How to count the entries that could be the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// The giant component, then a tour, then lanes if the tour turns out to be slow.
    Adaptive,
    /// A tour alone, however long it takes.
    Tour,
    /// Lanes alone.
    Lanes,
}

/// Part 1: how many tiles the beam from [`Room::entry`] energizes.
pub fn energized(room: &Room) -> Lit {
    let mut canvas = Canvas::dark(&room.tiles);
    canvas.flood(room.entry());
    Lit { entry: room.entry(), tiles: canvas.lit() }
}

/// Part 2: the entry that energizes the most tiles. A tie is always broken the same way.
pub fn best_entry(room: &Room, progress: &Progress) -> Lit {
    best_entry_by(Strategy::Adaptive, room, progress)
}

/// [`best_entry`] by a chosen strategy, so that tests can exercise each one on small rooms.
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
