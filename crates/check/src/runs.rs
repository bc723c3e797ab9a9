//! Gives grids to both the day and the program, and remembers each run so that none is made twice.

use std::rc::Rc;
use std::time::Duration;

use common::Answer;
use itertools::Itertools;

use crate::deadline::{Deadline, Stop};
use crate::grids::{self, Cells, Source};
use crate::oracle::{Oracle, Solution};
use crate::program::{FileFormat, Program};
use crate::reading::Output;
use crate::run::{Ending, Run};
use crate::setup::Setup;

/// A run is ended once it has taken this many times as long as is usual for the program.
const PATIENCE: u32 = 10;
/// A program that prints and then runs on will use up any limit, so it gets less.
const PATIENCE_AFTER_A_TIME_OUT: u32 = 2;
const MIN_LIMIT: Duration = Duration::from_millis(500);
/// Once its runs have taken this long, a program gets no more than it must. At 7 s a run, that
/// makes five runs in all, since the first is not counted.
const ENOUGH_TIME: Duration = Duration::from_secs(24);

pub struct Runs<'a> {
    setup: &'a Setup<'a>,
    oracle: &'a Oracle<'a>,
    program: Program,
    /// How our grids are saved.
    format: FileFormat,
    /// Every run, in the order in which they were made.
    history: Vec<Rc<Run>>,
}

impl<'a> Runs<'a> {
    pub fn new(setup: &'a Setup<'a>, oracle: &'a Oracle<'a>, program: Program) -> Self {
        let format = FileFormat::of(&setup.options.query.input.bytes);
        Self { setup, oracle, program, format, history: Vec::new() }
    }

    /// The run that was made just before `run`.
    pub fn before(&self, run: &Rc<Run>) -> Option<Rc<Run>> {
        let index = self.history.iter().rposition(|other| Rc::ptr_eq(other, run))?;
        self.history[..index].last().cloned()
    }

    /// The day's answer to `part` on a grid that the program has been run on.
    pub fn right_answer(&self, grid: &Cells, part: usize) -> Option<Answer> {
        let run = self.history.iter().find(|run| run.grid == *grid)?;
        run.solution.get(&part).cloned()
    }

    pub fn program(&self) -> &Program {
        &self.program
    }

    pub fn format(&self) -> &FileFormat {
        &self.format
    }

    /// Saves all later grids in `format`.
    pub fn switch_to(&mut self, format: FileFormat) {
        self.format = format;
    }

    /// The run on the grid that `source` stands for, or `None` if the day cannot make or solve it.
    pub fn on_source(
        &mut self,
        source: Source,
        deadline: Deadline,
    ) -> Result<Option<Rc<Run>>, Stop> {
        let Some(grid) = self.oracle.grid(source, deadline)? else { return Ok(None) };
        self.on_grid(source, grid, deadline)
    }

    /// The latest run on `grid`, which is made now if there is none.
    pub fn on_grid(
        &mut self,
        source: Source,
        grid: Cells,
        deadline: Deadline,
    ) -> Result<Option<Rc<Run>>, Stop> {
        if let Some(run) = self.history.iter().rfind(|run| run.grid == grid) {
            return Ok(Some(Rc::clone(run)));
        }
        let Some(solution) = self.oracle.solve(source, &grid, deadline)? else { return Ok(None) };
        let file = match source {
            Source::Input => self.setup.options.query.input.bytes.to_vec(),
            _ => self.format.write(&grid),
        };
        let limit = self.patience(&grid);
        let task = Task { source, grid, file, solution };
        self.start(task, limit, deadline).map(Some)
    }

    /// Makes a new run on the grid of `earlier`, which is saved as `file`.
    pub fn again(
        &mut self,
        earlier: &Run,
        file: &[u8],
        limit: Duration,
        deadline: Deadline,
    ) -> Result<Rc<Run>, Stop> {
        let task = Task {
            source: earlier.source,
            grid: earlier.grid.clone(),
            file: file.to_vec(),
            solution: earlier.solution.clone(),
        };
        self.start(task, limit, deadline)
    }

    /// The time limit for a first run on `grid`. It is short if the program has been quick on such
    /// grids, so that the budget is not spent in waiting out hangs. A verdict never rests on it:
    /// a failure is repeated with the whole time-out.
    pub fn patience(&self, grid: &Cells) -> Duration {
        let timeout = self.setup.options.timeout;
        let is_small = grids::is_small(grid.size());
        let mut alike = self
            .history
            .iter()
            .filter(|run| grids::is_small(run.grid.size()) == is_small)
            .collect_vec();
        let is_first_of_its_kind = alike.is_empty();
        if is_first_of_its_kind && is_small {
            alike = self.history.iter().collect();
        }
        let limits = alike.into_iter().filter_map(|run| limit_after(run)).sorted().collect_vec();
        match limits.get(limits.len() / 2) {
            Some(&median) => median.max(MIN_LIMIT).min(timeout),
            None if is_first_of_its_kind => timeout,
            // It has timed out on every such grid, and only a quick run would tell us more.
            None => self.setup.quick_time(),
        }
    }

    /// How long all runs have taken but the first, which may have included a build.
    pub fn time_spent(&self) -> Duration {
        self.history.iter().skip(1).map(|run| run.time).sum()
    }

    /// Whether the program is so slow that it should be started no more than it must be.
    pub fn have_taken_long(&self) -> bool {
        self.time_spent() >= ENOUGH_TIME
    }

    fn start(&mut self, task: Task, limit: Duration, deadline: Deadline) -> Result<Rc<Run>, Stop> {
        let Task { source, grid, file, solution } = task;
        let ran = self.program.run(&file, limit, deadline)?;
        let mut output =
            Output::new(&ran.stdout, &ran.stderr, self.setup.options.line, &ran.ending);
        if let Ending::Crashed(_) = ran.ending {
            let right = solution.values().filter_map(|it| it.value.parse().ok()).collect_vec();
            output.drop_error_message(&right);
        }
        let run = Rc::new(Run {
            source,
            grid,
            file,
            solution,
            output,
            ending: ran.ending,
            time: ran.time,
            last_output: ran.last_output,
        });
        self.history.push(Rc::clone(&run));
        Ok(run)
    }
}

/// The time limit that one `run` suggests for others like it.
fn limit_after(run: &Run) -> Option<Duration> {
    let patience = if run.has_timed_out() { PATIENCE_AFTER_A_TIME_OUT } else { PATIENCE };
    Some(patience * run.time_needed()?)
}

/// What is known of a run before it is made.
struct Task {
    source: Source,
    grid: Cells,
    file: Vec<u8>,
    solution: Solution,
}
