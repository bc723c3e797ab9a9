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

    /// Adds a line through `points`. A letter at either end, such as `S` or `E`, is not drawn over.
    #[must_use]
    pub fn path(mut self, points: impl IntoIterator<Item = Point>) -> Self {
        let points = points.into_iter().dedup().collect_vec();
        for (index, &point) in points.iter().enumerate() {
            let Some(&look) = self.0.get(point) else { continue };
            if look.glyph.is_alphabetic() && (index == 0 || index + 1 == points.len()) {
                continue;
            }
            let leads_to = |side, index: usize| points.get(index) == Some(&point.step(side));
            let toward = |index| Direction::ALL.into_iter().find(|&side| leads_to(side, index));
            let (back, onward) = (toward(index.wrapping_sub(1)), toward(index + 1));
            let earlier = look.trail.into_iter().flat_map(|trail| trail.sides.iter());
            let sides: Directions = earlier.chain(back).chain(onward).collect();
            let colour = if look.is_filled() { Colour::White } else { Colour::Orange };
            // A point that is next to neither of its neighbours in the path gets an `O`, not a line.
            let trail = (!sides.is_empty()).then_some(Trail { sides, colour });
            let ink = if look.is_filled() && trail.is_some() { look.ink } else { colour };
            self.0[point] = Look { trail, ..Look::new(onward.map_or('O', Direction::arrow), ink) };
        }
        self
    }

    /// Draws the cells at `points` in `colour`. An empty one becomes `O`.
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
        self.0.map(|look| look.glyph).fmt(f)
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
        self.drawing.0.bounds()
    }

    fn look(&self, point: Point) -> Option<Look> {
        self.drawing.0.get(point).copied()
    }
}
