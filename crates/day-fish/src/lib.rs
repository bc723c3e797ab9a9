//! Fish that split at obstacles and burst apart when they collide. The README has the rules.
//!
//! [`simulation`] is those rules, plainly put; [`solver`] gives the same answers, fast.

mod events;
mod mistakes;
pub mod simulation;
pub mod solver;

use anyhow::{Result, ensure};
use common::{
    Answer, Direction, Event, Example, Generate, Grid, ParseError, Part, Point, Progress, Puzzle,
    Question, Rng, Size, Suspect,
};

/// The puzzle asks for the score after this many moves.
pub const MOVES: u64 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Water,
    Obstacle,
    Fish(Direction),
}

impl common::Tile for Tile {
    const GLYPHS: &[(char, Self)] = &[
        ('.', Self::Water),
        ('#', Self::Obstacle),
        ('>', Self::Fish(Direction::Right)),
        ('<', Self::Fish(Direction::Left)),
        ('^', Self::Fish(Direction::Up)),
        ('v', Self::Fish(Direction::Down)),
        ('V', Self::Fish(Direction::Down)),
    ];
}

/// The tank before the first move.
#[derive(Clone, Debug)]
pub struct Tank {
    pub tiles: Grid<Tile>,
}

/// What the puzzle asks about a tank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    /// The sum of x·y over all fish. Four fish on every cell of the largest tank score under 2^49.
    pub score: u64,
    pub fish: u64,
}

impl Puzzle for Tank {
    const NAME: &str = "fish";
    const ABOUT: &str = "Fish that split and collide in a tank (Advent of Caching 2024, day 19)";
    const EXAMPLE: &[u8] = include_bytes!("../../../inputs/fish/example.txt");
    const PARTS: &[Part] = &[Part::counting("score").after(MOVES)];
    const EXAMPLES: &[Example] = &[Example::part(1).after(15).gives("25")];

    fn parse(text: &str) -> Result<Self> {
        let tiles: Grid<Tile> = text.parse()?;
        let has_fish = ['>', '<', '^', 'v', 'V'].into_iter().any(|fish| text.contains(fish));
        ensure!(has_fish, ParseError::at(text, 0, "the tank has no fish; draw one as > < ^ or v"));
        Ok(Self { tiles })
    }

    fn solve(&self, question: Question, progress: &Progress) -> Result<Option<Answer>> {
        let census = solver::census_after(self, question.last_step::<Self>(), progress)?;
        Ok(Some(Answer::new(census.score).with("fish", census.fish)))
    }

    fn suspects(&self, question: Question) -> Vec<Suspect<'_>> {
        mistakes::suspects(self, question)
    }

    fn events(&self, question: Question) -> Vec<Event> {
        events::of(self, question.last_step::<Self>())
    }

    fn grid_size(&self) -> Option<Size> {
        Some(self.tiles.size())
    }
}

impl Generate for Tank {
    type Tile = Tile;

    const REAL_SIZE: Size = Size::square(100);

    const NOUN: &str = "tank";

    const EDGE_CASES: &[&str] = &[
        // At a wall a fish turns round, and stays on its cell.
        "...\n.>.\n...",
        // A fish splits into two that flank the obstacle.
        ".....\n.....\n..>#.\n.....\n.....",
        // No fish is born on an obstacle.
        "...#.\n...#.\n..>#.\n.....\n.....",
        // No fish is born outside the tank.
        "....\n....\n....\n.>#.",
    ];

    /// One fish in the middle, heading right, among 9% obstacles.
    fn generate(size: Size, rng: &mut Rng) -> Result<Grid<Tile>> {
        let mut tiles = random_obstacles(size, 9, rng);
        let middle = tiles.bounds().centre();
        tiles[middle] = Tile::Fish(Direction::Right);
        Ok(tiles)
    }

    /// One fish anywhere, heading right. Nearly everything happens in 60 moves among many
    /// obstacles, so some tanks have few: `check` needs those to tell which rule is wrong.
    fn crowded(size: Size, rng: &mut Rng) -> Result<Grid<Tile>> {
        let obstacles_percent = rng.pick(&[0, 5, 10, 20, 30]);
        let mut tiles = random_obstacles(size, obstacles_percent, rng);
        let row = rng.below(size.height as u64) as i32;
        // With no obstacle in its row, the fish would only swim to and fro.
        if rng.percent(90) {
            tiles[random_cell_in(row, size, rng)] = Tile::Obstacle;
        }
        tiles[random_cell_in(row, size, rng)] = Tile::Fish(Direction::Right);
        Ok(tiles)
    }
}

fn random_obstacles(size: Size, percent: u64, rng: &mut Rng) -> Grid<Tile> {
    Grid::from_fn(size, |_| if rng.percent(percent) { Tile::Obstacle } else { Tile::Water })
}

fn random_cell_in(row: i32, size: Size, rng: &mut Rng) -> Point {
    Point::new(rng.below(size.width as u64) as i32, row)
}
