//! Turns what a visitor typed into the engine's queries, and answers them.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use common::{Progress, parse};
use engine::{Input, Loaded, Query, View};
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
        let size = self.load(input)?.grid_size();
        Ok(json!(size.map(|size| [size.width, size.height])))
    }

    /// The `Answer` of `page/protocol.js`, or null if the part is not written yet.
    pub fn solve(&self, input: &[u8]) -> Result<Value> {
        let puzzle = self.load(input)?;
        let question = puzzle.questions[0];
        let Some(answer) = puzzle.solve(question, &Progress::default())? else {
            return Ok(Value::Null);
        };
        Ok(json!({
            "value": answer.value,
            "details": answer.details,
            "steps": question.steps.map(parse::grouped),
        }))
    }

    pub fn open(&self, input: &[u8]) -> Result<View> {
        day::named(&self.day)?.open(&self.query(input)?, &self.styles)
    }

    pub fn query(&self, input: &[u8]) -> Result<Query> {
        let mut query = Query::new(Input::new(&self.name, input));
        query.part = self.part;
        query.settings = self.settings.clone().into_iter().collect();
        let steps = self.steps.trim();
        if !steps.is_empty() {
            query.steps = Some(parse::count(steps).context("steps")?);
        }
        Ok(query)
    }

    fn load(&self, input: &[u8]) -> Result<Loaded> {
        day::named(&self.day)?.load(&self.query(input)?)
    }
}
