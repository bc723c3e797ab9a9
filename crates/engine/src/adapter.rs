//! Erases the types of a day's traits. This code is generic, and so is compiled again
//! for each day: anything that need not be generic belongs elsewhere.

use std::any::Any;

use anyhow::Result;
use common::{
    Answer, CharOrTile, Event, Example, Generate, Part, Progress, Puzzle, Question, Rng, Setting,
    Simulation, Size, Suspect, generated_text, glyphs_of, parse,
};

use crate::day::AnyPuzzle;
use crate::{AnyDay, Generator, Input, SettingInfo, View};

pub fn day<P: Puzzle>() -> AnyDay {
    AnyDay {
        name: P::NAME,
        about: P::ABOUT,
        parts: Part::all::<P>(),
        watched_part: Part::watched::<P>(),
        examples: Example::all::<P>().into_iter().map(example_input::<P>).collect(),
        settings: P::SETTINGS.iter().map(setting_info).collect(),
        generator: None,
        styles: Vec::new(),
        start: None,
        complete: Question::complete::<P>,
        parse: |bytes| Ok(Box::new(P::from_bytes(bytes)?)),
    }
}

fn example_input<P: Puzzle>(example: Example) -> Input {
    let input = Input::new("the built-in example", example.text::<P>());
    Input { example: Some(example), ..input }
}

fn setting_info<P>(setting: &Setting<P>) -> SettingInfo {
    let &Setting { name, help, form, part, .. } = setting;
    SettingInfo { name, help, form, part }
}

impl<P: Puzzle> AnyPuzzle for P {
    fn set(&mut self, name: &str, value: &str) -> Result<()> {
        Puzzle::set(self, name, value)
    }

    fn solve(&self, question: Question, progress: &Progress) -> Result<Option<Answer>> {
        question.ask(self, progress)
    }

    fn grid_size(&self) -> Option<Size> {
        Puzzle::grid_size(self)
    }

    fn suspects(&self, question: Question) -> Vec<Suspect<'_>> {
        Suspect::all(self, question)
    }

    fn events(&self, question: Question) -> Vec<Event> {
        Puzzle::events(self, question)
    }
}

pub fn generator<P: Generate>() -> Generator {
    Generator {
        real_size: P::REAL_SIZE,
        noun: P::NOUN,
        edge_cases: P::EDGE_CASES,
        if_blank_fails: P::IF_BLANK_FAILS,
        glyphs: glyphs_of::<P>(),
        sample: P::sample,
        crowded: |size, seed| generated_text::<P>(&P::crowded(size, &mut Rng::new(seed))?),
        tiles: |bytes| parse::file(bytes, |text| P::Tile::read(text, P::GLYPHS)),
    }
}

pub fn start<S: Simulation>(puzzle: &dyn Any, part: usize, styles: &[String]) -> Result<View> {
    let puzzle = puzzle.downcast_ref().expect("the builder pairs a simulation with its puzzle");
    let mut simulation = S::start_view(puzzle, part)?;
    for style in S::STYLES {
        if styles.iter().any(|name| name == style.name) {
            (style.apply)(&mut simulation);
        }
    }
    Ok(View::of(simulation))
}
