//! Gives a grid to both the day and the program, and records what each made of it.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use common::{Answer, Progress, Question, Size};
use engine::{AnyDay, Loaded};
use itertools::Itertools;

use crate::clock::Clock;
use crate::grids::{Cells, Source};
use crate::oracle::Oracle;
use crate::program::{Program, format::FileFormat, process::MAX_OUTPUT_MIB};
use crate::reading::output::kept_lines;
use crate::{Ending, Options, Trial, clipped};

pub struct Tester<'a> {
    pub options: &'a Options,
    pub program: Program<'a>,
    pub oracle: Oracle<'a>,
    /// Every part, so that another part's answer is not mistaken for the one that was asked.
    pub questions: Vec<Question>,
    /// How our grids are saved.
    pub format: FileFormat,
    /// The size of a real input. A setting such as a starting cell would mean something else on a
    /// grid of another size, so with settings this is the size of the user's input.
    pub size: Size,
    pub timeout: Duration,
    pub runs: Cell<usize>,
}

impl<'a> Tester<'a> {
    /// Copies the project, after refusing a bad input or setting as solving would.
    pub fn new(day: &'a AnyDay, options: &'a Options, clock: &'a Clock) -> Result<Self> {
        let Options { ref query, timeout, .. } = *options;
        let generator = day.generator.as_ref().context("the day has no generator")?;
        let own = (1..).zip(day.parts).map(|(part, own)| Question { part, steps: own.steps });
        let mut questions = own.collect_vec();
        day.load(query)?.questions.into_iter().for_each(|asked| questions[asked.part - 1] = asked);
        let given = (generator.tiles)(&query.input.bytes)?.size();
        let size = if query.settings.is_empty() { generator.real_size } else { given };
        let (slowest, skipped) = Default::default();
        let oracle = Oracle { day, generator, query, clock, slowest, skipped };
        let (program, format) = (Program::new(options, clock)?, FileFormat::of(&query.input.bytes));
        Ok(Self { options, program, oracle, questions, format, size, timeout, runs: Cell::new(1) })
    }

    /// Returns `None` if the day cannot make or solve the grid.
    pub fn try_source(&self, source: Source) -> Result<Option<Trial>> {
        let Some(grid) = self.oracle.grid(source)? else { return Ok(None) };
        let as_saved = (source == Source::Input).then(|| self.options.query.input.bytes.to_vec());
        self.try_file(source, as_saved.unwrap_or(self.format.write(&grid)), grid)
    }

    /// `file` holds `grid`, as the program is to get it.
    pub fn try_file(&self, source: Source, file: Vec<u8>, grid: Cells) -> Result<Option<Trial>> {
        let questions = self.questions.clone();
        let right = self.oracle.ask(Some(source), &grid, move |day| solve(&day, &questions))?;
        let Some(right) = right else { return Ok(None) };
        let (start, size) = (Instant::now(), grid.size());
        let (ending, streams) = self.program.run(&file, self.timeout)?;
        let (time, yours) = (start.elapsed(), BTreeMap::new());
        let end = match ending {
            Ending::Finished => "no number where it prints its answer".into(),
            Ending::Crashed(status) => format!("a crash ({status}){}", error_in(&streams)),
            Ending::TimedOut => format!("a time-out after {:.1} s", time.as_secs_f64()),
            Ending::Flooded => format!("more output than the limit of {MAX_OUTPUT_MIB} MiB"),
        };
        self.runs.set(self.runs.get() + 1);
        // The last line of an unfinished run is not the line that `--line -1` means.
        let line = self.options.line;
        let is_lost = ending != Ending::Finished && line.is_some_and(|line| line.get() < 0);
        let lines = streams.map(|text| kept_lines(if is_lost { "" } else { &text }, line));
        let name = match source {
            Source::Generated(_, seed) => format!("`generate --size {size} --seed {seed}`"),
            Source::Input => format!("{} ({size})", self.options.query.input.name),
            Source::Example => format!("the example ({size})"),
            _ => format!("a made-up grid ({size})"),
        };
        Ok(Some(Trial { name, grid, file, right, yours, source, ending, time, lines, end }))
    }
}

/// The answers that are whole numbers, by part.
fn solve(puzzle: &Loaded, questions: &[Question]) -> Result<BTreeMap<usize, Answer>> {
    let solve = |it: &Question| Ok(puzzle.solve(*it, &Progress::default())?.map(|x| (it.part, x)));
    let answers = questions.iter().map(solve).flatten_ok();
    answers.filter_ok(|(_, answer)| answer.value.parse::<i128>().is_ok()).collect()
}

/// The lines round the last one that names an error. Python puts that line at the end of a
/// traceback, Java at the start, and Node in the middle.
fn error_in([stdout, stderr]: &[String; 2]) -> String {
    let text = if stderr.trim().is_empty() { stdout } else { stderr };
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect_vec();
    let is_frame = |line: &str| ["at ", "from ", "File "].iter().any(|it| line.starts_with(it));
    let has_error = |line: &str| ["rror", "xception", "panic"].iter().any(|it| line.contains(it));
    let error = lines.iter().rposition(|it| has_error(it) && !is_frame(it)).unwrap_or(lines.len());
    let shown = lines.iter().take(error + 3).skip(error.saturating_sub(3));
    shown.map(|line| format!("\n         {}", clipped(line))).join("")
}
