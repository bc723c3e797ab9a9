//! The rules as data, so that a mistake is a change to one field.

use std::ops::{Index, IndexMut};

use common::Direction;

use crate::simulation::exits;
use crate::{Beam, Room, Tile};

/// One program's idea of the rules.
#[derive(Clone, PartialEq)]
pub struct Rulebook {
    pub optics: Optics,
    /// Whether the tile that the beam enters on is taken for floor.
    pub skips_first_tile: bool,
    /// Whether it is also taken for floor when a beam comes back to it.
    pub erases_first_tile: bool,
    /// The only entry, in part 1.
    pub entry: Option<Beam>,
    /// The entries of part 2, indexed by the side of the room: `Up` is the top edge.
    pub edges: [Edge; 4],
    /// Whether beams wait in a queue, and not on a stack.
    pub is_breadth_first: bool,
    pub seen_key: SeenKey,
    pub kept: KeptBetweenEntries,
    pub counted: Counted,
    /// What is added to the count.
    pub surplus: i64,
    /// Whether the room is read with x for y.
    pub is_transposed: bool,
    /// How many tiles too far the bounds check lets a beam go on each side. Those tiles are floor.
    pub margins: [i32; 4],
    /// Whether part 2 enters on those wrong bounds, because the room's size is wrong.
    pub enters_on_margins: bool,
    /// Whether a negative index counts from the far end, as in Python.
    pub negative_indices_wrap: bool,
}

/// What each kind of tile does. `optics[tile][heading as usize]` is for a beam on that heading.
#[derive(Clone, Copy, PartialEq)]
pub struct Optics([[Exits; 4]; 5]);

/// The headings on which a beam leaves a tile, in the order in which a program lists them.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Exits {
    pub first: Option<Direction>,
    pub second: Option<Direction>,
}

/// How part 2 enters one edge.
#[derive(Clone, Copy, PartialEq)]
pub struct Edge {
    /// The side on which the entries really lie.
    pub side: Direction,
    /// How many tiles in from that side they lie.
    pub depth: i32,
    pub heading: Direction,
    pub span: Span,
}

/// The tiles of an edge that its loop enters.
#[derive(Clone, Copy, PartialEq)]
pub enum Span {
    All,
    AllButLast,
    AllButFirst,
    AllButCorners,
    None,
    OnlyFirst,
    OnlyLast,
}

/// What the seen set holds of a beam.
#[derive(Clone, Copy, PartialEq)]
pub enum SeenKey {
    TileAndHeading,
    TileAndAxis,
    Tile,
}

/// What part 2 fails to reset for the next entry.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct KeptBetweenEntries {
    pub seen_beams: bool,
    pub lit_tiles: bool,
    pub count: bool,
}

/// What adds one to the answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Counted {
    Tiles,
    /// A tile, once for each heading.
    Headings,
    /// A tile that is not one of these.
    TilesExcept(&'static [Tile]),
    /// A tile that a beam moves to from another.
    Destinations,
}

impl Rulebook {
    /// The puzzle's own rules.
    pub fn right(room: &Room, part: usize) -> Self {
        let edge = |side| Edge { side, depth: 0, heading: side.reverse(), span: Span::All };
        Self {
            optics: Optics::right(),
            skips_first_tile: false,
            erases_first_tile: false,
            entry: (part == 1).then_some(room.entry()),
            edges: Direction::ALL.map(edge),
            is_breadth_first: false,
            seen_key: SeenKey::TileAndHeading,
            kept: KeptBetweenEntries::default(),
            counted: Counted::Tiles,
            surplus: 0,
            is_transposed: false,
            margins: [0; 4],
            enters_on_margins: false,
            negative_indices_wrap: false,
        }
    }
}

impl Optics {
    pub fn right() -> Self {
        let mut optics = Self(Default::default());
        for tile in Tile::ALL {
            optics[tile] = Direction::ALL.map(|heading| Exits::of(exits(tile, heading)));
        }
        optics
    }

    /// Makes each of two tiles do what the other did.
    pub fn swap(&mut self, one: Tile, other: Tile) {
        self.0.swap(one as usize, other as usize);
    }
}

impl Index<Tile> for Optics {
    type Output = [Exits; 4];

    fn index(&self, tile: Tile) -> &Self::Output {
        &self.0[tile as usize]
    }
}

impl IndexMut<Tile> for Optics {
    fn index_mut(&mut self, tile: Tile) -> &mut Self::Output {
        &mut self.0[tile as usize]
    }
}

impl Exits {
    /// The first two of `headings`, of which there may be fewer.
    pub fn of(headings: impl IntoIterator<Item = Direction>) -> Self {
        let mut headings = headings.into_iter();
        Self { first: headings.next(), second: headings.next() }
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = Direction> {
        self.first.into_iter().chain(self.second)
    }
}

impl Span {
    /// Whether the loop enters tile `index` of an edge whose tiles run from 0 to `last`.
    pub fn covers(self, index: i32, last: i32) -> bool {
        match self {
            Self::All => true,
            Self::AllButLast => index != last,
            Self::AllButFirst => index != 0,
            Self::AllButCorners => index != 0 && index != last,
            Self::None => false,
            Self::OnlyFirst => index == 0,
            Self::OnlyLast => index == last,
        }
    }
}

impl SeenKey {
    /// The heading that stands in the seen set for all that this key cannot tell from `heading`.
    pub fn of(self, heading: Direction) -> Direction {
        match self {
            Self::TileAndHeading => heading,
            Self::TileAndAxis if heading.is_horizontal() => Direction::Right,
            Self::TileAndAxis | Self::Tile => Direction::Up,
        }
    }
}
