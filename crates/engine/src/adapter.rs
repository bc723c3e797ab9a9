//! Erases the types of a day's traits. This code is generic, and so is compiled again
//! for each day: anything that need not be generic belongs elsewhere.

use std::any::Any;

use anyhow::Result;
use common::{
    Answer, Event, Example, Generate, Grid, Progress, Puzzle, Question, Rng, Setting, Simulation,
    Size, Suspect, Tile, parse,
};
use itertools::Itertools;

use crate::day::AnyPuzzle;
use crate::{AnyDay, Generator, Input, SettingInfo, View};

pub fn day<P: Puzzle>() -> AnyDay {
    let info = |&Setting { name, help, form, part, .. }| SettingInfo { name, help, form, part };
    let input = |example: Example| Input {
        example: Some(example),
        ..Input::new("the built-in example", example.text::<P>())
    };
    AnyDay {
        name: P::NAME,
        about: P::ABOUT,
        parts: P::PARTS,
        examples: Example::all::<P>().into_iter().map(input).collect(),
        settings: P::SETTINGS.iter().map(info).collect(),
        generator: None,
        styles: Vec::new(),
        start: None,
        parse: |bytes| Ok(Box::new(P::from_bytes(bytes)?)),
    }
}

impl<P: Puzzle> AnyPuzzle for P {
    fn set(&mut self, name: &str, value: &str) -> Result<()> {
        Puzzle::set(self, name, value)
    }

    fn solve(&self, question: Question, progress: &Progress) -> Result<Option<Answer>> {
        Puzzle::solve(self, question, progress)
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
        glyphs: P::Tile::GLYPHS.iter().map(|(_, tile)| tile.glyph()).unique().collect(),
        sample: P::sample,
        crowded: |size, seed| Ok(P::crowded(size, &mut Rng::new(seed))?.to_string()),
        tiles: |bytes| {
            parse::file(bytes, |text| Ok(text.parse::<Grid<P::Tile>>()?.map(|tile| tile.glyph())))
        },
    }
}

pub fn start<S: Simulation>(puzzle: &dyn Any, part: usize, styles: &[String]) -> Result<View> {
    let puzzle = puzzle.downcast_ref().expect("the builder pairs a simulation with its puzzle");
    let mut simulation = S::start(puzzle, part)?;
    for style in S::STYLES.iter().filter(|style| styles.iter().any(|name| name == style.name)) {
        (style.apply)(&mut simulation);
    }
    Ok(View::of(simulation))
}
