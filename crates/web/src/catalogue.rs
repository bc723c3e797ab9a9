//! What the page must know of a day to lay out its controls.

use common::{Form, Part, parse};
use engine::{AnyDay, Input, SettingInfo, StyleInfo};
use itertools::Itertools;
use serde_json::{Value, json};

pub fn describe(day: &AnyDay) -> Value {
    let inputs = day.examples.iter().unique_by(|&input| text_and_settings(input));
    let part = |it: &Part| json!({ "counts": it.counts, "steps": it.steps.map(parse::grouped) });
    let style = |style: &StyleInfo| json!({ "name": style.name, "help": style.help });
    json!({
        "name": day.name,
        "about": day.about,
        "parts": day.parts.iter().map(part).collect_vec(),
        "settings": day.settings.iter().map(setting).collect_vec(),
        "examples": inputs.map(|input| example(day, input)).collect_vec(),
        "styles": day.styles().map(|styles| styles.iter().map(style).collect_vec()),
        "realSize": day.generator.as_ref().map(|generator| generator.real_size.to_string()),
    })
}

fn setting(setting: &SettingInfo) -> Value {
    let form = match setting.form {
        Form::Text => "text",
        Form::Cell => "cell",
        Form::Entry => "entry",
    };
    json!({ "name": setting.name, "help": setting.help, "form": form, "part": setting.part })
}

/// An example's input. Each part gets the step count of the first example that has that input.
fn example(day: &AnyDay, input: &Input) -> Value {
    let (text, settings) = text_and_settings(input);
    let alike = day.examples.iter().filter(|other| text_and_settings(other) == (text, settings));
    let questions = alike.filter_map(|input| Some(input.example?.question));
    let steps = |part| questions.clone().find(|question| question.part == part)?.steps;
    let field = |part| steps(part).map(parse::grouped).unwrap_or_default();
    json!({
        "text": parse::decode(text),
        "settings": Value::from_iter(settings.iter().copied()),
        "steps": (1..=day.parts.len()).map(field).collect_vec(),
    })
}

fn text_and_settings(input: &Input) -> (&[u8], &'static [(&'static str, &'static str)]) {
    (&input.bytes, input.example.map_or(&[], |example| example.settings))
}
