//! A flood that needs one bit a tile.
//!
//! The usual flood remembers every heading on every tile, to stop loops. But mirrors are
//! reversible, so a beam can only get into a loop through a splitter. And once a splitter is lit,
//! by a beam from the edge or from another splitter, there is light on both sides of it already.
//! So the one rule is: **stop at a splitter that is lit**.
//!
//! The room is copied into bytes with a rim of "outside" round it, so that a step is an addition
//! and needs no test for the edge.

use std::iter;

use common::{Direction, Grid, Point};
use itertools::{chain, iproduct};

use crate::{Beam, Tile};

/// A tile's place among a canvas's bytes.
pub type Place = u32;

/// A [`Beam`] in one word. Rays that are entries sort after those that are not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ray(u32);

impl Ray {
    /// On the rim, where it lights nothing.
    pub const NONE: Self = Self(0);
    const ENTRY: u32 = 1 << 31;

    pub fn new(place: Place, heading: Direction) -> Self {
        Self(place << 2 | heading as u32)
    }

    pub fn entry(place: Place, heading: Direction) -> Self {
        Self(Self::new(place, heading).0 | Self::ENTRY)
    }

    pub fn is_entry(self) -> bool {
        self.0 & Self::ENTRY != 0
    }

    fn place(self) -> Place {
        (self.0 & !Self::ENTRY) >> 2
    }

    fn heading(self) -> Direction {
        Direction::ALL[self.0 as usize % 4]
    }
}

/// Converts between points and places. One byte of rim ends a row and starts the next.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    stride: u32,
}

impl Layout {
    pub fn of(tiles: &Grid<Tile>) -> Self {
        Self { stride: tiles.size().width as u32 + 1 }
    }

    pub fn place(self, x: u32, y: u32) -> Place {
        (y + 1) * self.stride + x
    }

    pub fn ray(self, Beam { at, heading }: Beam) -> Ray {
        Ray::new(self.place(at.x as u32, at.y as u32), heading)
    }

    pub fn beam(self, ray: Ray) -> Beam {
        let (x, y) = (ray.place() % self.stride, ray.place() / self.stride - 1);
        Beam { at: Point::new(x as i32, y as i32), heading: ray.heading() }
    }
}

/// A byte is twice its tile's number, plus this.
const LIT: u8 = 1;
const OUTSIDE: u8 = 10;

/// What a tile does to a beam.
#[derive(Clone, Copy, Default)]
struct Turn {
    /// How far its place moves, or 0 if it stops.
    step: i32,
    heading: u8,
    /// Whether a second beam leaves the opposite way.
    splits: bool,
}

/// The turn for each byte and heading, at `4 * byte + heading`.
fn turns(stride: u32) -> [Turn; 64] {
    let mut turns = [Turn::default(); 64];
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
        let turn = Turn { step: y * stride as i32 + x, heading: onward as u8, splits };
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
                (step, heading) = (turn.step as usize, usize::from(turn.heading));
                // Writing a second beam always, and keeping it sometimes, spares a branch.
                pending[waiting] = Ray((place.wrapping_sub(step) << 2 | heading ^ 2) as u32);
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
