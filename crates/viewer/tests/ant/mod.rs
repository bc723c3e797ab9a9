//! Langton's ant: a small simulation whose world has no edge.

use std::collections::BTreeSet;

use anyhow::Result;
use common::{Colour, Direction, Look, Point, Puzzle, Rect, Simulation};
use engine::View;

#[derive(Clone)]
struct Ant {
    marks: BTreeSet<Point>,
    at: Point,
    heading: Direction,
    bounds: Rect,
}

/// The ant after `steps` steps.
pub fn after(steps: u64) -> View {
    let mut view = View::of(Ant::parse("").unwrap());
    view.step_to(steps);
    view
}

impl Puzzle for Ant {
    const NAME: &str = "ant";
    const EXAMPLE: &[u8] = b"";

    fn parse(_: &str) -> Result<Self> {
        let at = Point::ORIGIN;
        Ok(Self { marks: BTreeSet::new(), at, heading: Direction::Up, bounds: Rect::cell(at) })
    }
}

impl Simulation for Ant {
    type Puzzle = Self;

    fn start(ant: &Self, _: usize) -> Result<Self> {
        Ok(ant.clone())
    }

    fn step(&mut self) {
        self.heading = if self.marks.remove(&self.at) {
            self.heading.turn_left()
        } else {
            self.marks.insert(self.at);
            self.heading.turn_right()
        };
        self.at = self.at.step(self.heading);
        self.bounds = self.bounds.union(Rect::cell(self.at));
    }

    fn answer(&self) -> usize {
        self.marks.len()
    }

    fn bounds(&self) -> Rect {
        self.bounds
    }

    fn look(&self, point: Point) -> Option<Look> {
        let look =
            if self.marks.contains(&point) { Look::new('#', Colour::Green) } else { Look::BLANK };
        Some(Look { marker: (point == self.at).then_some(self.heading), ..look })
    }

    fn occupied(&self, window: Rect) -> impl Iterator<Item = Point> {
        self.marks.iter().copied().chain([self.at]).filter(move |&point| window.contains(point))
    }
}
