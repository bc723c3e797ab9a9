//! What `explain` finds out about a rejected answer, as data that the page puts into words.

use anyhow::{Context, Result};
use common::{Progress, parse};
use engine::Explanation;
use itertools::Itertools;
use serde_json::{Value, json};

use crate::day;
use crate::query::Fields;

/// Judges `given` as the answer to each of `parts`. Returns the `Verdict`s of `page/protocol.js`.
pub fn explain(parts: &[Fields], input: &[u8], given: &str) -> Result<Value> {
    let first = parts.first().context("no part was asked")?;
    let day = day::named(&first.day)?;
    let queries: Vec<_> = parts.iter().map(|fields| fields.query(input)).try_collect()?;
    let explanations = engine::explain(&day, &queries, given, &Progress::default())?;
    Ok(explanations.iter().map(verdict).collect())
}

fn verdict(explanation: &Explanation) -> Value {
    let mut mistakes = Vec::new();
    for mistake in explanation.distinct_mistakes() {
        mistakes.push(json!({ "name": mistake.name, "advice": mistake.look_for }));
    }
    let mut changed_settings = Vec::new();
    for setting in &explanation.changed_settings {
        changed_settings.push(json!({ "name": setting.name, "value": setting.value }));
    }
    let changed_steps = explanation.question.steps.filter(|_| explanation.has_changed_steps);
    json!({
        "part": explanation.question.part,
        "changedSteps": changed_steps.map(parse::grouped),
        "changedSettings": changed_settings,
        "comparison": explanation.comparison.to_string(),
        "isRightWithoutChanges": explanation.is_right_without_changes,
        "mistakes": mistakes,
        "wereMistakesTried": explanation.were_mistakes_tried,
        "wereMistakesSkipped": explanation.were_mistakes_skipped,
    })
}
