//! The files that the page saves. They are those that `render` makes by default.

use anyhow::{Result, ensure};
use common::{Progress, parse};
use engine::View;
use viewer::{Film, Format, Framing, Renderer, SHAREABLE_BYTES, Timeline};

/// The picture of `step`. Playing may have moved on since the visitor asked for it.
pub fn png(timeline: &mut Timeline, step: u64) -> Result<Vec<u8>> {
    timeline.head_for(step);
    timeline.travel(|| true);
    let simulation = timeline.now().simulation();
    Renderer::new(Framing::suiting(simulation.bounds(), Format::Png)).draw(simulation).png()
}

/// The whole run from `start`.
pub fn gif(start: &View) -> Result<Vec<u8>> {
    let limit = start.simulation().step_limit();
    let cause = format!("the limit for this input is {}", parse::grouped(limit));
    ensure!(start.last_step() <= limit, "a GIF takes every step, and {cause}; ask for fewer");
    let (mut last, progress) = (start.clone(), Progress::default());
    let framing = Framing::suiting(last.survey(&progress), Format::Gif);
    Film::suiting(framing, last.step()).gif_within(SHAREABLE_BYTES, start, &progress)
}
