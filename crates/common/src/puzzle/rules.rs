use std::fmt::Display;

use anyhow::Result;

use crate::{Answer, Look, Point, Puzzle, Question, Rect, Simulation};

/// The part and the step that a [`Run`] is at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The part's number, from 1.
    pub part: usize,
    /// The number of steps taken. During a step it counts that step, so the first step is 1.
    pub step: u64,
}

/// The short way to write a simulation: the parsed input is the state, and a [`Run`] keeps the
/// part, counts the steps and stops when nothing changes. `.with_views::<Run<P>>()` shows it.
///
/// Implement [`Simulation`] instead for a state of another type, styles, or labels.
///
/// ```
/// use common::prelude::*;
///
/// #[derive(Clone)]
/// struct Candles(Grid<u8>);
///
/// impl Puzzle for Candles {
///     const NAME: &str = "candles";
///     const EXAMPLE: &[u8] = b"132";
///     const EXAMPLES: &[Example] = &[Example::part(1).gives("4"), Example::part(2).gives("3")];
///
///     fn parse(text: &str) -> Result<Self> {
///         Ok(Self(text.parse()?))
///     }
///
///     fn solve(&self, question: Question, _: &Progress) -> Result<Option<Answer>> {
///         Run::solve(self, question)
///     }
/// }
///
/// impl Rules for Candles {
///     fn step(&mut self, now: Moment) -> bool {
///         let burnt = self.0.map(|height| height.saturating_sub(now.part as u8));
///         self.0.replace(burnt)
///     }
///
///     fn answer(&self, now: Moment) -> impl Display {
///         now.step
///     }
///
///     fn bounds(&self) -> Rect {
///         self.0.bounds()
///     }
///
///     fn look(&self, at: Point) -> Option<Look> {
///         Some(Look::of(self.0.get(at)?.glyph()))
///     }
/// }
///
/// common::assert_examples::<Candles>();
/// ```
pub trait Rules: Puzzle + Clone {
    /// The state at step 0 of `part`. The default is the input as it was parsed.
    fn start(&self, _part: usize) -> Result<Self> {
        Ok(self.clone())
    }

    /// Applies the rules once, and returns whether anything changed. The first step that changes
    /// nothing is the last of the run, and it is counted.
    fn step(&mut self, now: Moment) -> bool;

    /// The answer if the run ended `now`, as any type that prints.
    fn answer(&self, now: Moment) -> impl Display;

    /// The rectangle that holds everything worth seeing.
    fn bounds(&self) -> Rect;

    /// How to draw the cell `at`, or `None` if it is outside the puzzle's world.
    fn look(&self, at: Point) -> Option<Look>;

    /// Where the action is, for the player to follow.
    fn focus(&self) -> Point {
        self.bounds().centre()
    }
}

/// The [`Simulation`] of a puzzle that implements [`Rules`].
#[derive(Clone, Debug)]
pub struct Run<P> {
    /// The state after the steps so far.
    pub state: P,
    now: Moment,
    is_still: bool,
}

impl<P: Rules> Run<P> {
    /// The answer after the question's steps, or once nothing changes. Call it in [`Puzzle::solve`].
    pub fn solve(puzzle: &P, question: Question) -> Result<Option<Answer>> {
        Ok(Some(Answer::new(Self::run(puzzle, question)?.answer())))
    }
}

impl<P: Rules> Simulation for Run<P> {
    type Puzzle = P;

    fn start(puzzle: &P, part: usize) -> Result<Self> {
        Ok(Self { state: puzzle.start(part)?, now: Moment { part, step: 0 }, is_still: false })
    }

    fn step(&mut self) {
        self.now.step += 1;
        self.is_still = !self.state.step(self.now);
    }

    fn is_over(&self) -> bool {
        self.is_still
    }

    fn answer(&self) -> impl Display {
        self.state.answer(self.now)
    }

    fn bounds(&self) -> Rect {
        self.state.bounds()
    }

    fn look(&self, point: Point) -> Option<Look> {
        self.state.look(point)
    }

    fn focus(&self) -> Point {
        self.state.focus()
    }
}
