//! A simulation on the page's stage.
//!
//! The page asks for one frame at a time, and each request may step for only a few milliseconds. So
//! a long jump takes many requests, and the page can show its progress or cancel it.

use anyhow::Result;
use common::Point;
use engine::{RunningAnswer, View};
use serde::Deserialize;
use serde_json::{Value, json};
use viewer::{Key, Legend, Timeline, Viewport};

use crate::camera::{Camera, Pose};
use crate::canvas::{Canvas, swatch};

/// The largest integer up to which JavaScript's numbers are exact.
const MAX_STEP: u64 = (1 << 53) - 1;

/// How many milliseconds to spend on looking for the end of a run, since some runs have none.
const SCOUTING_TIME: f64 = 2000.0;

/// Reading the legend can cost more than drawing, so playing waits this many milliseconds.
const LEGEND_INTERVAL: f64 = 500.0;

/// Gives the time in milliseconds.
pub type Clock = fn() -> f64;

/// What the page wants to see next.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct FrameRequest {
    camera: Camera,
    /// The step to head for, or `None` for the one that the question is about.
    step: Option<u64>,
    /// How many milliseconds stepping may take.
    budget: f64,
    /// Whether to run ahead to find the length. The page turns this off after a day has crashed.
    may_scout: bool,
    /// Whether to draw even if `step` has not been reached yet.
    draws_on_the_way: bool,
    /// The cell to describe.
    pointer: Option<[i32; 2]>,
}

/// The answer to a [`FrameRequest`].
pub struct Frame {
    /// The `Status` of `page/protocol.js`.
    pub status: Value,
    /// Each pixel's index in the palette. Empty if the page has this picture already.
    pub pixels: Vec<u8>,
}

/// A copy of the run that goes ahead to find its length.
struct Scout {
    view: View,
    milliseconds_left: f64,
}

/// What a picture shows.
#[derive(Clone, Copy, PartialEq)]
struct Shot {
    step: u64,
    viewport: Viewport,
}

pub struct Scene {
    pub timeline: Timeline,
    clock: Clock,
    /// The part's step count or, without one, the run's length as far as it is known.
    length: u64,
    /// Present while the length may yet grow.
    scout: Option<Scout>,
    legend: Legend,
    legend_read_at: f64,
    canvas: Canvas,
    last_shot: Option<Shot>,
}

impl Scene {
    pub fn open(start: View, clock: Clock) -> Self {
        let mut legend = Legend::default();
        legend.read(start.simulation());
        let scout = match start.end {
            Some(_) => None,
            None => Some(Scout { view: start.clone(), milliseconds_left: SCOUTING_TIME }),
        };
        Self {
            length: start.end.unwrap_or(0),
            timeline: Timeline::new(start),
            clock,
            scout,
            legend,
            legend_read_at: f64::MIN,
            canvas: Canvas::default(),
            last_shot: None,
        }
    }

    /// Moves towards the step that is asked for, and draws if there is something new to see.
    pub fn frame(&mut self, asked: &FrameRequest) -> Result<Frame> {
        self.travel(asked);
        let now = self.timeline.now();
        let shot = Shot { step: now.step(), viewport: asked.camera.viewport(now.simulation()) };
        let mut status = self.status(&shot, asked.pointer);

        let may_draw = asked.draws_on_the_way || !self.timeline.is_travelling();
        if !may_draw || self.last_shot == Some(shot) {
            return Ok(Frame { status, pixels: Vec::new() });
        }
        let has_new_keys = self.update_legend(asked.draws_on_the_way);
        if has_new_keys || self.last_shot.is_none() {
            status["legend"] = self.legend.keys().iter().map(swatch).collect::<Result<_>>()?;
        }
        let drawing = self.canvas.draw(self.timeline.now().simulation(), &shot.viewport);
        self.last_shot = Some(shot);
        status["picture"] = drawing.layout;
        Ok(Frame { status, pixels: drawing.pixels })
    }

    /// The last step that can be watched.
    fn limit(&self) -> u64 {
        self.timeline.limit().min(MAX_STEP)
    }

    /// Whether the question asks for more steps than can be watched.
    fn is_cut_short(&self) -> bool {
        self.timeline.start().end.is_some_and(|end| end > self.limit())
    }

    /// Spends the request's time on stepping, and what is left of it on finding the run's length.
    fn travel(&mut self, asked: &FrameRequest) {
        let target = match asked.step {
            Some(step) => step,
            None if self.is_cut_short() => 0,
            None => self.timeline.start().last_step(),
        };
        let clock = self.clock;
        let deadline = clock() + asked.budget;
        self.timeline.head_for(target.min(self.limit()));
        self.timeline.travel(|| clock() < deadline);

        let now = self.timeline.now();
        if self.timeline.is_at_the_end() {
            self.length = now.step().min(now.last_step());
            self.scout = None;
        }
        if self.scout.is_some() {
            self.length = self.length.max(now.step());
        }
        if asked.may_scout {
            self.scout_until(deadline);
        }
    }

    fn scout_until(&mut self, deadline: f64) {
        let Some(scout) = &mut self.scout else { return };
        let clock = self.clock;
        let began = clock();
        while !scout.view.is_finished() && clock() < deadline {
            scout.view.step_to(scout.view.step() + 1);
        }
        scout.milliseconds_left -= clock() - began;
        self.length = self.length.max(scout.view.step());
        if scout.view.is_finished() || scout.milliseconds_left <= 0.0 {
            self.scout = None;
        }
    }

    fn status(&self, shot: &Shot, pointer: Option<[i32; 2]>) -> Value {
        let simulation = self.timeline.now().simulation();
        let pointed = pointer.and_then(|[x, y]| Key::at(simulation, Point::new(x, y)));
        let answer = match self.timeline.now().answer() {
            RunningAnswer::Line(line) => Some(line),
            RunningAnswer::Picture(_) => None,
        };
        json!({
            "step": shot.step,
            "target": self.timeline.target(),
            "length": self.length.min(self.limit()),
            "limit": self.limit(),
            "isCutShort": self.is_cut_short(),
            "isOver": self.timeline.is_at_the_end(),
            "isScouting": self.scout.is_some(),
            "answer": answer,
            "pose": Pose::of(&shot.viewport),
            "pointed": pointed.map(describe),
        })
    }

    /// Looks for new kinds of cell, if that is due. Returns whether it found any.
    fn update_legend(&mut self, is_on_the_way: bool) -> bool {
        let now = self.timeline.now();
        if self.last_shot.is_some_and(|shot| shot.step == now.step()) {
            return false;
        }
        let may_wait = is_on_the_way && !now.is_finished();
        if may_wait && (self.clock)() <= self.legend_read_at + LEGEND_INTERVAL {
            return false;
        }
        let known_keys = self.legend.keys().len();
        self.legend.read(now.simulation());
        self.legend_read_at = (self.clock)();
        self.legend.keys().len() > known_keys
    }
}

/// A cell in words, such as `.  carrier, heading up`.
fn describe(Key { label, look }: Key) -> String {
    let mut phrases = Vec::new();
    if label != look.glyph.to_string() {
        phrases.push(label);
    }
    if let Some(heading) = look.marker {
        phrases.push(format!("heading {heading}"));
    }
    format!("{}  {}", look.glyph, phrases.join(", "))
}
