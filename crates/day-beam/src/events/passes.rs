//! What happens to beams on tiles.
//!
//! A line of a program runs for some kind of tile, some heading and some place in the room. So a
//! [`Happening`] is any combination of those three, each of which may be left open.

use common::Direction::{self, Down, Left, Right, Up};
use common::{Directions, Point, Tile as _};
use itertools::{Itertools, chain};

use super::flood::Flood;
use crate::Beam;
use crate::Tile::{self, FallingMirror, FlatSplitter, Floor, RisingMirror, UprightSplitter};
use crate::simulation::exits;

/// Something that can happen to a beam, such as "heading down, it is split on the last row".
#[derive(Clone, Copy)]
pub struct Happening {
    action: Action,
    /// The heading on which the beam arrives, or `None` for any.
    heading: Option<Direction>,
    place: Place,
}

/// What the tile does to the beam.
#[derive(Clone, Copy)]
enum Action {
    Anything,
    TurnsOrSplits,
    Turns,
    Splits,
    /// It is a splitter that lies along the beam.
    LetsThrough,
    Is(Tile),
    SplitsAt(Tile),
    LetsThroughAt(Tile),
}

#[derive(Clone, Copy)]
enum Place {
    Anywhere,
    /// The tile on which the light comes in, at the moment that it does.
    Entry,
    /// A tile with the wall straight ahead of the arriving beam.
    FacingTheWall,
    /// A tile on this side of the room.
    Edge(Direction),
    /// A tile that sends this beam, or an arm of it, out of the room.
    WayOut,
    /// A tile that is also entered on another heading.
    Crossing,
    /// A tile that is entered on this heading more than once.
    Repeat,
}

/// One beam on one tile: all that a [`Happening`] can depend on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Pass {
    tile: Tile,
    heading: Direction,
    /// The sides on which the tile touches the wall.
    walls: Directions,
    is_crossing: bool,
    is_repeated: bool,
}

/// Each different pass in a flood, with the first tile that has it. There are few in any room.
pub struct Passes(Vec<(Pass, Point)>);

impl Passes {
    pub fn of(flood: &Flood) -> Self {
        let all = flood.beams.iter().map(|&beam| (Pass::of(beam, flood), beam.at));
        Self(all.unique_by(|&(pass, _)| pass).collect())
    }

    /// The first tile on which `happening` happens.
    pub fn find(&self, happening: Happening) -> Option<Point> {
        let &(_, at) = self.0.iter().find(|&&(pass, _)| happening.fits(pass))?;
        Some(at)
    }

    /// The first tile from which a beam leaves the room on one of `sides`.
    pub fn way_out(&self, sides: &[Direction]) -> Option<Point> {
        for &(pass, at) in &self.0 {
            let leaves = |exit| pass.walls.contains(exit) && sides.contains(&exit);
            if exits(pass.tile, pass.heading).any(leaves) {
                return Some(at);
            }
        }
        None
    }
}

impl Pass {
    fn of(Beam { at, heading }: Beam, flood: &Flood) -> Self {
        let is_wall = |&side: &Direction| flood.tiles.get(at.step(side)).is_none();
        let marks = flood.marks[at];
        Self {
            tile: flood.tiles[at],
            heading,
            walls: Direction::ALL.into_iter().filter(is_wall).collect(),
            is_crossing: marks.arrivals.iter().count() > 1,
            is_repeated: marks.repeats.contains(heading),
        }
    }

    fn is_turned(self) -> bool {
        Tile::MIRRORS.contains(&self.tile)
    }

    fn is_split(self) -> bool {
        exits(self.tile, self.heading).count() == 2
    }

    fn is_let_through(self) -> bool {
        Tile::SPLITTERS.contains(&self.tile) && !self.is_split()
    }
}

impl Happening {
    /// Every combination, the most telling first. Mostly that is the more general one.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for place in Place::ALL {
            for heading in place.headings() {
                for action in Action::ALL {
                    all.push(Self { action, heading, place });
                }
            }
        }
        all
    }

    /// Whether this is about beams that meet, which those of different entries never do.
    pub fn needs_a_single_entry(self) -> bool {
        matches!(self.place, Place::Crossing | Place::Repeat)
    }

    /// Whether this says no more than that there is such a beam.
    pub fn is_any_pass(self) -> bool {
        matches!((self.action, self.place), (Action::Anything, Place::Anywhere))
    }

    fn fits(self, pass: Pass) -> bool {
        self.heading.is_none_or(|heading| heading == pass.heading)
            && self.place.fits(pass)
            && self.action.fits(pass)
    }

    /// Such as `a beam heading down`.
    pub fn subject(self) -> String {
        match self.heading {
            Some(heading) => format!("a beam heading {heading}"),
            None => "a beam".into(),
        }
    }

    /// Such as `is split on the last row`.
    pub fn predicate(self) -> String {
        self.action.words() + self.place.words()
    }
}

impl Action {
    const ALL: [Self; 14] = [
        Self::Anything,
        Self::TurnsOrSplits,
        Self::Turns,
        Self::Splits,
        Self::LetsThrough,
        Self::Is(Floor),
        Self::Is(RisingMirror),
        Self::Is(FallingMirror),
        Self::Is(UprightSplitter),
        Self::Is(FlatSplitter),
        Self::SplitsAt(UprightSplitter),
        Self::SplitsAt(FlatSplitter),
        Self::LetsThroughAt(UprightSplitter),
        Self::LetsThroughAt(FlatSplitter),
    ];

    fn fits(self, pass: Pass) -> bool {
        match self {
            Self::Anything => true,
            Self::TurnsOrSplits => pass.is_turned() || pass.is_split(),
            Self::Turns => pass.is_turned(),
            Self::Splits => pass.is_split(),
            Self::LetsThrough => pass.is_let_through(),
            Self::Is(tile) => pass.tile == tile,
            Self::SplitsAt(tile) => pass.tile == tile && pass.is_split(),
            Self::LetsThroughAt(tile) => pass.tile == tile && pass.is_let_through(),
        }
    }

    fn words(self) -> String {
        match self {
            Self::Anything => "appears".into(),
            Self::TurnsOrSplits => "is turned or split".into(),
            Self::Turns => "is turned by a mirror".into(),
            Self::Splits => "is split".into(),
            Self::LetsThrough => "passes straight through a splitter".into(),
            Self::Is(Floor) => "crosses floor".into(),
            Self::Is(tile) => format!("meets `{}`", tile.glyph()),
            Self::SplitsAt(tile) => format!("is split by `{}`", tile.glyph()),
            Self::LetsThroughAt(tile) => format!("passes straight through `{}`", tile.glyph()),
        }
    }
}

impl Place {
    const ALL: [Self; 10] = [
        Self::Anywhere,
        Self::Entry,
        Self::Crossing,
        Self::Repeat,
        Self::FacingTheWall,
        Self::WayOut,
        Self::Edge(Down),
        Self::Edge(Right),
        Self::Edge(Up),
        Self::Edge(Left),
    ];

    /// The headings that this place is combined with, where `None` is any.
    fn headings(self) -> Vec<Option<Direction>> {
        match self {
            // "Heading down with the wall ahead" is better put as "heading down on the last row".
            Self::FacingTheWall => vec![None],
            // Light first gets to an edge by heading for it. So that heading often fits the same
            // rooms as any heading does, and it says more.
            Self::Edge(side) => {
                let others = [side.turn_left(), side.turn_right(), side.reverse()];
                chain([Some(side), None], others.map(Some)).collect()
            }
            _ => chain([None], Direction::ALL.map(Some)).collect(),
        }
    }

    fn fits(self, pass: Pass) -> bool {
        match self {
            Self::Anywhere => true,
            // Only an entering beam has the wall behind it.
            Self::Entry => pass.walls.contains(pass.heading.reverse()),
            Self::FacingTheWall => pass.walls.contains(pass.heading),
            Self::Edge(side) => pass.walls.contains(side),
            Self::WayOut => exits(pass.tile, pass.heading).any(|exit| pass.walls.contains(exit)),
            Self::Crossing => pass.is_crossing,
            Self::Repeat => pass.is_repeated,
        }
    }

    fn words(self) -> &'static str {
        match self {
            Self::Anywhere => "",
            Self::Entry => " on its very first tile",
            Self::FacingTheWall => " with the wall straight ahead",
            Self::Edge(Up) => " on the first row",
            Self::Edge(Down) => " on the last row",
            Self::Edge(Left) => " in the first column",
            Self::Edge(Right) => " in the last column",
            Self::WayOut => " on a tile from which it, or an arm of it, leaves the room",
            Self::Crossing => " on a tile that light also enters from another side",
            Self::Repeat => " on a tile that light enters twice from that same side",
        }
    }
}
