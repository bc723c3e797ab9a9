//! Tries one grid at a time on the program and on the solver, and keeps the record.

use std::collections::BTreeMap;
use std::mem;
use std::num::NonZeroIsize;
use std::process::ExitStatus;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use common::{Question, Size};

use super::Input;
use super::board::Board;
use super::form::Form;
use super::oracle::{Oracle, Right};
use super::output::{Number, Output, Place};
use super::plan::Recipe;
use super::process::Ending;
use super::program::Program;
use super::stop::{Clock, Stop};

pub enum Outcome {
    /// It ended well, and printed at least one number.
    Printed(Output),
    NoNumber,
    /// With the lines that hold the error.
    Crashed(ExitStatus, Vec<String>),
    TimedOut(Duration),
    Flooded,
}

/// What the program made of one grid.
pub struct Trial {
    pub recipe: Recipe,
    pub board: Board,
    /// By part.
    pub right: BTreeMap<usize, Right>,
    pub outcome: Outcome,
    pub time: Duration,
}

impl Trial {
    pub fn output(&self) -> Option<&Output> {
        if let Outcome::Printed(output) = &self.outcome { Some(output) } else { None }
    }

    pub fn has_timed_out(&self) -> bool {
        matches!(self.outcome, Outcome::TimedOut(_))
    }
}

/// Where the program prints a part's answer.
pub struct Reading {
    /// All that have done equally well so far.
    pub places: Vec<Place>,
    /// Whether they were chosen on slight grounds, for want of any that is right.
    pub is_guess: bool,
}

pub struct Judge {
    pub oracle: Oracle,
    pub program: Program,
    pub clock: Clock,
    pub input: Option<Arc<Input>>,
    /// How grids are written for the program.
    pub form: Form,
    /// The parts that it may answer.
    pub questions: Vec<Question>,
    /// By part, those that it is known to answer.
    pub readings: BTreeMap<usize, Reading>,
    /// The size of grid that it is sure to be meant for.
    pub home: Size,
    pub trials: Vec<Rc<Trial>>,
    pub line: Option<NonZeroIsize>,
    pub timeout: Duration,
}

impl Judge {
    /// The grid of `recipe`, if the day can make it. Only the user's own must be sound.
    pub fn board(&self, recipe: Recipe) -> Result<Option<Board>, Stop> {
        let Self { oracle, clock, .. } = self;
        let board = match (recipe, &self.input) {
            (Recipe::Input, Some(input)) => Ok(oracle
                .board(&input.bytes, clock)?
                .map_err(|error| error.context(input.origin.to_string()))?),
            (Recipe::Input | Recipe::Altered, _) => return Ok(None),
            (Recipe::Example, _) => oracle.board(oracle.example, clock)?,
            (Recipe::EdgeCase(index), _) => {
                oracle.board(oracle.edge_cases[index].0.as_bytes(), clock)?
            }
            (Recipe::Generated(size, seed), _) => oracle.generate(size, seed, false, clock)?,
            (Recipe::Crowded(size, seed), _) => oracle.generate(size, seed, true, clock)?,
        };
        Ok(board.ok())
    }

    /// The grid of `recipe`, unless it has been tried. If it must be `at_home`, a smaller one is
    /// enlarged in the way that `turn` picks, and a larger one is left out.
    pub fn untried(
        &self,
        recipe: Recipe,
        at_home: bool,
        turn: usize,
    ) -> Result<Option<(Recipe, Board)>, Stop> {
        let case = match self.board(recipe)? {
            Some(board) if at_home && board.size() != self.home => {
                board.enlarged_to(self.home, turn).map(|board| (Recipe::Altered, board))
            }
            board => board.map(|board| (recipe, board)),
        };
        Ok(case.filter(|(_, board)| self.trials.iter().all(|trial| trial.board != *board)))
    }

    pub fn try_recipe(&mut self, recipe: Recipe) -> Result<Option<Rc<Trial>>, Stop> {
        self.board(recipe)?.map_or(Ok(None), |board| self.try_board(recipe, board))
    }

    /// Runs the program on `board` and records it, unless the day itself refuses that grid.
    pub fn try_board(&mut self, recipe: Recipe, board: Board) -> Result<Option<Rc<Trial>>, Stop> {
        let file = self.file(recipe, &board);
        let trial = self.try_file(recipe, board, &file)?.map(Rc::new);
        self.trials.extend(trial.clone());
        Ok(trial)
    }

    /// What the program is given. The user's input goes byte for byte.
    pub fn file(&self, recipe: Recipe, board: &Board) -> Vec<u8> {
        match &self.input {
            Some(input) if recipe == Recipe::Input => input.bytes.to_vec(),
            _ => self.form.write(board),
        }
    }

    /// Runs the program on a file that holds `board`, and keeps no record.
    pub fn try_file(
        &mut self,
        recipe: Recipe,
        board: Board,
        file: &[u8],
    ) -> Result<Option<Trial>, Stop> {
        let mut right = BTreeMap::new();
        for &question in &self.questions {
            match (self.oracle.right(&board, question, &self.clock)?, &self.input) {
                (Ok(answer), _) => right.extend(answer.map(|answer| (question.part, answer))),
                (Err(error), Some(input)) if recipe == Recipe::Input => {
                    return Err(error.context(input.origin.to_string()).into());
                }
                (Err(_), _) => return Ok(None),
            }
        }
        if self.trials.is_empty() {
            self.questions.retain(|question| right.contains_key(&question.part));
        }
        if self.questions.is_empty() {
            Err(anyhow!("that is unsolved here, or its answer is no whole number to look for"))?;
        } else if right.len() < self.questions.len() {
            return Ok(None);
        }
        let start = Instant::now();
        let ending = self.program.run(file, self.timeout, &self.clock)?;
        let time = start.elapsed();
        Ok(Some(Trial { recipe, board, right, outcome: self.outcome(ending), time }))
    }

    fn outcome(&self, ending: Ending) -> Outcome {
        let either = |first: String, second| if first.trim().is_empty() { second } else { first };
        match ending {
            Ending::Exited { status, stdout, stderr } if status.success() => {
                let output = Output::of(&either(stdout, stderr), self.line);
                if output.is_empty() { Outcome::NoNumber } else { Outcome::Printed(output) }
            }
            Ending::Exited { status, stdout, stderr } => {
                Outcome::Crashed(status, error_lines(&either(stderr, stdout)))
            }
            Ending::CutShort => Outcome::TimedOut(self.timeout),
            Ending::Flooded => Outcome::Flooded,
        }
    }

    pub fn question(&self, part: usize) -> Question {
        let asked = self.questions.iter().find(|question| question.part == part);
        *asked.unwrap_or(&self.oracle.questions[part - 1])
    }

    /// The program's answer. It has the benefit of the doubt, if that may be at several places.
    pub fn answer<'a>(&self, trial: &'a Trial, part: usize) -> Option<&'a Number> {
        let (output, right) = (trial.output()?, trial.right.get(&part)?.value);
        let numbers = self.readings.get(&part)?.places.iter().filter_map(|place| output.at(place));
        numbers.min_by_key(|number| number.value != right)
    }

    pub fn value(&self, trial: &Trial, part: usize) -> Option<i128> {
        self.answer(trial, part).map(|number| number.value)
    }

    pub fn is_right(&self, trial: &Trial, part: usize) -> bool {
        self.value(trial, part).is_some_and(|value| value == trial.right[&part].value)
    }

    /// The first part that the program fails on `trial`. One that gave no output has failed all.
    pub fn failed_part(&self, trial: &Trial) -> Option<usize> {
        match trial.output() {
            Some(_) => self.readings.keys().copied().find(|&part| !self.is_right(trial, part)),
            None => Some(self.questions[0].part),
        }
    }

    /// Whether both are wrong answers, or both crashes, and so on.
    pub fn fail_alike(&self, a: &Trial, b: &Trial, part: usize) -> bool {
        let kind = |trial: &Trial| {
            let has_answer = self.answer(trial, part).is_some();
            (mem::discriminant(&trial.outcome), has_answer, self.is_right(trial, part))
        };
        kind(a) == kind(b)
    }

    /// Forgets the places at which `trial`, which the program got right, has no right answer.
    pub fn narrow(&mut self, trial: &Trial) {
        for (part, reading) in &mut self.readings {
            let at = |place: &Place| Some(trial.output()?.at(place)?.value);
            reading.places.retain(|place| at(place) == Some(trial.right[part].value));
        }
    }

    pub fn at_home(&self) -> impl Iterator<Item = &Rc<Trial>> {
        self.trials.iter().filter(|trial| trial.board.size() == self.home)
    }
}

/// Python ends on its error, but Node, Java and Rust go on after theirs.
fn error_lines(text: &str) -> Vec<String> {
    const SHOWN: usize = 4;
    let lines: Vec<_> = text.lines().filter(|line| line.contains(char::is_alphanumeric)).collect();
    let is_error = |line: &&str| {
        let words = ["error", "exception", "panic", "fatal"];
        !line.starts_with([' ', '\t']) && words.iter().any(|it| line.to_lowercase().contains(it))
    };
    let latest = lines.len().saturating_sub(SHOWN);
    let first = lines.iter().rposition(is_error).map_or(latest, |line| line.min(latest));
    lines[first..].iter().take(SHOWN).map(|line| line.trim().chars().take(200).collect()).collect()
}
