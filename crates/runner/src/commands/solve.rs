//! The default command: the answers, for people, for shells or as JSON.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use common::{Answer, Part, Puzzle, Question, parse};
use itertools::{Itertools, chain};
use serde_json::{Value, json};

use crate::input::{EmptyPipe, Input, Origin, Settings, Source, ensure_steps_apply};
use crate::output::{counted, printable, printable_lines, progress};

pub const EXAMPLES: &[&str] = &["my-input.txt", "my-input.txt --part 1", "--example --json"];

#[derive(clap::Args)]
pub struct Options<P: Puzzle> {
    #[command(flatten)]
    source: Source,

    /// Print only this part's answer, bare
    #[arg(long, value_name = "N")]
    part: Option<usize>,

    /// Answer after N steps, such as 10000, 10_000, 10,000 or 1e4 [default: the part's own]
    #[arg(long, value_name = "N", value_parser = parse::count)]
    steps: Option<u64>,

    /// Print one JSON object for each part
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    settings: Settings<P>,
}

pub fn run<P: Puzzle>(options: Options<P>) -> Result<ExitCode> {
    let is_bare = options.part.is_some() && !options.json;
    let mut out = io::stdout();
    let mut last_heading = String::new();
    for (input, questions) in options.work()? {
        let start = Instant::now();
        let puzzle = input.load(&options.settings, options.part)?;
        let parsing = start.elapsed();
        let heading = heading(&input, &puzzle);
        let origin = input.origin;
        drop(input.bytes);

        for question in questions {
            let mut solved = Solved::of(&puzzle, question).map_err(|error| origin.blame(error))?;
            solved.time += parsing;
            if options.json {
                writeln!(out, "{}", solved.as_json(&origin))?;
            } else if is_bare {
                let answer =
                    solved.answer.with_context(|| format!("part {} is unsolved", question.part))?;
                writeln!(out, "{}", printable_lines(&answer.value))?;
            } else {
                if heading != std::mem::replace(&mut last_heading, heading.clone()) {
                    writeln!(out, "{heading}")?;
                }
                writeln!(out, "{}", solved.for_people(None))?;
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}

impl<P: Puzzle> Options<P> {
    /// Each input with its questions: the user's with all of them, or an example for each.
    fn work(&self) -> Result<Vec<(Input, Vec<Question>)>> {
        let inputs = match (self.part, self.json) {
            (Some(_), false) => vec![self.source.read::<P>(self.part)?],
            (part, json) => {
                let empty = if json { EmptyPipe::Refuse } else { EmptyPipe::PassOver };
                match self.source.own_input::<P>(empty)? {
                    Some(input) => vec![input],
                    None => self
                        .source
                        .examples::<P>(part)?
                        .into_iter()
                        .map(Input::example::<P>)
                        .collect(),
                }
            }
        };
        let with_questions = |input: Input| {
            let parts = match (self.part, &input.origin) {
                (Some(part), _) => part..=part,
                (None, Origin::Example(example)) => example.question.part..=example.question.part,
                (None, _) => 1..=P::PARTS.len(),
            };
            let ask = |part| {
                ensure_steps_apply::<P>(part, self.steps)?;
                input.question::<P>(Some(part), self.steps)
            };
            let questions = parts.map(ask).try_collect()?;
            Ok((input, questions))
        };
        inputs.into_iter().map(with_questions).collect()
    }
}

/// The size gives away a paste that lost its line breaks, which is a valid grid of one row.
fn heading<P: Puzzle>(input: &Input, puzzle: &P) -> String {
    let lines = || counted(parse::decode(&input.bytes).trim_end().lines().count() as u64, "line");
    let size = puzzle.grid_size().map_or_else(lines, |size| size.to_string());
    format!("{}, on {} ({size})", P::NAME, input.origin)
}

/// A question, and what came of it.
pub struct Solved {
    puzzle: &'static str,
    parts: &'static [Part],
    pub question: Question,
    pub answer: Option<Answer>,
    pub time: Duration,
}

impl Solved {
    pub fn without_answer<P: Puzzle>(question: Question) -> Self {
        Self { puzzle: P::NAME, parts: P::PARTS, question, answer: None, time: Duration::ZERO }
    }

    pub fn of<P: Puzzle>(puzzle: &P, question: Question) -> Result<Self> {
        progress::watch(&format!("part {}", question.part), |progress| {
            let start = Instant::now();
            let answer = puzzle.solve(question, progress)?;
            Ok(Self { answer, time: start.elapsed(), ..Self::without_answer::<P>(question) })
        })
    }

    /// An answer of several lines is a picture, and goes under its notes to stay in line.
    pub fn for_people(&self, verdict: Option<&str>) -> String {
        let Question { part, steps } = self.question;
        let Some(Answer { value, details }) = &self.answer else {
            return format!("part {part}: unsolved");
        };
        let when =
            steps.map(|steps| format!(" after {}", counted(steps, "step"))).unwrap_or_default();
        let counts = format!("{}{when}", self.parts[part - 1].counts);
        let details = details.iter().map(|(name, detail)| format!("{name}: {}", printable(detail)));
        let notes = chain!([counts], details, [format!("{:.1?}", self.time)]).join("; ");
        let verdict = verdict.map(|verdict| format!("  {verdict}")).unwrap_or_default();
        match printable_lines(value) {
            picture if picture.contains('\n') => {
                format!("part {part}:  ({notes}){verdict}\n{picture}")
            }
            value => format!("part {part}: {value}  ({notes}){verdict}"),
        }
    }

    pub fn as_json(&self, origin: &Origin) -> Value {
        let details = self.answer.iter().flat_map(|answer| &answer.details);
        json!({
            "puzzle": self.puzzle,
            "input": match origin {
                Origin::File(path) => path.to_string_lossy(),
                Origin::Stdin => "<stdin>".into(),
                Origin::Example(_) => "<example>".into(),
            },
            "part": self.question.part,
            "steps": self.question.steps,
            "answer": self.answer.as_ref().map(|answer| &answer.value),
            "details": Value::from_iter(details.cloned()),
            "seconds": self.time.as_secs_f64(),
        })
    }
}
