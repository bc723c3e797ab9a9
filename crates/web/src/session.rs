//! One worker's side of the conversation with the page.

use anyhow::{Context, Result};
use common::{Look, Point, Puzzle, Simulation, Still, parse};
use engine::{AnyDay, BadInput, Input, Query, View};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};
use viewer::Key;

use crate::frame::{Cue, Swatch};
use crate::query::{self, Fields};
use crate::scene::Scene;
use crate::sketch::Sketch;
use crate::{catalogue, day, edit};

/// What the page can ask for. Those that concern an input come with its bytes.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Request {
    /// Every day, and what it can do.
    Catalogue {},
    /// A file's text.
    Decode {},
    /// The number in a step count.
    Count { text: String },
    /// Whether the input parses, and its size.
    Read(Fields),
    /// One part's answer.
    Solve(Fields),
    /// What `explain` says.
    Explain { queries: Vec<Fields>, given: String },
    /// A made-up input.
    Generate { day: String, size: String, seed: String },
    /// The tiles that can be painted.
    Tiles { day: String },
    /// The input with some cells changed.
    Paint { day: String, cells: Vec<[i32; 2]>, glyph: char },
    /// Starts the simulation that the requests below are about.
    Open { query: Fields, styles: Vec<String> },
    /// Moves through time and space, and draws.
    Frame(Cue),
    /// The present step as a file.
    Png {},
    /// The whole run as a file.
    Gif {},
}

/// What a request came to.
#[derive(Debug, Default)]
pub struct Reply {
    /// `{"ok": …}`, or `{"error": …}` with a message and any place in the input.
    pub json: Value,
    /// Pixels, a file or a long text.
    pub bytes: Vec<u8>,
}

impl From<Value> for Reply {
    fn from(json: Value) -> Self {
        Self { json, bytes: Vec::new() }
    }
}

impl From<Vec<u8>> for Reply {
    fn from(bytes: Vec<u8>) -> Self {
        Self { json: Value::Null, bytes }
    }
}

/// Answers requests about the days that have been [run](engine::Day::run).
pub struct Session {
    /// The time in milliseconds.
    clock: fn() -> f64,
    scene: Option<Scene>,
}

impl Session {
    /// A session that tells the time, in milliseconds, by `clock`.
    pub fn new(clock: fn() -> f64) -> Self {
        Self { clock, scene: None }
    }

    /// Answers `request`, which is JSON.
    pub fn serve(&mut self, request: &str, input: &[u8]) -> Reply {
        let request = serde_json::from_str(request).map_err(Into::into);
        match request.and_then(|request| self.dispatch(request, input)) {
            Ok(Reply { json, bytes }) => Reply { json: json!({ "ok": json }), bytes },
            Err(error) => {
                let place = error.downcast_ref().map(
                    |BadInput { error, .. }| json!({ "line": error.line, "column": error.column }),
                );
                json!({ "error": { "message": format!("{error:#}"), "place": place } }).into()
            }
        }
    }

    fn dispatch(&mut self, request: Request, input: &[u8]) -> Result<Reply> {
        let scene = self.scene.as_mut().context("no simulation is open");
        Ok(match request {
            Request::Catalogue {} => {
                Value::from_iter(day::all().iter().map(catalogue::describe)).into()
            }
            Request::Decode {} => parse::decode(input).into_owned().into_bytes().into(),
            Request::Count { text } => json!(parse::count(&text)?).into(),
            Request::Read(query) => query::read(&query, input)?.into(),
            Request::Solve(query) => query::solve(&query, input)?.into(),
            Request::Explain { queries, given } => query::explain(&queries, input, &given)?.into(),
            Request::Generate { day, size, seed } => {
                edit::generate(&day::called(&day)?, &size, &seed)?.into_bytes().into()
            }
            Request::Tiles { day } => tiles(&day::called(&day)?)?.into(),
            Request::Paint { day, cells, glyph } => {
                let cells = cells.into_iter().map(|[x, y]| Point::new(x, y)).collect_vec();
                edit::paint(&day::called(&day)?, input, &cells, glyph)?.into_bytes().into()
            }
            Request::Open { query, styles } => self.open(&query, input, &styles)?.into(),
            Request::Frame(cue) => {
                let (frame, bytes) = scene?.frame(&cue, self.clock)?;
                Reply { json: json!(frame), bytes }
            }
            Request::Png {} => scene?.png()?.into(),
            Request::Gif {} => scene?.gif()?.into(),
        })
    }

    /// Falls back on a sketch of the tiles, and then says why there is no simulation.
    fn open(&mut self, fields: &Fields, input: &[u8], styles: &[String]) -> Result<Value> {
        self.scene = None;
        let opened = fields.query(input).and_then(|(day, query)| day.open(&query, styles));
        let (view, refusal) = match opened {
            Ok(view) => (view, None),
            Err(error) => match sketch(&day::called(&fields.day)?, input) {
                Ok(view) => (view, Some(format!("{error:#}"))),
                Err(_) => return Err(error),
            },
        };
        self.scene = Some(Scene::open(view));
        Ok(json!({ "refusal": refusal }))
    }
}

fn sketch(day: &AnyDay, input: &[u8]) -> Result<View> {
    let tiles = (edit::generator(day)?.tiles)(input)?.to_string();
    Ok(View::of(Still::start(&Sketch::parse(&tiles)?, 1)?))
}

/// To learn how a tile looks, paints it in the last cell of a small grid and starts the simulation.
fn tiles(day: &AnyDay) -> Result<Value> {
    let grid = edit::generate(day, "5", "1").unwrap_or_default();
    let corner = Point::new(4, 4);
    let tile = |&glyph: &char| {
        let input = edit::paint(day, grid.as_bytes(), &[corner], glyph).unwrap_or_default();
        let view = day.open(&Query::new(Input::new("", input)), &[]).ok();
        let key = view.and_then(|view| Key::at(view.simulation(), corner));
        let plain = || Key { label: glyph.into(), look: Look::of(glyph) };
        Ok(json!({ "glyph": glyph, "key": Swatch::of(&key.unwrap_or_else(plain))? }))
    };
    edit::generator(day)?.glyphs.iter().map(tile).collect()
}
