//! The files that the page saves. They are those that `render` makes by default.

use anyhow::{Result, ensure};
use common::{Progress, parse};
use engine::View;
use viewer::{Film, Format, Framing, Recording, Renderer, Timeline};

/// The picture of `step`. Playing may have moved on since the visitor asked for it.
pub fn png(timeline: &mut Timeline, step: u64) -> Result<Vec<u8>> {
    timeline.head_for(step);
    timeline.travel(|| true);
    let simulation = timeline.now().simulation();
    let framing = Framing::suiting(simulation.bounds(), Format::Png);
    Renderer::new(framing).draw(simulation).png()
}

/// The whole run from `start`.
pub fn gif(start: &View) -> Result<Vec<u8>> {
    let limit = start.simulation().step_limit();
    ensure!(
        start.last_step() <= limit,
        "a GIF takes every step, and the limit for this input is {}; ask for fewer",
        parse::grouped(limit)
    );
    let plan = |bounds, steps| Ok(Film::suiting(Framing::suiting(bounds, Format::Gif), steps));
    let progress = Progress::default();
    let recording = Recording::begin(start, &plan, &progress)?;
    Ok(recording.finish(&progress)?.bytes)
}
