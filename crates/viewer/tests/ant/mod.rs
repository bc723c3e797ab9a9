//! Langton's ant: a small simulation whose world has no edge.

use std::collections::BTreeSet;

use anyhow::Result;
use common::{
    Answer, Colour, Direction, Look, Part, Point, Progress, Puzzle, Question, Rect, Simulation,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Ant {
    marks: BTreeSet<Point>,
    at: Point,
    heading: Direction,
    bounds: Rect,
}

impl Ant {
    pub fn after(steps: u64) -> Self {
        let at = Point::ORIGIN;
        let mut ant =
            Self { marks: BTreeSet::new(), at, heading: Direction::Up, bounds: Rect::cell(at) };
        ant.advance(steps);
        ant
    }
}

impl Puzzle for Ant {
    const NAME: &str = "ant";
    const ABOUT: &str = "";
    const EXAMPLE: &[u8] = b"";
    const PARTS: &[Part] = &[];

    fn parse(_: &str) -> Result<Self> {
        Ok(Self::after(0))
    }

    fn solve(&self, _: Question, _: &Progress) -> Result<Option<Answer>> {
        Ok(None)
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
