//! Finds where a program prints each part's answer, by comparing its runs on a few grids.
//!
//! `line` and `output` read one run, `column` follows a number across runs, `table` assigns the
//! columns to parts, and `doubt` says what is left unexplained.

mod column;
mod doubt;
mod line;
pub mod output;
mod table;

use std::collections::BTreeMap;

use common::parse::grouped;
use itertools::{Itertools, iproduct};

use crate::{Ending, Number, Trial};
use output::{Numbers, Position};
use table::Table;

/// The marks that programs put between thousands.
const SEPARATORS: [&str; 8] = ["", ",", " ", ".", "_", "'", "\u{a0}", "\u{202f}"];

const HINT: &str = "\nIf its answer is on standard error, print it on standard output.";

/// What is known before the program's output is read.
pub struct Asked {
    /// Every part that the day can solve.
    pub parts: Vec<usize>,
    /// Those that are to be judged.
    pub judged: Vec<usize>,
    /// Whether the user has named a line, so that the output is cut down to that.
    pub has_line: bool,
    /// The answers to the statement's examples, which many programs print too.
    pub stated: Vec<i128>,
}

/// Says whether one known mistake in a part gives each of these answers.
pub type IsMistake<'a> = &'a dyn Fn(usize, &[(&Trial, i128)]) -> bool;

/// Where a program prints its answers.
#[derive(Default)]
pub struct Layout {
    /// 0 for standard output, and 1 for standard error.
    stream: usize,
    /// What it puts between thousands.
    separator: &'static str,
    /// For each part that the program answers.
    positions: BTreeMap<usize, Vec<Position>>,
    /// Why a part cannot be said to agree, however often its answer is right.
    pub doubts: BTreeMap<usize, String>,
    /// Whether any number depends on the grid.
    pub follows_grid: bool,
    /// Whether any number is the right answer to a part.
    pub has_right_answer: bool,
    /// Whether every answer was found by being right, and there is no doubt.
    pub is_certain: bool,
    /// Whether the program prints one number, and nothing shows which part that answers.
    pub is_part_guessed: bool,
}

impl Layout {
    /// Standard error is read only if no number on standard output depends on the grid.
    pub fn find(trials: &[Trial], asked: &Asked, is_mistake: IsMistake) -> Self {
        let [out, error] = [0, 1].map(|it| Table::new(trials, Self::blank(trials, it), asked));
        // A number is not accused for being the only one, if a right answer is printed too.
        let may_guess = trials.first().map(right_answers) == Some(0) || asked.judged != asked.parts;
        let is_on_stderr = error.layout.follows_grid && !out.layout.follows_grid;
        let is_split = error.layout.has_right_answer && !out.layout.has_right_answer;
        let mut layout = if is_on_stderr { error } else { out }.assign(is_mistake, may_guess);
        layout.doubts.values_mut().filter(|_| is_split && !is_on_stderr).for_each(|it| *it += HINT);
        layout
    }

    /// A layout with no answers yet. Its separator is the one that a right answer is printed with.
    /// If none is printed it is a comma, so that a wrong `7,506` is not read as 7 and 506.
    fn blank(trials: &[Trial], stream: usize) -> Self {
        let shows = |trial: &Trial, mark| {
            let right = trial.right.values().filter_map(|right| right.value.parse().ok());
            let texts = right.filter(|&it| it > 999).map(|it| grouped(it).replace(',', mark));
            iproduct!(texts, &trial.lines[stream]).any(|(text, line)| line.1.contains(&text))
        };
        let separator = SEPARATORS.into_iter().find(|&mark| trials.iter().any(|x| shows(x, mark)));
        Self { stream, separator: separator.unwrap_or(","), ..Self::default() }
    }

    fn numbers(&self, trial: &Trial) -> Numbers {
        let is_whole = trial.ending == Ending::Finished;
        // The numbers in a traceback are not answers.
        let lines = if self.stream == 0 || is_whole { &trial.lines[self.stream][..] } else { &[] };
        Numbers::new(lines, self.separator, is_whole)
    }

    /// The parts that the program answers.
    pub fn parts(&self) -> Vec<usize> {
        self.positions.keys().copied().collect()
    }

    /// The program's answers in one run. Positions that agreed on real-size grids can part ways on
    /// a small one, as when a debug line is missing, so a right answer at any of them counts.
    pub fn answers(&self, trial: &Trial) -> BTreeMap<usize, Number> {
        let numbers = self.numbers(trial);
        let answer = |(&part, positions): (&usize, &Vec<Position>)| {
            let found = positions.iter().filter_map(|position| numbers.at(position));
            let best = found.find_or_first(|number| Some(number.value) == trial.right_value(part));
            Some((part, best?.clone()))
        };
        self.positions.iter().filter_map(answer).collect()
    }
}

/// For how many parts the right answer is anywhere in the output of `trial`.
pub fn right_answers(trial: &Trial) -> usize {
    let read = |stream| Layout::blank(std::slice::from_ref(trial), stream).numbers(trial).all;
    let values = (0..2).flat_map(read).map(|it| it.number.value.to_string()).collect_vec();
    trial.right.values().filter(|right| values.contains(&right.value)).count()
}

#[cfg(test)]
mod tests;
