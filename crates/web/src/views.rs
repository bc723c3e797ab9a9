//! Starts the simulation of a day that has one.

use anyhow::Result;
use common::{Point, Puzzle, Simulation};
use serde_json::{Value, json};
use viewer::Key;

use crate::query::Query;
use crate::scene::{Scene, Watch};

type Open = fn(&Query, &[u8], &[String]) -> Result<Box<dyn Watch>>;

/// The part of [`Simulation`] that the page uses, without its types.
#[derive(Clone, Copy)]
pub struct Views {
    pub styles: fn() -> Value,
    pub open: Open,
    /// The kind of cell at a point of an input, before anything has moved.
    pub key_at: fn(&[u8], Point) -> Option<Key>,
}

impl Views {
    pub fn of<S: Simulation>() -> Self {
        Self { styles: styles::<S>, open: open::<S>, key_at: key_at::<S> }
    }
}

fn styles<S: Simulation>() -> Value {
    S::STYLES.iter().map(|style| json!({ "name": style.name, "help": style.help })).collect()
}

fn open<S: Simulation>(query: &Query, input: &[u8], styles: &[String]) -> Result<Box<dyn Watch>> {
    let end = query.question::<S::Puzzle>()?.steps;
    let mut simulation = S::start(&query.load(input)?, query.part)?;
    for style in S::STYLES.iter().filter(|style| styles.iter().any(|name| name == style.name)) {
        (style.apply)(&mut simulation);
    }
    Ok(Scene::open(simulation, end))
}

fn key_at<S: Simulation>(input: &[u8], point: Point) -> Option<Key> {
    Key::at(&S::start(&S::Puzzle::from_bytes(input).ok()?, 1).ok()?, point)
}
