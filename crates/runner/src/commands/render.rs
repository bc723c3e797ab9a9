//! `render`: a PNG of one step, or a GIF of the way there.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use common::{Progress, Rect, Simulation};
use viewer::{Film, Format, Framing, Renderer, Run, SHAREABLE_BYTES, Zoom};

use super::view::{View, ViewOptions, at_least_one};
use crate::output::destination::Destination;
use crate::output::{counted, note, progress};
use crate::usage::usage;

pub const EXAMPLES: &[&str] =
    &["my-input.txt -o run.gif", "--example --steps 7 --scale 20 -o step.png"];

/// Draw the grid as a PNG, or animate the run as a GIF
#[derive(clap::Args)]
pub struct Options<S: Simulation> {
    #[command(flatten)]
    view: ViewOptions<S>,

    /// The file to write, ending in .png or .gif
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    /// Pixels along a cell's side [default: what suits the window]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u16).range(1..=256))]
    scale: Option<u16>,

    /// Steps between a GIF's frames [default: what suits the run]
    #[arg(long, visible_alias = "stride", value_name = "K", value_parser = at_least_one)]
    every: Option<u64>,

    /// The cells to draw [default: one window that fits the whole run]
    #[arg(long, value_name = "X,Y,W,H", allow_hyphen_values = true)]
    window: Option<Rect>,
}

pub fn run<S: Simulation>(options: Options<S>) -> Result<ExitCode> {
    let format = format_of(&options.output)?;
    ensure!(
        format == Format::Gif || options.every.is_none(),
        usage("--every cannot apply: a PNG has one frame")
    );
    let View { run: start, origin, end, .. } = options.view.open()?;
    let destination = Destination::new(&options.output, &origin)?;

    // Bounds only grow, so a picture that is too large now can be refused before the run.
    options.framing(start.simulation.bounds(), format)?;
    let mut last = start.clone();
    let bounds = progress::watch("stepping", |progress| last.survey(end, progress));
    let framing = options.framing(bounds, format)?;

    let (bytes, contents) = progress::watch("drawing", |progress| match format {
        Format::Png => Ok((
            Renderer::new(framing).draw(&last.simulation).png()?,
            format!("step {}", last.step),
        )),
        Format::Gif => {
            let steps = last.step;
            drop(last);
            options.animate(&start, steps, framing, progress)
        }
    })?;

    destination.write(&bytes)?;
    let (path, size, kibibytes) =
        (options.output.display(), framing.pixels(), bytes.len().div_ceil(1024));
    note(format_args!(
        "wrote {path}: {contents}, window {}, {size} pixels, {kibibytes} KiB",
        framing.window
    ));
    Ok(ExitCode::SUCCESS)
}

impl<S: Simulation> Options<S> {
    fn framing(&self, bounds: Rect, format: Format) -> Result<Framing> {
        let window = self.window.unwrap_or(bounds);
        let Some(scale) = self.scale else { return Ok(Framing::suiting(window, format)) };
        Framing::new(window, Zoom::near(scale.into())).map_err(|excess| {
            usage(format_args!("{excess}; leave out --scale, to get one that fits"))
        })
    }

    /// The GIF, and what it holds.
    fn animate(
        &self,
        start: &Run<S>,
        steps: u64,
        framing: Framing,
        progress: &Progress,
    ) -> Result<(Vec<u8>, String)> {
        let mut film = Film::suiting(framing, steps);
        let gif = match self.every {
            None => film.gif_within(SHAREABLE_BYTES, start, progress)?,
            Some(stride) => {
                film = Film::new(framing, steps, stride).map_err(|excess| {
                    usage(format_args!("{excess}; use --every {} or more", excess.least_stride))
                })?;
                film.gif(start, progress)?
            }
        };
        Ok((gif, format!("steps 0 to {steps} in {}", counted(film.frames(), "frame"))))
    }
}

fn format_of(path: &Path) -> Result<Format> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("png") => Ok(Format::Png),
        Some("gif") => Ok(Format::Gif),
        _ => Err(usage(format_args!("{} must end in .png or .gif", path.display()))),
    }
}
