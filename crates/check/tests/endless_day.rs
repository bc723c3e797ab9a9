//! A day whose own solver never ends on one of the grids that `check` tries.

#![cfg(unix)]

use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use check::{Choices, Options, Told, User, Verdict};
use common::{Generate, Grid, Part, Puzzle, Rng, Size};
use engine::{AnyDay, Day, FrontEnd, Input, Query};

/// Counts the walls, but never returns if there is nothing else.
struct Walls(Grid<bool>);

impl Puzzle for Walls {
    const NAME: &str = "walls";
    const EXAMPLE: &[u8] = b"#.\n..\n";
    const PARTS: &[Part] = &[Part::counting("walls")];

    fn parse(text: &str) -> Result<Self> {
        Ok(Self(text.parse()?))
    }

    fn part_1(&self) -> Result<usize> {
        while self.0.find(false).is_none() {
            std::thread::park();
        }
        Ok(self.0.find_all(true).count())
    }
}

impl Generate for Walls {
    type Tile = bool;

    const REAL_SIZE: Size = Size::square(20);
    const EDGE_CASES: &[&str] = &["##\n##", "..\n.#"];

    fn generate(size: Size, rng: &mut Rng) -> Result<Grid<bool>> {
        Ok(Grid::from_fn(size, |_| rng.percent(30)))
    }
}

struct Nobody;

impl User for Nobody {
    fn is_interrupted(&self) -> bool {
        false
    }

    fn ask(&self, _part: usize, _choices: &Choices) -> Option<Told> {
        None
    }
}

struct Test;

impl FrontEnd for Test {
    fn run(day: AnyDay) -> ExitCode {
        let options = Options {
            command: ["sh", "-c", "tr -cd '#' | wc -c"].map(Into::into).into(),
            query: Query::new(Input::new("unused", Walls::EXAMPLE)),
            has_input: false,
            file: None,
            also_copy: Vec::new(),
            in_place: true,
            answer: None,
            line: None,
            grids: Some(6),
            timeout: Duration::from_secs(20),
            budget: None,
        };
        let report = check::check(&day, &options, &Nobody).unwrap();
        assert!(matches!(report.parts[0].verdict, Verdict::Agrees(_)));
        assert_eq!(report.skipped, 1);
        ExitCode::SUCCESS
    }
}

#[test]
fn the_grid_is_skipped_and_the_report_says_so() {
    Day::<Walls, Test>::new().with_check().run();
}
