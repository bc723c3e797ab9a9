//! The rules as data, and an interpreter that follows them even when they are wrong.

use std::collections::VecDeque;

use common::Direction::{self, Down, Left, Right, Up};
use common::{Directions, Grid, Inquiry, Point, Size};
use itertools::{Itertools, chain};

use crate::simulation::exits;
use crate::{Beam, Room, Tile};

/// Every tile, in the order of their discriminants.
pub const TILES: [Tile; 5] =
    [Tile::Floor, Tile::OPTICS[0], Tile::OPTICS[1], Tile::OPTICS[2], Tile::OPTICS[3]];

/// One program's idea of the rules.
#[derive(Clone, PartialEq)]
pub struct Rulebook {
    /// The headings on which a beam leaves, indexed by tile and then by its heading on arrival.
    pub exits: [[Directions; 4]; 5],
    /// Whether the tile that the beam enters on is taken for floor.
    pub skips_first_tile: bool,
    /// The only entry, in part 1.
    pub entry: Option<Beam>,
    /// The entries of part 2, indexed by the side of the room: `Up` is the top edge.
    pub edges: [Edge; 4],
    /// Whether part 2 tries the top and bottom edges before the left and right.
    pub columns_first: bool,
    /// Whether beams wait in a queue, and not on a stack.
    pub breadth_first: bool,
    /// What is added to the count.
    pub surplus: i64,
    pub layout: Layout,
    pub seen: Seen,
    pub counted: Counted,
    pub kept: Kept,
}

/// How part 2 enters one edge.
#[derive(Clone, Copy, PartialEq)]
pub struct Edge {
    /// The side on which the entries really lie, and how many tiles in from it.
    pub line: (Direction, i32),
    pub heading: Direction,
    /// Whether the loop covers the first tile, the inner tiles, and the last tile.
    pub covers: [bool; 3],
}

/// The room as the program sees it.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    AsGiven,
    Transposed,
    /// So many columns and rows are added as floor, or lost if negative.
    Resized(isize, isize),
    /// The bounds check excludes the outermost tiles on these sides.
    Short(Directions),
    /// A negative index counts from the far end, as in Python.
    NegativeIndices,
}

/// What a beam must share with an earlier one to end as a repeat.
#[derive(Clone, Copy, PartialEq)]
pub enum Seen {
    TileAndHeading,
    TileAndAxis,
    Tile,
}

/// What adds one to the answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Counted {
    Tiles,
    /// A tile, once for each heading.
    Headings,
    /// A tile, or a position just outside the room.
    TilesAndExits,
    /// A tile of any kind but these.
    Except(&'static [Tile]),
    /// A tile that a beam moves to from another.
    Destinations,
    /// A tile from which a beam moves to another.
    Origins,
}

/// What one entry of part 2 leaves behind for the next. Each keeps more than the one before.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Kept {
    Nothing,
    SeenBeams,
    LitTiles,
    Count,
}

/// What a program has marked and counted so far.
#[derive(Clone)]
struct Marks {
    seen: Grid<Directions>,
    lit: Grid<bool>,
    count: u64,
}

impl Rulebook {
    /// The puzzle's own rules.
    pub fn right(room: &Room, part: usize) -> Self {
        let edge =
            |side: Direction| Edge { line: (side, 0), heading: side.reverse(), covers: [true; 3] };
        Self {
            exits: TILES.map(|tile| Direction::ALL.map(|heading| exits(tile, heading).collect())),
            skips_first_tile: false,
            entry: (part == 1).then_some(room.entry()),
            edges: Direction::ALL.map(edge),
            columns_first: false,
            breadth_first: false,
            surplus: 0,
            layout: Layout::AsGiven,
            seen: Seen::TileAndHeading,
            counted: Counted::Tiles,
            kept: Kept::Nothing,
        }
    }

    /// The highest count over all entries.
    ///
    /// Most entries light nearly the same tiles. So the first large flood is saved, and each later
    /// entry is first shone on top of it, which is quick and gives an upper bound on its count.
    pub fn answer(&self, room: &Room, inquiry: &Inquiry) -> Option<u64> {
        inquiry.spend(2 * room.tiles.size().area() as u64)?;
        let (tiles, origin, size) = self.layout.apply(&room.tiles)?;
        let seen = Grid::filled(tiles.size(), Directions::default());
        let dark = Marks { seen, lit: Grid::filled(tiles.size(), false), count: 0 };
        let has_bound = self.seen == Seen::TileAndHeading && self.kept == Kept::Nothing;
        let (mut marks, mut large_flood, mut best) = (dark.clone(), None::<Marks>, 0);
        for Beam { at, heading } in self.entries(size) {
            let shine =
                |marks| self.shine(&tiles, Beam { at: origin + at, heading }, marks, inquiry);
            if let Some(flood) = &large_flood
                && shine(flood.clone())?.count <= best
            {
                continue;
            }
            marks = shine(match self.kept {
                Kept::Nothing => dark.clone(),
                Kept::SeenBeams => Marks { seen: marks.seen, ..dark.clone() },
                Kept::LitTiles => Marks { count: 0, ..marks },
                Kept::Count => marks,
            })?;
            best = best.max(marks.count);
            if has_bound && marks.count > size.area() as u64 / 8 {
                large_flood.get_or_insert_with(|| marks.clone());
            }
            if !inquiry.is_interested_in(best.saturating_add_signed(self.surplus)..=u64::MAX) {
                return None;
            }
        }
        best.checked_add_signed(self.surplus)
    }

    /// The entries in the order of the usual two loops, each of which does two opposite edges.
    fn entries(&self, size: Size) -> Vec<Beam> {
        let last = Point::new(size.width as i32 - 1, size.height as i32 - 1);
        let along = |sides: [Direction; 2], end: i32| {
            (0..=end).cartesian_product(sides).filter_map(move |(index, side)| {
                let Edge { line: (side, depth), heading, covers } = self.edges[side as usize];
                let at = match side {
                    Up => Point::new(index, depth),
                    Right => Point::new(last.x - depth, index),
                    Down => Point::new(index, last.y - depth),
                    Left => Point::new(depth, index),
                };
                let stretch = usize::from(index > 0) + usize::from(index > 0 && index == end);
                covers[stretch].then_some(Beam { at, heading })
            })
        };
        let (rows, columns) = (along([Left, Right], last.y), along([Up, Down], last.x));
        match self.entry {
            Some(entry) => vec![entry],
            None if self.columns_first => chain(columns, rows).collect(),
            None => chain(rows, columns).collect(),
        }
    }

    /// Follows the light from `entry`, and adds it to `marks`.
    fn shine(
        &self,
        tiles: &Grid<Option<Tile>>,
        entry: Beam,
        mut marks: Marks,
        inquiry: &Inquiry,
    ) -> Option<Marks> {
        let (mut beams, mut steps) = (VecDeque::from([entry]), 0);
        let take = if self.breadth_first { VecDeque::pop_front } else { VecDeque::pop_back };
        while let Some(beam @ Beam { at, heading }) = take(&mut beams) {
            let Some(&tile) = tiles.get(at) else { continue };
            let key = match self.seen {
                Seen::TileAndHeading => heading,
                Seen::TileAndAxis => Direction::ALL[heading as usize % 2],
                Seen::Tile => Up,
            };
            if !marks.seen[at].insert(key) {
                continue;
            }
            let acting = if self.skips_first_tile && steps == 0 { Some(Tile::Floor) } else { tile };
            let exits = acting
                .map_or(Directions::default(), |tile| self.exits[tile as usize][heading as usize]);
            let counts = match (self.counted, tile) {
                (counted, None) => counted == Counted::TilesAndExits,
                (Counted::Except(kinds), Some(tile)) => !kinds.contains(&tile),
                (Counted::Destinations, _) => beam != entry,
                (Counted::Origins, _) => exits.iter().any(|exit| tiles[at.step(exit)].is_some()),
                _ => true,
            };
            marks.count +=
                u64::from(counts && (!marks.lit[at] || self.counted == Counted::Headings));
            marks.lit[at] |= counts;
            exits
                .iter()
                .for_each(|heading| beams.push_back(Beam { at: at.step(heading), heading }));
            steps += 1;
        }
        // The second term pays for copying the marks.
        inquiry.spend(2 * steps + tiles.size().area() as u64 / 64).map(|()| marks)
    }
}

impl Layout {
    /// The tiles with a border of `None`, where the room's top-left tile lies among them, and the
    /// size that the program takes the room to have.
    fn apply(self, given: &Grid<Tile>) -> Option<(Grid<Option<Tile>>, Point, Size)> {
        let Size { width, height } = given.size();
        let size = match self {
            Self::Transposed => Size::new(height, width),
            Self::Resized(x, y) => {
                Size::new(width.checked_add_signed(x)?, height.checked_add_signed(y)?)
            }
            _ => given.size(),
        };
        let end = Point::new(size.width as i32, size.height as i32);
        let start = if self == Self::NegativeIndices { -end } else { Point::ORIGIN };
        let is_inside =
            |at: Point| (start.x..end.x).contains(&at.x) && (start.y..end.y).contains(&at.y);
        let tile = |at: Point| match self {
            _ if !is_inside(at) => None,
            Self::Short(sides) if sides.iter().any(|side| !is_inside(at.step(side))) => None,
            Self::Transposed => Some(given[Point::new(at.y, at.x)]),
            Self::NegativeIndices => Some(given[at.wrapped(size)]),
            _ => Some(given.get(at).copied().unwrap_or(Tile::Floor)),
        };
        let origin = Point::new(1, 1) - start;
        let bordered = Size::new((origin.x + end.x + 1) as usize, (origin.y + end.y + 1) as usize);
        Some((Grid::from_fn(bordered, |at| tile(at - origin)), origin, size))
    }
}
