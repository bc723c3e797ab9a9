//! Runs a day's [`Rules`], for an answer or for the views.

mod cycle;

use std::fmt::Display;

use anyhow::{Context, Result, bail, ensure};
use itertools::Either;

use super::method::Method;
use crate::parse::grouped;
use crate::{Answer, Look, Moment, Point, Progress, Puzzle, Question, Rect, Rules, Simulation};

/// A run of up to this many steps takes them all, even with a key. That is quick, and unlike
/// skipping it is right whatever the key leaves out.
const SHORT_RUN: u64 = 10_000;

/// The [`Simulation`] of a puzzle that implements [`Rules`]. It keeps the part and counts the steps.
#[derive(Clone, Debug)]
pub struct Run<P> {
    /// The state after the steps so far.
    pub state: P,
    now: Moment,
    is_over: bool,
    /// Set in a view of a part that the rules do not answer, where their answer would mislead.
    hides_answer: bool,
}

impl<P: Rules> Run<P> {
    /// The state that `part` ends in, for another part to compute with. It takes every step, since
    /// skipping cycles would leave the state's counters behind.
    pub fn last_state(puzzle: &P, part: usize) -> Result<P> {
        Ok(Self::run(puzzle, Question::part(part))?.state)
    }

    /// The number that [`Rules::answer`] gives at the end of `part`, for a part to compute with.
    /// It skips cycles as a simulated part does, so this is the place to apply a cap or a modulus.
    pub fn last_number(puzzle: &P, part: usize) -> Result<i128> {
        let answer = Self::answer_to(puzzle, Question::part(part), &Progress::default())?.value;
        let number = answer.parse().ok();
        number.with_context(|| format!("`Run::last_number` needs a whole number, not {answer:?}"))
    }

    /// The rules' answer, as the body of a [`Puzzle::solve`]. [`Rules::simulated`] is simpler, and
    /// has a progress bar.
    ///
    /// Such a `solve` does not say which parts are written. So this answers part 1, and a later
    /// part only if that has a step count in `PARTS`, or an example with a stated answer.
    pub fn solve(puzzle: &P, question: Question) -> Result<Option<Answer>> {
        if !is_described::<P>(question.part) {
            return Ok(None);
        }
        Self::answer_to(puzzle, question, &Progress::default()).map(Some)
    }

    /// The answer after the question's steps, or when the run is over.
    pub(super) fn answer_to(puzzle: &P, question: Question, progress: &Progress) -> Result<Answer> {
        let steps = question.complete::<P>()?.steps;
        let most_taken = match steps {
            Some(steps) if steps <= P::STEP_LIMIT => steps,
            Some(_) => Self::SEARCH_LIMIT,
            // Nobody knows how long it will take, and with this total the bar shows only the time.
            None => 0,
        };
        let report = |step| progress.report(step, most_taken);

        let mut run = Self::start(puzzle, question.part)?;
        if let Some(steps) = steps
            && steps > SHORT_RUN.min(P::STEP_LIMIT)
            && run.has_key()
            && let Some(answer) = run.skip_cycles(steps, &report)?
        {
            return Ok(answer);
        }
        run.finish(steps, &report)?;
        Ok(Answer::new(run.answer()))
    }

    /// Goes on to step `steps`, or else until the run is over, unless that passes the limit.
    fn finish(&mut self, steps: Option<u64>, report: &impl Fn(u64)) -> Result<()> {
        let limit = P::STEP_LIMIT;
        match steps {
            _ if self.is_over => {}
            Some(steps) if steps <= limit => self.step_to(steps, report),
            Some(steps) => bail!(
                "{} steps pass the limit of {} that are taken one by one; a simulated part and \
                 `Run::last_number` skip cycles if you write `Rules::key`, or else raise `Rules::STEP_LIMIT`",
                grouped(steps),
                grouped(limit)
            ),
            None => {
                self.step_to(limit, report);
                ensure!(
                    self.is_over,
                    "the run has not ended after {} steps; return false from `step`, give the \
                     part a step count in `PARTS`, or raise `Rules::STEP_LIMIT`",
                    grouped(limit)
                );
            }
        }
        Ok(())
    }

    /// Steps forward to `step`, unless the run is over sooner, and reports each step's number.
    fn step_to(&mut self, step: u64, report: &impl Fn(u64)) {
        while self.now.step < step && !self.is_over {
            self.step();
            report(self.now.step);
        }
    }
}

/// Whether [`Run::solve`] takes the rules to cover `part`.
fn is_described<P: Puzzle>(part: usize) -> bool {
    let has_step_count = Question::part(part).complete::<P>().is_ok_and(|own| own.steps.is_some());
    let mut examples = P::EXAMPLES.iter().filter(|example| example.question.part == part);
    part == 1 || has_step_count || examples.any(|example| example.stated.is_some())
}

/// Whether [`Rules::answer`] is the running answer of `part`.
fn is_answered_by_rules<P: Puzzle>(part: usize) -> bool {
    let first = Method::of::<P>(1);
    let second = Method::of::<P>(2);
    match Method::of::<P>(part) {
        Method::Simulated => true,
        // Such a part is left to `solve`, but a day that simulates part 1 needs no `solve`.
        Method::Unwritten => first != Method::Simulated && is_described::<P>(part),
        // If part 1 is computed and no part is simulated, the rules were written to be watched.
        Method::Computed => first == Method::Computed && second != Method::Simulated,
    }
}

impl<P: Rules> Simulation for Run<P> {
    type Puzzle = P;

    fn start(puzzle: &P, part: usize) -> Result<Self> {
        let state = puzzle.start(part)?;
        Ok(Self { state, now: Moment { part, step: 0 }, is_over: false, hides_answer: false })
    }

    fn start_view(puzzle: &P, part: usize) -> Result<Self> {
        Ok(Self { hides_answer: !is_answered_by_rules::<P>(part), ..Self::start(puzzle, part)? })
    }

    fn step(&mut self) {
        self.now.step += 1;
        self.is_over = !self.state.step(self.now);
    }

    fn is_over(&self) -> bool {
        self.is_over
    }

    fn step_limit(&self) -> u64 {
        P::STEP_LIMIT
    }

    fn answer(&self) -> impl Display {
        if self.hides_answer {
            return Either::Left("-");
        }
        Either::Right(self.state.answer(self.now))
    }

    fn bounds(&self) -> Rect {
        self.state.bounds()
    }

    fn look(&self, point: Point) -> Option<Look> {
        self.state.look(point)
    }

    fn focus(&self) -> Point {
        self.state.focus()
    }

    fn run(puzzle: &P, question: Question) -> Result<Self> {
        let mut run = Self::start(puzzle, question.part)?;
        run.finish(question.complete::<P>()?.steps, &|_| ())?;
        Ok(run)
    }
}
