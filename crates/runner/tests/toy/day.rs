//! A toy day for the runner's tests. A mower goes over a lawn in reading order, round and round,
//! and counts the grass `.` that it passes. A trap `!` makes the day's code loop for ever.
//!
//! With `TOY_PRINTS` set, each step prints. With `TOY_PANICS_AT=N`, step N panics.

use std::env;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use common::{
    Answer, Colour, Direction, Example, Form, Generate, Grid, Look, Mistake, Part, Point, Progress,
    Puzzle, Question, Rect, Rng, Setting, Simulation, Size, Style, Tile,
};

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Grass,
    Stone,
    Trap,
}

impl Tile for Cell {
    const GLYPHS: &[(char, Self)] = &[('.', Self::Grass), ('#', Self::Stone), ('!', Self::Trap)];
}

impl Cell {
    fn grass(self) -> u64 {
        match self {
            Self::Grass => 1,
            Self::Stone => 0,
            Self::Trap => loop {
                std::thread::park();
            },
        }
    }
}

#[derive(Clone)]
struct Lawn {
    cells: Grid<Cell>,
    start: Point,
}

impl Lawn {
    /// Where the mower is after `steps` steps.
    fn place(&self, steps: u64) -> Point {
        let size = self.cells.size();
        let (width, area) = (size.width as u64, size.area() as u64);
        let offset = (self.start.y as u64 * width + self.start.x as u64 + steps) % area;
        Point::new((offset % width) as i32, (offset / width) as i32)
    }

    fn grass_within(&self, steps: u64) -> u64 {
        let area = self.cells.size().area() as u64;
        let count =
            |steps| (0..steps).map(|step| self.cells[self.place(step)].grass()).sum::<u64>();
        steps / area * count(area) + count(steps % area)
    }
}

impl Puzzle for Lawn {
    const NAME: &str = "toy";
    const ABOUT: &str = "A mower on a lawn";
    const EXAMPLE: &[u8] = b"..#\n#..\n";
    const PARTS: &[Part] =
        &[Part::counting("grass").after(100), Part::counting("grass").after(1_000_000_000)];
    const EXAMPLES: &[Example] = &[
        Example::part(1).after(4).gives("2"),
        Example::part(2).on(b"#.\n").with(&[("start", "1,0")]).after(3).gives("2"),
        Example::part(1),
    ];
    const SETTINGS: &[Setting<Self>] =
        &[Setting::<Self>::new("start", "The first cell", |lawn, text| {
            lawn.start = text.parse()?;
            ensure!(lawn.cells.bounds().contains(lawn.start), "that is not on the lawn");
            Ok(())
        })
        .taking(Form::Cell)];
    const MISTAKES: &[Mistake<Self>] = &[
        Mistake::<Self>::new("stones-counted", "Count the grass.", |lawn, question| {
            let steps = question.last_step::<Self>();
            Some(Answer::new(steps - lawn.grass_within(steps)))
        }),
        Mistake::<Self>::new("one-step-short", "Take the last step too.", |lawn, question| {
            Some(Answer::new(lawn.grass_within(question.last_step::<Self>().checked_sub(1)?)))
        })
        .only_in(1),
    ];

    fn parse(text: &str) -> Result<Self> {
        Ok(Self { cells: text.parse()?, start: Point::ORIGIN })
    }

    fn solve(&self, question: Question, _: &Progress) -> Result<Option<Answer>> {
        let steps = question.last_step::<Self>();
        Ok(Some(Answer::new(self.grass_within(steps)).with("end", self.place(steps))))
    }

    fn grid_size(&self) -> Option<Size> {
        Some(self.cells.size())
    }
}

impl Generate for Lawn {
    type Tile = Cell;

    const REAL_SIZE: Size = Size::square(12);

    const EDGE_CASES: &[&str] = &["##\n##", "..\n.."];

    fn generate(size: Size, rng: &mut Rng) -> Result<Grid<Cell>> {
        Ok(Grid::from_fn(size, |_| rng.pick(&[Cell::Grass, Cell::Stone])))
    }
}

#[derive(Clone)]
struct Mower {
    lawn: Lawn,
    steps: u64,
    grass: u64,
    hides_stones: bool,
    prints: bool,
    panics_at: Option<u64>,
}

impl Simulation for Mower {
    type Puzzle = Lawn;

    const STYLES: &[Style<Self>] =
        &[Style { name: "bare", help: "Draw no stones", apply: |mower| mower.hides_stones = true }];

    fn start(lawn: &Lawn, _: usize) -> Result<Self> {
        let prints = env::var_os("TOY_PRINTS").is_some();
        let panics_at = env::var("TOY_PANICS_AT").ok().and_then(|step| step.parse().ok());
        Ok(Self { lawn: lawn.clone(), steps: 0, grass: 0, hides_stones: false, prints, panics_at })
    }

    #[expect(clippy::print_stdout, clippy::print_stderr, reason = "people debug by printing")]
    fn step(&mut self) {
        self.grass += self.lawn.cells[self.focus()].grass();
        self.steps += 1;
        assert!(Some(self.steps) != self.panics_at, "the blade broke");
        if self.prints {
            eprintln!("err {}", self.steps);
            println!("out {}", self.steps);
        }
    }

    fn answer(&self) -> u64 {
        self.grass
    }

    fn bounds(&self) -> Rect {
        self.lawn.cells.bounds()
    }

    fn focus(&self) -> Point {
        self.lawn.place(self.steps)
    }

    fn look(&self, point: Point) -> Option<Look> {
        Some(match self.lawn.cells.get(point)? {
            _ if point == self.focus() => {
                Look { marker: Some(Direction::Right), ..Look::new('>', Colour::White) }
            }
            Cell::Stone if !self.hides_stones => Look::new('#', Colour::Blue),
            _ => Look::BLANK,
        })
    }
}

fn main() -> ExitCode {
    runner::Day::<Lawn>::new().with_views::<Mower>().with_check().run()
}
