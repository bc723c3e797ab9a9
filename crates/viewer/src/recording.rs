//! Makes the GIF of a run, going through the run only once if it can.
//!
//! A [`Film`] depends on the run's length and on the bounds of all its steps, which are certain only
//! once the run is over. But many runs keep their first bounds and last as long as they were asked
//! to. So the first pass guesses that, and draws frames for as long as the guess holds. Only if it
//! fails is there a second pass.

use std::num::NonZero;
use std::thread;

use anyhow::{Result, ensure};
use common::{Progress, Rect};
use engine::View;

use crate::animation::Animation;
use crate::{Film, Renderer};

/// A finished GIF.
pub struct Gif {
    /// The file.
    pub bytes: Vec<u8>,
    /// What it shows.
    pub film: Film,
}

/// A run that has had its first pass.
pub struct Recording<'a> {
    start: &'a View,
    film: Film,
    /// The GIF of `film`, if the first pass made it.
    bytes: Option<Vec<u8>>,
}

impl<'a> Recording<'a> {
    /// Makes the first pass from `start`, at step 0. `plan` gives the film for a run with some
    /// bounds and number of steps.
    pub fn begin(
        start: &'a View,
        plan: &dyn Fn(Rect, u64) -> Result<Film>,
        progress: &Progress,
    ) -> Result<Self> {
        ensure!(start.step() == 0, "a film must start at step 0");
        let mut view = start.clone();
        let mut bounds = view.simulation().bounds();

        if let Some(steps) = start.end
            && let Ok(guess) = plan(bounds, steps)
        {
            let mut camera = Camera::new(guess)?;
            loop {
                camera.shoot(&view)?;
                if view.step() == steps {
                    return Ok(Self { start, film: guess, bytes: Some(camera.finish()?) });
                }
                let next = guess.step_after(view.step());
                bounds = bounds.union(view.survey_for(next - view.step(), progress));
                let has_ended_early = view.step() < next;
                if has_ended_early || plan(bounds, steps).ok() != Some(guess) {
                    break;
                }
            }
        }

        bounds = bounds.union(view.survey(progress));
        Ok(Self { start, film: plan(bounds, view.step())?, bytes: None })
    }

    /// The GIF, after any further passes that it needs. Frames are dropped until it is small enough.
    pub fn finish(self, progress: &Progress) -> Result<Gif> {
        let mut film = self.film;
        let mut bytes = match self.bytes {
            Some(bytes) => bytes,
            None => record(film, self.start, progress)?,
        };
        while let Some(thinner) = film.thinned(bytes.len()) {
            film = thinner;
            bytes = record(film, self.start, progress)?;
        }
        Ok(Gif { bytes, film })
    }
}

/// One pass through a run whose film is known.
fn record(film: Film, start: &View, progress: &Progress) -> Result<Vec<u8>> {
    let mut view = start.clone();
    view.end = Some(film.steps);
    let mut camera = Camera::new(film)?;
    camera.shoot(&view)?;
    while !view.is_finished() {
        view.advance(film.step_after(view.step()) - view.step(), progress);
        camera.shoot(&view)?;
    }
    camera.finish()
}

/// Adds the frames of a film to its GIF.
struct Camera {
    film: Film,
    renderer: Renderer,
    animation: Animation,
}

impl Camera {
    fn new(film: Film) -> Result<Self> {
        // The web page has no threads, and gets an error here.
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let animation = Animation::new(film.framing.pixels(), cores)?;
        Ok(Self { film, renderer: Renderer::new(film.framing), animation })
    }

    fn shoot(&mut self, view: &View) -> Result<()> {
        let picture = self.renderer.draw(view.simulation());
        self.animation.add(picture, self.film.delay_at(view.step()))
    }

    fn finish(self) -> Result<Vec<u8>> {
        self.animation.finish()
    }
}
