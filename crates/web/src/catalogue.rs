//! What the page must know of a day to lay out its controls.

use common::{Form, Part, parse};
use engine::{AnyDay, Generator, Input, SettingInfo, StyleInfo};
use itertools::Itertools;
use serde_json::{Value, json};

/// The `Day` of `page/protocol.js`.
pub fn describe(day: &AnyDay) -> Value {
    let generator = day.generator.as_ref();
    json!({
        "name": day.name,
        "about": day.about,
        "parts": day.parts.iter().map(part).collect_vec(),
        "watchedPart": day.watched_part,
        "settings": day.settings.iter().map(setting).collect_vec(),
        "examples": examples(day),
        "styles": day.styles().map(|styles| styles.iter().map(style).collect_vec()),
        "realSize": generator.map(|generator| generator.real_size.to_string()),
        "glyphs": generator.map(glyphs),
    })
}

/// Every character that stands for a tile. The generator lists one for each, but a day may read
/// others too, as fish reads `V` for `v`.
fn glyphs(generator: &Generator) -> String {
    let mut glyphs = String::from_iter(&generator.glyphs);
    for byte in b'!'..=b'~' {
        let is_tile = (generator.tiles)(&[byte]).is_ok();
        if is_tile && !glyphs.contains(char::from(byte)) {
            glyphs.push(char::from(byte));
        }
    }
    glyphs
}

fn part(part: &Part) -> Value {
    json!({ "counts": part.counts, "steps": part.steps.map(parse::grouped) })
}

fn style(style: &StyleInfo) -> Value {
    json!({ "name": style.name, "help": style.help })
}

fn setting(setting: &SettingInfo) -> Value {
    let form = match setting.form {
        Form::Text => "text",
        Form::Cell => "cell",
        Form::Entry => "entry",
    };
    json!({ "name": setting.name, "help": setting.help, "form": form, "part": setting.part })
}

/// What an example is about. Examples that differ only in their question share one.
#[derive(Clone, PartialEq, Eq, Hash)]
struct ExampleInput<'a> {
    bytes: &'a [u8],
    settings: &'static [(&'static str, &'static str)],
}

impl<'a> ExampleInput<'a> {
    fn of(input: &'a Input) -> Self {
        let settings = input.example.map(|example| example.settings).unwrap_or_default();
        Self { bytes: &input.bytes, settings }
    }
}

fn examples(day: &AnyDay) -> Vec<Value> {
    let mut examples = Vec::new();
    for input in day.examples.iter().map(ExampleInput::of).unique() {
        let steps = (1..=day.parts.len()).map(|part| steps_field(day, &input, part));
        examples.push(json!({
            "text": parse::decode(input.bytes),
            "settings": Value::from_iter(input.settings.iter().copied()),
            "steps": steps.collect_vec(),
        }));
    }
    examples
}

/// The step count of the first example that asks `part` of `input`. Blank if that has none.
fn steps_field(day: &AnyDay, input: &ExampleInput, part: usize) -> String {
    for other in &day.examples {
        let Some(example) = other.example else { continue };
        if example.question.part == part && ExampleInput::of(other) == *input {
            return example.question.steps.map(parse::grouped).unwrap_or_default();
        }
    }
    String::new()
}
