//! A beam of light in a room of mirrors and splitters. The README has the rules.
//!
//! [`simulation`] is those rules, plainly put; [`solver`] gives the same answers, fast.

mod backslashes;
mod beam;
mod events;
mod mistakes;
pub mod simulation;
pub mod solver;

use anyhow::{Result, ensure};
use common::{
    Answer, Direction, Event, Example, Form, Generate, Grid, ParseError, Part, Point, Progress,
    Puzzle, Question, Rng, Setting, Size, Suspect,
};

pub use beam::Beam;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Floor,
    /// `/`
    RisingMirror,
    /// `\`
    FallingMirror,
    /// `|`
    UprightSplitter,
    /// `-`
    FlatSplitter,
}

impl Tile {
    pub const MIRRORS: [Self; 2] = [Self::RisingMirror, Self::FallingMirror];
    pub const SPLITTERS: [Self; 2] = [Self::UprightSplitter, Self::FlatSplitter];
    pub const OPTICS: [Self; 4] =
        [Self::RisingMirror, Self::FallingMirror, Self::UprightSplitter, Self::FlatSplitter];
    pub const ALL: [Self; 5] = [
        Self::RisingMirror,
        Self::FallingMirror,
        Self::UprightSplitter,
        Self::FlatSplitter,
        Self::Floor,
    ];
}

impl common::Tile for Tile {
    const GLYPHS: &[(char, Self)] = &[
        ('.', Self::Floor),
        ('/', Self::RisingMirror),
        ('\\', Self::FallingMirror),
        ('|', Self::UprightSplitter),
        ('-', Self::FlatSplitter),
    ];
}

/// The puzzle's input, and where the beam of part 1 comes in.
#[derive(Clone, Debug)]
pub struct Room {
    pub tiles: Grid<Tile>,
    entry: Beam,
}

impl Room {
    /// Where the puzzle has the beam of part 1 come in.
    const USUAL_ENTRY: Beam = Beam { at: Point::ORIGIN, heading: Direction::Right };

    pub fn new(tiles: Grid<Tile>) -> Self {
        Self { tiles, entry: Self::USUAL_ENTRY }
    }

    /// Where the beam of part 1 comes in.
    pub fn entry(&self) -> Beam {
        self.entry
    }

    /// Has the beam of part 1 come in at `entry` instead of at the top left.
    pub fn enter_at(&mut self, entry: Beam) -> Result<()> {
        let bounds = self.tiles.bounds();
        let size = bounds.size;
        let behind = entry.at.step(entry.heading.reverse());
        ensure!(
            bounds.contains(entry.at) && !bounds.contains(behind),
            "that is not a way into this {size} room; name an edge tile and the heading that \
             leads inward, such as 0,0,down or {},0,left",
            size.width - 1,
        );
        self.entry = entry;
        Ok(())
    }

    /// Whether the beam of part 1 energizes over a third of the tiles.
    fn is_well_lit(&self) -> bool {
        solver::energized(self).tiles > self.tiles.size().area() / 3
    }
}

impl Puzzle for Room {
    const NAME: &str = "beam";
    const ABOUT: &str = "A beam among mirrors and splitters (Advent of Code 2023, day 16)";
    const EXAMPLE: &[u8] = include_bytes!("../../../inputs/beam/example.txt");
    const PARTS: &[Part] =
        &[Part::counting("energized tiles"), Part::counting("energized tiles at best")];
    const EXAMPLES: &[Example] = &[Example::part(1).gives("46"), Example::part(2).gives("51")];
    const SETTINGS: &[Setting<Self>] = &[Setting::<Self>::new(
        "entry",
        "Where part 1's beam comes in: an edge tile and the heading inward [default: 0,0,right]",
        |room, text| room.enter_at(text.parse()?),
    )
    .taking(Form::Entry)
    .only_for(1)];

    fn parse(text: &str) -> Result<Self> {
        let mut error: anyhow::Error = match text.parse() {
            Ok(tiles) => return Ok(Self::new(tiles)),
            Err(error) => error,
        };
        if let Some(located) = error.downcast_mut::<ParseError>() {
            located.cause.extend(backslashes::damage_in(text));
        }
        Err(error)
    }

    fn solve(&self, question: Question, progress: &Progress) -> Result<Option<Answer>> {
        let lit = match question.part {
            1 => solver::energized(self),
            _ => solver::best_entry(self, progress),
        };
        Ok(Some(Answer::new(lit.tiles).with("entry", lit.entry)))
    }

    fn suspects(&self, question: Question) -> Vec<Suspect<'_>> {
        mistakes::suspects(self, question)
    }

    fn events(&self, question: Question) -> Vec<Event> {
        events::of(self, question)
    }

    fn grid_size(&self) -> Option<Size> {
        Some(self.tiles.size())
    }
}

impl Generate for Room {
    type Tile = Tile;

    const REAL_SIZE: Size = Size::square(110);

    const NOUN: &str = "room";

    const EDGE_CASES: &[&str] = &[
        // The first tile acts on the beam.
        "\\..\n...\n-..",
        // A beam that goes round a loop lights nothing more.
        ".\\.\n/-\\\n\\./",
        // A beam may go round a ring of splitters.
        "|-\n-|",
        // A beam may cross its own path.
        ".\\..\n/.\\.\n\\/..\n....",
        // The best entry may be in the last row.
        "...\n...\n..|",
        // The best entry may be in the last column.
        "...\n...\n..-",
        // The best entry may be from the right.
        "...\n|..\n...",
        // The best entry may be from below.
        ".-.\n...\n...",
    ];

    /// One tile in ten is an optic, and the first is `\`. In a real room the beam of part 1
    /// spreads far, so the tiles under the first are drawn again, a few times, until it does.
    fn generate(size: Size, rng: &mut Rng) -> Result<Grid<Tile>> {
        const OPTICS_PERCENT: u64 = 10;
        const MOST_REDRAWS: usize = 30;
        let mut room = Self::new(Grid::from_fn(size, |_| random_tile(OPTICS_PERCENT, rng)));
        room.tiles[Point::ORIGIN] = Tile::FallingMirror;
        for _ in 0..MOST_REDRAWS {
            if room.is_well_lit() {
                break;
            }
            for y in 1..size.height.min(Self::REAL_SIZE.height) {
                room.tiles[Point::new(0, y as i32)] = random_tile(OPTICS_PERCENT, rng);
            }
        }
        Ok(room.tiles)
    }

    /// From a fifth to two thirds of the tiles are optics. A bug shows only where there is light,
    /// so all but the first tile are drawn again until the room is well lit.
    fn crowded(size: Size, rng: &mut Rng) -> Result<Grid<Tile>> {
        const MOST_REDRAWS: usize = 200;
        let optics_percent = rng.pick(&[20, 35, 50, 65]);
        // `/` sends the beam straight out of the room, so it is seldom the first tile.
        let first_tile = if rng.percent(5) {
            Tile::RisingMirror
        } else {
            rng.pick(&[Tile::Floor, Tile::FallingMirror, Tile::UprightSplitter, Tile::FlatSplitter])
        };
        let mut draw_room = || {
            let mut tiles = Grid::from_fn(size, |_| random_tile(optics_percent, rng));
            tiles[Point::ORIGIN] = first_tile;
            Self::new(tiles)
        };
        let mut room = draw_room();
        for _ in 0..MOST_REDRAWS {
            if room.is_well_lit() {
                break;
            }
            room = draw_room();
        }
        Ok(room.tiles)
    }
}

fn random_tile(optics_percent: u64, rng: &mut Rng) -> Tile {
    if rng.percent(optics_percent) { rng.pick(&Tile::OPTICS) } else { Tile::Floor }
}
