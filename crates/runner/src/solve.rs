//! The default command: the answers, for people, for shells or as JSON.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use common::{Answer, Puzzle, Question, parse};
use itertools::{Itertools, chain};
use serde_json::json;

use crate::flags::{Flags, Task, usage};
use crate::input::{Origin, Source};
use crate::output::{counted, printable, printable_lines};
use crate::{progress, question};

#[derive(clap::Args)]
pub struct Options<F: clap::Args> {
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
    flags: F,
}

struct Solved {
    question: Question,
    answer: Option<Answer>,
    /// Parsing and solving.
    time: Duration,
}

pub fn run<P: Puzzle, F: Flags<P>>(options: Options<F>) -> Result<ExitCode> {
    let Options { source, part, steps, json, flags } = options;
    let is_bare = part.is_some() && !json;
    let input = if is_bare { source.read_aloud::<P>()? } else { source.read::<P>()? };
    let questions: Vec<_> = part
        .map_or(1..=P::PARTS.len(), |part| part..=part)
        .map(|part| question::to_solve::<P>(part, steps, input.origin == Origin::Example))
        .try_collect()?;

    let start = Instant::now();
    let mut puzzle = input.parse(P::parse)?;
    let parsing = start.elapsed();
    flags.apply(&mut puzzle, Task { part, draws: false }).map_err(usage)?;
    let origin = input.origin;
    drop(input.bytes);

    let mut out = io::stdout();
    for question in questions {
        let (answer, solving) = progress::watch(&format!("part {}", question.part), |progress| {
            let start = Instant::now();
            (puzzle.solve(question, progress), start.elapsed())
        });
        let answer = answer.with_context(|| origin.to_string())?;
        let solved = Solved { question, answer, time: parsing + solving };

        if json {
            writeln!(out, "{}", as_json::<P>(&origin, solved))?;
        } else if is_bare {
            let answer =
                solved.answer.with_context(|| format!("part {} is unsolved", question.part))?;
            writeln!(out, "{}", printable_lines(&answer.value))?;
        } else {
            if question.part == 1 {
                writeln!(out, "{}, on {origin}", P::NAME)?;
            }
            writeln!(out, "{}", for_people::<P>(solved))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn for_people<P: Puzzle>(
    Solved { question: Question { part, steps }, answer, time }: Solved,
) -> String {
    let Some(Answer { value, details }) = answer else {
        return format!("part {part}: unsolved");
    };
    let when = steps.map(|steps| format!(" after {}", counted(steps, "step"))).unwrap_or_default();
    let counts = format!("{}{when}", P::PARTS[part - 1].counts);
    let details = details.iter().map(|(name, detail)| format!("{name}: {}", printable(detail)));
    let notes = chain!([counts], details, [format!("{time:.1?}")]).join("; ");
    format!("part {part}: {}  ({notes})", printable_lines(&value))
}

fn as_json<P: Puzzle>(origin: &Origin, solved: Solved) -> serde_json::Value {
    let (answer, details) = solved.answer.map(|answer| (answer.value, answer.details)).unzip();
    let details = details.into_iter().flatten().map(|(name, detail)| (name.into(), detail.into()));
    json!({
        "puzzle": P::NAME,
        "input": match origin {
            Origin::File(path) => path.to_string_lossy(),
            Origin::Stdin => "<stdin>".into(),
            Origin::Example => "<example>".into(),
        },
        "part": solved.question.part,
        "steps": solved.question.steps,
        "answer": answer,
        "details": serde_json::Map::from_iter(details),
        "seconds": solved.time.as_secs_f64(),
    })
}
