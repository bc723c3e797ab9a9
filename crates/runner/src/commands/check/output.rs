//! The whole numbers that a program printed, each at places that another run will have too.

use std::collections::BTreeMap;
use std::num::NonZeroIsize;
use std::rc::Rc;

use common::parse;
use itertools::{Itertools, chain};

/// Of the numbers with one label, this many are kept from each end.
const KEPT: usize = 12;
const MAX_LABELS: usize = 2000;
/// Labels and lines are cut to about this length.
const MAX_LENGTH: usize = 120;

const TIME_UNITS: &str = "ns us µs μs ms s sec secs seconds millis milliseconds micros \
                          microseconds nanoseconds";

#[derive(Clone)]
pub struct Number {
    pub value: i128,
    /// How many numbers come before it.
    pub order: usize,
    pub line_number: usize,
    pub line: Rc<str>,
    /// The part that the words before it name, as `Part 2:` does.
    pub named_part: Option<usize>,
}

/// The Nth number of those with a label. Debug lines come and go, but seldom share the answer's.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    /// What comes before the number on its line, with `#` for other numbers and no spaces, and then
    /// any word that follows it. `None` takes in every number.
    pub label: Option<String>,
    /// From 0, or from -1 for the last.
    index: isize,
}

#[derive(Default)]
pub struct Output(BTreeMap<Option<String>, Vec<Number>>);

impl Output {
    /// Reads all of `text`, or only one line. Negative lines count from the end.
    pub fn of(text: &str, only: Option<NonZeroIsize>) -> Self {
        let lines = text.trim_end().lines();
        let count = lines.clone().count() as isize;
        let only = only.map(|line| line.get() + if line.get() < 0 { count + 1 } else { 0 });
        let (mut output, mut order) = (Self::default(), 0);
        for (line_number, line) in (1..).zip(lines) {
            if only.is_some_and(|only| only != line_number as isize) {
                continue;
            }
            let mut shown: Option<Rc<str>> = None;
            for (lead, value, noun) in numbers(line) {
                let shown = shown.get_or_insert_with(|| Rc::from(clipped(line.trim(), 2)));

                let named_part = (lead.len() <= MAX_LENGTH).then(|| named_part(lead)).flatten();
                let number = Number { value, order, line_number, line: shown.clone(), named_part };
                output.add(Some(label(clipped(lead, 1)) + " " + clipped(noun, 1)), number.clone());
                output.add(None, number);
                order += 1;
            }
        }
        output
    }

    fn add(&mut self, label: Option<String>, number: Number) {
        if self.0.len() < MAX_LABELS || self.0.contains_key(&label) {
            let numbers = self.0.entry(label).or_default();
            if numbers.len() == 2 * KEPT {
                numbers.remove(KEPT);
            }
            numbers.push(number);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn places(&self) -> impl Iterator<Item = Place> {
        self.0.iter().flat_map(|(label, numbers)| {
            let kept = numbers.len().min(KEPT) as isize;
            (-kept..kept).map(|index| Place { label: label.clone(), index })
        })
    }

    pub fn at(&self, place: &Place) -> Option<&Number> {
        let numbers = self.0.get(&place.label)?;
        let from = if place.index < 0 { numbers.len() } else { 0 };
        numbers.get(from.checked_add_signed(place.index)?)
    }

    /// How many numbers share the label of `place`, up to a couple of dozen.
    pub fn crowd_at(&self, place: &Place) -> usize {
        self.0.get(&place.label).map_or(0, Vec::len)
    }

    pub fn numbers(&self) -> impl Iterator<Item = &Number> {
        self.0.values().flatten()
    }
}

fn clipped(text: &str, lengths: usize) -> &str {
    text.char_indices().nth(lengths * MAX_LENGTH).map_or(text, |(end, _)| &text[..end])
}

fn label(lead: &str) -> String {
    let masked = lead.chars().map(|c| if c.is_ascii_digit() { '#' } else { c });
    let joined = masked.dedup_by(|&a, &b| a == '#' && b == '#');
    joined.filter(|c| !c.is_whitespace()).collect()
}

/// The part in `Part 2:`, `p2 =`, `Day 16, part two, answer:` and the like.
fn named_part(lead: &str) -> Option<usize> {
    let lead = lead.to_lowercase();
    let runs = lead.chars().chunk_by(|c| (c.is_alphabetic(), c.is_ascii_digit()));
    let words = runs.into_iter().filter(|(kind, _)| kind.0 || kind.1);
    let mut words = words.map(|(_, run)| run.collect::<String>()).collect_vec();
    while words.pop_if(|word| ["answer", "result", "solution", "is"].contains(&&**word)).is_some() {
    }
    let [.., noun, which] = &words[..] else { return None };
    let nouns = ["part", "pt", "p", "q", "star", "answer", "result", "solution"];
    let names = [["1", "one", "a"], ["2", "two", "b"], ["3", "three", "c"]];
    let index = names.iter().position(|names| names.contains(&&**which))?;
    nouns.contains(&&**noun).then_some(index + 1)
}

/// Each whole number, between the text before it and the word after it. Digits in a word (`part2`,
/// `12ms`), in a decimal (`0.25`) or before a unit of time are none.
fn numbers(line: &str) -> impl Iterator<Item = (&str, i128, &str)> {
    let in_context = |word: &str| {
        let (lead, rest) = line.split_at(word.as_ptr().addr() - line.as_ptr().addr());
        let noun = rest[word.len()..].trim_start().split(|c: char| !c.is_alphabetic()).next()?;
        Some((lead, whole_number(word)?, noun))
    };
    line.split(|c: char| !c.is_alphanumeric() && !"-.,_".contains(c))
        .flat_map(|word| word.split(".."))
        .map(|word| word.trim_end_matches(['.', ',']))
        .filter(|word| word.contains(|c: char| c.is_ascii_digit()))
        .flat_map(|word| {
            let is_one = whole_number(word).is_some();
            chain(is_one.then_some(word), word.split(',').filter(move |_| !is_one))
        })
        .filter_map(in_context)
        .filter(|(.., noun)| !TIME_UNITS.split(' ').contains(noun))
}

fn whole_number(word: &str) -> Option<i128> {
    // One dot is left over from `solving...46`. Some languages print 46 as `46.0`.
    let word = word.strip_prefix('.').unwrap_or(word);
    let word = word.strip_suffix(".0").unwrap_or(word);
    let grouped = || parse::count(word).ok().filter(|_| !word.contains(['e', 'E']));
    word.parse().ok().or_else(|| grouped().map(i128::from))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str, line: isize) -> Vec<i128> {
        let output = Output::of(text, NonZeroIsize::new(line));
        output.0.get(&None).into_iter().flatten().map(|number| number.value).collect()
    }

    #[test]
    fn only_whole_numbers_that_are_not_times_count() {
        for text in [
            "2511944\r\n\r\n",
            "part2=2,511,944.",
            "solving...2511944",
            "2511944.0",
            "answer 002511944 (0.25 s, 12ms, 12 ms, 7 µs, 1e-3)",
        ] {
            assert_eq!(read(text, 0), [2_511_944], "{text:?}");
        }
        assert_eq!(read("(5587,2511944) -1", 0), [5587, 2_511_944, -1]);
    }

    #[test]
    fn a_line_is_picked_from_either_end() {
        let picked = [1, -2, 4, -4].map(|line| read("46\n51\ndone\n", line));
        assert_eq!(picked, [vec![46], vec![51], vec![], vec![]]);
    }

    #[test]
    fn a_label_may_name_a_part() {
        let leads = ["Part 2: ", "p1=5 p2=", "Day 1, part two, answer is ", "Q2: "];
        assert_eq!(leads.map(named_part), [Some(2); 4]);
        assert_eq!(["step 2: ", "Part 2 took ", "Day 2: ", "Part "].map(named_part), [None; 4]);
    }
}
