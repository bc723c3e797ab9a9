//! Turns what a visitor typed into the engine's queries, and answers them.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use common::{Progress, parse};
use engine::{Input, Query, View};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::day;

/// The page's fields for one part, as they were typed. A missing one counts as blank.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    pub day: String,
    /// What messages call the input.
    name: String,
    part: Option<usize>,
    /// Blank means the part's own count.
    steps: String,
    /// The settings that this part uses, without the blank ones.
    settings: BTreeMap<String, String>,
    /// The drawing styles that are on.
    styles: Vec<String>,
}

impl Fields {
    /// Parses the input, and returns its grid's size, from which a visitor can spot a bad paste.
    pub fn read(&self, input: &[u8]) -> Result<Value> {
        let puzzle = day::named(&self.day)?.load(&self.query(input)?)?;
        Ok(json!(puzzle.grid_size().map(|size| [size.width, size.height])))
    }

    pub fn solve(&self, input: &[u8]) -> Result<Value> {
        let puzzle = day::named(&self.day)?.load(&self.query(input)?)?;
        let answer = puzzle.solve(puzzle.questions[0], &Progress::default())?;
        Ok(json!(answer.map(|answer| json!({ "value": answer.value, "details": answer.details }))))
    }

    pub fn open(&self, input: &[u8]) -> Result<View> {
        day::named(&self.day)?.open(&self.query(input)?, &self.styles)
    }

    pub fn query(&self, input: &[u8]) -> Result<Query> {
        let steps = Some(self.steps.trim()).filter(|steps| !steps.is_empty());
        let steps = steps.map(parse::count).transpose().context("steps")?;
        let settings = self.settings.clone().into_iter().collect();
        Ok(Query { input: Input::new(&self.name, input), part: self.part, steps, settings })
    }
}
