//! A virus carrier that wanders an endless grid. The README has the rules.
//!
//! [`simulation`] is those rules, plainly put; [`solver`] gives the same answers, fast.

mod events;
mod mistakes;
pub mod simulation;
pub mod solver;

use anyhow::{Result, ensure};
use common::{
    Answer, Event, Example, Form, Generate, Grid, ParseError, Part, Point, Progress, Puzzle,
    Question, Rng, Setting, Size, Suspect, Tile,
};

/// The state of one node of the plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Node {
    Clean,
    Weakened,
    Infected,
    Flagged,
}

/// Only these two states appear in a map.
impl Tile for Node {
    const GLYPHS: &[(char, Self)] = &[('.', Self::Clean), ('#', Self::Infected)];
}

/// Which rules the carrier follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strain {
    /// Part 1: a node is clean or infected.
    Original,
    /// Part 2: a node goes through all four states.
    Evolved,
}

impl Strain {
    pub const fn of_part(part: usize) -> Self {
        if part == 1 { Self::Original } else { Self::Evolved }
    }

    /// The puzzle asks for the infections after this many bursts.
    pub const fn bursts(self) -> u64 {
        match self {
            Self::Original => 10_000,
            Self::Evolved => 10_000_000,
        }
    }
}

/// The known part of the plane, and where the carrier starts on it.
#[derive(Clone, Debug)]
pub struct Map {
    pub nodes: Grid<Node>,
    chosen_start: Option<Point>,
}

impl Map {
    /// Starts the carrier on `start` instead of on the centre.
    pub fn start_at(&mut self, start: Point) -> Result<()> {
        let size = self.nodes.size();
        ensure!(
            self.nodes.bounds().contains(start),
            "that is not on this {size} map, whose top-left node is 0,0"
        );
        self.chosen_start = Some(start);
        Ok(())
    }

    /// The carrier's first node. A map with an even side has no centre to default to.
    pub fn start(&self) -> Result<Point> {
        let size = self.nodes.size();
        ensure!(
            self.chosen_start.is_some() || has_centre(size),
            "a {size} map has no centre node; check that no row or column was lost, or choose \
             the carrier's node with --start X,Y"
        );
        Ok(self.chosen_start.unwrap_or(self.nodes.bounds().centre()))
    }
}

fn has_centre(size: Size) -> bool {
    size.width % 2 == 1 && size.height % 2 == 1
}

/// The statement and `show` draw the carrier in brackets, and people paste that as a map.
fn drawn_carrier(text: &str) -> Option<ParseError> {
    let (before, _) = text.split_once('[')?;
    // It is a drawing only if the advice below would turn it into a map.
    text.replace(['[', ']'], " ").parse::<Grid<Node>>().ok()?;
    let (above, beside) = before.rsplit_once('\n').unwrap_or(("", before));
    let x: usize = beside.split_whitespace().map(str::len).sum();
    let y = above.trim().lines().count();
    let cause = format!(
        "this is a drawing with the carrier in brackets; put a space for each bracket, and \
         name its node with --start {x},{y}"
    );
    Some(ParseError::at(text, before.len(), cause))
}

impl Puzzle for Map {
    const NAME: &str = "virus";
    const ABOUT: &str = "A virus carrier on an endless grid (Advent of Code 2017, day 22)";
    const EXAMPLE: &[u8] = include_bytes!("../../../inputs/virus/example.txt");
    const PARTS: &[Part] = &[
        Part::counting("infections").after(Strain::Original.bursts()),
        Part::counting("infections").after(Strain::Evolved.bursts()),
    ];
    const EXAMPLES: &[Example] = &[
        Example::part(1).gives("5587"),
        Example::part(1).after(7).gives("5"),
        Example::part(1).after(70).gives("41"),
        Example::part(2).gives("2511944"),
        Example::part(2).after(100).gives("26"),
    ];
    const SETTINGS: &[Setting<Self>] = &[Setting::<Self>::new(
        "start",
        "The carrier's first node, counted from 0,0 at the top left [default: the centre]",
        |map, text| map.start_at(text.parse()?),
    )
    .taking(Form::Cell)];

    fn parse(text: &str) -> Result<Self> {
        match text.parse() {
            Ok(nodes) => Ok(Self { nodes, chosen_start: None }),
            Err(error) => match drawn_carrier(text) {
                Some(likelier_cause) => Err(likelier_cause.into()),
                None => Err(error),
            },
        }
    }

    fn solve(&self, question: Question, progress: &Progress) -> Result<Option<Answer>> {
        let strain = Strain::of_part(question.part);
        let bursts = question.last_step::<Self>();
        let infections = solver::infections(self, strain, bursts, progress)?;
        Ok(Some(Answer::new(infections)))
    }

    fn suspects(&self, question: Question) -> Vec<Suspect<'_>> {
        mistakes::suspects(self, question)
    }

    fn events(&self, question: Question) -> Vec<Event> {
        events::of(self, question)
    }

    fn grid_size(&self) -> Option<Size> {
        Some(self.nodes.size())
    }
}

impl Generate for Map {
    type Tile = Node;

    const REAL_SIZE: Size = Size::square(25);

    const NOUN: &str = "map";

    const IF_BLANK_FAILS: Option<&str> = Some(
        "On an endless plane, an empty map gives the same answer wherever its nodes are put, and \
         wherever the carrier starts. So look at the state in which nodes start, at what a burst \
         does and counts, at the number of bursts, and at any edge that your plane has.",
    );

    const EDGE_CASES: &[&str] = &[
        // The first node counts if the carrier infects it.
        ".",
        // A node that starts infected does not count.
        "#",
        // The map's first line is its top, and the carrier starts facing it.
        ".#.\n...\n...",
        // Of all 3x3 maps, these send the carrier furthest.
        // The plane has no edge: part 1 can go 195 nodes from the start.
        "..#\n#..\n.##",
        // The plane has no edge: part 2 can go 283 nodes from the start.
        ".#.\n###\n.##",
    ];

    /// Half the nodes are infected.
    fn generate(size: Size, rng: &mut Rng) -> Result<Grid<Node>> {
        ensure!(has_centre(size), "a {size} map has no centre node; both sides must be odd");
        Ok(Grid::from_fn(size, |_| rng.pick(&[Node::Clean, Node::Infected])))
    }
}
