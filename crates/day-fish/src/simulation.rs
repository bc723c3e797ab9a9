//! The rules, one move at a time. The solver is tested against this, so it is kept plain.

use std::rc::Rc;

use anyhow::Result;
use common::{Colour, Direction, Directions, Grid, Look, Point, Rect, Simulation};

use crate::{Census, Tank, Tile};

#[derive(Clone, Copy, Debug)]
struct Fish {
    at: Point,
    heading: Direction,
}

/// The fish that are on a cell after swimming, before collisions are resolved.
#[derive(Clone, Copy, PartialEq)]
enum Arrivals {
    Nobody,
    One(Direction),
    Several,
}

impl Arrivals {
    fn add(&mut self, heading: Direction) {
        *self = if *self == Self::Nobody { Self::One(heading) } else { Self::Several };
    }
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
        let mut census = Census::default();
        self.for_each_fish(|Fish { at, .. }| {
            census.score += at.x as u64 * at.y as u64;
            census.fish += 1;
        });
        census
    }

    fn for_each_fish(&self, mut visit: impl FnMut(Fish)) {
        let has_fish = |headings: Directions| !headings.is_empty();
        for_each_where(&self.headings, has_fish, |at, headings| {
            for heading in headings.iter() {
                visit(Fish { at, heading });
            }
        });
    }

    /// The first half of a move: each fish swims on, turns at the edge, or splits at an obstacle.
    fn swim(&self) -> Grid<Arrivals> {
        let mut swum = Grid::filled(self.tiles.size(), Arrivals::Nobody);
        self.for_each_fish(|Fish { at, heading }| {
            let ahead = at.step(heading);
            match self.tiles.get(ahead) {
                None => swum[at].add(heading.reverse()),
                Some(Tile::Obstacle) => {
                    for side in [heading.turn_left(), heading.turn_right()] {
                        if let Some(young) = self.birth(ahead, side) {
                            swum[young.at].add(young.heading);
                        }
                    }
                }
                Some(_) => swum[ahead].add(heading),
            }
        });
        swum
    }

    /// The second half: fish that share a cell give way to newborns round it, which displace any
    /// single fish there.
    fn collide(&self, swum: &Grid<Arrivals>) -> Grid<Directions> {
        let mut headings = Grid::filled(self.tiles.size(), Directions::default());
        let is_collision = |arrivals| arrivals == Arrivals::Several;
        for_each_where(swum, is_collision, |at, _| {
            for heading in Direction::ALL {
                if let Some(young) = self.birth(at, heading) {
                    let is_new = headings[young.at].insert(young.heading);
                    assert!(is_new, "newborns on one cell come from different sides");
                }
            }
        });
        let is_single = |arrivals| matches!(arrivals, Arrivals::One(_));
        for_each_where(swum, is_single, |at, arrivals| {
            if let Arrivals::One(heading) = arrivals
                && headings[at].is_empty()
            {
                headings[at].insert(heading);
            }
        });
        headings
    }

    /// The fish born next to `origin`, facing away from it. None is born on an obstacle or outside.
    fn birth(&self, origin: Point, heading: Direction) -> Option<Fish> {
        let at = origin.step(heading);
        match self.tiles.get(at) {
            None | Some(Tile::Obstacle) => None,
            Some(_) => Some(Fish { at, heading }),
        }
    }
}

/// Visits each cell of `grid` that passes `test`, with its position.
fn for_each_where<T: Copy>(
    grid: &Grid<T>,
    test: impl Fn(T) -> bool,
    mut visit: impl FnMut(Point, T),
) {
    for (y, row) in grid.rows().enumerate() {
        // Early in a run most rows have no fish. Unlike `any`, this test of a whole row vectorises.
        let has_any = row.iter().fold(false, |any, &cell| any | test(cell));
        if !has_any {
            continue;
        }
        for (x, &cell) in row.iter().enumerate() {
            if test(cell) {
                visit(Point::new(x as i32, y as i32), cell);
            }
        }
    }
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
        let mut school: Option<Rect> = None;
        self.for_each_fish(|fish| {
            let cell = Rect::cell(fish.at);
            school = Some(school.unwrap_or(cell).union(cell));
        });
        let middle = school.unwrap_or(self.bounds()).centre();

        let mut nearest: Option<Point> = None;
        self.for_each_fish(|Fish { at, .. }| {
            if nearest.is_none_or(|nearest| at.distance(middle) < nearest.distance(middle)) {
                nearest = Some(at);
            }
        });
        nearest.unwrap_or(middle)
    }

    /// The time that a move takes grows with the tank's area.
    fn step_limit(&self) -> u64 {
        (1_000_000_000 / self.tiles.size().area() as u64).clamp(1_000, 10_000_000)
    }
}
