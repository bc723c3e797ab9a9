//! The __NAME__ puzzle. Until you change the rules, stones fall until they land.

mod simulation;

use anyhow::Result;
use common::{
    Answer, Direction, Example, Generate, Grid, Part, Progress, Puzzle, Question, Rng, Setting,
    Simulation, Size,
};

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
    /// For digits, use `Grid<u8>`. To keep characters, use `parse::grid_of(text, ".#o")`.
    pub tiles: Grid<Tile>,
    pub gravity: Direction,
}

impl Puzzle for Input {
    const NAME: &str = "__NAME__";
    const ABOUT: &str = "The __NAME__ puzzle";
    const EXAMPLE: &[u8] = include_bytes!("../../../inputs/__NAME__/example.txt");
    /// For a part that is asked after a set number of steps, add `.after(100)`.
    const PARTS: &[Part] = &[Part::counting("cells fallen"), Part::counting("second answer")];
    const EXAMPLES: &[Example] =
        &[Example::part(1).gives("12"), Example::part(1).with(&[("gravity", "left")]).gives("16")];
    /// Optional: what the input does not say. Each is a flag, such as `--gravity left`.
    const SETTINGS: &[Setting<Self>] =
        &[Setting::new("gravity", "Which way stones fall [default: down]", |input, text| {
            input.gravity = text.parse()?;
            Ok(())
        })];

    fn parse(text: &str) -> Result<Self> {
        Ok(Self { tiles: text.parse()?, gravity: Direction::Down })
    }

    fn solve(&self, question: Question, _: &Progress) -> Result<Option<Answer>> {
        Ok(match question.part {
            1 => Some(Answer::new(State::run(self, question)?.answer())),
            _ => None,
        })
    }

    fn grid_size(&self) -> Option<Size> {
        Some(self.tiles.size())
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
