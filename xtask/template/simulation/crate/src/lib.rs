use common::prelude::*;

#[derive(Clone)]
pub struct Input(Grid<char>);

impl Puzzle for Input {
    const NAME: &str = "__NAME__";
    const EXAMPLE: &[u8] = include_bytes!("../../../inputs/__NAME__/example.txt");
    // Put the statement's answers here.
    const EXAMPLES: &[Example] = &[Example::part(1).gives("5"), Example::part(2)];

    // docs/new-puzzle.md has one line for each kind of input, and shows how to set a step count.
    fn parse(text: &str) -> Result<Self> {
        Ok(Self(text.parse()?))
    }

    // A part is `Self::simulated()` by the rules below, or returns `Ok(answer)`.
    fn part_1(&self) -> Result<impl Display> {
        Self::simulated()
    }

    fn part_2(&self) -> Result<impl Display> {
        unsolved()
    }
}

impl Rules for Input {
    // Your rules go here; for now each # spreads. Return whether to keep going, as `replace` does
    // if any cell changed. `_now` has the part and the step, and the first step is 1.
    fn step(&mut self, _now: Moment) -> bool {
        let grid = &self.0;
        let is_reached = |at| grid.neighbours(at).any(|next| grid[next] == '#');
        let next = Grid::from_fn(grid.size(), |at| if is_reached(at) { '#' } else { grid[at] });
        self.0.replace(next)
    }

    fn answer(&self, now: Moment) -> impl Display {
        now.step
    }

    fn bounds(&self) -> Rect {
        self.0.bounds()
    }

    fn look(&self, at: Point) -> Option<Look> {
        Some(Look::of(*self.0.get(at)?))
    }
}
