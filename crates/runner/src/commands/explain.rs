//! `explain`: what can be said of an answer that was rejected.

use std::process::ExitCode;

use anyhow::Result;
use clap::{Arg, ArgMatches};
use engine::{AnyDay, Explanation};
use serde_json::{Value, json};

use super::{Needs, Subcommand};
use crate::arguments::{flag, switch, value};
use crate::input::{self, Request};
use crate::output::{printable_lines, progress, say};

pub const COMMAND: Subcommand = Subcommand {
    name: "explain",
    about: "Say if an answer is right, too high or too low, and which mistakes would give it",
    examples: &["explain my-input.txt --answer 1234", "explain --answer 1234 --part 1 --json"],
    needs: Needs::Puzzle,
    arguments,
    run,
};

fn arguments(day: &AnyDay) -> Vec<Arg> {
    let mut all = input::arguments(
        day,
        "The part that it answers [default: the one that it is right for, else each]",
        "The step count that it is for [default: the part's own]",
    );
    all.extend([
        flag("answer", "N", "Your answer").required(true).allow_negative_numbers(true),
        switch("json", "Print one JSON object for each part"),
    ]);
    all
}

fn run(day: &AnyDay, matches: &ArgMatches) -> Result<ExitCode> {
    let queries = Request::announced(day, matches)?.queries;
    let given: String = value(matches, "answer").unwrap_or_default();
    let explain = |progress: &_| engine::explain(day, &queries, &given, progress);
    for explanation in progress::watch("explaining", explain)? {
        let text = if matches.get_flag("json") {
            as_json(day, &explanation).to_string()
        } else {
            printable_lines(&explanation.to_string())
        };
        say(&(text + "\n"))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn as_json(day: &AnyDay, explanation: &Explanation) -> Value {
    let mistake = |(name, look_for): &_| json!({ "name": name, "look_for": look_for });
    json!({
        "puzzle": day.name,
        "part": explanation.question.part,
        "steps": explanation.question.steps,
        "answer": explanation.given,
        "verdict": explanation.comparison.to_string(),
        "mistakes": Value::from_iter(explanation.mistakes.iter().map(mistake)),
        "right_for": explanation.right_for,
    })
}
