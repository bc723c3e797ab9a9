//! A simulation on the page's stage.
//!
//! The page asks for one frame at a time, and each request may step for only a few milliseconds. So
//! a long jump takes many requests, and the page can show its progress or cancel it.

use anyhow::Result;
use common::Point;
use engine::View;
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

pub struct Scene {
    pub timeline: Timeline,
    /// The part's step count or, without one, the run's length as far as it is known.
    length: u64,
    /// A copy of the run that goes ahead to find its length, and the milliseconds that it has left.
    scout: Option<(View, f64)>,
    legend: Legend,
    legend_read_at: f64,
    canvas: Canvas,
    /// The step and the viewport of the last picture.
    drawn: Option<(u64, Viewport)>,
}

impl Scene {
    pub fn open(start: View) -> Self {
        let mut legend = Legend::default();
        legend.read(start.simulation());
        Self {
            length: start.end.unwrap_or(0),
            scout: start.end.is_none().then(|| (start.clone(), SCOUTING_TIME)),
            timeline: Timeline::new(start),
            legend,
            legend_read_at: f64::MIN,
            canvas: Canvas::default(),
            drawn: None,
        }
    }

    /// Returns the `Status` of `page/protocol.js`, and the pixels of its picture if it has one.
    pub fn frame(&mut self, asked: &FrameRequest, clock: fn() -> f64) -> Result<(Value, Vec<u8>)> {
        let (start, limit) = (self.timeline.start(), self.timeline.limit().min(MAX_STEP));
        // If the question asks for more steps than can be watched, show the beginning.
        let is_cut_short = start.end > Some(limit);
        let step = asked.step.unwrap_or(if is_cut_short { 0 } else { start.last_step() });
        let deadline = clock() + asked.budget;
        self.timeline.head_for(step.min(limit));
        self.timeline.travel(|| clock() < deadline);
        self.find_length(clock, if asked.may_scout { deadline } else { f64::MIN });

        let (step, simulation) = (self.timeline.now().step(), self.timeline.now().simulation());
        let viewport @ Viewport { mode, centre, scale, .. } = asked.camera.viewport(simulation);
        let pointed = asked.pointer.and_then(|[x, y]| Key::at(simulation, Point::new(x, y)));
        let mut status = json!({
            "step": step,
            "target": self.timeline.target(),
            "length": self.length.min(limit),
            "limit": limit,
            "isCutShort": is_cut_short,
            "isOver": self.timeline.is_at_the_end(),
            "isScouting": self.scout.is_some(),
            "answer": simulation.answer(),
            "pose": Pose { mode, centre, scale },
            "pointed": pointed.map(describe),
        });

        let may_draw = asked.draws_on_the_way || !self.timeline.is_travelling();
        if !may_draw || self.drawn == Some((step, viewport)) {
            return Ok((status, Vec::new()));
        }
        let drawn_step = self.drawn.replace((step, viewport)).map(|(step, _)| step);
        let known_keys = self.legend.keys().len();
        let may_wait = asked.draws_on_the_way && !self.timeline.now().is_finished();
        let is_due = !may_wait || clock() > self.legend_read_at + LEGEND_INTERVAL;
        if is_due && drawn_step != Some(step) {
            self.legend.read(simulation);
            self.legend_read_at = clock();
        }
        if drawn_step.is_none() || self.legend.keys().len() > known_keys {
            status["legend"] = self.legend.keys().iter().map(swatch).collect::<Result<_>>()?;
        }
        let (layout, pixels) = self.canvas.draw(simulation, &viewport);
        status["picture"] = layout;
        Ok((status, pixels))
    }

    /// Updates `length`, by letting the scout run until `clock` reaches `deadline`.
    fn find_length(&mut self, clock: fn() -> f64, deadline: f64) {
        let now = self.timeline.now();
        if self.timeline.is_at_the_end() {
            (self.length, self.scout) = (now.step().min(now.last_step()), None);
        }
        let Some((mut scout, time_left)) = self.scout.take() else { return };
        let began = clock();
        while !scout.is_finished() && clock() < deadline {
            scout.step_to(scout.step() + 1);
        }
        let time_left = time_left - (clock() - began);
        self.length = self.length.max(scout.step()).max(now.step());
        self.scout = (!scout.is_finished() && time_left > 0.0).then_some((scout, time_left));
    }
}

/// A cell in words, such as `.  carrier, heading up`.
fn describe(Key { label, look }: Key) -> String {
    let label = Some(label).filter(|label| *label != look.glyph.to_string());
    let heading = look.marker.map(|heading| format!("heading {heading}"));
    format!("{}  {}", look.glyph, Vec::from_iter(label.into_iter().chain(heading)).join(", "))
}
