//! The rules, one tile at a time. The solver is tested against this, so it is kept plain.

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

/// The light that has fallen on one tile.
#[derive(Clone, Copy, Debug, Default)]
struct Glow {
    /// The headings on which beams have come onto the tile.
    arrivals: Directions,
    /// The sides through which they have come in or gone out, for pictures.
    sides: Directions,
}

/// The light in a room, between two steps.
#[derive(Clone, Debug)]
pub struct Light {
    tiles: Rc<Grid<Tile>>,
    glows: Grid<Glow>,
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
            glows: Grid::filled(room.tiles.size(), Glow::default()),
            heads: vec![entry],
            energized: 0,
            hides_paths: false,
        }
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
            let glow = &mut self.glows[at];
            self.energized += u64::from(glow.arrivals.is_empty());
            if glow.arrivals.insert(heading) {
                glow.sides.insert(heading.reverse());
                for heading in exits(self.tiles[at], heading) {
                    glow.sides.insert(heading);
                    self.heads.push(Beam { at: at.step(heading), heading });
                }
            }
        }
        // A beam ends where it leaves the room, or where it would only follow an earlier one.
        self.heads.retain(|beam| {
            self.glows.get(beam.at).is_some_and(|glow| !glow.arrivals.contains(beam.heading))
        });
    }

    fn answer(&self) -> u64 {
        self.energized
    }

    fn bounds(&self) -> Rect {
        self.tiles.bounds()
    }

    #[inline]
    fn look(&self, point: Point) -> Option<Look> {
        let tile = *self.tiles.get(point)?;
        let Glow { arrivals, sides } = self.glows[point];
        let trail = Some(Trail { sides, colour: Colour::Orange });
        let lit = |glyph, ink| Look { trail, ..Look::new(glyph, ink) };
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
        Some(match (self.tiles.get(point)?, self.glows[point].arrivals.is_empty()) {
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

    /// No limit is needed: each tile can be entered on only four headings, so the run always ends.
    fn step_limit(&self) -> u64 {
        u64::MAX
    }
}
