//! The rules as data, and an interpreter that follows them even when they are wrong.

use std::collections::VecDeque;

use common::Direction::{self, Down, Left, Right, Up};
use common::{Directions, Grid, Inquiry, Point, Size, Tile as _};
use itertools::{Itertools, chain};

use crate::simulation::exits;
use crate::{Beam, Room, Tile};

/// One program's idea of the rules.
#[derive(Clone, Default, PartialEq)]
pub struct Rulebook {
    /// The headings on which a beam leaves, indexed by tile and then by its heading on arrival.
    pub exits: [[Vec<Direction>; 4]; 5],
    /// Whether the tile that the beam enters on is taken for floor.
    pub skips_first_tile: bool,
    /// Whether it is also taken for floor when a beam comes back to it.
    pub erases_first_tile: bool,
    /// The only entry, in part 1.
    pub entry: Option<Beam>,
    /// The entries of part 2, indexed by the side of the room: `Up` is the top edge.
    pub edges: Vec<Edge>,
    /// Whether beams wait in a queue, and not on a stack.
    pub breadth_first: bool,
    /// How many headings the seen set tells apart: all 4, the 2 axes, or 1 for none.
    pub seen_headings: usize,
    /// Whether the seen beams, and whether the lit tiles, are kept from one entry to the next.
    pub keeps: [bool; 2],
    pub counted: Counted,
    /// What is added to the count.
    pub surplus: i64,
    /// Whether the room is read with x for y.
    pub transposed: bool,
    /// How many tiles too far the bounds check lets a beam go on each side. Those tiles are floor.
    pub margins: [i32; 4],
    /// Whether part 2 enters on those wrong bounds, because the room's size is wrong.
    pub enters_on_margins: bool,
    /// Whether a negative index counts from the far end, as in Python.
    pub negative_indices: bool,
}

/// How part 2 enters one edge.
#[derive(Clone, Copy, PartialEq)]
pub struct Edge {
    /// The side on which the entries really lie.
    pub side: Direction,
    /// How many tiles in from that side they lie.
    pub depth: i32,
    pub heading: Direction,
    /// The first and last index that the loop covers. A negative one counts from the end.
    pub covers: [i32; 2],
}

/// What adds one to the answer.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Counted {
    #[default]
    Tiles,
    /// A tile, once for each heading.
    Headings,
    /// A tile whose glyph is not one of these.
    Except(&'static str),
    /// A tile that a beam moves to from another.
    Destinations,
    /// A tile, and the count is not reset between entries.
    RunningTotal,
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
        let mut rules = Self { seen_headings: 4, ..Self::default() };
        rules.entry = (part == 1).then_some(room.entry());
        for side in Direction::ALL {
            rules.edges.push(Edge { side, depth: 0, heading: side.reverse(), covers: [0, -1] });
            for &(_, tile) in Tile::GLYPHS {
                rules.exits[tile as usize][side as usize] = exits(tile, side).collect();
            }
        }
        rules
    }

    /// The highest count over all entries.
    ///
    /// Most entries light nearly the same tiles. So the first large flood is saved, and each later
    /// entry is first shone on top of it, which is quick and gives an upper bound on its count.
    pub fn answer(&self, room: &Room, inquiry: &Inquiry) -> Option<u64> {
        inquiry.spend(3 * room.tiles.size().area() as u64)?;
        let given = if self.transposed { &room.tiles.transposed() } else { &room.tiles };
        let Size { width, height } = given.size();
        let (size, [top, right, bottom, left]) =
            (Point::new(width as i32, height as i32), self.margins);
        let start = if self.negative_indices { -size } else { -Point::new(left, top) };
        let end = size + Point::new(right, bottom);
        let bounds = Size::new((start.x..end.x).len(), (start.y..end.y).len());
        if bounds.area() == 0 {
            return Some(0);
        }
        let index = |at: Point| if self.negative_indices { at.wrapped(given.size()) } else { at };
        let tiles =
            Grid::from_fn(bounds, |at| *given.get(index(start + at)).unwrap_or(&Tile::Floor));
        let seen = Grid::filled(tiles.size(), Directions::default());
        let dark = Marks { seen, lit: Grid::filled(tiles.size(), false), count: 0 };
        let is_total = self.counted == Counted::RunningTotal;
        let has_bound = self.seen_headings == 4 && self.keeps == [false; 2] && !is_total;
        let (mut marks, mut large_flood, mut best) = (dark.clone(), None::<Marks>, 0_u64);
        for Beam { at, heading } in self.entries(if self.enters_on_margins { end } else { size }) {
            inquiry.may_be_in(best.saturating_add_signed(self.surplus)..=u64::MAX)?;
            let entry = Beam { at: at - start, heading };
            let shine = |marks| self.shine(&tiles, entry, marks, inquiry);
            if large_flood.is_some() && shine(large_flood.clone()?)?.count <= best {
                continue;
            }
            marks = shine(Marks {
                seen: if self.keeps[0] { marks.seen } else { dark.seen.clone() },
                lit: if self.keeps[1] { marks.lit } else { dark.lit.clone() },
                count: if is_total { marks.count } else { 0 },
            })?;
            best = best.max(marks.count);
            if has_bound && marks.count > given.size().area() as u64 / 8 {
                large_flood.get_or_insert_with(|| marks.clone());
            }
        }
        best.checked_add_signed(self.surplus)
    }

    /// The entries in the order of the usual two loops, each of which does two opposite edges.
    fn entries(&self, size: Point) -> Vec<Beam> {
        let last = size - Point::new(1, 1);
        let along = |sides: [Direction; 2], end: i32| {
            (0..=end).cartesian_product(sides).filter_map(move |(index, side)| {
                let Edge { side, depth, heading, covers } = self.edges[side as usize];
                let at = match side {
                    Up => Point::new(index, depth),
                    Right => Point::new(last.x - depth, index),
                    Down => Point::new(index, last.y - depth),
                    Left => Point::new(depth, index),
                };
                let [from, to] = covers.map(|it| if it < 0 { end + 1 + it } else { it });
                (from..=to).contains(&index).then_some(Beam { at, heading })
            })
        };
        let all = chain(along([Left, Right], last.y), along([Up, Down], last.x));
        self.entry.map_or_else(|| all.collect(), |entry| vec![entry])
    }

    /// Follows the light from `entry`, and adds it to `marks`.
    fn shine(
        &self,
        tiles: &Grid<Tile>,
        entry: Beam,
        mut marks: Marks,
        inquiry: &Inquiry,
    ) -> Option<Marks> {
        let (mut beams, mut steps) = (VecDeque::from([entry]), 0);
        while let Some(beam) = if self.breadth_first { beams.pop_front() } else { beams.pop_back() }
        {
            let Beam { at, heading } = beam;
            let key = Direction::ALL[heading as usize & (self.seen_headings - 1)];
            if !marks.seen.get_mut(at).is_some_and(|seen| seen.insert(key)) {
                continue;
            }
            let is_floor =
                self.skips_first_tile && steps == 0 || self.erases_first_tile && at == entry.at;
            let tile = if is_floor { Tile::Floor } else { tiles[at] };
            let exits = &self.exits[tile as usize][heading as usize];
            let counts = match self.counted {
                Counted::Except(glyphs) => !glyphs.contains(tile.glyph()),
                Counted::Destinations => beam != entry,
                _ => true,
            };
            let is_new = !marks.lit[at] || self.counted == Counted::Headings;
            marks.count += u64::from(counts && is_new);
            marks.lit[at] |= counts;
            for &heading in exits {
                beams.push_back(Beam { at: at.step(heading), heading });
            }
            steps += 1;
        }
        // The second term pays for copying the marks.
        inquiry.spend(2 * steps + tiles.size().area() as u64 / 64).map(|()| marks)
    }
}

#[cfg(test)]
mod tests {
    use common::{Generate, Rng, Simulation};

    use super::*;
    use crate::simulation::Light;

    fn simulated(room: &Room, entry: Beam) -> u64 {
        let mut light = Light::entering(room, entry);
        while !light.is_over() {
            light.step();
        }
        light.answer()
    }

    #[test]
    fn the_right_rules_agree_with_the_simulation() {
        let mut rng = Rng::new(1);
        for draw in [Room::generate, Room::crowded].repeat(100) {
            let size = Size::new(1 + rng.below(20) as usize, 1 + rng.below(20) as usize);
            let mut room = Room::new(draw(size, &mut rng).unwrap());
            let answers =
                [1, 2].map(|part| Rulebook::right(&room, part).answer(&room, &Inquiry::new(None)));

            let first = simulated(&room, room.entry());
            let beams = room.tiles.points().cartesian_product(Direction::ALL).collect_vec();
            let best = beams.into_iter().filter_map(|(at, heading)| {
                room.enter_at(Beam { at, heading }).ok()?;
                Some(simulated(&room, room.entry()))
            });
            assert_eq!(answers, [Some(first), best.max()], "\n{}", room.tiles);
        }
    }
}
