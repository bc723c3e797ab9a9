//! A simulation on the page's stage. The page sends it cues, and gets a status for each.

use anyhow::Result;
use common::Point;
use engine::View;
use serde::Deserialize;
use serde_json::{Value, json};
use viewer::{Key, Legend, Viewport};

use crate::camera::{Camera, Pose};
use crate::canvas;
use crate::playhead::Playhead;

/// Reading the legend can cost more than drawing, so playing waits this many milliseconds.
const LEGEND_INTERVAL: f64 = 500.0;

/// What the page wants to see next.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Cue {
    camera: Camera,
    /// The step to head for, or `None` for the one that the question is about.
    step: Option<u64>,
    /// How many milliseconds stepping may take.
    budget: f64,
    /// Whether to run ahead for the length. The page turns this off after a day has crashed.
    may_scout: bool,
    /// Whether to draw even if `step` has not been reached yet.
    draws_on_the_way: bool,
    /// The cell to describe.
    pointer: Option<[i32; 2]>,
}

pub struct Scene {
    pub playhead: Playhead,
    legend: Legend,
    legend_read_at: f64,
    /// The step and the viewport of the last picture.
    drawn: Option<(u64, Viewport)>,
}

impl Scene {
    pub fn open(start: View) -> Self {
        let mut legend = Legend::default();
        legend.read(start.simulation());
        Self { playhead: Playhead::new(start), legend, legend_read_at: f64::MIN, drawn: None }
    }

    /// Returns the `Status` of `page/protocol.js`, and the pixels of its picture if it has one.
    pub fn follow(&mut self, cue: &Cue, clock: fn() -> f64) -> Result<(Value, Vec<u8>)> {
        let deadline = clock() + cue.budget;
        self.playhead.travel(cue.step, clock, deadline);
        self.playhead.scout(clock, if cue.may_scout { deadline } else { f64::MIN });

        let Playhead { timeline, limit, length, scout } = &self.playhead;
        let (step, simulation) = (timeline.now().step(), timeline.now().simulation());
        let viewport @ Viewport { mode, centre, scale, .. } = cue.camera.viewport(simulation);
        let pointed = cue.pointer.and_then(|[x, y]| Key::at(simulation, Point::new(x, y)));
        let mut status = json!({
            "step": step,
            "target": timeline.target(),
            "length": length,
            "limit": limit,
            "isCutShort": self.playhead.is_cut_short(),
            "isOver": timeline.is_at_the_end(),
            "isScouting": scout.is_some(),
            "answer": simulation.answer(),
            "pose": Pose { mode, centre, scale },
            "pointed": pointed.map(describe),
        });

        let may_draw = cue.draws_on_the_way || !timeline.is_travelling();
        if !may_draw || self.drawn == Some((step, viewport)) {
            return Ok((status, Vec::new()));
        }
        let is_new_step = self.drawn.replace((step, viewport)).is_none_or(|(old, _)| old != step);
        let is_hurried = cue.draws_on_the_way && !timeline.now().is_finished();
        if is_new_step && (!is_hurried || clock() > self.legend_read_at + LEGEND_INTERVAL) {
            self.legend.read(simulation);
            self.legend_read_at = clock();
            status["legend"] =
                self.legend.keys().iter().map(canvas::swatch).collect::<Result<_>>()?;
        }
        let (layout, pixels) = canvas::draw(simulation, &viewport);
        status["picture"] = layout;
        Ok((status, pixels))
    }
}

/// A cell in words, such as `.  carrier, heading up`.
fn describe(Key { label, look }: Key) -> String {
    let label = Some(label).filter(|label| *label != look.glyph.to_string());
    let heading = look.marker.map(|heading| format!("heading {heading}"));
    format!("{}  {}", look.glyph, Vec::from_iter(label.into_iter().chain(heading)).join(", "))
}
