//! `render`: a PNG of one step, or a GIF of the way there.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::{Arg, ArgMatches, value_parser};
use common::Rect;
use engine::AnyDay;
use viewer::{Film, Format, Framing, Renderer, SHAREABLE_BYTES, Zoom};

use super::view::{self, every_flag, window_flag};
use super::{Needs, Subcommand, destination};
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
        flag("scale", "PIXELS", "Pixels along a cell's side [default: about 900 pixels across]")
            .value_parser(value_parser!(u16).range(1..=256)),
        every_flag("Steps between a GIF's frames [default: up to 150 frames, within 5 MiB]")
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
    destination::check(&path, &origin)?;

    // The window will include step 0's bounds, so if those are too large, refuse before the run.
    framing(matches, last.simulation().bounds(), format)?;
    let start = (format == Format::Gif).then(|| last.clone());
    let bounds = progress::watch("stepping", |progress| last.survey(progress));
    let (framing, steps) = (framing(matches, bounds, format)?, last.step());

    let (bytes, contents) = if let Some(start) = start {
        // A large world takes much memory, and the film makes another copy of it.
        drop(last);
        let mut film = match every {
            Some(stride) => Film::new(framing, steps, stride).map_err(|excess| {
                let least = Film::least_stride(framing, steps);
                usage(format_args!("{excess}; use --every {least} or more"))
            })?,
            None => Film::suiting(framing, steps),
        };
        let limit = if every.is_some() { usize::MAX } else { SHAREABLE_BYTES };
        let gif = progress::watch("drawing", |progress| film.gif_within(limit, &start, progress))?;
        (gif, format!("steps 0 to {steps} in {}", counted(film.frames(), "frame")))
    } else {
        let draw = |_: &_| Renderer::new(framing).draw(last.simulation()).png();
        (progress::watch("drawing", draw)?, format!("step {steps}"))
    };

    destination::write(&path, &bytes)?;
    let size = format!("{} pixels, {} KiB", framing.pixels(), bytes.len().div_ceil(1024));
    note(format_args!("wrote {}: {contents}, window {}, {size}", path.display(), framing.window));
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

fn format_of(path: &Path) -> Result<Format> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("png") => Ok(Format::Png),
        Some("gif") => Ok(Format::Gif),
        _ => Err(usage(format_args!("{} must end in .png or .gif", path.display()))),
    }
}
