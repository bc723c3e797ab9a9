//! A number's place: how to find the same number again in the output for another grid.
//!
//! A place is a stream, the words before the number on its line, and its index among the numbers
//! that have those words. Going by words passes over debug lines, however many there are.

use std::rc::Rc;

use itertools::Itertools;

use super::output::{Line, Stream};
use super::tokens::{Numeral, Token, tokens};
use crate::run::Run;

/// More numbers than this with the same words are a log.
const MANY: usize = 16;
/// A number in a log has a place only if it is among this many at either end.
const DEPTH: usize = 16;

/// A number in a run's output, with what stands round it.
#[derive(Clone)]
pub struct Printed {
    pub number: Numeral,
    pub line: Line,
    /// The words and labels before it on its line.
    pub words: String,
    /// The part whose label is the last before it on its line.
    pub label: Option<usize>,
    /// Whether no word stands between that label and the number.
    pub is_next_to_label: bool,
    /// Whether a word comes right after it, as in `576 mirrors`.
    pub has_a_noun: bool,
}

/// The numbers that one run printed.
pub struct Printout {
    pub run: Rc<Run>,
    /// In the order of [`Output::lines`](super::Output::lines).
    pub numbers: Vec<Printed>,
    /// The parts that a label names, with or without a number.
    pub labels: Vec<usize>,
}

impl Printout {
    pub fn of(run: &Rc<Run>, separator: Option<char>) -> Self {
        let mut printout = Self { run: Rc::clone(run), numbers: Vec::new(), labels: Vec::new() };
        for line in run.output.lines() {
            printout.read(line, separator);
        }
        printout
    }

    fn read(&mut self, line: &Line, separator: Option<char>) {
        let tokens = tokens(&line.text, separator);
        // In `46 for part 1 and 51 for part 2`, each label is for the number before it.
        let ends_with_label = matches!(tokens.last(), Some(Token::Label(_)));
        let mut words = String::new();
        let mut label = None;
        let mut is_next_to_label = false;
        for (index, token) in tokens.iter().enumerate() {
            match *token {
                Token::Label(part) => {
                    words += &format!("part{part} ");
                    self.labels.push(part);
                    label = (!ends_with_label).then_some(part);
                    is_next_to_label = true;
                }
                Token::Word(ref word) => {
                    words += &format!("{word} ");
                    is_next_to_label = false;
                }
                Token::Number(number) => self.numbers.push(Printed {
                    number,
                    line: line.clone(),
                    words: words.clone(),
                    label,
                    is_next_to_label,
                    has_a_noun: matches!(tokens.get(index + 1), Some(Token::Word(_))),
                }),
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    group: Group,
    index: Index,
}

/// The numbers among which a place is counted.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Group {
    stream: Stream,
    /// This is `None`, for all numbers on the stream, if the words differ from grid to grid.
    words: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Index {
    /// In a group that has `count` numbers on every grid.
    Among { index: usize, count: usize },
    /// This far from the start of a log.
    FromStart(usize),
    /// This far from the end of a log.
    FromEnd(usize),
}

impl Group {
    fn holds(&self, printed: &Printed) -> bool {
        let has_words = self.words.as_ref().is_none_or(|words| *words == printed.words);
        printed.line.stream == self.stream && has_words
    }

    fn members<'a>(&self, printout: &'a Printout) -> Vec<&'a Printed> {
        printout.numbers.iter().filter(|printed| self.holds(printed)).collect()
    }
}

impl Place {
    /// The places of each number in `model`, as far as the `finished` runs show what is the same on
    /// every grid. A number in a log can be counted from either end, and one deep inside has no place.
    pub fn of_each(model: &Printout, finished: &[&Printout]) -> Vec<Vec<Self>> {
        let mut places = vec![Vec::new(); model.numbers.len()];
        let group_of = |printed: &Printed| Group {
            stream: printed.line.stream,
            words: Some(printed.words.clone()),
        };
        let by_words = model.numbers.iter().map(group_of).unique();
        let by_stream =
            [Stream::Stdout, Stream::Stderr].map(|stream| Group { stream, words: None });
        let mut is_grouped = vec![false; model.numbers.len()];

        for group in by_words.chain(by_stream) {
            let counts = finished.iter().map(|other| group.members(other).len()).collect_vec();
            if counts.contains(&0) {
                continue;
            }
            let members =
                model.numbers.iter().positions(|printed| group.holds(printed)).collect_vec();
            let count = members.len();
            let is_log = count > MANY || counts.iter().any(|&other| other != count);
            for (index, member) in members.into_iter().enumerate() {
                if is_grouped[member] {
                    continue;
                }
                is_grouped[member] = true;
                for index in Index::all(index, count, is_log) {
                    places[member].push(Self { group: group.clone(), index });
                }
            }
        }
        places
    }

    /// The number at this place in `printout`.
    pub fn find<'a>(&self, printout: &'a Printout) -> Option<&'a Printed> {
        let members = self.group.members(printout);
        let has_finished = printout.run.has_finished();
        match self.index {
            Index::Among { index, count } => {
                let is_cut_short = !has_finished && members.len() < count;
                let has_this_shape = members.len() == count || is_cut_short;
                members.get(index).copied().filter(|_| has_this_shape)
            }
            Index::FromStart(distance) => members.get(distance).copied(),
            Index::FromEnd(distance) => {
                let found = members.into_iter().rev().nth(distance)?;
                // A run that did not finish may have stopped in the middle of the log.
                let is_right = !printout.run.parts_answered_by(found.number.value?).is_empty();
                (has_finished || is_right).then_some(found)
            }
        }
    }

    pub fn is_in_log(&self) -> bool {
        !matches!(self.index, Index::Among { .. })
    }

    /// Whether it is in a log, and neither the first nor the last there.
    pub fn is_inside_log(&self) -> bool {
        matches!(self.index, Index::FromStart(1..) | Index::FromEnd(1..))
    }
}

impl Index {
    /// Answers tend to follow a log, so counting from its end comes first.
    fn all(index: usize, count: usize, is_log: bool) -> Vec<Self> {
        if !is_log {
            return vec![Self::Among { index, count }];
        }
        let mut all = Vec::new();
        let from_end = count - 1 - index;
        if from_end < DEPTH {
            all.push(Self::FromEnd(from_end));
        }
        if index < DEPTH {
            all.push(Self::FromStart(index));
        }
        all
    }
}
