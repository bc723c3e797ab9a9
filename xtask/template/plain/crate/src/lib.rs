use common::prelude::*;

pub struct Input(pub Vec<String>);

impl Puzzle for Input {
    const NAME: &str = "__NAME__";
    const EXAMPLE: &[u8] = include_bytes!("../../../inputs/__NAME__/example.txt");
    // Add the statement's answers, as in `Example::part(1).gives("42")`.
    const EXAMPLES: &[Example] = &[Example::part(1), Example::part(2)];

    // docs/new-puzzle.md has one line for each kind of input: grids, numbers, sections and more.
    fn parse(text: &str) -> Result<Self> {
        Ok(Self(parse::each_line(text, |line| Ok(line.to_owned()))?))
    }

    fn part_1(&self) -> Result<impl Display> {
        unsolved()
    }

    fn part_2(&self) -> Result<impl Display> {
        unsolved()
    }
}
