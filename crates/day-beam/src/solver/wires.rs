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
//! one *piece* of wire along the row and one down each column. A `/` shows that two pieces are
//! parts of one wire, which is recorded in a union-find.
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

/// A dummy wire, and piece, with no tiles. An end that leaves the room is said to light it.
pub const OUTSIDE: WireId = 0;

/// A wire. During the sweep, this type also holds the pieces of wires.
#[derive(Clone, Copy, Default)]
pub struct Wire {
    /// How many tiles the wire covers, counting twice any where it crosses itself.
    pub length: u32,
    /// An entry onto the wire, if it has one, or else a ray that hits one of its splitters.
    pub source: Ray,
    /// The wires that this wire's ends light, with the higher id first.
    pub ends: [WireId; 2],
}

impl Wire {
    /// Records that one of the wire's ends lights `other`. A wire has only two ends, so at least
    /// one of the three ids is [`OUTSIDE`], which is 0. Keeping the highest two needs no branch.
    fn end_on(&mut self, other: WireId) {
        let [first, second] = self.ends;
        self.ends = [first.max(other), first.min(other).max(second)];
    }
}

/// Where the pieces lie in the room, so that `stencil` can paint them.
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

/// The graph of which wire lights which.
pub struct Wiring {
    pub wires: Vec<Wire>,
    /// The wire that each entry lights first, one side of the room after another.
    pub entries: Vec<WireId>,
}

/// Sweeps the room once, and returns its wires and where they lie.
pub fn trace(tiles: &Grid<Tile>) -> (Wiring, Plan) {
    let Size { width, height } = tiles.size();
    let optics = Mask::of(tiles.cells(), |tile| tile != Tile::Floor);
    let mut exits = Vec::with_capacity(optics.count());
    let most_pieces = 1 + width + height + exits.capacity();
    let mut pieces = Pieces::with_capacity(most_pieces);
    let mut joins = UnionFind::new(most_pieces);

    let top = (0..width).map(|_| pieces.start(OUTSIDE)).collect_vec();
    let mut columns = top.iter().map(|&piece| OpenEnd::new(piece, 0)).collect_vec();
    let mut left = Vec::with_capacity(height);
    let mut right = Vec::with_capacity(height);
    for (y, row) in tiles.rows().enumerate() {
        let mut across = OpenEnd::new(pieces.start(OUTSIDE), 0);
        left.push(across.piece);
        let row_start = y * width;
        for x in optics.ones_in(row_start, width) {
            let down = &mut columns[x];
            match row[x] {
                Tile::FallingMirror => {
                    let turned_down = across.bend(x, y);
                    across = down.bend(y, x);
                    *down = turned_down;
                }
                Tile::RisingMirror => {
                    joins.join(pieces.close(across, x + 1), pieces.close(*down, y));
                    let new = pieces.start(OUTSIDE);
                    across = OpenEnd::new(new, x);
                    *down = OpenEnd::new(new, y + 1);
                }
                Tile::FlatSplitter => {
                    *down = pieces.cut(*down, y, across.piece, Ray::new(row_start + x, Down))
                }
                _ => across = pieces.cut(across, x, down.piece, Ray::new(row_start + x, Right)),
            }
            exits.push([across.piece, down.piece]);
        }
        right.push(pieces.close(across, width));
    }
    let bottom = columns.into_iter().map(|end| pieces.close(end, height)).collect_vec();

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
    /// Adds the entries along one side of the room, given the pieces that end on that `side`.
    fn enter(&mut self, side: &[PieceId], wire_of: &[WireId], entry: impl Fn(usize) -> Ray) {
        for (position, &piece) in side.iter().enumerate() {
            let id = wire_of[piece as usize];
            // A wire with no tiles is an entry straight into a splitter's side. Skip to the wire
            // that the splitter is on.
            let Wire { length, ends, .. } = self.wires[id as usize];
            let id = if length == 0 { ends[0] } else { id };
            self.wires[id as usize].source = entry(position);
            self.entries.push(id);
        }
    }
}

/// The growing end of a piece, which the sweep carries along a row or down a column.
#[derive(Clone, Copy)]
struct OpenEnd {
    piece: PieceId,
    /// The current x (in a row) or y (in a column), minus `from`, is the number of tiles that are
    /// not yet added to the piece's length. A bend can take it below zero, so it wraps.
    from: u32,
}

impl OpenEnd {
    fn new(piece: PieceId, from: usize) -> Self {
        Self { piece, from: from as u32 }
    }

    /// Turns from a row into a column, or the reverse. `old` and `new` are the mirror's coordinates
    /// along the old and the new axis.
    fn bend(self, old: usize, new: usize) -> Self {
        let shift = new.wrapping_sub(old) as u32;
        Self { from: self.from.wrapping_add(shift), ..self }
    }
}

struct Pieces(Vec<Wire>);

impl Pieces {
    fn with_capacity(count: usize) -> Self {
        let mut pieces = Self(Vec::with_capacity(count));
        assert_eq!(pieces.start(OUTSIDE), OUTSIDE);
        pieces
    }

    /// Starts a new piece, whose first end lights `other`.
    fn start(&mut self, other: PieceId) -> PieceId {
        self.0.push(Wire { ends: [other, OUTSIDE], ..Wire::default() });
        self.0.len() as PieceId - 1
    }

    /// Adds to `end`'s piece the tiles that it has crossed before the coordinate `to`.
    fn close(&mut self, end: OpenEnd, to: usize) -> PieceId {
        self.0[end.piece as usize].length += (to as u32).wrapping_sub(end.from);
        end.piece
    }

    /// `end` meets the side of a splitter, as the ray `hit` does, and a new piece starts beyond it.
    /// Both light the piece that runs `along` the splitter, which alone counts the splitter's tile.
    #[inline]
    fn cut(&mut self, end: OpenEnd, at: usize, along: PieceId, hit: Ray) -> OpenEnd {
        let piece = self.close(end, at);
        self.0[piece as usize].end_on(along);
        self.0[along as usize].source = hit;
        OpenEnd::new(self.start(along), at + 1)
    }

    /// Merges the pieces into wires, in place: a wire's id is never above those of its pieces.
    fn into_wires(self, wire_of: &[WireId], count: usize) -> Vec<Wire> {
        let mut wires = self.0;
        for (index, &id) in wire_of.iter().enumerate() {
            let piece = mem::take(&mut wires[index]);
            let wire = &mut wires[id as usize];
            wire.length += piece.length;
            wire.source = wire.source.max(piece.source);
            for end in piece.ends {
                wire.end_on(wire_of[end as usize]);
            }
        }
        wires.truncate(count);
        wires.shrink_to_fit();
        wires
    }
}
