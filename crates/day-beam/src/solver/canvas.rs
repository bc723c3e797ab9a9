//! A flood that needs one bit a tile.
//!
//! The usual flood remembers every heading on every tile, to stop loops. But mirrors are
//! reversible, so a beam can only get into a loop through a splitter. And once a splitter is lit,
//! by a beam from the edge or from another splitter, there is light on both sides of it already.
//! So the one rule is: **stop at a splitter that is lit**.
//!
//! The room is copied into bytes with a rim of "outside" round it, so that a step is an addition
//! and needs no test for the edge.

use common::{Direction, Grid, Point};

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

/// For each byte and heading, the heading on which a beam goes on, and whether it also goes back
/// the other way. `None` stops it.
const OUTCOMES: [[Option<(Direction, bool)>; 4]; 16] = {
    use Direction::{Down, Left, Right, Up};
    let rising =
        [Some((Right, false)), Some((Up, false)), Some((Left, false)), Some((Down, false))];
    let falling = [rising[2], rising[3], rising[0], rising[1]];
    let mut outcomes = [[None; 4]; 16];
    outcomes[2 * Tile::RisingMirror as usize] = rising;
    outcomes[2 * Tile::RisingMirror as usize + 1] = rising;
    outcomes[2 * Tile::FallingMirror as usize] = falling;
    outcomes[2 * Tile::FallingMirror as usize + 1] = falling;
    outcomes[2 * Tile::UprightSplitter as usize] =
        [Some((Up, false)), Some((Up, true)), Some((Down, false)), Some((Up, true))];
    outcomes[2 * Tile::FlatSplitter as usize] =
        [Some((Left, true)), Some((Right, false)), Some((Left, true)), Some((Left, false))];
    outcomes
};

pub struct Canvas {
    layout: Layout,
    bytes: Vec<u8>,
    lit: usize,
    pending: Vec<Ray>,
}

impl Canvas {
    pub fn dark(tiles: &Grid<Tile>) -> Self {
        let layout = Layout::of(tiles);
        let stride = layout.stride as usize;
        let mut bytes = Vec::with_capacity(stride * (tiles.size().height + 2));
        bytes.resize(stride, OUTSIDE);
        for row in tiles.rows() {
            bytes.extend(row.iter().map(|&tile| 2 * tile as u8));
            bytes.push(OUTSIDE);
        }
        bytes.resize(bytes.len() + stride, OUTSIDE);
        Self { layout, bytes, lit: 0, pending: Vec::new() }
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
        let stride = self.layout.stride as usize;
        let steps = [stride.wrapping_neg(), 1, stride, usize::MAX];
        let (bytes, mut lit) = (&mut self.bytes[..], self.lit);
        let (mut place, mut heading) = (ray.place() as usize, ray.heading());
        loop {
            let mut byte = bytes[place];
            while byte <= LIT {
                visit(place as Place, lit);
                lit += usize::from(LIT - byte);
                bytes[place] = LIT;
                place = place.wrapping_add(steps[heading as usize]);
                byte = bytes[place];
            }
            if let Some((onward, splits)) = OUTCOMES[usize::from(byte) % 16][heading as usize] {
                visit(place as Place, lit);
                lit += usize::from(!byte & LIT);
                bytes[place] = byte | LIT;
                if splits {
                    let back = onward.reverse();
                    self.pending
                        .push(Ray::new(place.wrapping_add(steps[back as usize]) as Place, back));
                }
                (place, heading) = (place.wrapping_add(steps[onward as usize]), onward);
            } else if let Some(ray) = self.pending.pop() {
                (place, heading) = (ray.place() as usize, ray.heading());
            } else {
                break;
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
