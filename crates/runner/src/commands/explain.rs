//! `explain`: what can be said of an answer that was rejected.

use std::process::ExitCode;

use anyhow::Result;
use common::{Explanation, Hint, Puzzle, Question, Verdict, parse};
use serde_json::{Value, json};

use crate::input::{Settings, Source, ensure_steps_apply};
use crate::output::{printable_lines, progress, say};

pub const EXAMPLES: &[&str] = &["my-input.txt --answer 1234", "--answer 1234 --part 1 --json"];

/// Say if an answer is right, too high or too low, and which known mistakes give it
#[derive(clap::Args)]
pub struct Options<P: Puzzle> {
    #[command(flatten)]
    source: Source,

    /// Your answer
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    answer: String,

    /// The part that it answers [default: the one that it is right for, else each]
    #[arg(long, value_name = "N")]
    part: Option<usize>,

    /// The step count that it is for [default: the part's own]
    #[arg(long, value_name = "N", value_parser = parse::count)]
    steps: Option<u64>,

    /// Print one JSON object for each part
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    settings: Settings<P>,
}

pub fn run<P: Puzzle>(options: Options<P>) -> Result<ExitCode> {
    let input = options.source.read::<P>(options.part)?;
    let puzzle = input.load(&options.settings, options.part)?;
    let own = input.question::<P>(options.part, options.steps)?;
    let mut found = Vec::new();
    for part in options.part.map_or(1..=P::PARTS.len(), |part| part..=part) {
        ensure_steps_apply::<P>(part, options.steps)?;
        let question = Question { part, steps: options.steps }.complete::<P>()?;
        let question = if part == own.part { own } else { question };
        let explanation = progress::watch(&format!("part {part}"), |progress| {
            // A part that is not written yet matters only if it was asked for.
            if !found.is_empty() && puzzle.solve(question, progress)?.is_none() {
                return Ok(None);
            }
            Explanation::of(&puzzle, question, &options.answer, progress).map(Some)
        });
        match explanation.map_err(|error| input.origin.blame(error))? {
            Some(right) if right.verdict == Verdict::Right => {
                found = vec![(question, right)];
                break;
            }
            wrong => found.extend(wrong.map(|wrong| (question, wrong))),
        }
    }

    for (question, explanation) in found {
        let text = if options.json {
            object(P::NAME, question, &explanation)
        } else {
            printable_lines(&explanation.to_string())
        };
        say(&(text + "\n"))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn object(puzzle: &str, question: Question, explanation: &Explanation) -> String {
    let object = json!({
        "puzzle": puzzle,
        "part": question.part,
        "steps": question.steps,
        "answer": explanation.given,
        "verdict": explanation.verdict.to_string(),
        "mistakes": as_json(&explanation.mistakes),
        "right_for": explanation.right_for,
    });
    object.to_string()
}

pub fn as_json(mistakes: &[Hint]) -> Value {
    mistakes.iter().map(|hint| json!({ "name": hint.name, "look_for": hint.look_for })).collect()
}
