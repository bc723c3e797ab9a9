//! What the page must know of a day to lay out its controls.

use common::{Example, Form, Part, Puzzle, Setting, parse};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::day::Listed;

pub fn describe<P: Puzzle>(day: &Listed) -> Value {
    let examples = Example::all::<P>();
    let inputs = examples.iter().map(|example| (example.text::<P>(), example.settings)).unique();
    json!({
        "name": P::NAME,
        "about": P::ABOUT,
        "parts": P::PARTS.iter().map(part).collect_vec(),
        "settings": P::SETTINGS.iter().map(setting).collect_vec(),
        "examples": inputs.map(|input| example::<P>(input, &examples)).collect_vec(),
        "styles": day.views.map(|views| (views.styles)()),
        "realSize": day.editor.map(|editor| editor.real_size.to_string()),
    })
}

fn part(part: &Part) -> Value {
    json!({ "counts": part.counts, "steps": part.steps.map(parse::grouped) })
}

fn setting<P>(setting: &Setting<P>) -> Value {
    let form = match setting.form {
        Form::Text => "text",
        Form::Cell => "cell",
        Form::Entry => "entry",
    };
    json!({ "name": setting.name, "help": setting.help, "form": form, "part": setting.part })
}

/// One input of the statement, with the step count of the first question that each part asks of it.
fn example<P: Puzzle>(input: (&[u8], &[(&str, &str)]), examples: &[Example]) -> Value {
    let steps = |part| {
        let mut asked = examples.iter().filter(|example| example.question.part == part);
        let first = asked.find(|example| (example.text::<P>(), example.settings) == input);
        first.and_then(|example| example.question.steps).map(parse::grouped).unwrap_or_default()
    };
    json!({
        "text": parse::decode(input.0),
        "settings": Value::from_iter(input.1.iter().copied()),
        "steps": (1..=P::PARTS.len()).map(steps).collect_vec(),
    })
}
