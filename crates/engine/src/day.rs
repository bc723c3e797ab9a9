//! A day as plain data, and the one place where a query becomes a puzzle and its questions.

use std::any::Any;

use anyhow::{Context, Result, bail};
use common::{Answer, Event, Form, Grid, Part, Progress, Question, Size, Suspect};

use crate::query::blame;
use crate::{BadOption, Input, Query, View};

/// Everything that a day can do, with its types erased.
///
/// It can be sent to another thread, but a [`Loaded`] or a [`View`] cannot, since a day may use `Rc`.
#[derive(Clone)]
pub struct AnyDay {
    /// The name in `day-NAME`.
    pub name: &'static str,
    /// One line about the puzzle, which may be empty.
    pub about: &'static str,
    /// Part 1, part 2 and so on.
    pub parts: &'static [Part],
    /// The part that a view shows if none is asked for: see [`Part::watched`].
    pub watched_part: usize,
    /// Each example's text, with its [`Input::example`] set. Never empty.
    pub examples: Vec<Input>,
    /// The day's own flags, for what the input does not say.
    pub settings: Vec<SettingInfo>,
    /// Present if the day is built `.with_check()`.
    pub generator: Option<Generator>,
    pub(crate) styles: Vec<StyleInfo>,
    /// Present if the day is built with views.
    pub(crate) start: Option<Start>,
    /// Fills in a part's own step count.
    pub(crate) complete: fn(Question) -> Result<Question>,
    pub(crate) parse: fn(&[u8]) -> Result<Box<dyn AnyPuzzle>>,
}

/// A [`Setting`](common::Setting), without the function that applies it.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "these are the fields of `Setting`")]
pub struct SettingInfo {
    pub name: &'static str,
    pub help: &'static str,
    pub form: Form,
    pub part: Option<usize>,
}

/// A [`Style`](common::Style), without the function that applies it.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "these are the fields of `Style`")]
pub struct StyleInfo {
    pub name: &'static str,
    pub help: &'static str,
}

/// A day's [`Generate`](common::Generate), with characters in place of its tiles.
#[derive(Clone)]
pub struct Generator {
    /// The size of a real input.
    pub real_size: Size,
    /// What to call one input, such as `room`.
    pub noun: &'static str,
    /// Small inputs that programs get wrong.
    pub edge_cases: &'static [&'static str],
    /// What a failure on a grid that is all blank tells about the bug.
    pub if_blank_fails: Option<&'static str>,
    /// One character for each tile, the blank tile first.
    pub glyphs: Vec<char>,
    /// Makes an input that looks like a real one, from a size and a seed.
    pub sample: fn(Size, u64) -> Result<String>,
    /// Like `sample`, but dense enough to exercise the rules on a small grid.
    pub crowded: fn(Size, u64) -> Result<String>,
    /// Reads a file as a grid of tiles, without the puzzle's further checks, such as for a start.
    pub tiles: fn(&[u8]) -> Result<Grid<char>>,
}

/// Starts a simulation of a puzzle, given the part and the names of styles.
type Start = fn(&dyn Any, usize, &[String]) -> Result<View>;

/// The methods of [`Puzzle`](common::Puzzle) that we need, in a form that allows `dyn`.
pub(crate) trait AnyPuzzle: Any {
    fn set(&mut self, name: &str, value: &str) -> Result<()>;
    fn solve(&self, question: Question, progress: &Progress) -> Result<Option<Answer>>;
    fn grid_size(&self) -> Option<Size>;
    fn suspects(&self, question: Question) -> Vec<Suspect<'_>>;
    fn events(&self, question: Question) -> Vec<Event>;
}

impl AnyDay {
    /// Parses the query's input, applies its settings, and fills in its parts and step counts.
    pub fn load(&self, query: &Query) -> Result<Loaded> {
        let input = &query.input;
        let questions = self.questions(query)?;
        let mut puzzle = (self.parse)(&input.bytes).map_err(|error| blame(&input.name, error))?;
        if let Some(example) = input.example {
            for (name, value) in example.settings {
                puzzle.set(name, value).with_context(|| format!("cannot set {name} to {value}"))?;
            }
        }
        for (name, value) in &query.settings {
            if let Some(asked) = query.part
                && let Some(own) = self.only_part_using(name)
                && own != asked
            {
                bail!(BadOption::new(name, format!("cannot apply: only part {own} uses it")));
            }
            if let Err(error) = puzzle.set(name, value) {
                bail!(BadOption::new(name, format!("{value}: {error:#}")));
            }
        }
        Ok(Loaded { questions, name: input.name.clone(), puzzle })
    }

    /// Starts the simulation of the query's part, or else of the watched one, with the named `styles`.
    pub fn open(&self, query: &Query, styles: &[String]) -> Result<View> {
        let start = self.start.with_context(|| format!("{} has no views", self.name))?;
        let part = query.only_part().unwrap_or(self.watched_part);
        // A view can stop at any step, even in a part that takes no step count.
        let loaded = self.load(&Query { part: Some(part), steps: None, ..query.clone() })?;
        let started = start(&*loaded.puzzle, part, styles);
        let mut view = started.map_err(|error| blame(&loaded.name, error))?;
        view.part = part;
        view.end = query.steps.or(loaded.questions[0].steps);
        Ok(view)
    }

    /// The ways to draw the day's simulation, or `None` if it is built without views.
    pub fn styles(&self) -> Option<&[StyleInfo]> {
        self.start.and(Some(&self.styles))
    }

    /// The one part that uses the setting called `name`, or `None` if all do.
    fn only_part_using(&self, name: &str) -> Option<usize> {
        self.settings.iter().find(|setting| setting.name == name)?.part
    }

    /// The questions that `query` asks, each with its step count if its part has one.
    fn questions(&self, query: &Query) -> Result<Vec<Question>> {
        let parts = match query.only_part() {
            Some(part) => part..=part,
            None => 1..=self.parts.len(),
        };
        parts.map(|part| self.question(query, part)).collect()
    }

    fn question(&self, query: &Query, part: usize) -> Result<Question> {
        let Some(own) = self.parts.get(part.wrapping_sub(1)) else {
            let parts = match self.parts.len() {
                1 => "only part 1".into(),
                last => format!("parts 1 to {last}"),
            };
            bail!(BadOption::new("part", format!("{part}: {} has {parts}", self.name)));
        };
        if query.steps.is_some() && own.steps.is_none() {
            let problem = format!("cannot apply: part {part} of {} has no step count", self.name);
            bail!(BadOption::new("steps", problem));
        }
        (self.complete)(Question { part, steps: query.steps_for(part) })
    }
}

/// A parsed input with its settings applied. An error from its methods names the input.
pub struct Loaded {
    /// What the query asks, in order of part.
    pub questions: Vec<Question>,
    name: String,
    puzzle: Box<dyn AnyPuzzle>,
}

impl Loaded {
    /// The answer, or `None` if the part is not written yet.
    pub fn solve(&self, question: Question, progress: &Progress) -> Result<Option<Answer>> {
        self.puzzle.solve(question, progress).map_err(|error| blame(&self.name, error))
    }

    /// The size of the input's grid, if the day reports it.
    pub fn grid_size(&self) -> Option<Size> {
        self.puzzle.grid_size()
    }

    /// See [`Puzzle::suspects`](common::Puzzle::suspects).
    pub fn suspects(&self, question: Question) -> Vec<Suspect<'_>> {
        self.puzzle.suspects(question)
    }

    /// See [`Puzzle::events`](common::Puzzle::events).
    pub fn events(&self, question: Question) -> Vec<Event> {
        self.puzzle.events(question)
    }
}
