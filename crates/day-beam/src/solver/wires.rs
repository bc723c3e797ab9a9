//! Cuts the room into *wires*, in one sweep.
//!
//! A wire is a path that bends at mirrors and runs through the splitters that lie along it. Each
//! end leaves the room or hits a splitter from the side. Light gets onto a wire at an end or at
//! one of its splitters, and then covers all of it. So a wire is lit whole or not at all, and it
//! lights at most two others.
//!
//! ```text
//!   . . | . .          a: from the left edge to the side of the splitter
//!   a a b . .          b: through that splitter, round the mirror and out
//!   . . \ b b
//! ```
//!
//! The sweep visits only the optics, in reading order. It carries the piece of wire that is open
//! along the row, and the one that is open down each column. Only `/` can show that two pieces
//! are one wire, and union-find notes that.

use std::mem;

use common::{Direction, Grid, Mask};

use super::canvas::{Layout, Ray};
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
    /// The wires that its ends light.
    pub ends: [WireId; 2],
}

impl Wire {
    fn end_on(&mut self, other: WireId) {
        self.ends = [other, self.ends[0]];
    }

    fn offer(&mut self, source: Ray) {
        self.source = self.source.max(source);
    }
}

/// A piece that the sweep has not come to the end of.
#[derive(Clone, Copy)]
struct Open {
    piece: WireId,
    /// The first coordinate that is not yet counted in its length.
    from: u32,
}

pub fn trace(tiles: &Grid<Tile>) -> Vec<Wire> {
    let layout = Layout::of(tiles);
    let (width, height) = (tiles.size().width as u32, tiles.size().height as u32);
    let optics = Mask::of(tiles.cells(), |tile| tile != Tile::Floor);
    let mut pieces = Pieces::with_capacity(1 + (width + height) as usize + optics.count());
    pieces.start(Ray::NONE);

    let mut columns: Vec<Open> = (0..width)
        .map(|x| Open {
            piece: pieces.start(Ray::entry(layout.place(x, 0), Direction::Down)),
            from: 0,
        })
        .collect();
    let mut optics = optics.ones().map(|index| index as u32);
    let mut next_optic = optics.next();

    for (y, row) in (0..).zip(tiles.rows()) {
        let mut across = pieces.start(Ray::entry(layout.place(0, y), Direction::Right));
        let mut from = 0;
        while let Some(x) = next_optic.map(|index| index - y * width).filter(|&x| x < width) {
            next_optic = optics.next();
            let column = &mut columns[x as usize];
            pieces.wire(across).length += x - mem::replace(&mut from, x + 1);
            pieces.wire(column.piece).length += y - mem::replace(&mut column.from, y + 1);
            let (down, place) = (&mut column.piece, layout.place(x, y));
            match row[x as usize] {
                Tile::FallingMirror => {
                    pieces.wire(across).length += 1;
                    pieces.wire(*down).length += 1;
                    mem::swap(&mut across, down);
                }
                Tile::RisingMirror => {
                    pieces.wire(across).length += 1;
                    pieces.join(across, *down);
                    across = pieces.start(Ray::NONE);
                    pieces.wire(across).length = 1;
                    *down = across;
                }
                Tile::FlatSplitter => pieces.split(across, down, Ray::new(place, Direction::Down)),
                _ => pieces.split(*down, &mut across, Ray::new(place, Direction::Right)),
            }
        }
        pieces.leave(across, width - from, Ray::entry(layout.place(width - 1, y), Direction::Left));
    }
    for (x, Open { piece, from }) in (0..).zip(columns) {
        pieces.leave(piece, height - from, Ray::entry(layout.place(x, height - 1), Direction::Up));
    }
    pieces.into_wires()
}

/// The pieces so far, and which are known to be one wire.
struct Pieces {
    wires: Vec<Wire>,
    /// An earlier piece of the same wire, or the piece itself if none is known.
    parents: Vec<WireId>,
}

impl Pieces {
    fn with_capacity(count: usize) -> Self {
        Self { wires: Vec::with_capacity(count), parents: Vec::with_capacity(count) }
    }

    fn wire(&mut self, piece: WireId) -> &mut Wire {
        &mut self.wires[piece as usize]
    }

    fn start(&mut self, source: Ray) -> WireId {
        let piece = self.wires.len() as WireId;
        self.wires.push(Wire { length: 0, source, ends: [OUTSIDE; 2] });
        self.parents.push(piece);
        piece
    }

    /// A splitter on `along` ends `crossing`, and starts a new piece on its far side.
    fn split(&mut self, along: WireId, crossing: &mut WireId, side_on: Ray) {
        self.wire(along).length += 1;
        self.wire(along).offer(side_on);
        self.wire(*crossing).end_on(along);
        *crossing = self.start(Ray::NONE);
        self.wire(*crossing).end_on(along);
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
    fn into_wires(self) -> Vec<Wire> {
        let Self { mut wires, parents: mut ids } = self;
        let mut count = 0;
        for index in 0..wires.len() {
            let (piece, parent) = (wires[index], ids[index] as usize);
            if parent == index {
                (wires[count], ids[index]) = (piece, count as WireId);
                count += 1;
            } else {
                ids[index] = ids[parent];
                let wire = &mut wires[ids[index] as usize];
                wire.length += piece.length;
                wire.offer(piece.source);
                piece
                    .ends
                    .into_iter()
                    .filter(|&end| end != OUTSIDE)
                    .for_each(|end| wire.end_on(end));
            }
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
        wires
    }
}
