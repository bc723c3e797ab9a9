//! A simulation with a step counter, and the step to stop at.

use std::io::Write;

use common::{Progress, Rect, Simulation};

use crate::panic;
use crate::simulation::{AnySimulation, Erased};
use crate::text::printable_lines;

/// The most steps between two reports of progress.
const LARGEST_BATCH: u64 = 1 << 12;

/// The answer if a run ended now, in a form that is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunningAnswer {
    /// An answer that fits in a line with other things.
    Line(String),
    /// An answer of several lines, with no line break after the last.
    Picture(String),
}

/// A simulation, the step that it has reached, and the step that the user asked about.
pub struct View {
    simulation: Box<dyn AnySimulation>,
    step: u64,
    /// The part whose rules it follows.
    pub part: usize,
    /// The step that was asked about, or `None` to run until the simulation is over.
    pub end: Option<u64>,
}

impl Clone for View {
    fn clone(&self) -> Self {
        Self { simulation: self.simulation.boxed_clone(), ..*self }
    }
}

impl View {
    /// `simulation` at step 0 of part 1, to run until it is over.
    pub fn of(simulation: impl Simulation) -> Self {
        Self { simulation: Box::new(Erased(simulation)), step: 0, part: 1, end: None }
    }

    /// The number of steps taken.
    pub fn step(&self) -> u64 {
        self.step
    }

    /// The state after those steps.
    pub fn simulation(&self) -> &dyn AnySimulation {
        panic::note_step(self.step);
        &*self.simulation
    }

    /// The step at which the run stops, unless it is over sooner.
    pub fn last_step(&self) -> u64 {
        self.end.unwrap_or_else(|| self.simulation().step_limit())
    }

    /// Whether the run has reached its [last step](Self::last_step) or is over.
    pub fn is_finished(&self) -> bool {
        self.simulation().is_over() || self.step >= self.last_step()
    }

    /// The answer if the run ended here.
    pub fn answer(&self) -> RunningAnswer {
        let answer = self.simulation().answer();
        // `trace` asks at every step, so do not copy an answer that needs no change.
        if !answer.contains(char::is_control) {
            return RunningAnswer::Line(answer);
        }
        match printable_lines(&answer) {
            picture if picture.contains('\n') => RunningAnswer::Picture(picture),
            line => RunningAnswer::Line(line),
        }
    }

    /// `STEP ANSWER` and then `line_break`, as `trace` prints it. A picture goes below its step.
    pub fn trace_line(&self, line_break: u8) -> Vec<u8> {
        let mut text = Vec::with_capacity(64);
        let _ = match self.answer() {
            RunningAnswer::Line(line) => write!(text, "{} {line}", self.step),
            RunningAnswer::Picture(picture) => write!(text, "{}\n{picture}", self.step),
        };
        text.push(line_break);
        text
    }

    /// Steps forward to `step`, even past [`Self::end`], unless the run is over sooner.
    pub fn step_to(&mut self, step: u64) {
        self.step = self.simulation.advance(self.step, step, None);
    }

    /// Takes `steps` steps, or fewer if that [finishes](Self::is_finished) the run.
    pub fn advance(&mut self, steps: u64, progress: &Progress) {
        self.advance_covering(steps, None, progress);
    }

    /// Runs to the end, and returns the smallest rectangle that holds the bounds of every step.
    pub fn survey(&mut self, progress: &Progress) -> Rect {
        self.survey_for(u64::MAX, progress)
    }

    /// Like [`Self::advance`], but returns the smallest rectangle that holds the bounds of every step.
    pub fn survey_for(&mut self, steps: u64, progress: &Progress) -> Rect {
        let mut cover = self.simulation().bounds();
        self.advance_covering(steps, Some(&mut cover), progress);
        cover
    }

    fn advance_covering(&mut self, steps: u64, mut cover: Option<&mut Rect>, progress: &Progress) {
        let goal = self.step.saturating_add(steps).min(self.last_step());
        // Report at least a thousand times, so that the progress bar moves even if steps are slow.
        let batch = self.end.map_or(LARGEST_BATCH, |end| (end / 1000).clamp(1, LARGEST_BATCH));
        while self.step < goal && !self.simulation().is_over() {
            let next = goal.min(self.step + batch);
            self.step = self.simulation.advance(self.step, next, cover.as_deref_mut());
            progress.report(self.step, self.end.unwrap_or(0));
        }
    }
}

#[cfg(test)]
mod tests {
    use anyhow::Result;
    use common::{Look, Point, Puzzle};

    use super::*;

    /// Its answer is its input.
    #[derive(Clone)]
    struct Echo(String);

    impl Puzzle for Echo {
        const NAME: &str = "echo";
        const EXAMPLE: &[u8] = b"";

        fn parse(text: &str) -> Result<Self> {
            Ok(Self(text.into()))
        }
    }

    impl Simulation for Echo {
        type Puzzle = Self;

        fn start(echo: &Self, _: usize) -> Result<Self> {
            Ok(echo.clone())
        }

        fn step(&mut self) {}

        fn answer(&self) -> &str {
            &self.0
        }

        fn bounds(&self) -> Rect {
            Rect::cell(Point::ORIGIN)
        }

        fn look(&self, _: Point) -> Option<Look> {
            None
        }
    }

    #[test]
    fn only_an_answer_of_several_lines_goes_below_its_step() {
        for (answer, traced) in [
            ("12", "0 12\n"),
            ("12\n", "0 12\n"),
            ("#.\n.#\n", "0\n#.\n.#\n"),
            ("\x1b\n#", "0\n\\u{1b}\n#\n"),
        ] {
            assert_eq!(View::of(Echo(answer.into())).trace_line(b'\n'), traced.as_bytes());
        }
    }
}
