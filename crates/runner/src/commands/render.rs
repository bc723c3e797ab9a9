//! `render`: a PNG of one step, or a GIF of the way there.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::{Arg, ArgMatches, value_parser};
use common::{Progress, Rect};
use engine::{AnyDay, View};
use viewer::{Film, Format, Framing, Renderer, SHAREABLE_BYTES, Zoom};

use super::destination::Destination;
use super::view::{self, every_flag, window_flag};
use super::{Needs, Subcommand};
use crate::arguments::{flag, value};
use crate::output::{counted, note, progress};
use crate::usage::usage;

pub const COMMAND: Subcommand = Subcommand {
    name: "render",
    about: "Draw the grid as a PNG, or animate the run as a GIF",
    examples: &[
        "render my-input.txt -o run.gif",
        "render --example --steps 7 --scale 20 -o step.png",
    ],
    needs: Needs::Views,
    arguments,
    run,
};

fn arguments(day: &AnyDay) -> Vec<Arg> {
    let own = [
        flag("output", "FILE", "The file to write, ending in .png or .gif")
            .short('o')
            .required(true)
            .value_parser(value_parser!(PathBuf)),
        flag("scale", "PIXELS", "Pixels along a cell's side [default: what suits the window]")
            .value_parser(value_parser!(u16).range(1..=256)),
        every_flag("Steps between a GIF's frames [default: what suits the run]")
            .visible_alias("stride"),
        window_flag("The cells to draw [default: one window that fits the whole run]"),
    ];
    view::arguments(day, own)
}

fn run(day: &AnyDay, matches: &ArgMatches) -> Result<ExitCode> {
    let path: PathBuf = value(matches, "output").unwrap_or_default();
    let (format, every) = (format_of(&path)?, value(matches, "every"));
    ensure!(
        format == Format::Gif || every.is_none(),
        usage("--every cannot apply: a PNG has one frame")
    );
    let (mut last, origin) = view::open(day, matches)?;
    let destination = Destination::new(&path, &origin)?;

    // Bounds only grow, so a picture that is too large now can be refused before the run.
    framing(matches, last.simulation().bounds(), format)?;
    let start = (format == Format::Gif).then(|| last.clone());
    let bounds = progress::watch("stepping", |progress| last.survey(progress));
    let (framing, steps) = (framing(matches, bounds, format)?, last.step());

    let (bytes, contents) = progress::watch("drawing", |progress| match start {
        None => {
            Ok((Renderer::new(framing).draw(last.simulation()).png()?, format!("step {steps}")))
        }
        Some(start) => {
            drop(last);
            animate(&start, steps, every, framing, progress)
        }
    })?;

    destination.write(&bytes)?;
    let (path, size, kibibytes) = (path.display(), framing.pixels(), bytes.len().div_ceil(1024));
    note(format_args!(
        "wrote {path}: {contents}, window {}, {size} pixels, {kibibytes} KiB",
        framing.window
    ));
    Ok(ExitCode::SUCCESS)
}

fn framing(matches: &ArgMatches, bounds: Rect, format: Format) -> Result<Framing> {
    let window = value(matches, "window").unwrap_or(bounds);
    let Some(scale) = value::<u16>(matches, "scale") else {
        return Ok(Framing::suiting(window, format));
    };
    Framing::new(window, Zoom::near(scale.into()))
        .map_err(|excess| usage(format_args!("{excess}; leave out --scale, to get one that fits")))
}

/// The GIF, and a description of its frames.
fn animate(
    start: &View,
    steps: u64,
    every: Option<u64>,
    framing: Framing,
    progress: &Progress,
) -> Result<(Vec<u8>, String)> {
    let mut film = Film::suiting(framing, steps);
    let gif = match every {
        None => film.gif_within(SHAREABLE_BYTES, start, progress)?,
        Some(stride) => {
            let least = Film::least_stride(framing, steps);
            film = Film::new(framing, steps, stride)
                .map_err(|excess| usage(format_args!("{excess}; use --every {least} or more")))?;
            film.gif(start, progress)?
        }
    };
    Ok((gif, format!("steps 0 to {steps} in {}", counted(film.frames(), "frame"))))
}

fn format_of(path: &Path) -> Result<Format> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("png") => Ok(Format::Png),
        Some("gif") => Ok(Format::Gif),
        _ => Err(usage(format_args!("{} must end in .png or .gif", path.display()))),
    }
}
