//! Everything that `check` asks of a day. None of it can be trusted to return, so each call is
//! made on a thread that the [`Clock`] can abandon.

use std::sync::Arc;

use anyhow::{Context, Result};
use common::{Answer, Hint, Progress, Question, Size, edge_case};
use engine::{AnyDay, Generator, Loaded, Query};
use itertools::Itertools;

use super::Input;
use super::board::Board;
use super::stop::{Clock, Stop};

struct Day {
    day: AnyDay,
    generator: Generator,
    settings: Vec<(String, String)>,
    mistakes: Vec<Hint>,
}

impl Day {
    fn load(&self, name: &str, bytes: &[u8], part: Option<usize>) -> Result<Loaded> {
        let (input, settings) = (engine::Input::new(name, bytes), self.settings.clone());
        self.day.load(&Query { input, part, steps: None, settings })
    }

    fn admit(&self, input: Option<&Input>, part: Option<usize>) -> Result<()> {
        let sample = (self.generator.sample)(self.generator.real_size, 0)?;
        let name = input.map(|input| input.origin.to_string()).unwrap_or_default();
        self.load(&name, input.map_or(sample.as_bytes(), |input| &input.bytes), part).map(drop)
    }

    fn board(&self, file: &[u8]) -> Result<Board> {
        let cells = (self.generator.tiles)(file)?.map(|&glyph| glyph as u8);
        Ok(Board { cells, blank: self.generator.glyphs[0] as u8 })
    }

    fn generate(&self, size: Size, seed: u64, is_crowded: bool) -> Result<Board> {
        let generate = if is_crowded { self.generator.crowded } else { self.generator.sample };
        self.board(generate(size, seed)?.as_bytes())
    }

    fn right(&self, text: &str, question: Question) -> Result<Option<Answer>> {
        self.load("the grid", text.as_bytes(), None)?.solve(question, &Progress::default())
    }

    fn mistaken(&self, mistake: usize, text: &str, question: Question) -> Option<String> {
        let puzzle = self.load("the grid", text.as_bytes(), None).ok()?;
        puzzle.suspects(question).iter().find(|it| it.name == self.mistakes[mistake].name)?.answer()
    }
}

pub struct Oracle {
    day: Arc<Day>,
    pub name: &'static str,
    pub real_size: Size,
    pub example: &'static [u8],
    /// Each grid, with the rule that it tests.
    pub edge_cases: Vec<(&'static str, Option<&'static str>)>,
    pub mistakes: Vec<Hint>,
    /// Every part, as the puzzle asks it.
    pub questions: Vec<Question>,
    /// The answers that the statement gives to its examples.
    pub stated: Vec<i128>,
    /// The settings that the user gave: the name, the value, and the only part that heeds it.
    pub settings: Vec<(&'static str, String, Option<usize>)>,
}

impl Oracle {
    pub fn new(day: &AnyDay, settings: Vec<(String, String)>) -> Result<Self> {
        let generator = day.generator.clone().context("the day has no generator")?;
        let question = |(part, own): (_, &common::Part)| Question { part, steps: own.steps };
        let questions = (1..).zip(day.parts).map(question).collect_vec();
        let example = day.load(&Query::new(day.examples[0].clone()))?;
        let suspects = questions.iter().flat_map(|&question| example.suspects(question));
        let hints = suspects.map(|it| Hint { name: it.name.leak(), look_for: it.look_for.leak() });
        let mistakes = hints.unique_by(|hint| hint.name).collect_vec();
        let given = day.settings.iter().filter_map(|it| {
            Some((it.name, settings.iter().find(|(name, _)| name == it.name)?.1.clone(), it.part))
        });
        Ok(Self {
            name: day.name,
            real_size: generator.real_size,
            example: day.examples[0].bytes.to_vec().leak(),
            edge_cases: generator.edge_cases.iter().map(|text| edge_case(text)).collect(),
            mistakes: mistakes.clone(),
            questions,
            stated: day.examples.iter().filter_map(|it| it.example?.stated?.parse().ok()).collect(),
            settings: given.collect(),
            day: Arc::new(Day { day: day.clone(), generator, settings, mistakes }),
        })
    }

    /// Refuses a bad input or setting, as every command does.
    pub fn admit(
        &self,
        input: Option<Arc<Input>>,
        part: Option<usize>,
        clock: &Clock,
    ) -> Result<(), Stop> {
        let day = Arc::clone(&self.day);
        Ok(clock.wait_for(move || day.admit(input.as_deref(), part))??)
    }

    pub fn board(&self, file: &[u8], clock: &Clock) -> Result<Result<Board>, Stop> {
        let (day, file) = (Arc::clone(&self.day), file.to_vec());
        clock.wait_for(move || day.board(&file))
    }

    pub fn generate(
        &self,
        size: Size,
        seed: u64,
        is_crowded: bool,
        clock: &Clock,
    ) -> Result<Result<Board>, Stop> {
        let day = Arc::clone(&self.day);
        clock.wait_for(move || day.generate(size, seed, is_crowded))
    }

    /// The right answer, or `None` if the part is unsolved or its answer is no whole number.
    pub fn right(
        &self,
        board: &Board,
        question: Question,
        clock: &Clock,
    ) -> Result<Result<Option<Right>>, Stop> {
        let (day, text) = (Arc::clone(&self.day), board.to_string());
        let answer = clock.wait_for(move || day.right(&text, question))?;
        let as_number =
            |Answer { value, details }| Some(Right { value: value.parse().ok()?, details });
        Ok(answer.map(|answer| answer.and_then(as_number)))
    }

    /// What the program would answer if it made the one of [`Self::mistakes`] at this index.
    pub fn mistaken(
        &self,
        mistake: usize,
        board: &Board,
        question: Question,
        clock: &Clock,
    ) -> Result<Option<i128>, Stop> {
        let (day, text) = (Arc::clone(&self.day), board.to_string());
        clock.wait_for(move || day.mistaken(mistake, &text, question)?.parse().ok())
    }
}

pub struct Right {
    pub value: i128,
    pub details: Vec<(&'static str, String)>,
}
