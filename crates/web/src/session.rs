//! Answers the requests that the page sends to one worker.

use anyhow::{Context, Result};
use common::parse;
use engine::BadInput;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::query::Fields;
use crate::scene::{Clock, Frame, FrameRequest, Scene};
use crate::tiles::{brushes, generate, paint, sketch};
use crate::{catalogue, day, export, verdict};

/// What the page can ask for. A request about an input comes with the input's bytes.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Request {
    /// Every day, and what it can do.
    Catalogue {},
    /// The text in a file's bytes.
    Decode {},
    /// The number that a step count such as `1e6` stands for.
    Count { text: String },
    /// Whether the input parses, and its size.
    Read(Fields),
    /// One part's answer.
    Solve(Fields),
    /// What `explain` says of the answer `given`, with a query for each part.
    Explain { queries: Vec<Fields>, given: String },
    /// A made-up input.
    Generate { day: String, size: String, seed: String },
    /// The tiles that can be painted.
    Brushes { day: String },
    /// The input with `glyph` painted on some cells.
    Paint { day: String, cells: Vec<[i32; 2]>, glyph: char },
    /// A GIF of the whole run.
    Gif(Fields),
    /// Opens the scene that `Frame` and `Png` are about.
    Open(Fields),
    /// Moves the scene's step and camera, and draws it.
    Frame(FrameRequest),
    /// A PNG of one step of the scene.
    Png { step: u64 },
}

/// The answer to a request that succeeded.
enum Reply {
    Json(Value),
    File(Vec<u8>),
    Frame(Frame),
}

/// Answers requests about the days that have been [run](engine::Day::run).
pub struct Session {
    clock: Clock,
    scene: Option<Scene>,
}

impl Session {
    /// A session that reads the time, in milliseconds, from `clock`.
    pub fn new(clock: fn() -> f64) -> Self {
        Self { clock, scene: None }
    }

    /// Answers a JSON `request` with `{"ok": …}` or `{"error": …}`, and any pixels or file.
    pub fn serve(&mut self, request: &str, input: &[u8]) -> (Value, Vec<u8>) {
        match self.dispatch(request, input) {
            Ok(Reply::Json(json)) => (json!({ "ok": json }), Vec::new()),
            Ok(Reply::File(bytes)) => (json!({ "ok": null }), bytes),
            Ok(Reply::Frame(frame)) => (json!({ "ok": frame.status }), frame.pixels),
            Err(error) => (json!({ "error": describe(&error) }), Vec::new()),
        }
    }

    fn dispatch(&mut self, request: &str, input: &[u8]) -> Result<Reply> {
        use Reply::{File, Json};

        Ok(match serde_json::from_str(request)? {
            Request::Catalogue {} => Json(day::all().iter().map(catalogue::describe).collect()),
            Request::Decode {} => Json(parse::decode(input).into()),
            Request::Count { text } => Json(parse::count(&text)?.into()),
            Request::Read(fields) => Json(fields.read(input)?),
            Request::Solve(fields) => Json(fields.solve(input)?),
            Request::Explain { queries, given } => Json(verdict::explain(&queries, input, &given)?),
            Request::Generate { day, size, seed } => Json(generate(&day, &size, &seed)?.into()),
            Request::Brushes { day } => Json(brushes(&day)?),
            Request::Paint { day, cells, glyph } => Json(paint(&day, input, &cells, glyph)?.into()),
            Request::Gif(fields) => File(export::gif(&fields.open(input)?)?),
            Request::Open(fields) => Json(self.open(&fields, input)?),
            Request::Frame(request) => Reply::Frame(self.scene()?.frame(&request)?),
            Request::Png { step } => File(export::png(&mut self.scene()?.timeline, step)?),
        })
    }

    fn scene(&mut self) -> Result<&mut Scene> {
        self.scene.as_mut().context("no simulation is open")
    }

    /// If the day refuses to start, this opens a sketch of the tiles and returns the refusal.
    fn open(&mut self, fields: &Fields, input: &[u8]) -> Result<Value> {
        self.scene = None;
        let refusal = match fields.open(input) {
            Ok(view) => {
                self.scene = Some(Scene::open(view, self.clock));
                return Ok(Value::Null);
            }
            Err(refusal) => refusal,
        };
        let Ok(view) = sketch(&fields.day, input) else { return Err(refusal) };
        self.scene = Some(Scene::open(view, self.clock));
        Ok(describe(&refusal))
    }
}

/// An error's message and, if it has them, the line and column of its cause in the input.
fn describe(error: &anyhow::Error) -> Value {
    let position = error.downcast_ref().map(|BadInput { error, .. }| [error.line, error.column]);
    json!({ "message": format!("{error:#}"), "position": position })
}
