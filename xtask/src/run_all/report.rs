//! Decides what one day is asked, and turns its replies into rows.
//!
//! An input is asked every part. An example often suits only one part or one step count. So the day
//! runs the `EXAMPLES` in its own code, and an example file is asked only what its `.toml` records.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::{Itertools, chain};

use super::answers::{self, Answers};
use super::row::Row;
use crate::binary::{Binary, Reply};
use crate::files::name_of;
use crate::inputs::{self, answers_path, is_example};
use crate::workspace::DayCrate;

const UNUSED_EXAMPLE: &str =
    "an example*.txt is not asked; state its answer in the day's EXAMPLES, or in its .toml";

/// The rows for the examples in the day's code, then for its example files, then for its inputs.
pub fn rows<'a>(day: &'a DayCrate, binary: &Binary, should_record: bool) -> Result<Vec<Row<'a>>> {
    let files = inputs::find(&day.inputs, "txt")?;
    let (examples, others): (Vec<_>, Vec<_>) = files.iter().partition(|file| is_example(file));

    let mut stated = binary.ask(Binary::EXAMPLES.as_ref(), &[]);
    let crash = stated.iter_mut().find(|reply| reply.part.is_none());
    let has_crashed = crash.is_some();
    if let Some(error) = crash.and_then(|reply| reply.error.as_mut()) {
        error.insert_str(0, "examples: ");
    } else if has_unused_example(&examples, &stated) {
        writeln!(io::stderr(), "warning: {}: {UNUSED_EXAMPLE}", day.name)?;
    }
    // A day that states no answer may record those of its only example file. With two files, each
    // is probably for one part, and its answer to the other part would be meaningless.
    let states_nothing = !has_crashed && stated.iter().all(|reply| reply.expected.is_none());
    let should_record_example = should_record && states_nothing && examples.len() == 1;

    let mut rows = stated.into_iter().map(|reply| Row { day, input: None, reply }).collect_vec();
    for file in chain(examples, others) {
        let asks_all = !is_example(file) || should_record_example;
        let replies = check(binary, file, asks_all, should_record);
        let replies = replies.unwrap_or_else(|error| vec![Reply::failed(error)]);
        rows.extend(replies.into_iter().map(|reply| Row { day, input: Some(file.clone()), reply }));
    }
    for toml in inputs::find(&day.inputs, "toml")? {
        if !files.iter().any(|input| belongs_to(&toml, input)) {
            let reply = Reply::failed(format!("belongs to no input; {}", advice_for_orphan(&toml)));
            rows.push(Row { day, input: Some(toml), reply });
        }
    }
    Ok(rows)
}

/// If `asks_all`, asks every part at its own step count. Then asks whatever else has a recorded
/// answer. Each reply gets its recorded answer, if any, as the expected one.
fn check(binary: &Binary, input: &Path, asks_all: bool, should_record: bool) -> Result<Vec<Reply>> {
    let mut unasked = Answers::of(input)?.recorded;
    let mut replies = if asks_all { binary.ask(input, &[]) } else { Vec::new() };
    for reply in &mut replies {
        let recorded = unasked.extract_if(.., |one| one.is_for(reply)).next();
        reply.expected = recorded.map(|one| one.answer);
    }
    // After a failure, asking again would probably repeat it, or wait for another timeout.
    if replies.iter().all(|reply| reply.error.is_none()) {
        for one in unasked {
            let expect = |reply| Reply { expected: Some(one.answer.clone()), ..reply };
            replies.extend(binary.ask(input, &one.flags()).into_iter().map(expect));
        }
    }
    if should_record {
        let context = format!("cannot record in {}", name_of(&answers_path(input)));
        let recording = answers::record(input, &replies).context(context);
        replies.extend(recording.err().map(Reply::failed));
    }
    Ok(replies)
}

/// An example file with no `.toml` is checked only if the day's code includes it. So if such files
/// outnumber the distinct texts that the code has `stated`, at least one is never checked.
fn has_unused_example(files: &[&PathBuf], stated: &[Reply]) -> bool {
    let without_answers = files.iter().filter(|file| !answers_path(file).exists());
    without_answers.count() > stated.iter().map(|reply| &reply.text).unique().count()
}

/// Where the file system ignores case, `Mine.toml` holds the answers of `mine.txt`.
fn belongs_to(toml: &Path, input: &Path) -> bool {
    let answers = answers_path(input);
    answers.as_os_str().eq_ignore_ascii_case(toml) && answers.symlink_metadata().is_ok()
}

/// An editor that hides extensions may have saved `input.toml` as `input.txt.toml`.
fn advice_for_orphan(toml: &Path) -> String {
    let input = toml.with_extension("");
    if input.is_file() && input.extension().is_some_and(|end| end.eq_ignore_ascii_case("txt")) {
        let proper = answers_path(&input);
        let verb = if proper.exists() { "move its answers" } else { "rename it" };
        return format!("{verb} to {}", name_of(&proper));
    }
    format!("add {}, or remove it", name_of(&toml.with_extension("txt")))
}
