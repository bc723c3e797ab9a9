use anyhow::Result;
use common::{Answer, Look, Part, Point, Progress, Puzzle, Question, Rect, Simulation};

/// The input, which names what goes wrong in part 1 and in the simulation's third step.
#[derive(Clone)]
pub struct Fault(String);

impl Fault {
    fn strike(&self) {
        assert!(self.0 != "panic", "told to <b>panic</b>");
        if self.0 == "overflow" {
            std::hint::black_box(std::hint::black_box(100_000_usize) * 100_000);
        }
        while std::hint::black_box(self.0 == "loop") {}
    }
}

impl Puzzle for Fault {
    const NAME: &str = "faulty";
    const ABOUT: &str = "Panics, overflows or loops when told to";
    const EXAMPLE: &[u8] = b"fine";
    const PARTS: &[Part] = &[Part::counting("echo"), Part::counting("echo")];

    fn parse(text: &str) -> Result<Self> {
        Ok(Self(text.trim().into()))
    }

    fn solve(&self, question: Question, _: &Progress) -> Result<Option<Answer>> {
        if question.part == 1 {
            self.strike();
        }
        Ok(Some(Answer::new(&self.0)))
    }
}

#[derive(Clone)]
pub struct Fuse(Fault, u64);

impl Simulation for Fuse {
    type Puzzle = Fault;

    fn start(fault: &Fault, _part: usize) -> Result<Self> {
        Ok(Self(fault.clone(), 3))
    }

    fn step(&mut self) {
        self.1 -= 1;
        if self.is_over() {
            self.0.strike();
        }
    }

    fn is_over(&self) -> bool {
        self.1 == 0
    }

    fn answer(&self) -> impl std::fmt::Display {
        self.1
    }

    fn bounds(&self) -> Rect {
        Rect::cell(Point::ORIGIN)
    }

    fn look(&self, _: Point) -> Option<Look> {
        Some(Look::of('#'))
    }
}
