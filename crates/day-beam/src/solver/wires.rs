//! Cuts the room into *wires*, in one sweep.
//!
//! A wire is a path that bends at mirrors and runs through the splitters that lie along it. Each
//! end leaves the room or hits a splitter from the side. Light gets onto a wire at an end or at
//! one of its splitters, and then covers all of it. So a wire is lit whole or not at all, and it
//! lights at most two others.
//!
//! ```text
//!   . . . . .      . . b . .      a: from the left edge to the side of the splitter
//!   . . | . .      a a b . .      b: through that splitter, round the mirror and out
//!   . . \ . .      . . b b b      a lights b
//! ```
//!
//! This is connected-component labelling. The sweep takes the optics in reading order, carrying
//! one *piece* of wire along the row and one down each column. Only `/` can show that two pieces
//! are one wire, and union-find notes that.
//!
//! ```text
//!     d           d           d           d           a: the piece that comes across
//!   a \ d       a / n       a - a       a | n         d: the piece that comes down
//!     a           n           n           d           n: a new piece
//! ```

use std::mem;

use common::Direction::{Down, Left, Right, Up};
use common::{Grid, Mask, Size};
use itertools::Itertools;

use super::ray::Ray;
use super::union_find::UnionFind;
use crate::Tile;

pub type PieceId = u32;
pub type WireId = u32;

/// The wire, and the piece, that an end leads to if it lights nothing. It has no tiles.
pub const OUTSIDE: WireId = 0;

/// A wire, or until the sweep is over a piece of one.
#[derive(Clone, Copy, Default)]
pub struct Wire {
    /// Its tiles, counting twice any where it crosses itself.
    pub length: u32,
    /// A ray that lights it, if any can: an entry, if it has one.
    pub source: Ray,
    /// The wires that its ends light, the higher first.
    pub ends: [WireId; 2],
}

impl Wire {
    /// Keeps the highest two of three. A wire has two ends, so the third is the outside.
    fn end_on(&mut self, other: WireId) {
        let [first, second] = self.ends;
        self.ends = [first.max(other), first.min(other).max(second)];
    }
}

/// Where the wires lie, which is all that it takes to draw them.
pub struct Plan {
    pub optics: Mask,
    /// The piece that each column starts with.
    pub top: Vec<PieceId>,
    /// The piece that each row starts with.
    pub left: Vec<PieceId>,
    /// The pieces that leave each optic, to the right and downward, in reading order.
    pub exits: Vec<[PieceId; 2]>,
    /// Each piece's wire.
    pub wire_of: Vec<WireId>,
}

pub struct Wiring {
    pub wires: Vec<Wire>,
    /// The wire that each entry lights first, one side of the room after another.
    pub entries: Vec<WireId>,
}

pub fn trace(tiles: &Grid<Tile>) -> (Wiring, Plan) {
    let Size { width, height } = tiles.size();
    let optics = Mask::of(tiles.cells(), |tile| tile != Tile::Floor);
    let mut exits = Vec::with_capacity(optics.count());
    let most_pieces = 1 + width + height + exits.capacity();
    let (mut pieces, mut joins) = (Pieces::with_capacity(most_pieces), UnionFind::new(most_pieces));

    let top = (0..width).map(|_| pieces.start(OUTSIDE)).collect_vec();
    let mut columns = top.iter().map(|&piece| Run::new(piece, 0)).collect_vec();
    let (mut left, mut right) = (Vec::with_capacity(height), Vec::with_capacity(height));
    for (y, row) in tiles.rows().enumerate() {
        let mut across = Run::new(pieces.start(OUTSIDE), 0);
        left.push(across.piece);
        for x in optics.ones_in(y * width, width) {
            let (down, tile) = (&mut columns[x], y * width + x);
            match row[x] {
                Tile::FallingMirror => (across, *down) = (down.bend(y, x), across.bend(x, y)),
                Tile::RisingMirror => {
                    joins.join(pieces.close(across, x + 1), pieces.close(*down, y));
                    let new = pieces.start(OUTSIDE);
                    (across, *down) = (Run::new(new, x), Run::new(new, y + 1));
                }
                Tile::FlatSplitter => {
                    *down = pieces.cut(*down, y, across.piece, Ray::new(tile, Down))
                }
                _ => across = pieces.cut(across, x, down.piece, Ray::new(tile, Right)),
            }
            exits.push([across.piece, down.piece]);
        }
        right.push(pieces.close(across, width));
    }
    let bottom = columns.into_iter().map(|run| pieces.close(run, height)).collect_vec();

    let (wire_of, count) = joins.into_sets(pieces.0.len());
    let entries = Vec::with_capacity(2 * (width + height));
    let mut wiring = Wiring { wires: pieces.into_wires(&wire_of, count), entries };
    wiring.enter(&top, &wire_of, |x| Ray::new(x, Down));
    wiring.enter(&right, &wire_of, |y| Ray::new(y * width + width - 1, Left));
    wiring.enter(&bottom, &wire_of, |x| Ray::new((height - 1) * width + x, Up));
    wiring.enter(&left, &wire_of, |y| Ray::new(y * width, Right));
    (wiring, Plan { optics, top, left, exits, wire_of })
}

impl Wiring {
    /// Adds the entries to the pieces that meet one side of the room.
    fn enter(&mut self, side: &[PieceId], wire_of: &[WireId], entry: impl Fn(usize) -> Ray) {
        self.entries.extend(side.iter().enumerate().map(|(position, &piece)| {
            let id = wire_of[piece as usize];
            // An entry straight into a splitter's side is an entry to that splitter's wire.
            let Wire { length, ends, .. } = self.wires[id as usize];
            let id = if length == 0 { ends[0] } else { id };
            self.wires[id as usize].source = entry(position);
            id
        }));
    }
}

/// The end of a piece that the sweep is carrying, with the tiles that are not yet in its length.
#[derive(Clone, Copy)]
struct Run {
    piece: PieceId,
    /// Where the first of those would be, if they lay in a straight line.
    from: i32,
}

impl Run {
    fn new(piece: PieceId, from: usize) -> Self {
        Self { piece, from: from as i32 }
    }

    /// Turns from a row into a column or back, on a tile whose coordinates are `old` and `new`.
    fn bend(self, old: usize, new: usize) -> Self {
        Self { from: self.from + new as i32 - old as i32, ..self }
    }
}

struct Pieces(Vec<Wire>);

impl Pieces {
    fn with_capacity(count: usize) -> Self {
        let mut pieces = Self(Vec::with_capacity(count));
        assert_eq!(pieces.start(OUTSIDE), OUTSIDE);
        pieces
    }

    /// A new piece, which lights `other`.
    fn start(&mut self, other: PieceId) -> PieceId {
        self.0.push(Wire { ends: [other, OUTSIDE], ..Wire::default() });
        self.0.len() as PieceId - 1
    }

    /// Adds to `run`'s piece its tiles before the coordinate `to`.
    fn close(&mut self, run: Run, to: usize) -> PieceId {
        self.0[run.piece as usize].length += (to as i32 - run.from) as u32;
        run.piece
    }

    /// `run` hits the side of a splitter, as `hit` does, and a new piece starts beyond it. Both
    /// light the piece `along` the splitter, and the splitter's tile belongs to that alone.
    #[inline]
    fn cut(&mut self, run: Run, at: usize, along: PieceId, hit: Ray) -> Run {
        let piece = self.close(run, at);
        self.0[piece as usize].end_on(along);
        self.0[along as usize].source = hit;
        Run::new(self.start(along), at + 1)
    }

    /// Folds each piece into its wire. That is never later in the list, so one list serves both.
    fn into_wires(self, wire_of: &[WireId], count: usize) -> Vec<Wire> {
        let mut wires = self.0;
        for (index, &id) in wire_of.iter().enumerate() {
            let piece = mem::take(&mut wires[index]);
            let wire = &mut wires[id as usize];
            wire.length += piece.length;
            wire.source = wire.source.max(piece.source);
            piece.ends.into_iter().for_each(|end| wire.end_on(wire_of[end as usize]));
        }
        wires.truncate(count);
        wires.shrink_to_fit();
        wires
    }
}
