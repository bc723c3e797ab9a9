//! `render`: a PNG of one step, or a GIF of the way there.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::{Arg, ArgMatches, value_parser};
use common::Rect;
use engine::{AnyDay, View};
use viewer::{Film, Format, Framing, Gif, Recording, Renderer, Zoom};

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

/// A finished picture or animation.
struct Rendered {
    bytes: Vec<u8>,
    framing: Framing,
    /// Which steps it shows, in words.
    steps: String,
}

fn run(day: &AnyDay, matches: &ArgMatches) -> Result<ExitCode> {
    let path: PathBuf = value(matches, "output").unwrap_or_default();
    let format = format_of(&path)?;
    ensure!(
        format == Format::Gif || !matches.contains_id("every"),
        usage("--every cannot apply: a PNG has one frame")
    );
    let (start, origin) = view::open(day, matches)?;
    destination::check(&path, &origin)?;

    // The window will include step 0's bounds, so if those are too large, refuse before the run.
    framing(matches, start.simulation().bounds(), format)?;
    let rendered = match format {
        Format::Png => png(start, matches)?,
        Format::Gif => gif(&start, matches)?,
    };
    destination::write(&path, &rendered.bytes)?;
    note(format_args!("wrote {}: {}", path.display(), describe(&rendered)));
    Ok(ExitCode::SUCCESS)
}

fn png(mut view: View, matches: &ArgMatches) -> Result<Rendered> {
    let bounds = progress::watch("stepping", |progress| view.survey(progress));
    let framing = framing(matches, bounds, Format::Png)?;
    let draw = |_: &_| Renderer::new(framing).draw(view.simulation()).png();
    let bytes = progress::watch("drawing", draw)?;
    Ok(Rendered { bytes, framing, steps: format!("step {}", view.step()) })
}

fn gif(start: &View, matches: &ArgMatches) -> Result<Rendered> {
    let plan = |bounds, steps| film(matches, bounds, steps);
    let recording =
        progress::watch("stepping", |progress| Recording::begin(start, &plan, progress))?;
    let Gif { bytes, film } = progress::watch("drawing", |progress| recording.finish(progress))?;
    let steps = format!("steps 0 to {} in {}", film.steps, counted(film.frames(), "frame"));
    Ok(Rendered { bytes, framing: film.framing, steps })
}

fn describe(Rendered { bytes, framing, steps }: &Rendered) -> String {
    let mut window = format!("window {}", framing.window);
    if framing.strips() > 1 {
        window += &format!(" folded into {}", counted(framing.strips() as u64, "strip"));
    }
    format!("{steps}, {window}, {} pixels, {} KiB", framing.pixels(), bytes.len().div_ceil(1024))
}

/// The film that the flags ask for, of a run with these `bounds` and this many `steps`.
fn film(matches: &ArgMatches, bounds: Rect, steps: u64) -> Result<Film> {
    let framing = framing(matches, bounds, Format::Gif)?;
    let Some(stride) = value(matches, "every") else {
        return Ok(Film::suiting(framing, steps));
    };
    Film::new(framing, steps, stride).map_err(|excess| {
        let least = Film::least_stride(framing, steps);
        usage(format_args!("{excess}; use --every {least} or more"))
    })
}

/// The framing that the flags ask for, of a run with these `bounds`.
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
