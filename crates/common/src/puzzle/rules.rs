use std::fmt::Display;

use anyhow::Result;

use super::method::AskTheRules;
use crate::{Look, Point, Puzzle, Rect, Run, Simulated};

/// The part and the step that a [`Run`] is at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The part's number, from 1.
    pub part: usize,
    /// The number of steps taken. During a step it counts that step, so the first step is 1.
    pub step: u64,
}

/// The short way to write a simulation, in which the parsed input is the state.
///
/// The rules answer each part whose body is [`Self::simulated()`](Self::simulated), and
/// `.with_rules()` in `main.rs` shows them. Implement [`Simulation`](crate::Simulation) instead for
/// a state of another type, styles, or labels.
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
///     const EXAMPLES: &[Example] = &[Example::part(1).gives("4"), Example::part(2).gives("6")];
///
///     fn parse(text: &str) -> Result<Self> {
///         Ok(Self(text.parse()?))
///     }
///
///     fn part_1(&self) -> Result<impl Display> {
///         Self::simulated()
///     }
///
///     fn part_2(&self) -> Result<impl Display> {
///         Ok(self.0.cells().iter().sum::<u8>())
///     }
/// }
///
/// impl Rules for Candles {
///     fn step(&mut self, _: Moment) -> bool {
///         let burnt = self.0.map(|height| height.saturating_sub(1));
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
    /// The most steps that a run takes one by one. A longer run is refused, unless a cycle of its
    /// [key](Self::key) is found within a hundredth of this many steps.
    const STEP_LIMIT: u64 = 100_000_000;

    /// The state at step 0 of `part`. The default is the input as it was parsed.
    fn start(&self, _part: usize) -> Result<Self> {
        Ok(self.clone())
    }

    /// Applies the rules once, and returns whether to keep going. The step that returns `false` is
    /// the last of the run, and it is counted. A part with a step count stops there at the latest.
    fn step(&mut self, now: Moment) -> bool;

    /// The answer if the run ended `now`, as any type that prints. If the parts' answers differ in
    /// type, wrap each in [`Answer::new`](crate::Answer::new).
    fn answer(&self, now: Moment) -> impl Display;

    /// All that decides what the later steps do, and nothing that only counts up. When the key
    /// repeats, a part of more than 10,000 steps skips whole cycles. By default no key ever repeats.
    ///
    /// Over each cycle, the answer must come back, or grow by the same amount. That is tested on at
    /// least three more cycles and 200 steps before any is skipped, but a test cannot find all that
    /// a key leaves out. So if `step` reads `now.step % 4`, put that in the key too. Nor can it see
    /// a cap or a modulus far ahead: apply that to [`Run::last_number`] instead.
    ///
    /// ```
    /// use common::prelude::*;
    ///
    /// #[derive(Clone)]
    /// struct Wheel {
    ///     cells: Grid<u8>,
    ///     score: u64,
    /// }
    ///
    /// impl Puzzle for Wheel {
    ///     const PARTS: &[Part] = &[Part::counting("score").after(1_000_000_000_001)];
    ///     const EXAMPLES: &[Example] = &[Example::part(1).gives("2500000000003")];
    ///     const EXAMPLE: &[u8] = b"12\n34";
    ///     // ...
    /// #   const NAME: &str = "wheel";
    /// #   fn parse(text: &str) -> Result<Self> { Ok(Self { cells: text.parse()?, score: 0 }) }
    /// #   fn part_1(&self) -> Result<impl Display> { Self::simulated() }
    /// }
    ///
    /// impl Rules for Wheel {
    ///     fn step(&mut self, _: Moment) -> bool {
    ///         self.cells = self.cells.turned_right();
    ///         self.score += u64::from(self.cells[Point::ORIGIN]);
    ///         true
    ///     }
    ///
    ///     fn key(&self, _: Moment) -> impl PartialEq {
    ///         &self.cells
    ///     }
    ///     // ...
    /// #   fn answer(&self, _: Moment) -> impl Display { self.score }
    /// #   fn bounds(&self) -> Rect { self.cells.bounds() }
    /// #   fn look(&self, _: Point) -> Option<Look> { None }
    /// }
    ///
    /// common::assert_examples::<Wheel>();
    /// ```
    fn key(&self, _now: Moment) -> impl PartialEq {
        NoKey
    }

    /// The rectangle that holds everything worth seeing.
    fn bounds(&self) -> Rect;

    /// How to draw the cell `at`, or `None` if it is outside the puzzle's world.
    fn look(&self, at: Point) -> Option<Look>;

    /// Where the action is, for the player to follow.
    fn focus(&self) -> Point {
        self.bounds().centre()
    }

    /// The body of a [`part_1`](Puzzle::part_1) or `part_2` that these rules answer. They run for
    /// the part's step count, or the one that `--steps` or an example gives, or until they end.
    ///
    /// It has no value to compute with. For that, use [`Run::last_state`] or [`Run::last_number`].
    fn simulated() -> Result<Simulated> {
        Err(AskTheRules(Run::<Self>::answer_to).into())
    }
}

/// The key of a day that gives none. It equals nothing, not even itself.
struct NoKey;

impl PartialEq for NoKey {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}
