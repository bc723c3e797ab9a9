//! The __NAME__ puzzle.

use anyhow::Result;
use common::{Answer, Example, Part, Progress, Puzzle, Question, parse};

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
    /// If a part is asked `.after(100)` steps, solve it for `question.last_step::<Self>()`.
    const PARTS: &[Part] = &[Part::counting("first answer"), Part::counting("second answer")];
    /// Add the statement's answers, as in `Example::part(1).gives("42")`.
    const EXAMPLES: &[Example] = &[Example::part(1), Example::part(2)];

    /// `each_line` trims lines, skips blank ones, and gives any error its line and column.
    /// docs/new-puzzle.md has more, such as:
    ///
    /// - numbers: `parse::each_line(text, parse::all_integers)?`
    /// - your nom parser: `parse::each_line(text, |line| parse::whole(line, game))?`
    /// - a grid, and then lines: `parse::sections(text, |[map, rules]| ...)?`
    /// - a grid alone: `parse::grid_of(text, ".#")?` or `text.parse::<Grid<char>>()?`
    fn parse(text: &str) -> Result<Self> {
        Ok(Self { lines: parse::each_line(text, |line| Ok(line.to_owned()))? })
    }

    fn solve(&self, question: Question, _: &Progress) -> Result<Option<Answer>> {
        Ok(match question.part {
            1 => self.part_1().map(Answer::new),
            _ => self.part_2().map(Answer::new),
        })
    }
}
