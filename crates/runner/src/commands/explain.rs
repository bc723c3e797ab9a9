//! `explain`: what can be said of an answer that was rejected.

use std::process::ExitCode;

use anyhow::Result;
use clap::{Arg, ArgMatches};
use engine::{AnyDay, Comparison, Explanation};
use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::{Needs, Subcommand};
use crate::arguments::{flag, switch, value};
use crate::input::{self, Request};
use crate::output::{counted, printable, printable_lines, progress, say};

pub const COMMAND: Subcommand = Subcommand {
    name: "explain",
    about: "Say if an answer is right, too high or too low, and which mistakes would give it",
    examples: &["explain my-input.txt --answer 1234", "explain --answer 1234 --part 1 --json"],
    needs: Needs::Puzzle,
    arguments,
    run,
};

/// The most mistakes that the text shows.
const MISTAKES_SHOWN: usize = 3;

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
    let explanations = progress::watch("explaining", explain)?;

    let mut lines = Vec::new();
    if matches.get_flag("json") {
        for explanation in &explanations {
            lines.push(as_json(day, explanation).to_string());
        }
    } else {
        for explanation in &explanations {
            lines.push(printable_lines(&paragraph(explanation)));
        }
        lines.extend(next_steps(day, &explanations, matches.contains_id("example")));
    }
    say(&(lines.join("\n") + "\n"))?;
    Ok(ExitCode::SUCCESS)
}

/// The verdict for one part, and what could have led to the answer.
fn paragraph(explanation: &Explanation) -> String {
    let given = printable(&explanation.given);
    let question = question(explanation);
    let mut text = match explanation.comparison {
        Comparison::NotANumber => format!("\"{given}\" is not a number; {question} asks for one."),
        comparison => format!("{given} is {comparison} for {question}."),
    };
    if explanation.is_right_without_changes {
        text += &format!(" It is right without {}.", changed_flags(explanation).join(" and "));
    }
    if let Some(part) = explanation.right_for {
        text += &format!(" It is the right answer to part {part}.");
    }
    text += &mistakes(explanation);
    if explanation.were_mistakes_skipped {
        text += "\nSome mistakes were skipped, as they would take too long here.";
    }
    text
}

/// `part 1`, with all that makes it another question than the puzzle's own.
fn question(explanation: &Explanation) -> String {
    let mut text = format!("part {}", explanation.question.part);
    if explanation.is_for_example {
        text += " of the example";
    }
    // An example may have a step count of its own.
    if let Some(steps) = explanation.question.steps
        && (explanation.has_changed_steps || explanation.is_for_example)
    {
        text += &format!(" after {}", counted(steps, "step"));
    }
    for (index, setting) in explanation.changed_settings.iter().enumerate() {
        let link = if index == 0 { "with" } else { "and" };
        text += &format!(" {link} --{} {}", setting.name, printable(&setting.value));
    }
    text
}

/// The flags by which the user changed the question.
fn changed_flags(explanation: &Explanation) -> Vec<String> {
    let mut flags = Vec::new();
    if explanation.has_changed_steps {
        flags.push("--steps".to_owned());
    }
    for setting in &explanation.changed_settings {
        flags.push(format!("--{}", setting.name));
    }
    flags
}

/// What follows the verdict about the mistakes that would give the answer, which may be nothing.
fn mistakes(explanation: &Explanation) -> String {
    let mistakes = explanation.distinct_mistakes();
    if mistakes.is_empty() {
        if explanation.were_mistakes_tried && explanation.right_for.is_none() {
            return " No mistake that was tried would give it.".into();
        }
        return String::new();
    }

    let scope = if explanation.has_changed_options() {
        " with these options"
    } else if explanation.is_for_example {
        " on the example"
    } else {
        ""
    };
    let mut text = match mistakes.len() {
        1 => format!(" This mistake would give it{scope}:"),
        2..=MISTAKES_SHOWN => {
            format!(" Any of these mistakes would give it{scope}, likeliest first:")
        }
        count => format!(" Any of {count} mistakes would give it{scope}. The likeliest are:"),
    };
    for mistake in mistakes.iter().take(MISTAKES_SHOWN) {
        text += &format!("\n  {}: {}", mistake.name, mistake.look_for);
    }
    text + "\nThat is only a guess: one number can match by chance."
}

/// The closing lines: the way back to the puzzle's own question, and the way on to `check`.
fn next_steps(day: &AnyDay, explanations: &[Explanation], has_example_flag: bool) -> Vec<String> {
    let mut lines = Vec::new();
    if explanations.iter().any(|explanation| explanation.is_for_example) {
        let in_place = if has_example_flag { " in place of --example" } else { "" };
        lines.push(format!(
            "That verdict is for the example. For your own input, name its file{in_place}."
        ));
    }
    let flags = explanations.iter().flat_map(changed_flags).unique().join(" and ");
    if !flags.is_empty() {
        lines.push(format!(
            "That verdict is for changed options. For the puzzle's own question, leave out {flags}."
        ));
    }
    if day.generator.is_some() && explanations.iter().any(suggests_a_bug) {
        lines.push("To learn more, run the `check` command on your program.".into());
    }
    lines
}

fn suggests_a_bug(explanation: &Explanation) -> bool {
    match explanation.comparison {
        Comparison::Right | Comparison::NotANumber => false,
        _ => !explanation.is_right_without_changes,
    }
}

fn as_json(day: &AnyDay, explanation: &Explanation) -> Value {
    let mut settings = Map::new();
    for setting in &explanation.changed_settings {
        settings.insert(setting.name.clone(), json!(setting.value));
    }
    let mut mistakes = Vec::new();
    for mistake in &explanation.mistakes {
        mistakes.push(json!({ "name": mistake.name, "look_for": mistake.look_for }));
    }
    json!({
        "puzzle": day.name,
        "part": explanation.question.part,
        "steps": explanation.question.steps,
        "settings": settings,
        "example": explanation.is_for_example,
        "changed_options": explanation.has_changed_options(),
        "answer": explanation.given,
        "verdict": explanation.comparison.to_string(),
        "right_without_options": explanation.is_right_without_changes,
        "right_for": explanation.right_for,
        "mistakes": mistakes,
        "mistakes_skipped": explanation.were_mistakes_skipped,
    })
}
