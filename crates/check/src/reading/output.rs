//! The numbers that one run printed, each at positions that can be looked up in another run.

use std::collections::HashMap;
use std::num::NonZeroIsize;

use itertools::Itertools;

use super::line::{Token, is_among, tokens};
use crate::{Number, clipped};

/// Of lines that differ only in their numbers, this many are kept from each end.
const KEPT_ALIKE: usize = 8;
const MAX_PATTERNS: usize = 300;
/// Only this many bytes are kept from the end of a long line.
const MAX_LINE: usize = 1000;
/// These may stand between a label and its answer, as in `Part 2 answer is 51`.
const FILLERS: &str = "answer result solution is";

/// The lines that may hold an answer, each with its number. That is all of `text` but the middle
/// of a long log, or else `only` one line.
pub fn kept_lines(text: &str, only: Option<NonZeroIsize>) -> Vec<(usize, String)> {
    let lines = (1..).zip(text.trim_end().lines()).collect_vec();
    let only = only.map(|line| [line.get(), line.get() + lines.len() as isize + 1]);
    let mut by_pattern: HashMap<Vec<u8>, Vec<(usize, &str)>> = HashMap::new();
    for &(number, line) in &lines {
        let pattern = line.bytes().take(24).filter(|c| !b"0123456789 ".contains(c)).collect();
        let has_room = by_pattern.len() < MAX_PATTERNS || by_pattern.contains_key(&pattern);
        let alike = by_pattern.entry(if has_room { pattern } else { b"0".into() }).or_default();
        if alike.len() == 2 * KEPT_ALIKE {
            alike.remove(KEPT_ALIKE);
        }
        let start = (line.len().saturating_sub(MAX_LINE)..).find(|&at| line.is_char_boundary(at));
        let is_wanted = only.is_none_or(|only| only.contains(&(number as isize)));
        alike.extend(is_wanted.then(|| (number, line[start.unwrap_or(0)..].trim())));
    }
    by_pattern.into_values().flatten().sorted().map(|(at, line)| (at, line.into())).collect()
}

/// How close a number is to the label that covers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Closeness {
    /// `Part 2: 51`
    Next,
    /// `Part 2: the best entry lights 51 tiles`
    SameLine,
    /// `--- Part 2 ---`, and `51` on a later line.
    Below,
}

/// A way to find a number again, such as "the last one that follows the word `best`": the part
/// whose label covers it, its words if they must match, and its index from 0, or from -1 at the end.
pub type Position = (Option<usize>, Option<String>, isize);

#[derive(Clone)]
pub struct Printed {
    pub number: Number,
    /// The part whose label covers it.
    pub label: Option<(usize, Closeness)>,
    /// The words before it on its line, and the word after it.
    pub words: String,
    /// Those likeliest to hold on another grid are first.
    pub positions: Vec<Position>,
}

#[derive(Default)]
pub struct Numbers {
    /// In the order in which they were printed.
    pub all: Vec<Printed>,
    /// The parts that have a label, with or without a number.
    pub labels: Vec<usize>,
    /// Indices into `all`.
    by_position: HashMap<Position, usize>,
    /// The part whose label covers the next line.
    heading: Option<usize>,
}

impl Numbers {
    /// Output that is not `is_whole` has lost its end, so nothing in it is counted from the end.
    pub fn new(lines: &[(usize, String)], separator: &str, is_whole: bool) -> Self {
        let mut numbers = Self::default();
        lines.iter().for_each(|(line, text)| numbers.read(*line, text, &tokens(text, separator)));
        // Counting among numbers with the same words skips debug lines. Counting among all of them
        // finds an answer whose words vary.
        for by_words in [true, false] {
            let words = numbers.all.iter().map(|it| by_words.then(|| it.words.clone()));
            let groups = numbers.all.iter().map(|it| it.label.map(|(part, _)| part)).zip(words);
            for ((part, words), members) in groups.zip(0..).into_group_map() {
                let count = members.len() as isize;
                let indices = if is_whole { -count } else { 0 }..count;
                for index in indices.sorted_by_key(|index| index.abs()) {
                    let member: usize = members[index.rem_euclid(count) as usize];
                    numbers.by_position.insert((part, words.clone(), index), member);
                    numbers.all[member].positions.push((part, words.clone(), index));
                }
            }
        }
        numbers
    }

    pub fn at(&self, position: &Position) -> Option<&Number> {
        Some(&self.all[*self.by_position.get(position)?].number)
    }

    fn read(&mut self, line: usize, text: &str, tokens: &[Token]) {
        let mut label = self.heading.map(|part| (part, Closeness::Below));
        let (mut words, shown) = (String::new(), clipped(text));
        for (index, token) in tokens.iter().enumerate() {
            let noun = if let Some(Token::Word(noun)) = tokens.get(index + 1) { noun } else { "" };
            match *token {
                Token::Label(part) => {
                    self.labels.push(part);
                    label = Some((part, Closeness::Next));
                    // `Part 2: None` is complete, so it is no heading for the lines below.
                    self.heading = (noun.is_empty() || text.ends_with(['.', ':'])).then_some(part);
                }
                Token::Number(value) => {
                    let text = format!("{value}, from line {line} of its output: \"{shown}\"");
                    let (number, words) = (Number { value, line, text }, format!("{words} {noun}"));
                    self.all.push(Printed { number, label, words, positions: Vec::new() });
                }
                Token::Word(ref word) => words += word,
                Token::Time => {}
            }
            let is_word = matches!(token, Token::Word(word) if !is_among(word, FILLERS));
            if is_word || matches!(token, Token::Number(_)) {
                label = label.map(|(part, near)| (part, near.max(Closeness::SameLine)));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str, line: isize) -> Vec<Printed> {
        Numbers::new(&kept_lines(text, NonZeroIsize::new(line)), "", true).all
    }

    #[test]
    fn a_line_is_picked_from_either_end() {
        let values =
            |line| read("46\n51\ndone\n", line).iter().map(|it| it.number.value).collect_vec();
        assert_eq!([1, -2, 4, -4, -9].map(values), [vec![46], vec![51], vec![], vec![], vec![]]);
    }

    #[test]
    fn a_label_covers_its_line_and_a_heading_the_lines_below() {
        let text = "7\nPart 1 answer is 46 of 100\nPart 2: None\n9\n-- Part 2 --\n51";
        let labels = read(text, 0).iter().map(|it| it.label).collect_vec();
        let [next, same, below] = [Closeness::Next, Closeness::SameLine, Closeness::Below];
        assert_eq!(labels, [None, Some((1, next)), Some((1, same)), None, Some((2, below))]);
    }

    #[test]
    fn an_answer_between_two_long_logs_is_kept() {
        let log = (0..5000).map(|step| format!("step {step}\n")).join("");
        let kept = read(&format!("{log}46\n{log}"), 0);
        assert_eq!((kept.len(), kept[KEPT_ALIKE].number.line), (2 * KEPT_ALIKE + 1, 5001));
    }
}
