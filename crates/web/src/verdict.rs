//! What `explain` finds out about a rejected answer, as data that the page puts into words.

use anyhow::{Context, Result};
use common::Progress;
use engine::{Comparison, Explanation};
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
    let comparison = match explanation.comparison {
        Comparison::Right => "right",
        Comparison::TooHigh => "too high",
        Comparison::TooLow => "too low",
        Comparison::NotANumber => "not a number",
        Comparison::Wrong => "wrong",
    };
    let distinct = explanation.distinct_mistakes().into_iter();
    let mistakes =
        distinct.map(|mistake| json!({ "name": mistake.name, "advice": mistake.look_for }));
    json!({
        "part": explanation.question.part,
        "comparison": comparison,
        "mistakes": mistakes.collect_vec(),
    })
}
