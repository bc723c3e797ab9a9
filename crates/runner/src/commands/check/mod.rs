//! `check`: hands the flags to the `check` crate, and prints its report.

mod doubt;
mod failure;
mod json;
mod shell;
mod text;
mod user;
mod wording;

use std::ffi::OsString;
use std::num::NonZeroIsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use check::{Options, Report, Verdict};
use clap::{Arg, ArgAction, ArgMatches, value_parser};
use engine::number::whole_number;
use engine::{AnyDay, Generator, Input};

use super::{Needs, Subcommand, destination};
use crate::arguments::{flag, switch, value};
use crate::input::{self, Origin, Request, stdin};
use crate::output::{note, say};
use crate::terminal::interrupt::{self, Interrupt};
use crate::usage::usage;
use shell::Invocation;
use user::AtTerminal;
use wording::Wording;

pub const COMMAND: Subcommand = Subcommand {
    name: "check",
    about: "Judge your own program, shrink a grid that it gets wrong, and say where the bug is",
    examples: &[
        "check input.txt -- python3 mine.py",
        "check --file input.txt -- cargo run --release",
        "check input.txt --part 2 --answer 1234 -- node mine.js",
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
        flag("answer", "N", "The number that your program gives for --part on the first grid")
            .value_parser(answer)
            .allow_negative_numbers(true),
        path("copy", "PATH", "Also copy this file or folder from outside your program's project")
            .action(ArgAction::Append)
            .conflicts_with("in-place"),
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

fn answer(text: &str) -> Result<i128> {
    whole_number(text).context("expected a whole number")
}

fn run(day: &AnyDay, matches: &ArgMatches) -> Result<ExitCode> {
    let save: Option<PathBuf> = value(matches, "save");
    if let Some(path) = &save {
        if path.symlink_metadata().is_ok() {
            return Err(usage(format!(
                "{} exists already; --save needs a new file",
                path.display()
            )));
        }
        destination::check(path, &Origin::Example)?;
    }
    let generator = day.generator.as_ref().context("the day has no generator")?;
    let options = options(day, generator, matches)?;
    let is_json = matches.get_flag("json");
    let wording = Wording { day, generator, options: &options, invocation: Invocation::current() };

    let interrupt = Interrupt::catch()?;
    let user = AtTerminal::new(&wording, interrupt.clone(), is_json);
    let report = match user.while_waiting(|| check::check(day, &options, &user)) {
        Err(_) if interrupt.is_requested() => {
            note("stopped: interrupted");
            return Ok(interrupt::EXIT_CODE.into());
        }
        report => report?,
    };

    say(&if is_json { wording.json_lines(&report) } else { wording.report(&report) })?;
    if let Some(path) = save
        && let Some(file) = smallest_failing_file(&report)
    {
        destination::write(&path, file)?;
    }
    Ok(if is_cleared(&report) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn smallest_failing_file(report: &Report) -> Option<&[u8]> {
    let failures = report.parts.iter().filter_map(|part| part.verdict.failure());
    failures.map(|failure| &failure.simplest().file[..]).min_by_key(|file| file.len())
}

/// Whether the program answers some part, and is right on all that it answers.
fn is_cleared(report: &Report) -> bool {
    let mut answered =
        report.parts.iter().filter(|part| !matches!(part.verdict, Verdict::Absent)).peekable();
    answered.peek().is_some() && answered.all(|part| matches!(part.verdict, Verdict::Agrees(_)))
}

fn options(day: &AnyDay, generator: &Generator, matches: &ArgMatches) -> Result<Options> {
    let file: Option<PathBuf> = value(matches, "file");
    if let Some(path) = file.as_ref().filter(|path| path.exists() && !path.is_file()) {
        return Err(usage(format!("--file {}: that is not a file", path.display())));
    }
    let also_copy: Vec<PathBuf> = matches.get_many("copy").into_iter().flatten().cloned().collect();
    if let Some(path) = also_copy.iter().find(|path| !path.exists()) {
        return Err(usage(format!("--copy {}: there is no such file or folder", path.display())));
    }

    let own_input = own_input(day, matches, file.as_deref())?;
    let has_input = own_input.is_some();
    let input = match own_input {
        // The program does not know an example's shorter run, so an example is only its text here.
        Some(input) => Input { example: None, ..input },
        None => Input::new("a generated grid", (generator.sample)(generator.real_size, 0)?),
    };
    let mut query = input::query(day, matches, input);

    let answer = value(matches, "answer");
    if answer.is_some() && query.part.is_none() {
        if day.parts.len() > 1 {
            return Err(usage("--answer needs --part, to say which part it answers"));
        }
        query.part = Some(1);
    }

    let input_file = value(matches, "INPUT").filter(|path: &PathBuf| path.is_file());
    Ok(Options {
        command: matches.get_many("COMMAND").into_iter().flatten().cloned().collect(),
        query,
        has_input,
        file: file.or(input_file),
        also_copy,
        in_place: matches.get_flag("in-place"),
        answer,
        line: value(matches, "line"),
        grids: value(matches, "grids"),
        timeout: value(matches, "timeout").unwrap_or_default(),
        budget: value(matches, "budget"),
    })
}

/// INPUT, or else what the program's own `file` holds.
fn own_input(day: &AnyDay, matches: &ArgMatches, file: Option<&Path>) -> Result<Option<Input>> {
    if Request::is_named(matches) {
        let mut request = Request::announced(day, matches)?;
        return Ok(Some(request.queries.remove(0).input));
    }
    if stdin::is_redirected() {
        note("standard input is not read; to check a grid that is piped in, give - as INPUT");
    }
    match file {
        Some(file) if file.metadata().is_ok_and(|metadata| metadata.len() > 0) => {
            Ok(Some(Origin::File(file.into()).read()?))
        }
        _ => Ok(None),
    }
}
