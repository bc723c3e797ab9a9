//! Puts a day on the page, by the same calls that give it a command line.

use std::cell::RefCell;
use std::marker::PhantomData;
use std::process::ExitCode;

use anyhow::{Context, Result};
use common::{Generate, Puzzle, Simulation};
use serde_json::Value;

use crate::catalogue;
use crate::edit::Editor;
use crate::query::{self, Query};
use crate::views::Views;

thread_local! {
    static DAYS: RefCell<Vec<Listed>> = const { RefCell::new(Vec::new()) };
}

/// The page's stand-in for `runner::Day`, which must keep to that type's methods.
#[must_use = "nothing happens until `run`"]
pub struct Day<P> {
    listed: Listed,
    puzzle: PhantomData<P>,
}

impl<P: Puzzle> Default for Day<P> {
    fn default() -> Self {
        Self::new()
    }
}

impl<P: Puzzle> Day<P> {
    /// A day that gives its answers.
    pub fn new() -> Self {
        let listed = Listed {
            name: P::NAME,
            describe: catalogue::describe::<P>,
            read: query::read::<P>,
            solve: query::solve::<P>,
            explain: query::explain::<P>,
            views: None,
            editor: None,
        };
        Self { listed, puzzle: PhantomData }
    }

    /// Adds watching.
    pub fn with_views<S: Simulation<Puzzle = P>>(mut self) -> Self {
        self.listed.views = Some(Views::of::<S>());
        self
    }

    /// Adds generating and painting.
    pub fn with_check(mut self) -> Self
    where
        P: Generate,
    {
        self.listed.editor = Some(Editor::of::<P>());
        self
    }

    /// Lists the day for every [`Session`](crate::Session) of this thread.
    pub fn run(self) -> ExitCode {
        DAYS.with_borrow_mut(|days| days.push(self.listed));
        ExitCode::SUCCESS
    }
}

/// What a day can do, without its types.
#[derive(Clone, Copy)]
pub struct Listed {
    pub name: &'static str,
    pub describe: fn(&Self) -> Value,
    pub read: fn(&Query, &[u8]) -> Result<Value>,
    pub solve: fn(&Query, &[u8]) -> Result<Value>,
    pub explain: fn(&Query, &[u8], &str) -> Result<Value>,
    pub views: Option<Views>,
    pub editor: Option<Editor>,
}

impl Listed {
    pub fn all() -> Vec<Self> {
        DAYS.with_borrow(Vec::clone)
    }

    pub fn called(name: &str) -> Result<Self> {
        let day = Self::all().into_iter().find(|day| day.name == name);
        day.with_context(|| format!("there is no day {name:?}"))
    }

    pub fn editor(self) -> Result<Editor> {
        self.editor.with_context(|| format!("{} has no tiles", self.name))
    }
}
