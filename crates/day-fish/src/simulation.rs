//! The rules, one move at a time. The solver is tested against this, so it is kept plain.

use std::rc::Rc;

use anyhow::Result;
use common::{Colour, Direction, Directions, Grid, Look, Point, Rect, Simulation};
use itertools::Itertools;

use crate::{Census, Tank, Tile};

#[derive(Clone, Copy, Debug)]
struct Fish {
    at: Point,
    heading: Direction,
}

impl Fish {
    /// A new fish on the cell next to `origin`, facing away from it.
    fn leaving(origin: Point, heading: Direction) -> Self {
        Self { at: origin.step(heading), heading }
    }
}

/// The fish that are on a cell after swimming, before collisions are resolved.
#[derive(Clone, Copy, PartialEq)]
enum Arrivals {
    Nobody,
    One(Direction),
    Several,
}

/// The fish in a tank, between two moves.
#[derive(Clone, Debug)]
pub struct School {
    tiles: Rc<Grid<Tile>>,
    /// The headings of the fish on each cell. Fish that share a cell never share a heading.
    headings: Grid<Directions>,
}

impl School {
    pub fn census(&self) -> Census {
        self.fish().fold(Census::default(), |census, Fish { at, .. }| Census {
            score: census.score + at.x as u64 * at.y as u64,
            fish: census.fish + 1,
        })
    }

    fn fish(&self) -> impl Iterator<Item = Fish> {
        cells_other_than(Directions::default(), &self.headings)
            .flat_map(|(at, headings)| headings.iter().map(move |heading| Fish { at, heading }))
    }

    /// The first half of a move: each fish swims on, turns at the edge, or splits at an obstacle.
    fn swim(&self) -> Grid<Arrivals> {
        let mut swum = Grid::filled(self.tiles.size(), Arrivals::Nobody);
        let mut arrive = |Fish { at, heading }| {
            let is_first = swum[at] == Arrivals::Nobody;
            swum[at] = if is_first { Arrivals::One(heading) } else { Arrivals::Several };
        };
        self.fish().for_each(|Fish { at, heading }| {
            let ahead = at.step(heading);
            match self.tiles.get(ahead) {
                None => arrive(Fish { at, heading: heading.reverse() }),
                Some(Tile::Obstacle) => {
                    self.births(ahead, [heading.turn_left(), heading.turn_right()])
                        .for_each(&mut arrive);
                }
                Some(_) => arrive(Fish { at: ahead, heading }),
            }
        });
        swum
    }

    /// The second half: fish that share a cell give way to newborns round it, which displace any
    /// single fish there.
    fn collide(&self, swum: &Grid<Arrivals>) -> Grid<Directions> {
        let mut headings = Grid::filled(self.tiles.size(), Directions::default());
        let mut place = |Fish { at, heading }| {
            let is_new = headings[at].insert(heading);
            assert!(is_new, "newborns come from different sides, and a survivor is alone");
        };
        let has_newborn =
            |at: Point| swum.neighbours(at).any(|next| swum[next] == Arrivals::Several);
        cells_other_than(Arrivals::Nobody, swum).for_each(|(at, arrivals)| match arrivals {
            Arrivals::One(heading) if !has_newborn(at) => place(Fish { at, heading }),
            Arrivals::Several => self.births(at, Direction::ALL).for_each(&mut place),
            Arrivals::One(_) | Arrivals::Nobody => {}
        });
        headings
    }

    /// The fish born beside `origin`, one for each heading. None is born on an obstacle or outside.
    fn births<const N: usize>(
        &self,
        origin: Point,
        headings: [Direction; N],
    ) -> impl Iterator<Item = Fish> {
        let young = headings.map(|heading| Fish::leaving(origin, heading)).into_iter();
        young.filter(|fish| self.tiles.get(fish.at).is_some_and(|&tile| tile != Tile::Obstacle))
    }
}

/// Each cell of `grid` that is not `empty`, with its position.
fn cells_other_than<T: Copy + PartialEq>(
    empty: T,
    grid: &Grid<T>,
) -> impl Iterator<Item = (Point, T)> {
    // Early in a run most rows have no fish, and this test of a whole row vectorises.
    let rows = (0..).zip(grid.rows());
    let rows =
        rows.filter(move |(_, row)| row.iter().fold(false, |any, &cell| any | (cell != empty)));
    rows.flat_map(move |(y, row)| {
        let found = row.iter().positions(move |&cell| cell != empty);
        found.map(move |x| (Point::new(x as i32, y), row[x]))
    })
}

impl Simulation for School {
    type Puzzle = Tank;

    fn start(tank: &Tank, _part: usize) -> Result<Self> {
        let headings = tank.tiles.map(|&tile| match tile {
            Tile::Fish(heading) => Directions::from_iter([heading]),
            Tile::Water | Tile::Obstacle => Directions::default(),
        });
        Ok(Self { tiles: Rc::new(tank.tiles.clone()), headings })
    }

    fn step(&mut self) {
        self.headings = self.collide(&self.swim());
    }

    fn answer(&self) -> u64 {
        self.census().score
    }

    fn bounds(&self) -> Rect {
        self.tiles.bounds()
    }

    #[inline]
    fn look(&self, point: Point) -> Option<Look> {
        Some(match (self.tiles.get(point)?, self.headings[point].glyph()) {
            (Tile::Obstacle, _) => Look::new('#', Colour::Blue),
            (_, '.') => Look::BLANK,
            (_, count @ '2'..='4') => Look::new(count, Colour::White),
            (_, arrow) => Look::new(arrow, Colour::Orange),
        })
    }

    fn label(&self, point: Point) -> Option<&'static str> {
        Some(match (self.tiles.get(point)?, self.headings[point].iter().count()) {
            (Tile::Obstacle, _) => "obstacle",
            (_, 0) => "water",
            (_, 1) => "fish",
            _ => "several fish",
        })
    }

    /// The fish nearest to the middle of the school.
    fn focus(&self) -> Point {
        let cells = || self.fish().map(|fish| fish.at);
        let middle = Rect::enclosing(cells()).centre();
        cells().min_by_key(|at| at.distance(middle)).unwrap_or(self.bounds().centre())
    }

    /// The time that a move takes grows with the tank's area.
    fn step_limit(&self) -> u64 {
        (1_000_000_000 / self.tiles.size().area() as u64).clamp(1_000, 10_000_000)
    }
}
