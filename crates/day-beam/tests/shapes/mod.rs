//! Rooms that are hard on the solver, for tests and benchmarks alike.

use common::{Grid, Point, Rng, Size};
use day_beam::Tile::{self, FallingMirror, FlatSplitter, Floor, RisingMirror, UprightSplitter};

pub type Shape = fn(Size, &mut Rng) -> Grid<Tile>;

pub const AWKWARD: [(&str, Shape); 4] =
    [("dense", dense), ("mirrors", mirrors), ("cascade", cascade), ("stairs", stairs)];

/// An optic on every tile: the most wires.
fn dense(size: Size, rng: &mut Rng) -> Grid<Tile> {
    Grid::from_fn(size, |_| rng.pick(&Tile::OPTICS))
}

/// No splitters: every entry has one long wire, and shares nothing.
fn mirrors(size: Size, rng: &mut Rng) -> Grid<Tile> {
    Grid::from_fn(size, |_| rng.pick(&[Floor, Floor, RisingMirror, FallingMirror]))
}

/// Staggered `/--\`, a few of them missing. Light only ever falls, and each entry along the top
/// has a wide cone of its own.
fn cascade(size: Size, rng: &mut Rng) -> Grid<Tile> {
    let mut is_missing = false;
    Grid::from_fn(size, |Point { x, y }| {
        let place = (x + 2 * y) as usize % 4;
        if place == 0 {
            is_missing = rng.percent(5);
        }
        if is_missing {
            Floor
        } else {
            [RisingMirror, FlatSplitter, FlatSplitter, FallingMirror][place]
        }
    })
}

/// Splitters that each pass light down to the next and never back. Every one has an entry from
/// the right, so a tall room has a great many entries that each light a long way.
fn stairs(size: Size, _: &mut Rng) -> Grid<Tile> {
    let flight = [[FlatSplitter, FallingMirror], [RisingMirror; 2], [UprightSplitter, Floor]];
    Grid::from_fn(size, |Point { x, y }| *flight[y as usize % 3].get(x as usize).unwrap_or(&Floor))
}
