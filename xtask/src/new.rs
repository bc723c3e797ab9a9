//! `new`: copies a template to `crates/day-NAME` and `inputs/NAME`.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::{ArgMatches, Command, arg};
use itertools::Itertools;

use crate::workspace::Workspace;
use crate::{files, signals};

/// With a longer name, a line of the templates would need wrapping to pass `cargo fmt --check`.
const LONGEST_NAME: usize = 26;

pub fn command() -> Command {
    Command::new("new").about("Start a new puzzle from a template").args([
        arg!(<NAME> "Lowercase letters and digits, in words joined by -, such as guard or 2024-06")
            .value_parser(valid_name),
        arg!(--simulation "Start from a grid simulation, which has show, trace, render and play"),
    ])
}

fn valid_name(name: &str) -> Result<String> {
    let is_word = |word: &str| {
        !word.is_empty() && word.bytes().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit())
    };
    ensure!(name.split('-').all(is_word), "use lowercase letters and digits, in words joined by -");
    ensure!(name.len() <= LONGEST_NAME, "use at most {LONGEST_NAME} characters");
    ensure!(!name.starts_with("day-"), "leave out `day-`, which is added for you");
    Ok(name.into())
}

pub fn run(Workspace { root, days, .. }: &Workspace, options: &ArgMatches) -> Result<()> {
    let name: &String = options.get_one("NAME").context("no name")?;
    let code = root.join("crates").join(format!("day-{name}"));
    let inputs = root.join("inputs").join(name);
    let is_taken = days.iter().any(|day| day.name == *name) || code.symlink_metadata().is_ok();
    ensure!(!is_taken, "day-{name} already exists");

    let kind = if options.get_flag("simulation") { "simulation" } else { "plain" };
    let template = root.join("xtask/template").join(kind);
    let next_steps = read_filled_in(&template.join("next-steps.txt"), name)?;

    // Half a crate would break every cargo command in the workspace, so never leave one behind.
    signals::ignore_until_exit()?;
    fs::create_dir(&code).with_context(|| format!("cannot create {}", code.display()))?;
    let kept = copy(&template.join("crate"), &code, name)
        .and_then(|_| copy(&template.join("inputs"), &inputs, name))
        .inspect_err(|_| drop(fs::remove_dir_all(&code)))?;

    for file in kept {
        writeln!(io::stdout(), "Kept your inputs/{name}/{file}.")?;
    }
    let download = download_advice(name).filter(|_| !inputs.join("input.txt").exists());
    Ok(write!(io::stdout(), "{next_steps}{}", download.unwrap_or_default())?)
}

/// Copies a template's folder for the day called `name`. A file that is already there is the
/// user's, so it is kept, and its name is returned.
fn copy(template: &Path, destination: &Path, name: &str) -> Result<Vec<String>> {
    let mut kept = Vec::new();
    for file in files::walk(template)? {
        // A template's `Cargo.toml` ends in `.in`, or cargo would take it for a package's.
        let path = destination.join(file.to_string_lossy().trim_end_matches(".in"));
        if path.symlink_metadata().is_ok() {
            kept.push(files::name_of(&path));
        } else {
            files::write(&path, read_filled_in(&template.join(file), name)?)?;
        }
    }
    Ok(kept)
}

fn read_filled_in(path: &Path, name: &str) -> Result<String> {
    let library = format!("day_{}", name.replace('-', "_"));
    Ok(files::read(path)?.replace("day_NAME", &library).replace("__NAME__", name))
}

/// How to fetch the input, if `name` begins with an Advent of Code date such as `2024-06`.
fn download_advice(name: &str) -> Option<String> {
    let (year, day) = name.split('-').map_while(|word| word.parse::<u32>().ok()).next_tuple()?;
    let command = format!("aoc download --year {year} --day {day} --input-only --input-file");
    ((2015..10_000).contains(&year) && (1..=25).contains(&day)).then(|| {
        format!("\nWith aoc-cli, this downloads your input:\n  {command} inputs/{name}/input.txt\n")
    })
}
