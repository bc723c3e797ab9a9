//! The rules, one tile at a time. This is the reference, so it is never tuned.

use std::mem;
use std::rc::Rc;

use anyhow::Result;
use common::Direction::{self, Down, Left, Right, Up};
use common::{
    Colour, Directions, Grid, Look, Point, Progress, Rect, Simulation, Style, Tile as _, Trail,
};
use itertools::chain;

use crate::{Beam, Room, Tile, solver};

/// The headings on which a beam leaves `tile`.
pub(crate) fn exits(tile: Tile, heading: Direction) -> impl Iterator<Item = Direction> {
    let (first, second) = match (tile, heading) {
        (Tile::RisingMirror, Right | Left) | (Tile::FallingMirror, Up | Down) => {
            (heading.turn_left(), None)
        }
        (Tile::RisingMirror | Tile::FallingMirror, _) => (heading.turn_right(), None),
        (Tile::UprightSplitter, Right | Left) => (Up, Some(Down)),
        (Tile::FlatSplitter, Up | Down) => (Left, Some(Right)),
        _ => (heading, None),
    };
    chain([first], second)
}

/// The light in a room, between two steps.
#[derive(Clone, Debug)]
pub struct Light {
    tiles: Rc<Grid<Tile>>,
    /// The headings on which beams have come onto each tile.
    arrivals: Grid<Directions>,
    /// The beams that the next step puts on their tiles.
    heads: Vec<Beam>,
    energized: u64,
    /// Whether to draw only which tiles are energized.
    hides_paths: bool,
}

impl Light {
    /// A dark room, with a beam about to come in at `entry`.
    pub fn entering(room: &Room, entry: Beam) -> Self {
        Self {
            tiles: Rc::new(room.tiles.clone()),
            arrivals: Grid::filled(room.tiles.size(), Directions::default()),
            heads: vec![entry],
            energized: 0,
            hides_paths: false,
        }
    }

    /// The sides of a tile that light has come in or gone out by.
    fn lit_sides(&self, point: Point) -> Directions {
        let sides =
            |heading: Direction| chain([heading.reverse()], exits(self.tiles[point], heading));
        self.arrivals[point].iter().flat_map(sides).collect()
    }
}

impl Simulation for Light {
    type Puzzle = Room;

    const STYLES: &[Style<Self>] = &[Style {
        name: "energized",
        help: "Draw only which tiles are energized",
        apply: |light| light.hides_paths = true,
    }];

    fn start(room: &Room, part: usize) -> Result<Self> {
        let entry = match part {
            1 => room.entry(),
            _ => solver::best_entry(room, &Progress::default()).entry,
        };
        Ok(Self::entering(room, entry))
    }

    fn step(&mut self) {
        for Beam { at, heading } in mem::take(&mut self.heads) {
            self.energized += u64::from(self.arrivals[at].is_empty());
            if self.arrivals[at].insert(heading) {
                let onward = exits(self.tiles[at], heading);
                self.heads.extend(onward.map(|heading| Beam { at: at.step(heading), heading }));
            }
        }
        // A beam ends where it leaves the room, or where it would only follow an earlier one.
        self.heads.retain(|beam| {
            self.arrivals.get(beam.at).is_some_and(|earlier| !earlier.contains(beam.heading))
        });
    }

    fn answer(&self) -> u64 {
        self.energized
    }

    fn bounds(&self) -> Rect {
        self.tiles.bounds()
    }

    fn look(&self, point: Point) -> Option<Look> {
        let (tile, arrivals) = (*self.tiles.get(point)?, self.arrivals[point]);
        let lit = |glyph, ink| {
            let trail = Trail { sides: self.lit_sides(point), colour: Colour::Orange };
            Look { trail: Some(trail), ..Look::new(glyph, ink) }
        };
        Some(match (tile, arrivals.is_empty()) {
            (_, false) if self.hides_paths => Look::new('#', Colour::Orange),
            (_, true) if self.hides_paths => Look::BLANK,
            (Tile::Floor, true) => Look::BLANK,
            (Tile::Floor, false) => lit(arrivals.glyph(), Colour::Orange),
            (optic, false) => lit(optic.glyph(), Colour::White),
            (optic, true) => Look::new(optic.glyph(), Colour::Blue),
        })
    }

    fn label(&self, point: Point) -> Option<&'static str> {
        Some(match (self.tiles.get(point)?, self.arrivals[point].is_empty()) {
            (_, false) if self.hides_paths => "energized",
            (_, true) if self.hides_paths => "dark",
            (Tile::Floor, true) => "floor",
            (Tile::Floor, false) => "beam",
            (Tile::RisingMirror | Tile::FallingMirror, true) => "mirror",
            (Tile::RisingMirror | Tile::FallingMirror, false) => "lit mirror",
            (_, true) => "splitter",
            (_, false) => "lit splitter",
        })
    }

    fn is_over(&self) -> bool {
        self.heads.is_empty()
    }

    fn focus(&self) -> Point {
        self.heads.first().map_or(self.bounds().centre(), |beam| beam.at)
    }

    /// The light stops spreading by itself, within four steps a tile.
    fn step_limit(&self) -> u64 {
        u64::MAX
    }
}
