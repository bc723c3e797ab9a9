//! `generate`: a made-up input.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use common::{Generate, MAX_CELLS, Size};

use crate::usage::usage;

pub const EXAMPLES: &[&str] = &["--size 51 --seed 7", "--size 201x75 > wide.txt"];

/// Print a made-up input that looks like a real one
#[derive(clap::Args)]
pub struct Options {
    /// Its sides [default: those of a real input]
    #[arg(long, value_name = "N|WxH")]
    size: Option<Size>,

    /// The same seed and size give the same input everywhere
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
}

pub fn run<P: Generate>(Options { size, seed }: Options) -> Result<ExitCode> {
    let size = size.unwrap_or(P::REAL_SIZE);
    ensure!(
        size.area() <= MAX_CELLS,
        usage(format_args!("{size} passes the limit of {MAX_CELLS} cells (4096x4096)"))
    );
    io::stdout().write_all(P::sample(size, seed).map_err(usage)?.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
