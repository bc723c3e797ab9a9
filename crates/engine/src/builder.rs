//! The one call in a day's `main`, which says what the day implements.

use std::marker::PhantomData;
use std::process::ExitCode;

use common::{Draw, Generate, Puzzle, Rules, Run, Simulation, Still, Style};

use crate::{AnyDay, StyleInfo, adapter};

/// A user interface for a day: the command line, or the web page.
pub trait FrontEnd {
    /// Runs the interface for `day`.
    fn run(day: AnyDay) -> ExitCode;
}

/// Describes puzzle `P` to the front end `F`. Days know it as `runner::Day<P>`.
#[must_use = "nothing happens until `run`"]
pub struct Day<P, F> {
    day: AnyDay,
    types: PhantomData<(P, F)>,
}

impl<P: Puzzle, F: FrontEnd> Day<P, F> {
    /// A day that solves its puzzle, and has `examples` and `explain`.
    #[expect(clippy::new_without_default, reason = "a builder starts with `new`")]
    pub fn new() -> Self {
        Self { day: adapter::day::<P>(), types: PhantomData }
    }

    /// Adds the views of the puzzle's [`Rules`]: `show`, `trace`, `render` and `play`, and the
    /// picture on the web page.
    pub fn with_rules(self) -> Self
    where
        P: Rules,
    {
        self.with_views::<Run<P>>()
    }

    /// Adds the views of the one picture that the puzzle [draws](Draw).
    pub fn with_drawing(self) -> Self
    where
        P: Draw,
    {
        self.with_views::<Still<P>>()
    }

    /// Adds the views of a [`Simulation`] that has a state of its own.
    ///
    /// # Panics
    ///
    /// If the day has views already, since those would be lost.
    pub fn with_views<S: Simulation<Puzzle = P>>(mut self) -> Self {
        assert!(
            self.day.start.is_none(),
            "a day has one kind of view; keep one of with_rules, with_drawing and with_views"
        );
        let info = |&Style { name, help, .. }| StyleInfo { name, help };
        self.day.styles = S::STYLES.iter().map(info).collect();
        self.day.start = Some(adapter::start::<S>);
        self
    }

    /// Adds `check` and `generate`, and painting on the web page.
    pub fn with_check(mut self) -> Self
    where
        P: Generate,
    {
        self.day.generator = Some(adapter::generator::<P>());
        self
    }

    /// Hands the day to the front end.
    pub fn run(self) -> ExitCode {
        F::run(self.day)
    }
}
