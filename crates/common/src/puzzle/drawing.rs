use std::collections::HashSet;
use std::fmt::Display;
use std::marker::PhantomData;
use std::rc::Rc;

use anyhow::Result;
use itertools::{Itertools, chain};

use crate::{
    Colour, Direction, Grid, Look, Point, Progress, Puzzle, Question, Rect, Simulation, Size, Trail,
};

const PATH_COLOUR: Colour = Colour::Orange;

/// A still picture: a grid, and what a solver found on it. It prints as text, for snapshots.
///
/// ```
/// use common::{Colour, Drawing, Point};
///
/// let path = [(0, 0), (1, 0), (1, 1), (2, 1)].map(|(x, y)| Point::new(x, y));
/// let drawing = Drawing::of("S.#\n#.E\n...").path(path).mark([Point::new(0, 2)], Colour::Green);
/// assert_eq!(drawing.to_string(), "Sv#\n#>E\nO..\n");
/// ```
#[derive(Clone, Debug)]
pub struct Drawing {
    looks: Grid<Look>,
    /// The cells of paths and marks, which are never dimmed.
    found: HashSet<Point>,
}

impl Drawing {
    /// A grid, or anything else that prints, with each character as [`Look::of`] draws it.
    pub fn of(text: impl Display) -> Self {
        let text = text.to_string();
        let width = text.lines().map(|line| line.chars().count()).max().unwrap_or(0);
        let height = text.lines().count();
        let mut looks = Grid::filled(Size::new(width.max(1), height.max(1)), Look::of(' '));
        for (y, line) in (0..).zip(text.lines()) {
            for (x, glyph) in (0..).zip(line.chars()) {
                looks[Point::new(x, y)] = Look::of(glyph);
            }
        }
        Self::new(looks)
    }

    /// A grid of looks that the day has chosen.
    pub fn new(looks: Grid<Look>) -> Self {
        Self { looks, found: HashSet::new() }
    }

    /// Adds a line through `points`, and dims the grid under it, so that the line stands out. Marks
    /// stay bright, and so does a letter at either end, such as `S` or `E`.
    #[must_use]
    pub fn path(mut self, points: impl IntoIterator<Item = Point>) -> Self {
        let points = points.into_iter().dedup().collect_vec();
        let is_lettered = |at| self.looks.get(at).is_some_and(|look| look.glyph.is_alphabetic());
        let ends = chain(points.first(), points.last()).copied();
        let lettered_ends = ends.filter(|&end| is_lettered(end)).collect_vec();
        self.found.extend(&lettered_ends);

        for (at, look) in self.looks.iter_mut() {
            if !self.found.contains(&at) {
                *look = dimmed(*look);
            }
        }

        for (index, &at) in points.iter().enumerate() {
            if let Some(look) = self.looks.get_mut(at)
                && !lettered_ends.contains(&at)
            {
                let back = side_facing(at, points[..index].last());
                let onward = side_facing(at, points.get(index + 1));
                *look = crossed(*look, back, onward);
                self.found.insert(at);
            }
        }
        self
    }

    /// Draws the cells at `points` in `colour`. An empty one becomes `O`.
    #[must_use]
    pub fn mark(mut self, points: impl IntoIterator<Item = Point>, colour: Colour) -> Self {
        for at in points {
            if let Some(look) = self.looks.get_mut(at) {
                let glyph = if look.is_blank() { 'O' } else { look.glyph };
                *look = Look::new(glyph, colour);
                self.found.insert(at);
            }
        }
        self
    }
}

/// `look` in dark grey. A filled cell keeps its level, so heights can still be made out.
fn dimmed(look: Look) -> Look {
    let ink = match look.ink {
        Colour::Dim(level) | Colour::Ramp(level) | Colour::Distinct(level) => Colour::Dim(level),
        other => other.min(Colour::Shade),
    };
    Look { ink, ..look }
}

/// The side of `at` that `other` lies on, if the two are neighbours.
fn side_facing(at: Point, other: Option<&Point>) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&side| other == Some(&at.step(side)))
}

/// `look` with a path that comes from the side `back`, and leaves by the side `onward`.
fn crossed(look: Look, back: Option<Direction>, onward: Option<Direction>) -> Look {
    let mut sides = look.trail.map(|trail| trail.sides).unwrap_or_default();
    for side in chain(back, onward) {
        sides.insert(side);
    }
    // No line can be drawn to a point that is next to neither of its neighbours in the path.
    if sides.is_empty() {
        return Look::new('O', PATH_COLOUR);
    }
    let glyph = onward.map_or('O', Direction::arrow);
    let ink = if look.is_filled() { look.ink } else { PATH_COLOUR };
    Look { trail: Some(Trail { sides, colour: PATH_COLOUR }), ..Look::new(glyph, ink) }
}

impl Display for Drawing {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.looks.map(|look| look.glyph).fmt(f)
    }
}

/// A puzzle that has a picture but no steps. `.with_drawing()` in `main.rs` shows it.
///
/// ```
/// # use common::Puzzle;
/// use common::{Draw, Drawing, Frame, Point, Simulation, Still};
///
/// struct Maze(String);
/// # impl Puzzle for Maze {
/// #     const NAME: &str = "maze";
/// #     const EXAMPLE: &[u8] = b"";
/// #     fn parse(text: &str) -> anyhow::Result<Self> { Ok(Self(text.into())) }
/// # }
///
/// impl Draw for Maze {
///     fn draw(&self, _part: usize) -> anyhow::Result<Drawing> {
///         Ok(Drawing::of(&self.0).path((0..4).map(|x| Point::new(x, 0))))
///     }
/// }
///
/// let still = Still::start(&Maze::parse("S..E")?, 1)?;
/// assert_eq!(Frame::of(&still).to_string(), "S>>E\n");
/// # anyhow::Ok(())
/// ```
pub trait Draw: Puzzle {
    /// The picture for `part`.
    fn draw(&self, part: usize) -> Result<Drawing>;
}

/// What [`Draw`] draws, as a simulation that is over at step 0.
#[derive(Debug)]
pub struct Still<P> {
    drawing: Rc<Drawing>,
    answer: String,
    puzzle: PhantomData<P>,
}

// A derived `Clone` would require `P: Clone`.
impl<P> Clone for Still<P> {
    fn clone(&self) -> Self {
        Self { drawing: Rc::clone(&self.drawing), answer: self.answer.clone(), puzzle: PhantomData }
    }
}

impl<P: Draw> Simulation for Still<P> {
    type Puzzle = P;

    fn start(puzzle: &P, part: usize) -> Result<Self> {
        // A part that is asked after some steps has no answer at step 0, so show none.
        let question = Question::part(part).complete::<P>()?;
        let answer = match question.steps {
            None => question.ask(puzzle, &Progress::default())?,
            Some(_) => None,
        };
        let answer = answer.map_or("-".into(), |answer| answer.value);
        Ok(Self { drawing: Rc::new(puzzle.draw(part)?), answer, puzzle: PhantomData })
    }

    fn step(&mut self) {}

    fn is_over(&self) -> bool {
        true
    }

    fn step_limit(&self) -> u64 {
        u64::MAX
    }

    fn answer(&self) -> impl Display {
        &self.answer
    }

    fn bounds(&self) -> Rect {
        self.drawing.looks.bounds()
    }

    fn look(&self, point: Point) -> Option<Look> {
        self.drawing.looks.get(point).copied()
    }
}
