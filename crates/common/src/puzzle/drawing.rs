use std::fmt::Display;
use std::marker::PhantomData;
use std::rc::Rc;

use anyhow::Result;
use itertools::Itertools;

use crate::{
    Colour, Direction, Directions, Grid, Look, Point, Progress, Puzzle, Question, Rect, Simulation,
    Size, Trail,
};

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
pub struct Drawing(Grid<Look>);

impl Drawing {
    /// A grid, or anything else that prints, with each character as [`Look::of`] draws it.
    pub fn of(text: impl Display) -> Self {
        let rows = text.to_string().lines().map(|line| line.chars().collect_vec()).collect_vec();
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let glyph = |Point { x, y }| rows.get(y as usize)?.get(x as usize).copied();
        let size = Size::new(width.max(1), rows.len().max(1));
        Self(Grid::from_fn(size, |point| Look::of(glyph(point).unwrap_or(' '))))
    }

    /// A grid of looks that the day has chosen.
    pub fn new(looks: Grid<Look>) -> Self {
        Self(looks)
    }

    /// With a line through `points`. Its ends stop short of a letter, such as `S` or `E`.
    #[must_use]
    pub fn path(mut self, points: impl IntoIterator<Item = Point>) -> Self {
        let points = points.into_iter().dedup().collect_vec();
        for (index, &point) in points.iter().enumerate() {
            let toward = |index: usize| {
                Direction::ALL
                    .into_iter()
                    .find(|&side| points.get(index) == Some(&point.step(side)))
            };
            let is_end = index == 0 || index + 1 == points.len();
            let Some(&look) =
                self.0.get(point).filter(|look| !(is_end && look.glyph.is_alphabetic()))
            else {
                continue;
            };
            let (back, onward) = (toward(index.wrapping_sub(1)), toward(index + 1));
            let earlier = look.trail.into_iter().flat_map(|trail| trail.sides.iter());
            let sides: Directions = earlier.chain(back).chain(onward).collect();
            let colour = if look.is_filled() { Colour::White } else { Colour::Orange };
            // A jump has no side to leave by, so it is drawn as stepping stones.
            let trail = (!sides.is_empty()).then_some(Trail { sides, colour });
            let ink = if look.is_filled() && trail.is_some() { look.ink } else { colour };
            self.0[point] = Look { trail, ..Look::new(onward.map_or('O', Direction::arrow), ink) };
        }
        self
    }

    /// With `points` picked out in `colour`. An empty one is drawn as `O`.
    #[must_use]
    pub fn mark(mut self, points: impl IntoIterator<Item = Point>, colour: Colour) -> Self {
        for point in points {
            if let Some(&look) = self.0.get(point) {
                self.0[point] = Look::new(if look.is_blank() { 'O' } else { look.glyph }, colour);
            }
        }
        self
    }
}

impl Display for Drawing {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0
            .rows()
            .try_for_each(|row| writeln!(f, "{}", row.iter().map(|look| look.glyph).format("")))
    }
}

/// A puzzle that has a picture but no steps. `.with_views::<Still<P>>()` shows it.
///
/// ```
/// # use common::{Answer, Part, Progress, Puzzle, Question};
/// use common::{Draw, Drawing, Frame, Point, Simulation, Still};
///
/// struct Maze(String);
/// # impl Puzzle for Maze {
/// #     const NAME: &str = "maze";
/// #     const ABOUT: &str = "";
/// #     const EXAMPLE: &[u8] = b"";
/// #     const PARTS: &[Part] = &[Part::counting("steps")];
/// #     fn parse(text: &str) -> anyhow::Result<Self> { Ok(Self(text.into())) }
/// #     fn solve(&self, _: Question, _: &Progress) -> anyhow::Result<Option<Answer>> { Ok(None) }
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

// A derived `Clone` would ask `P` to be one.
impl<P> Clone for Still<P> {
    fn clone(&self) -> Self {
        Self { drawing: Rc::clone(&self.drawing), answer: self.answer.clone(), puzzle: PhantomData }
    }
}

impl<P: Draw> Simulation for Still<P> {
    type Puzzle = P;

    fn start(puzzle: &P, part: usize) -> Result<Self> {
        // An answer that depends on a step count belongs to no step 0.
        let answer = match Question::part(part).complete::<P>()? {
            question @ Question { steps: None, .. } => {
                puzzle.solve(question, &Progress::default())?
            }
            _ => None,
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
        self.drawing.0.bounds()
    }

    fn look(&self, point: Point) -> Option<Look> {
        self.drawing.0.get(point).copied()
    }
}
