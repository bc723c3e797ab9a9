//! Everything that `check` asks of a day. None of it can be trusted to return, so each call is
//! made on a thread that the [`Clock`] can abandon.

use std::sync::Arc;

use anyhow::Result;
use common::{
    Answer, Example, Generate, Grid, Hint, Progress, Question, Rng, Size, edge_case, parse,
};

use super::board::Board;
use super::stop::{Clock, Stop};
use crate::input::{Input, Settings};

/// A day with its type left behind. A puzzle is parsed on the thread that uses it.
trait Day: Send + Sync {
    fn admit(&self, input: Option<&Input>, part: Option<usize>) -> Result<()>;
    fn board(&self, file: &[u8]) -> Result<Board>;
    fn generate(&self, size: Size, seed: u64, is_crowded: bool) -> Result<Board>;
    fn right(&self, text: &str, question: Question) -> Result<Option<Answer>>;
    fn mistaken(&self, mistake: usize, text: &str, question: Question) -> Option<String>;
}

impl<P: Generate> Day for Settings<P> {
    fn admit(&self, input: Option<&Input>, part: Option<usize>) -> Result<()> {
        match input {
            Some(input) => input.load(self, part).map(drop),
            None if self.given.is_empty() => Ok(()),
            None => self.apply(&mut P::parse(&P::sample(P::REAL_SIZE, 0)?)?, part),
        }
    }

    fn board(&self, file: &[u8]) -> Result<Board> {
        Ok(Board::of(&parse::decode(file).parse::<Grid<P::Tile>>()?))
    }

    fn generate(&self, size: Size, seed: u64, is_crowded: bool) -> Result<Board> {
        let generate = if is_crowded { P::crowded } else { P::generate };
        Ok(Board::of(&generate(size, &mut Rng::new(seed))?))
    }

    fn right(&self, text: &str, question: Question) -> Result<Option<Answer>> {
        load(self, text)?.solve(question, &Progress::default())
    }

    fn mistaken(&self, mistake: usize, text: &str, question: Question) -> Option<String> {
        P::MISTAKES[mistake].gives(&load(self, text).ok()?, question)
    }
}

fn load<P: Generate>(settings: &Settings<P>, text: &str) -> Result<P> {
    let mut puzzle = P::parse(text)?;
    settings.apply(&mut puzzle, None)?;
    Ok(puzzle)
}

pub struct Oracle {
    day: Arc<dyn Day>,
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
    pub fn new<P: Generate>(settings: Settings<P>) -> Self {
        let question = |(part, own): (_, &common::Part)| Question { part, steps: own.steps };
        let given = settings.given.iter();
        Self {
            name: P::NAME,
            real_size: P::REAL_SIZE,
            example: P::EXAMPLE,
            edge_cases: P::EDGE_CASES.iter().map(|text| edge_case(text)).collect(),
            mistakes: P::MISTAKES.iter().map(|mistake| mistake.hint).collect(),
            questions: (1..).zip(P::PARTS).map(question).collect(),
            stated: Example::all::<P>().iter().filter_map(|it| it.stated?.parse().ok()).collect(),
            settings: given.map(|(it, value)| (it.name, value.clone(), it.part)).collect(),
            day: Arc::new(settings),
        }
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
