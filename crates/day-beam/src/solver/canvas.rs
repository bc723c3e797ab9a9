//! A flood that needs one bit a tile.
//!
//! The usual flood remembers every heading on every tile, to stop loops. But mirrors are
//! reversible, so a beam can only get into a loop through a splitter. And once a splitter is lit,
//! by a beam from the edge or from another splitter, there is light on both sides of it already.
//! So the one rule is: **stop at a splitter that is lit**.

use std::iter;

use common::{Direction, Grid, Point};
use itertools::{chain, iproduct};

use super::ray::{Layout, Place, Ray};
use crate::Tile;

/// A byte is twice its tile's number, plus this.
const LIT: u8 = 1;
const OUTSIDE: u8 = 10;

/// What a tile does to a beam.
#[derive(Clone, Copy)]
struct Turn {
    /// How far its place moves, or 0 if it stops.
    step: i32,
    heading: Direction,
    /// Whether a second beam leaves the opposite way.
    splits: bool,
}

/// The turn for each byte and heading, at `4 * byte + heading`. The outside and lit splitters stop.
fn turns(stride: u32) -> [Turn; 64] {
    let mut turns = [Turn { step: 0, heading: Direction::Up, splits: false }; 64];
    for (tile, heading) in iproduct!(chain([Tile::Floor], Tile::OPTICS), Direction::ALL) {
        let (onward, splits) = match (tile, heading.is_horizontal()) {
            (Tile::RisingMirror, true) | (Tile::FallingMirror, false) => {
                (heading.turn_left(), false)
            }
            (Tile::RisingMirror | Tile::FallingMirror, _) => (heading.turn_right(), false),
            (Tile::UprightSplitter, true) | (Tile::FlatSplitter, false) => {
                (heading.turn_left(), true)
            }
            _ => (heading, false),
        };
        let Point { x, y } = Point::ORIGIN.step(onward);
        let turn = Turn { step: y * stride as i32 + x, heading: onward, splits };
        let dark = 2 * tile as usize;
        turns[4 * dark + heading as usize] = turn;
        if !matches!(tile, Tile::UprightSplitter | Tile::FlatSplitter) {
            turns[4 * (dark + 1) + heading as usize] = turn;
        }
    }
    turns
}

pub struct Canvas {
    layout: Layout,
    bytes: Vec<u8>,
    lit: usize,
    turns: [Turn; 64],
    /// The second beams of splits, as a stack with a spare slot on top.
    pending: Vec<Ray>,
}

impl Canvas {
    pub fn dark(tiles: &Grid<Tile>) -> Self {
        let layout = Layout::of(tiles);
        let stride = layout.stride as usize;
        let mut bytes = vec![OUTSIDE; stride * (tiles.size().height + 2)];
        for (row, bytes) in tiles.rows().zip(bytes[stride..].chunks_mut(stride)) {
            iter::zip(bytes, row).for_each(|(byte, &tile)| *byte = 2 * tile as u8);
        }
        Self { layout, bytes, lit: 0, turns: turns(layout.stride), pending: vec![Ray::NONE; 64] }
    }

    /// `paint` gets each row's number, tiles and bytes, and sets the lowest bit of those to light.
    pub fn painted(tiles: &Grid<Tile>, mut paint: impl FnMut(usize, &[Tile], &mut [u8])) -> Self {
        let mut canvas = Self::dark(tiles);
        for (y, row) in tiles.rows().enumerate() {
            let first = canvas.layout.place(0, y as u32) as usize;
            paint(y, row, &mut canvas.bytes[first..first + row.len()]);
        }
        // Short sums fit a byte, and so take sixteen tiles at a time.
        let lit_in = |bytes: &[u8]| bytes.iter().map(|byte| byte & LIT).fold(0, u8::wrapping_add);
        canvas.lit = canvas.bytes.chunks(128).map(|bytes| usize::from(lit_in(bytes))).sum();
        canvas
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// How many places there are, the rim included.
    pub fn places(&self) -> usize {
        self.bytes.len()
    }

    /// How many tiles are lit.
    pub fn lit(&self) -> usize {
        self.lit
    }

    /// Lights all that `ray` reaches. It must be an entry, or hit a splitter from the side.
    pub fn flood(&mut self, ray: Ray) {
        self.flood_with(ray, |_, _| {});
    }

    /// [`Self::flood`], which also tells `visit` each place and how many were lit before it.
    #[inline]
    pub fn flood_with(&mut self, ray: Ray, mut visit: impl FnMut(Place, usize)) {
        let Self { bytes, turns, pending, .. } = self;
        let (bytes, mut lit) = (&mut bytes[..], self.lit);
        pending[0] = ray;
        let mut waiting = 1;
        while waiting > 0 {
            waiting -= 1;
            let (mut place, mut heading) =
                (pending[waiting].place() as usize, pending[waiting].heading() as usize);
            let mut step = turns[heading].step as usize;
            loop {
                let mut byte = bytes[place];
                while byte <= LIT {
                    visit(place as Place, lit);
                    lit += usize::from(LIT - byte);
                    bytes[place] = LIT;
                    place = place.wrapping_add(step);
                    byte = bytes[place];
                }
                let turn = turns[(4 * usize::from(byte) + heading) % 64];
                if turn.step == 0 {
                    break;
                }
                visit(place as Place, lit);
                lit += usize::from(!byte & LIT);
                bytes[place] = byte | LIT;
                (step, heading) = (turn.step as usize, turn.heading as usize);
                // Writing a second beam always, and keeping it sometimes, spares a branch.
                pending[waiting] =
                    Ray::new(place.wrapping_sub(step) as Place, turn.heading.reverse());
                waiting += usize::from(turn.splits);
                if waiting == pending.len() {
                    pending.resize(2 * waiting, Ray::NONE);
                }
                place = place.wrapping_add(step);
            }
        }
        self.lit = lit;
    }

    /// Puts out `places`, which must be lit and differ from each other.
    pub fn darken(&mut self, places: &[Place]) {
        for &place in places {
            self.bytes[place as usize] &= !LIT;
        }
        self.lit -= places.len();
    }
}
