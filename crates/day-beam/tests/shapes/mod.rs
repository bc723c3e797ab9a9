//! Rooms that are hard on the solver, for tests and benchmarks alike.

use common::{Grid, Point, Rng, Size};
use day_beam::Tile::{self, FallingMirror, FlatSplitter, Floor, RisingMirror, UprightSplitter};

pub type Shape = fn(Size, &mut Rng) -> Grid<Tile>;

pub const AWKWARD: [(&str, Shape); 7] = [
    ("dense", dense),
    ("mirrors", mirrors),
    ("cascade", cascade::<5>),
    ("stairs", stairs),
    ("weave", woven::<2>),
    ("plaid", woven::<12>),
    ("product", product),
];

/// An optic on every tile, which makes the most wires.
fn dense(size: Size, rng: &mut Rng) -> Grid<Tile> {
    Grid::from_fn(size, |_| rng.pick(&Tile::OPTICS))
}

/// No splitters: every entry lights one long wire, and nothing else.
fn mirrors(size: Size, rng: &mut Rng) -> Grid<Tile> {
    Grid::from_fn(size, |_| rng.pick(&[Floor, Floor, RisingMirror, FallingMirror]))
}

/// Rows of `/--\`, staggered like bricks, with `MISSING` percent left out. Light only moves down,
/// and each entry along the top lights a wide cone of its own.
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
/// own. Neighbouring entries light different cascades, so a tour must regroup or give up.
fn woven<const COUNT: i32>(size: Size, rng: &mut Rng) -> Grid<Tile> {
    let one = cascade::<0>(size, rng);
    Grid::from_fn(size, |Point { x, y }| {
        if x % COUNT == y % COUNT { one[Point::new(x / COUNT, y / COUNT)] } else { Floor }
    })
}

/// Splitters that each pass light down to the next and never back. Each is hit by an entry from
/// the right, so a tall room has very many entries that each light a long chain.
fn stairs(size: Size, _: &mut Rng) -> Grid<Tile> {
    let flight = [[FlatSplitter, FallingMirror], [RisingMirror; 2], [UprightSplitter, Floor]];
    Grid::from_fn(size, |Point { x, y }| *flight[y as usize % 3].get(x as usize).unwrap_or(&Floor))
}

/// Computes the product of two random Boolean matrices. In the upper half, each row's beam lights a
/// random half of the columns. In the lower half, each column lights a few random rows. So every
/// entry lights a different large set of tiles, no tour is short, and the solver needs its lanes.
fn product(size: Size, rng: &mut Rng) -> Grid<Tile> {
    // A beam that enters the middle row goes on to the right, and also lights the last column.
    // Transposed, the same tiles let the middle column light the last row.
    let row_to_column: Grid<Tile> = "/\\.\n|\\.\n\\.|".parse().unwrap();
    let column_to_row: Grid<Tile> = "/-\\\n\\\\.\n..-".parse().unwrap();
    let (blocks, half) = (Size::new(size.width / 3 + 1, size.height / 3 + 1), size.height / 6);
    let is_lower = |block: Point| block.y as usize >= half;
    let is_filled = Grid::from_fn(blocks, |block| {
        rng.below(if is_lower(block) { blocks.width as u64 / 3 + 2 } else { 2 }) == 0
    });
    Grid::from_fn(size, |Point { x, y }| {
        // The lower blocks are one tile further right, to line up the two kinds of column.
        let (tiles, x) = match is_lower(Point::new(0, y / 3)) {
            false => (&row_to_column, x),
            true => (&column_to_row, x - 1),
        };
        let is_there = x >= 0 && is_filled[Point::new(x / 3, y / 3)];
        if is_there { tiles[Point::new(x % 3, y % 3)] } else { Floor }
    })
}
