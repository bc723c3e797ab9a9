//! Rooms that are hard on the solver, for tests and benchmarks alike.

use common::{Grid, Point, Rng, Size};
use day_beam::Tile::{self, FallingMirror, FlatSplitter, Floor, RisingMirror, UprightSplitter};

pub type Shape = fn(Size, &mut Rng) -> Grid<Tile>;

pub const AWKWARD: [(&str, Shape); 6] = [
    ("dense", dense),
    ("mirrors", mirrors),
    ("cascade", cascade::<5>),
    ("stairs", stairs),
    ("weave", woven::<2>),
    ("plaid", woven::<12>),
];

/// An optic on every tile: the most wires.
fn dense(size: Size, rng: &mut Rng) -> Grid<Tile> {
    Grid::from_fn(size, |_| rng.pick(&Tile::OPTICS))
}

/// No splitters: every entry has one long wire, and shares nothing.
fn mirrors(size: Size, rng: &mut Rng) -> Grid<Tile> {
    Grid::from_fn(size, |_| rng.pick(&[Floor, Floor, RisingMirror, FallingMirror]))
}

/// Staggered `/--\`, a percentage of them `MISSING`. Light only ever falls, and each entry along
/// the top has a wide cone of its own.
fn cascade<const MISSING: u64>(size: Size, rng: &mut Rng) -> Grid<Tile> {
    let mut is_missing = false;
    Grid::from_fn(size, |Point { x, y }| {
        let place = (x + 2 * y) as usize % 4;
        if place == 0 {
            is_missing = rng.percent(MISSING);
        }
        if is_missing {
            Floor
        } else {
            [RisingMirror, FlatSplitter, FlatSplitter, FallingMirror][place]
        }
    })
}

/// `COUNT` cascades that cross but never light each other, as each has rows and columns of its
/// own. Neighbouring entries take turns among them, so a tour must regroup, or give up.
fn woven<const COUNT: i32>(size: Size, rng: &mut Rng) -> Grid<Tile> {
    let one = cascade::<0>(size, rng);
    Grid::from_fn(size, |Point { x, y }| {
        if x % COUNT == y % COUNT { one[Point::new(x / COUNT, y / COUNT)] } else { Floor }
    })
}

/// Splitters that each pass light down to the next and never back. Every one has an entry from
/// the right, so a tall room has a great many entries that each light a long way.
fn stairs(size: Size, _: &mut Rng) -> Grid<Tile> {
    let flight = [[FlatSplitter, FallingMirror], [RisingMirror; 2], [UprightSplitter, Floor]];
    Grid::from_fn(size, |Point { x, y }| *flight[y as usize % 3].get(x as usize).unwrap_or(&Floor))
}
