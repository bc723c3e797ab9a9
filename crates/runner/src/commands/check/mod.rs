//! `check`: hands the flags to the `check` crate, and prints its report.

mod json;
mod shell;
mod text;

use std::ffi::OsString;
use std::num::NonZeroIsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use check::{Options, Verdict};
use clap::{Arg, ArgMatches, value_parser};
use engine::{AnyDay, Input};

use super::{Needs, Subcommand, destination};
use crate::arguments::{flag, switch, value};
use crate::input::{self, Origin, Request, stdin};
use crate::output::{note, progress, say};
use crate::terminal::interrupt::{self, Interrupt};
use crate::usage::usage;

pub const COMMAND: Subcommand = Subcommand {
    name: "check",
    about: "Judge your own program, shrink a grid that it gets wrong, and name the mistake",
    examples: &[
        "check input.txt -- python3 mine.py",
        "check --file input.txt -- cargo run --release",
        "check --part 1 --save small.txt -- ./mine '{}'",
    ],
    needs: Needs::Generator,
    arguments,
    run,
};

fn arguments(day: &AnyDay) -> Vec<Arg> {
    let part = "Judge only this part [default: each that your program answers]";
    let steps = "The step count that your program uses [default: the part's own]";
    let mut all = input::arguments(day, part, steps);
    all[0] = all[0].clone().help("Your input, or - for standard input. It is tried before ours");
    let path = |name, value, help| flag(name, value, help).value_parser(value_parser!(PathBuf));
    let time = |name, help| flag(name, "SECONDS", help).value_parser(seconds);
    all.extend([
        path("file", "PATH", "The file that your program opens by name [default: INPUT]"),
        path("save", "FILE", "Write the smallest grid to this new file"),
        flag("line", "N", "Look for the answer only on this line of its output; -1 is the last")
            .value_parser(value_parser!(NonZeroIsize))
            .allow_negative_numbers(true),
        flag("grids", "N", "About how many grids to try [default: ten seconds' worth]")
            .value_parser(value_parser!(usize)),
        time("timeout", "The time limit for one run").default_value("20"),
        time("budget", "The time limit for finding a failure, and again for explaining it"),
        switch("in-place", "Run it among your real files, not in a copy").conflicts_with("file"),
        switch("json", "Print one JSON object for each part"),
        Arg::new("COMMAND")
            .index(2)
            .last(true)
            .required(true)
            .num_args(1..)
            .value_parser(value_parser!(OsString))
            .help("Your program. It may read standard input, a file that it names, or a file whose path replaces the argument '{}'"),
    ]);
    all
}

fn seconds(text: &str) -> Result<Duration> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).context("expected seconds, from 0.001 to 86400")
}

fn run(day: &AnyDay, matches: &ArgMatches) -> Result<ExitCode> {
    let save: Option<PathBuf> = value(matches, "save");
    if let Some(path) = &save {
        let taken = format!("{} exists already; --save needs a new file", path.display());
        ensure!(path.symlink_metadata().is_err(), usage(taken));
    }
    let options = options(day, matches)?;
    let interrupt = Interrupt::catch()?;
    let check = |_: &_| check::check(day, &options, &|| interrupt.is_requested());
    let report = match progress::watch("checking", check) {
        Err(_) if interrupt.is_requested() => {
            note("stopped: interrupted");
            return Ok(interrupt::EXIT_CODE.into());
        }
        report => report?,
    };

    let verdicts = || report.parts.iter().map(|(_, verdict)| verdict);
    let files = verdicts().filter_map(|verdict| Some(&verdict.failure()?.smallest.file));
    let (is_json, query) = (matches.get_flag("json"), &options.query);
    say(&if is_json { json::objects(day, &report) } else { text::report(&report, day, query) })?;
    let agrees = verdicts().all(|it| matches!(it, Verdict::Agrees(_) | Verdict::Absent));
    save.zip(files.min_by_key(|it| it.len()))
        .map_or(Ok(()), |it| destination::write(&it.0, it.1))?;
    Ok(ExitCode::from(u8::from(!agrees)))
}

fn options(day: &AnyDay, matches: &ArgMatches) -> Result<Options> {
    let named: Option<PathBuf> = value(matches, "file");
    if let Some(path) = named.as_ref().filter(|path| path.exists() && !path.is_file()) {
        return Err(usage(format!("--file {}: that is not a file", path.display())));
    }
    let filled = named.clone().filter(|file| file.metadata().is_ok_and(|file| file.len() > 0));
    let is_named = Request::is_named(matches);
    let has_input = is_named || filled.is_some();
    let generator = day.generator.as_ref().context("the day has no generator")?;
    let input = match filled {
        _ if is_named => Request::announced(day, matches)?.queries.remove(0).input,
        Some(file) => Origin::File(file).read()?,
        None => Input::new("a generated grid", (generator.sample)(generator.real_size, 0)?),
    };
    if !is_named && stdin::is_redirected() {
        note("standard input is not read; to check a grid that is piped in, give - as INPUT");
    }
    Ok(Options {
        command: matches.get_many("COMMAND").into_iter().flatten().cloned().collect(),
        // The program does not know an example's shorter run, so an example is only its text here.
        query: input::query(day, matches, Input { example: None, ..input }),
        has_input,
        file: named.or(value(matches, "INPUT").filter(|path: &PathBuf| path.is_file())),
        in_place: matches.get_flag("in-place"),
        line: value(matches, "line"),
        grids: value(matches, "grids"),
        timeout: value(matches, "timeout").unwrap_or_default(),
        budget: value(matches, "budget"),
    })
}
