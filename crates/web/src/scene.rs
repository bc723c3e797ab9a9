//! A simulation on the page's stage: cues go in, and frames come out.

use anyhow::{Result, ensure};
use common::Progress;
use common::parse::grouped;
use engine::View;
use itertools::Itertools;
use viewer::{Film, Format, Framing, Legend, Renderer, SHAREABLE_BYTES, Timeline, Viewport};

use crate::frame::{Cue, Frame, Layout, Swatch, rgba};

/// JavaScript's numbers count exactly to here.
const MAX_STEP: u64 = (1 << 53) - 1;

/// How many milliseconds may go on finding where a run ends. Some never do.
const SCOUTING_TIME: f64 = 2000.0;

/// Reading the legend can cost more than drawing, so playing leaves this many milliseconds between.
const LEGEND_INTERVAL: f64 = 500.0;

pub struct Scene {
    timeline: Timeline,
    /// The question's step count.
    end: Option<u64>,
    limit: u64,
    /// How long the timeline's slider is.
    length: u64,
    /// A run that goes ahead to find the length, with the milliseconds that it has left.
    scout: Option<(View, f64)>,
    legend: Legend,
    /// When the legend was last read, and how many of its keys the page has.
    legend_sent: (f64, usize),
    /// It keeps its sprites for as long as the framing stays.
    renderer: Option<(Framing, Renderer)>,
    /// The step and the viewport of the last picture.
    drawn: Option<(u64, Viewport)>,
}

impl Scene {
    pub fn open(start: View) -> Self {
        let (simulation, end) = (start.simulation(), start.end);
        let mut legend = Legend::default();
        legend.read(simulation);
        let limit = simulation.step_limit().min(MAX_STEP);
        Self {
            timeline: Timeline::new(start.clone()),
            end,
            limit,
            length: end.unwrap_or(0).min(limit),
            scout: end.is_none().then(|| (start.clone(), SCOUTING_TIME)),
            legend,
            legend_sent: (f64::NEG_INFINITY, 0),
            renderer: None,
            drawn: None,
        }
    }

    fn is_cut_short(&self) -> bool {
        self.end.is_some_and(|end| end > self.limit)
    }

    fn travel(&mut self, cue: &Cue, clock: fn() -> f64) {
        // A question past the limit is about no step that can be shown, so show its beginning.
        let asked = if self.is_cut_short() { 0 } else { self.end.unwrap_or(self.limit) };
        let deadline = clock() + cue.budget;
        self.timeline.head_for(cue.step.unwrap_or(asked).min(self.limit));
        self.timeline.travel(|| clock() < deadline);

        let now = self.timeline.now();
        if self.timeline.is_at_the_end() {
            (self.length, self.scout) = (now.step().min(self.end.unwrap_or(u64::MAX)), None);
        }
        if let Some((scout, time_left)) = &mut self.scout {
            let set_out = clock();
            while cue.may_scout && !scout.is_finished() && clock() < deadline {
                scout.advance(1, &Progress::default());
            }
            *time_left -= clock() - set_out;
            self.length = self.length.max(scout.step()).max(now.step());
            if scout.is_finished() || *time_left <= 0.0 {
                self.scout = None;
            }
        }
    }

    fn draw(&mut self, viewport: &Viewport) -> (Layout, Vec<u8>) {
        let simulation = self.timeline.now().simulation();
        let framing = viewport.framing(simulation);
        let kept = self.renderer.take().filter(|(old, _)| *old == framing);
        let (_, renderer) = self.renderer.insert(kept.unwrap_or((framing, Renderer::new(framing))));
        (Layout::of(framing, viewport, simulation), rgba(&renderer.draw(simulation)))
    }

    /// The legend, if it has grown.
    fn new_legend(&mut self, is_hurried: bool, time: f64) -> Result<Option<Vec<Swatch>>> {
        let (read_at, sent) = self.legend_sent;
        if is_hurried && time < read_at + LEGEND_INTERVAL {
            return Ok(None);
        }
        self.legend.read(self.timeline.now().simulation());
        let keys = self.legend.keys();
        self.legend_sent = (time, keys.len());
        (keys.len() > sent).then(|| keys.iter().map(Swatch::of).try_collect()).transpose()
    }

    /// With the pixels of the frame's picture, if it has one.
    pub fn frame(&mut self, cue: &Cue, clock: fn() -> f64) -> Result<(Frame, Vec<u8>)> {
        self.travel(cue, clock);
        let now = self.timeline.now();
        let viewport = cue.viewport(now.simulation());
        let mut frame = Frame {
            step: now.step(),
            target: self.timeline.target(),
            length: self.length,
            limit: self.limit,
            is_cut_short: self.is_cut_short(),
            is_over: self.timeline.is_at_the_end(),
            is_scouting: self.scout.is_some(),
            answer: now.simulation().answer(),
            pose: (&viewport).into(),
            pointed: cue.pointed(now.simulation()),
            picture: None,
            legend: None,
        };

        let view = (now.step(), viewport);
        let may_draw = cue.draws_on_the_way || !self.timeline.is_travelling();
        if !may_draw || self.drawn == Some(view) {
            return Ok((frame, Vec::new()));
        }
        if self.drawn.replace(view).is_none_or(|(step, _)| step != frame.step) {
            frame.legend = self.new_legend(cue.draws_on_the_way, clock())?;
        }
        let (layout, pixels) = self.draw(&viewport);
        Ok((Frame { picture: Some(layout), ..frame }, pixels))
    }

    pub fn png(&self) -> Result<Vec<u8>> {
        let simulation = self.timeline.now().simulation();
        Renderer::new(Framing::suiting(simulation.bounds(), Format::Png)).draw(simulation).png()
    }

    pub fn gif(&self) -> Result<Vec<u8>> {
        ensure!(
            !self.is_cut_short(),
            "a GIF takes every step, and the limit for this input is {}; ask for fewer",
            grouped(self.limit)
        );
        let (mut last, progress) = (self.timeline.start().clone(), Progress::default());
        let framing = Framing::suiting(last.survey(&progress), Format::Gif);
        Film::suiting(framing, last.step()).gif_within(
            SHAREABLE_BYTES,
            self.timeline.start(),
            &progress,
        )
    }
}
