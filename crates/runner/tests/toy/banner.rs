//! A toy day with no grid: its answer is a picture, and it gets its examples wrong in every way.

use std::process::ExitCode;

use anyhow::{Result, ensure};
use common::{Answer, Example, Part, Progress, Puzzle, Question};

struct Word(String);

impl Puzzle for Word {
    const NAME: &str = "banner";
    const ABOUT: &str = "A word in a box";
    const EXAMPLE: &[u8] = b"hi\n";
    const PARTS: &[Part] = &[Part::counting("banner"), Part::counting("nothing yet")];
    const EXAMPLES: &[Example] = &[
        Example::part(1).gives("\n+--+\n|hi|  \n+--+\n    "),
        Example::part(1).on(b"a").gives("+-+\n|b|\n+-+"),
        Example::part(1).on(b"two words"),
        Example::part(1).with(&[("font", "bold")]),
        Example::part(1).on(b"boom"),
    ];

    fn parse(text: &str) -> Result<Self> {
        ensure!(!text.trim().contains(' '), "expected one word");
        Ok(Self(text.trim().into()))
    }

    fn solve(&self, question: Question, _: &Progress) -> Result<Option<Answer>> {
        assert!(self.0 != "boom", "it went {}", self.0);
        let rule = "-".repeat(self.0.len());
        Ok((question.part == 1).then(|| Answer::new(format!("+{rule}+\n|{}|\n+{rule}+", self.0))))
    }
}

fn main() -> ExitCode {
    runner::Day::<Word>::new().run()
}
