//! The __NAME__ puzzle.

use anyhow::Result;
use common::{Answer, Part, Progress, Puzzle, Question};

#[derive(Clone, Debug)]
pub struct Input {
    pub lines: Vec<String>,
}

impl Input {
    /// Return `Some(answer)` once it is written. Any type that prints will do.
    pub fn part_1(&self) -> Option<i64> {
        None
    }

    pub fn part_2(&self) -> Option<i64> {
        None
    }
}

impl Puzzle for Input {
    const NAME: &str = "__NAME__";
    const ABOUT: &str = "The __NAME__ puzzle";
    const EXAMPLE: &[u8] = include_bytes!("../../../inputs/__NAME__/example.txt");
    const PARTS: &[Part] = &[Part::counting("first answer"), Part::counting("second answer")];

    /// Every line ending in `text` is `\n`; indentation and blank lines are as they were saved.
    fn parse(text: &str) -> Result<Self> {
        Ok(Self { lines: text.lines().map(String::from).collect() })
    }

    fn solve(&self, question: Question, _: &Progress) -> Result<Option<Answer>> {
        Ok(match question.part {
            1 => self.part_1().map(Answer::new),
            _ => self.part_2().map(Answer::new),
        })
    }
}
