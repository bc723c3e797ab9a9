//! The arguments that choose an input, a part, a step count and settings.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::{Arg, ArgMatches, value_parser};
use common::{Form, parse};
use engine::{AnyDay, Input, Query};
use itertools::chain;

use super::{Origin, stdin};
use crate::arguments::{flag, value};
use crate::output::{counted, note};
use crate::usage::usage;

const INPUT_HELP: &str = "A file, or - for standard input [default: piped input, else \
                          inputs/NAME/input.txt, else the example]";

/// INPUT, `--example`, `--part`, `--steps` and the day's settings. `part` and `steps` are the help
/// texts of those two flags, whose meaning depends on the command.
pub fn arguments(day: &AnyDay, part: &'static str, steps: &'static str) -> Vec<Arg> {
    let own = [
        Arg::new("INPUT").index(1).value_parser(value_parser!(PathBuf)).help(INPUT_HELP),
        flag("example", "N", "Use the statement's example, or the Nth that `examples` lists")
            .value_parser(value_parser!(NonZeroUsize))
            .num_args(0..=1)
            .require_equals(true)
            .conflicts_with("INPUT"),
        flag("part", "N", part).value_parser(value_parser!(usize)),
        flag("steps", "N", steps).value_parser(parse::count),
    ];
    let settings = day.settings.iter().map(|setting| {
        let form = match setting.form {
            Form::Text => "VALUE",
            Form::Cell => "X,Y",
            Form::Entry => "X,Y,DIRECTION",
        };
        flag(setting.name, form, setting.help).allow_hyphen_values(true)
    });
    chain(own, settings).collect()
}

/// A query on `input`, with the user's `--part`, `--steps` and settings.
pub fn query(day: &AnyDay, matches: &ArgMatches, input: Input) -> Query {
    let mut settings = Vec::new();
    for setting in &day.settings {
        if let Some(given) = value(matches, setting.name) {
            settings.push((setting.name.to_owned(), given));
        }
    }
    Query { input, part: value(matches, "part"), steps: value(matches, "steps"), settings }
}

/// What to do with a pipe or a redirected file that has nothing in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EmptyPipe {
    /// Refuse it: a script would mistake another input's answer for its own input's.
    Refuse,
    /// Fall back to the saved input or the example. This is only for a report that names its input.
    PassOver,
}

/// The input that the user means, and what is asked of it.
pub struct Request {
    pub origin: Origin,
    /// One query for the user's own input, or one for each part's example. Never empty.
    pub queries: Vec<Query>,
}

impl Request {
    /// Whether the user gave INPUT or `--example`.
    pub fn is_named(matches: &ArgMatches) -> bool {
        matches.contains_id("INPUT") || matches.contains_id("example")
    }

    /// [`Self::read`], for a command whose results do not name their input. If we chose the input,
    /// a note on standard error says which.
    pub fn announced(day: &AnyDay, matches: &ArgMatches) -> Result<Self> {
        let request = Self::read(day, matches, EmptyPipe::Refuse)?;
        if !Self::is_named(matches) {
            note(format_args!("input: {}", request.origin));
        }
        Ok(request)
    }

    pub fn read(day: &AnyDay, matches: &ArgMatches, empty: EmptyPipe) -> Result<Self> {
        let origin = match value::<PathBuf>(matches, "INPUT") {
            Some(path) if path == Path::new("-") => Origin::Stdin,
            Some(path) => Origin::File(path),
            None if matches.contains_id("example") => Origin::Example,
            None if is_piped(empty)? => Origin::Stdin,
            None => saved_input(day).map_or(Origin::Example, Origin::File),
        };
        let inputs = match origin {
            Origin::Example => examples(day, value(matches, "example"), value(matches, "part"))?,
            Origin::File(_) | Origin::Stdin => vec![origin.read()?],
        };
        let queries = inputs.into_iter().map(|input| query(day, matches, input)).collect();
        Ok(Self { origin, queries })
    }
}

/// Example `number` if that is given. Otherwise the first example of `part`, or of every part.
fn examples(day: &AnyDay, number: Option<NonZeroUsize>, part: Option<usize>) -> Result<Vec<Input>> {
    if let Some(number) = number {
        let Some(input) = day.examples.get(number.get() - 1) else {
            let count = counted(day.examples.len() as u64, "example");
            bail!(usage(format_args!("there is no example {number}: {} has {count}", day.name)));
        };
        return Ok(vec![input.clone()]);
    }

    let parts = part.map_or(1..=day.parts.len(), |part| part..=part);
    let mut found = Vec::new();
    for part in parts {
        let first = day.examples.iter().find(|input| input.example_part() == Some(part));
        found.extend(first.cloned());
    }
    // The user may ask for a part that the statement has no example of.
    if found.is_empty() {
        found.push(day.examples[0].clone());
    }
    Ok(found)
}

fn is_piped(empty: EmptyPipe) -> Result<bool> {
    let is_redirected = stdin::is_redirected();
    let has_bytes = is_redirected && stdin::has_bytes();
    ensure!(
        has_bytes || !is_redirected || empty == EmptyPipe::PassOver,
        "standard input is empty; to use another input, name its file or add --example"
    );
    Ok(has_bytes)
}

/// `inputs/NAME/input.txt`, looked for from the current folder upward.
fn saved_input(day: &AnyDay) -> Option<PathBuf> {
    let own = Path::new("inputs").join(day.name).join("input.txt");
    let here = std::env::current_dir().unwrap_or_default();
    let path = here.ancestors().map(|folder| folder.join(&own)).find(|path| path.exists())?;
    Some(path.strip_prefix(&here).unwrap_or(&path).to_owned())
}
