//! `generate`: a made-up input.

use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Arg, ArgMatches, value_parser};
use common::{MAX_CELLS, Size};
use engine::AnyDay;

use super::{Needs, Subcommand};
use crate::arguments::{flag, value};
use crate::output::say;
use crate::usage::usage;

pub const COMMAND: Subcommand = Subcommand {
    name: "generate",
    about: "Print a made-up input that looks like a real one",
    examples: &["generate --size 51 --seed 7", "generate --size 201x75 > wide.txt"],
    needs: Needs::Generator,
    arguments,
    run,
};

fn arguments(_: &AnyDay) -> Vec<Arg> {
    vec![
        flag("size", "N|WxH", "Its width and height [default: those of a real input]")
            .value_parser(value_parser!(Size)),
        flag("seed", "S", "The same seed and size give the same input everywhere [default: 1]")
            .value_parser(value_parser!(u64)),
    ]
}

fn run(day: &AnyDay, matches: &ArgMatches) -> Result<ExitCode> {
    let generator = day.generator.as_ref().context("the day has no generator")?;
    let size = value(matches, "size").unwrap_or(generator.real_size);
    if size.area() > MAX_CELLS {
        return Err(usage(format_args!(
            "{size} passes the limit of {MAX_CELLS} cells (4096x4096)"
        )));
    }
    let seed = value(matches, "seed").unwrap_or(1);
    let text = (generator.sample)(size, seed).map_err(usage)?;
    say(&text)?;
    Ok(ExitCode::SUCCESS)
}
