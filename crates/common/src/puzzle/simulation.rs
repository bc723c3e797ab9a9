use std::fmt::Display;

use anyhow::Result;

use crate::{Look, Point, Puzzle, Question, Rect};

/// A puzzle's rules, one step at a time. `show`, `trace`, `render` and `play` need this.
///
/// The player steps back by replaying from a clone, so steps must be deterministic.
pub trait Simulation: Clone + 'static {
    /// The puzzle that this simulates.
    type Puzzle: Puzzle;

    /// Whether text frames put a space between cells, and brackets round a marked one.
    const SPACED: bool = false;

    /// Other ways to draw it, each of which is a flag of the views.
    const STYLES: &[Style<Self>] = &[];

    /// The state at step 0 of `part`.
    fn start(puzzle: &Self::Puzzle, part: usize) -> Result<Self>;

    /// The state that a view of `part` starts from. The default is [`Self::start`]; override it
    /// if a view should show more or less than a test or a solver works out.
    fn start_view(puzzle: &Self::Puzzle, part: usize) -> Result<Self> {
        Self::start(puzzle, part)
    }

    /// Applies the rules once.
    fn step(&mut self);

    /// The answer if the run ended here. Return any type that prints, such as `u64` or `Point`.
    fn answer(&self) -> impl Display;

    /// The rectangle that holds everything worth seeing.
    fn bounds(&self) -> Rect;

    /// How to draw `point`, or `None` if it is outside the puzzle's world.
    fn look(&self, point: Point) -> Option<Look>;

    /// What is at `point`, in a word or two, for the web page's legend. The default is its glyph.
    fn label(&self, _point: Point) -> Option<&'static str> {
        None
    }

    /// Whether the run has come to its own end.
    fn is_over(&self) -> bool {
        false
    }

    /// Where the action is, for the player to follow.
    fn focus(&self) -> Point {
        self.bounds().centre()
    }

    /// The most steps that this state can be run for in reasonable time and memory.
    fn step_limit(&self) -> u64 {
        100_000_000
    }

    /// The points in `window` that may not be blank. Override this for a large, sparse world, so
    /// that drawing it does not visit every empty cell.
    fn occupied(&self, window: Rect) -> impl Iterator<Item = Point> {
        window.intersection(self.bounds()).points()
    }

    /// Takes `steps` steps, or fewer if the run ends first, and returns how many.
    fn advance(&mut self, steps: u64) -> u64 {
        let mut taken = 0;
        while taken < steps && !self.is_over() {
            self.step();
            taken += 1;
        }
        taken
    }

    /// The state that `question` asks about: after its steps, or when the run is over.
    fn run(puzzle: &Self::Puzzle, question: Question) -> Result<Self> {
        let mut state = Self::start(puzzle, question.part)?;
        state.advance(question.last_step::<Self::Puzzle>());
        Ok(state)
    }
}

/// A way to draw a simulation that the user can ask for. It never changes an answer.
#[derive(Debug)]
pub struct Style<S> {
    /// The flag, without its `--`.
    pub name: &'static str,
    /// One line for `--help`.
    pub help: &'static str,
    /// Turns it on.
    pub apply: fn(&mut S),
}
