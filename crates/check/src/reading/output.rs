//! The lines of one run's output that may hold an answer.

use std::collections::{HashMap, VecDeque};
use std::num::NonZeroIsize;

use engine::number::SEPARATORS;
use itertools::Itertools;

use super::tokens::{Token, tokens};
use crate::run::Ending;

/// Of lines that differ only in their numbers, this many are kept from each end.
const KEPT_ALIKE: usize = 20;
/// Lines are alike if this many of their first characters are, not counting digits and spaces.
const PATTERN_LENGTH: usize = 24;
/// Once there are this many kinds of line, all further kinds count as one.
const MAX_PATTERNS: usize = 200;
/// Of a longer line, only the two ends are kept.
const MAX_LINE: usize = 600;

/// Where a program prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Stream {
    /// Standard output.
    Stdout,
    /// Standard error.
    Stderr,
}

/// One line that a program printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Where it was printed.
    pub stream: Stream,
    /// Its number on that stream, from 1.
    pub number: usize,
    /// Its text, without colours.
    pub text: String,
}

/// The lines of standard output, and then those of standard error, without the middle of a log.
pub struct Output(Vec<Line>);

impl Output {
    /// With `only_line`, each stream keeps just that line. A negative one counts from the end.
    pub fn new(
        stdout: &str,
        stderr: &str,
        only_line: Option<NonZeroIsize>,
        ending: &Ending,
    ) -> Self {
        let mut kept = Vec::new();
        for (stream, text) in [(Stream::Stdout, stdout), (Stream::Stderr, stderr)] {
            let lines = text.trim_end().lines().collect_vec();
            let indices = match only_line {
                Some(line) => Vec::from_iter(index_of(line, lines.len(), ending)),
                None => without_long_logs(&lines),
            };
            for index in indices {
                kept.push(Line { stream, number: index + 1, text: tidied(lines[index]) });
            }
        }
        Self(kept)
    }

    pub fn lines(&self) -> &[Line] {
        &self.0
    }

    /// Whether `value` is anywhere in it, in any notation.
    pub fn shows(&self, value: i128) -> bool {
        self.0.iter().any(|line| line.shows(value))
    }

    /// Drops what a crash put on standard error, whose numbers are line numbers and indices. A line
    /// there is kept only if it has a label or one of the `right_answers`.
    pub fn drop_error_message(&mut self, right_answers: &[i128]) {
        self.0.retain(|line| {
            line.stream == Stream::Stdout
                || line.starts_with_a_label()
                || right_answers.iter().any(|&right| line.shows(right))
        });
    }
}

impl Line {
    fn shows(&self, value: i128) -> bool {
        // This saves splitting nearly every line of a long log into tokens.
        let last_digits = (value.unsigned_abs() % 1000).to_string();
        if !self.text.contains(&last_digits) {
            return false;
        }
        let mut notations = SEPARATORS.into_iter().map(Some).chain([None]);
        notations.any(|separator| {
            tokens(&self.text, separator).iter().any(|it| it.value() == Some(value))
        })
    }

    /// A traceback may hold a label further on, as in `File "part1.py", line 3`.
    fn starts_with_a_label(&self) -> bool {
        matches!(tokens(&self.text, None).first(), Some(Token::Label(_)))
    }
}

/// The index that `--line` means among `count` lines. An unfinished run has lost its end.
fn index_of(line: NonZeroIsize, count: usize, ending: &Ending) -> Option<usize> {
    let distance = line.get().unsigned_abs();
    if distance > count {
        return None;
    }
    if line.is_positive() {
        return Some(distance - 1);
    }
    matches!(ending, Ending::Finished).then(|| count - distance)
}

/// The indices of the first and the last few of some lines that are alike.
#[derive(Default)]
struct Ends {
    first: Vec<usize>,
    last: VecDeque<usize>,
}

impl Ends {
    fn add(&mut self, index: usize) {
        if self.first.len() < KEPT_ALIKE {
            self.first.push(index);
            return;
        }
        self.last.push_back(index);
        if self.last.len() > KEPT_ALIKE {
            self.last.pop_front();
        }
    }
}

/// The indices of the lines that have a digit or may have a label, but for the middle of each log.
fn without_long_logs(lines: &[&str]) -> Vec<usize> {
    let mut by_pattern: HashMap<Vec<u8>, Ends> = HashMap::new();
    let mut others = Ends::default();
    for (index, line) in lines.iter().enumerate() {
        let has_digit = line.bytes().any(|byte| byte.is_ascii_digit());
        if !has_digit && !line.to_ascii_lowercase().contains("part") {
            continue;
        }
        let fixed_bytes = line.bytes().filter(|byte| !byte.is_ascii_digit() && *byte != b' ');
        let pattern = fixed_bytes.take(PATTERN_LENGTH).collect_vec();
        if by_pattern.len() < MAX_PATTERNS || by_pattern.contains_key(&pattern) {
            by_pattern.entry(pattern).or_default().add(index);
        } else {
            others.add(index);
        }
    }

    let mut indices = Vec::new();
    for ends in by_pattern.into_values().chain([others]) {
        indices.extend(ends.first);
        indices.extend(ends.last);
    }
    indices.sort_unstable();
    indices
}

/// `line` without its colours, and without its middle if it is very long.
pub fn tidied(line: &str) -> String {
    let plain = anstream::adapter::strip_str(line).to_string();
    let plain = plain.trim();
    if plain.len() <= MAX_LINE {
        return plain.into();
    }
    let characters = plain.chars().collect_vec();
    let kept = MAX_LINE.min(characters.len()) / 2;
    let start = String::from_iter(&characters[..kept]);
    let end = String::from_iter(&characters[characters.len() - kept..]);
    format!("{start} … {end}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kept(text: &str, line: isize) -> Vec<String> {
        let output = Output::new(text, "", NonZeroIsize::new(line), &Ending::Finished);
        output.0.into_iter().map(|line| line.text).collect()
    }

    #[test]
    fn a_line_is_picked_from_either_end() {
        let text = "46\n51\ndone\n";
        assert_eq!(kept(text, 1), ["46"]);
        assert_eq!(kept(text, -2), ["51"]);
        assert!(kept(text, 4).is_empty() && kept(text, -4).is_empty());
    }

    #[test]
    fn an_answer_between_two_long_logs_is_kept() {
        let log = (0..5000).map(|step| format!("step {step}\n")).join("");
        let lines = kept(&format!("{log}\x1b[1m46\x1b[0m\n{log}"), 0);
        assert_eq!(lines.len(), 2 * KEPT_ALIKE + 1);
        assert_eq!(lines[KEPT_ALIKE], "46");
    }
}
