//! The __NAME__ puzzle. Until you change the rules, stones fall until they land.

mod simulation;

use anyhow::Result;
use common::{Answer, Generate, Grid, Part, Progress, Puzzle, Question, Rng, Simulation, Size};

pub use simulation::State;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Air,
    Ledge,
    Stone,
}

/// This is the whole parser. The first tile is the blank one.
impl common::Tile for Tile {
    const GLYPHS: &[(char, Self)] = &[('.', Self::Air), ('#', Self::Ledge), ('o', Self::Stone)];
}

#[derive(Clone, Debug)]
pub struct Input {
    pub tiles: Grid<Tile>,
}

impl Puzzle for Input {
    const NAME: &str = "__NAME__";
    const ABOUT: &str = "The __NAME__ puzzle";
    const EXAMPLE: &[u8] = include_bytes!("../../../inputs/__NAME__/example.txt");
    /// For a part that is asked after a set number of steps, add `.after(100)`.
    const PARTS: &[Part] = &[Part::counting("rows fallen"), Part::counting("second answer")];

    fn parse(text: &str) -> Result<Self> {
        Ok(Self { tiles: text.parse()? })
    }

    fn solve(&self, question: Question, _: &Progress) -> Result<Option<Answer>> {
        if question.part == 2 {
            return Ok(None);
        }
        let mut state = State::start(self, question.part)?;
        state.advance(question.steps.unwrap_or(u64::MAX));
        Ok(Some(Answer::new(state.answer())))
    }
}

/// Optional: to do without `check` and `generate`, delete this and `.with_check()` in main.rs.
impl Generate for Input {
    type Tile = Tile;

    const REAL_SIZE: Size = Size::square(40);

    fn generate(size: Size, rng: &mut Rng) -> Result<Grid<Tile>> {
        let tiles = [Tile::Ledge, Tile::Stone, Tile::Stone];
        Ok(Grid::from_fn(size, |_| if rng.percent(20) { rng.pick(&tiles) } else { Tile::Air }))
    }
}
