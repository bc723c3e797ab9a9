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
//!   . . \ . .      . . b b b
//! ```
//!
//! The sweep of `optics` finds the wires in pieces. Only `/` can show that two pieces are one
//! wire, and union-find notes that.

use std::hint::select_unpredictable as select;
use std::mem;

use common::{Direction, Grid, Mask};

use super::optics::{pass, starts_piece};
use super::ray::{Layout, Ray};
use crate::Tile;

/// A wire's index, or a piece's until the sweep is over.
pub type WireId = u32;

/// Wire 0 stands for the outside, and is where an end that lights nothing leads.
pub const OUTSIDE: WireId = 0;

#[derive(Clone, Copy, Debug)]
pub struct Wire {
    /// Its tiles, counting twice any where it crosses itself.
    pub length: u32,
    /// A ray that lights it: an entry, if it has one.
    pub source: Ray,
    /// The wires that its ends light. If there is only one, it is first.
    pub ends: [WireId; 2],
}

impl Wire {
    const EMPTY: Self = Self { length: 0, source: Ray::NONE, ends: [OUTSIDE; 2] };

    /// Does nothing if `other` is the outside. There is always room, as a wire has two ends.
    fn end_on(&mut self, other: WireId) {
        let [first, second] = self.ends;
        self.ends = [first.max(other), first.min(other) + second];
    }

    fn offer(&mut self, source: Ray) {
        self.source = self.source.max(source);
    }

    fn absorb(&mut self, piece: Self) {
        self.length += piece.length;
        self.offer(piece.source);
        piece.ends.into_iter().for_each(|end| self.end_on(end));
    }
}

/// A piece that the sweep has not come to the end of.
#[derive(Clone, Copy)]
struct Open {
    piece: WireId,
    /// The first coordinate that is not yet counted in its length.
    from: u32,
}

pub struct Wiring {
    pub wires: Vec<Wire>,
    /// Each piece's wire: the outside, then each column's first piece, then row by row the row's
    /// first piece and one for each optic but `\`.
    pub pieces: Vec<WireId>,
}

pub fn trace(tiles: &Grid<Tile>, optics: &Mask) -> Wiring {
    let layout = Layout::of(tiles);
    let (width, height) = (tiles.size().width as u32, tiles.size().height as u32);
    let mut pieces = Pieces::with_capacity(1 + (width + height) as usize + optics.count());
    pieces.start(Ray::NONE);

    let mut columns: Vec<Open> = (0..width)
        .map(|x| Open {
            piece: pieces.start(Ray::entry(layout.place(x, 0), Direction::Down)),
            from: 0,
        })
        .collect();

    for (y, row) in (0..).zip(tiles.rows()) {
        let mut across = pieces.start(Ray::entry(layout.place(0, y), Direction::Right));
        let mut from = 0;
        for x in optics.ones_in((y * width) as usize, row.len()).map(|x| x as u32) {
            let (optic, column) = (row[x as usize], &mut columns[x as usize]);
            let (down, is_flat) = (column.piece, optic == Tile::FlatSplitter);
            let (is_upright, is_rising) =
                (optic == Tile::UprightSplitter, optic == Tile::RisingMirror);

            // A splitter's tile belongs only to the wire along it.
            pieces.wire(across).length += x - from + u32::from(!is_upright);
            pieces.wire(down).length += y - column.from + u32::from(!is_flat);
            (from, column.from) = (x + 1, y + 1);

            // The pieces on both sides of a splitter end on the wire along it.
            let along = select(is_flat, across, select(is_upright, down, OUTSIDE));
            let side_on = select(is_flat, Direction::Down, Direction::Right);
            pieces.wire(along).offer(Ray::new(layout.place(x, y), side_on));
            pieces.wire(select(is_flat, down, across)).end_on(along);
            let fresh = Wire { length: is_rising.into(), ends: [along, OUTSIDE], ..Wire::EMPTY };
            let fresh = pieces.add_if(starts_piece(optic), fresh);

            if is_rising {
                pieces.join(across, down);
            }
            (across, column.piece) = pass(optic, across, down, fresh);
        }
        pieces.leave(across, width - from, Ray::entry(layout.place(width - 1, y), Direction::Left));
    }
    for (x, Open { piece, from }) in (0..).zip(columns) {
        pieces.leave(piece, height - from, Ray::entry(layout.place(x, height - 1), Direction::Up));
    }
    pieces.into_wiring()
}

/// The pieces so far, and which are known to be one wire.
struct Pieces {
    wires: Vec<Wire>,
    /// An earlier piece of the same wire, or the piece itself if none is known.
    parents: Vec<WireId>,
    count: WireId,
}

impl Pieces {
    fn with_capacity(count: usize) -> Self {
        Self { wires: vec![Wire::EMPTY; count], parents: (0..count as WireId).collect(), count: 0 }
    }

    fn wire(&mut self, piece: WireId) -> &mut Wire {
        &mut self.wires[piece as usize]
    }

    fn start(&mut self, source: Ray) -> WireId {
        self.add_if(true, Wire { source, ..Wire::EMPTY })
    }

    /// Writing the piece always, and keeping it sometimes, spares a branch.
    fn add_if(&mut self, is_wanted: bool, wire: Wire) -> WireId {
        let piece = self.count;
        *self.wire(piece) = wire;
        self.count += WireId::from(is_wanted);
        piece
    }

    fn leave(&mut self, piece: WireId, last_tiles: u32, entry: Ray) {
        self.wire(piece).length += last_tiles;
        self.wire(piece).offer(entry);
    }

    fn join(&mut self, a: WireId, b: WireId) {
        let (a, b) = (self.first_piece(a), self.first_piece(b));
        self.parents[a.max(b) as usize] = a.min(b);
    }

    fn first_piece(&mut self, mut piece: WireId) -> WireId {
        while self.parents[piece as usize] != piece {
            let grandparent = self.parents[self.parents[piece as usize] as usize];
            self.parents[piece as usize] = grandparent;
            piece = grandparent;
        }
        piece
    }

    /// Folds each piece into its wire. A parent comes before its child, so one pass can number
    /// the wires and pack them, both in place.
    fn into_wiring(self) -> Wiring {
        let Self { mut wires, parents: mut ids, count: pieces } = self;
        ids.truncate(pieces as usize);
        let mut count = 0;
        for index in 0..ids.len() {
            let parent = ids[index] as usize;
            ids[index] = select(parent == index, count as WireId, ids[parent]);
            count += usize::from(parent == index);
            let piece = mem::replace(&mut wires[index], Wire::EMPTY);
            wires[ids[index] as usize].absorb(piece);
        }
        wires.truncate(count);

        for index in 0..count {
            let wire = &mut wires[index];
            wire.ends = wire.ends.map(|end| ids[end as usize]);
            // An entry straight into a splitter's side is simply an entry to that splitter's wire.
            if wire.length == 0 && wire.source.is_entry() {
                let (source, next) = (mem::replace(&mut wire.source, Ray::NONE), wire.ends[0]);
                wires[next as usize].offer(source);
            }
        }
        wires.shrink_to_fit();
        Wiring { wires, pieces: ids }
    }
}
