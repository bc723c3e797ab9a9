//! What a visitor asks of an input, and the answers.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, ensure};
use common::{Explanation, ParseError, Progress, Puzzle, Question, Verdict, parse};
use serde::Deserialize;
use serde_json::{Value, json};

/// What the command line's arguments would say.
#[derive(Debug, Deserialize)]
pub struct Query {
    pub day: String,
    /// What messages call the input.
    name: String,
    pub part: usize,
    /// As it was typed. Blank means the part's own count.
    steps: String,
    /// Likewise. A part is given only those that it heeds.
    settings: BTreeMap<String, String>,
}

impl Query {
    pub fn question<P: Puzzle>(&self) -> Result<Question> {
        let own = Question::part(self.part).complete::<P>()?;
        if self.steps.trim().is_empty() {
            return Ok(own);
        }
        ensure!(own.steps.is_some(), "part {} has no step count", self.part);
        Ok(own.after(parse::count(&self.steps).context("steps")?))
    }

    pub fn load<P: Puzzle>(&self, input: &[u8]) -> Result<P> {
        let mut puzzle = self.parse::<P>(input)?;
        for setting in P::SETTINGS {
            let value = self.settings.get(setting.name).filter(|value| !value.is_empty());
            if let Some(value) = value.filter(|_| setting.part.is_none_or(|own| own == self.part)) {
                (setting.apply)(&mut puzzle, value)
                    .with_context(|| format!("{} {value}", setting.name))?;
            }
        }
        Ok(puzzle)
    }

    fn parse<P: Puzzle>(&self, input: &[u8]) -> Result<P> {
        P::from_bytes(input).map_err(|error| match error.downcast::<ParseError>() {
            Ok(error) => anyhow!(Located { name: self.name.clone(), error }),
            Err(error) => error.context(self.name.clone()),
        })
    }
}

/// A fault at a place in a named input. It prints as on the command line.
#[derive(Debug)]
pub struct Located {
    name: String,
    pub error: ParseError,
}

impl std::fmt::Display for Located {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}:{}", self.name, self.error)
    }
}

/// The grid's size, which gives away a bad paste.
pub fn read<P: Puzzle>(query: &Query, input: &[u8]) -> Result<Value> {
    let size = query.parse::<P>(input)?.grid_size();
    Ok(json!(size.map(|size| [size.width, size.height])))
}

pub fn solve<P: Puzzle>(query: &Query, input: &[u8]) -> Result<Value> {
    let answer = query.load::<P>(input)?.solve(query.question::<P>()?, &Progress::default())?;
    Ok(json!(answer.map(|answer| json!({ "value": answer.value, "details": answer.details }))))
}

pub fn explain<P: Puzzle>(query: &Query, input: &[u8], given: &str) -> Result<Value> {
    let (puzzle, question) = (query.load::<P>(input)?, query.question::<P>()?);
    let explanation = Explanation::of(&puzzle, question, given, &Progress::default())?;
    Ok(json!({ "text": explanation.to_string(), "isRight": explanation.verdict == Verdict::Right }))
}
