//! What a visitor asks of an input, and the answers.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use common::{Progress, parse};
use engine::{AnyDay, Comparison, Input, Query};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::day;

/// The page's fields for one part, as they were typed.
#[derive(Debug, Deserialize)]
pub struct Fields {
    pub day: String,
    /// What messages call the input.
    name: String,
    part: usize,
    /// Blank means the part's own count.
    steps: String,
    /// A blank value means the default.
    settings: BTreeMap<String, String>,
}

impl Fields {
    /// The page has one field a setting, so a part is given only the settings that it uses.
    pub fn query(&self, input: &[u8]) -> Result<(AnyDay, Query)> {
        let day = day::called(&self.day)?;
        let used = day.settings.iter().filter(|it| it.part.is_none_or(|only| only == self.part));
        let given =
            used.filter_map(|it| Some((it.name.into(), self.settings.get(it.name)?.clone())));
        let steps = Some(self.steps.trim()).filter(|steps| !steps.is_empty());
        let query = Query {
            input: Input::new(&self.name, input),
            part: Some(self.part),
            steps: steps.map(parse::count).transpose().context("steps")?,
            settings: given.filter(|(_, value)| !value.is_empty()).collect(),
        };
        Ok((day, query))
    }
}

/// Whether the input parses, and its grid's size, which exposes a bad paste.
pub fn read(fields: &Fields, input: &[u8]) -> Result<Value> {
    let puzzle = day::called(&fields.day)?.load(&Query::new(Input::new(&fields.name, input)))?;
    Ok(json!(puzzle.grid_size().map(|size| [size.width, size.height])))
}

pub fn solve(fields: &Fields, input: &[u8]) -> Result<Value> {
    let (day, query) = fields.query(input)?;
    let puzzle = day.load(&query)?;
    let answer = puzzle.solve(puzzle.questions[0], &Progress::default())?;
    Ok(json!(answer.map(|answer| json!({ "value": answer.value, "details": answer.details }))))
}

/// Judges `given` as the answer to each of `parts`, as `explain` does.
pub fn explain(parts: &[Fields], input: &[u8], given: &str) -> Result<Value> {
    let (days, queries): (Vec<_>, Vec<_>) =
        parts.iter().map(|fields| fields.query(input)).collect::<Result<_>>()?;
    let day = days.first().context("no part was asked")?;
    let explanations = engine::explain(day, &queries, given, &Progress::default())?;
    let is_right = explanations.iter().any(|it| it.comparison == Comparison::Right);
    Ok(json!({ "text": explanations.iter().join("\n"), "isRight": is_right }))
}
