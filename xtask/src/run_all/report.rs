//! One day's rows, and the recording of its new answers.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use itertools::Itertools;

use crate::answers::{Answers, Source};
use crate::files::{self, has_extension, name_of};
use crate::inputs::{self, answers_path, is_example};
use crate::row::{Row, Status};
use crate::table;
use crate::text::printable;
use crate::trial::{Trial, failing_example};

const UNUSED_EXAMPLE: &str =
    "an example*.txt is not asked; state its answer in the day's EXAMPLES, or in its .toml";

/// The rows for the examples in the day's code, then for its example files, then for its inputs.
pub fn rows<'a>(trial: &Trial<'a, '_>, should_record: bool) -> Result<Vec<Row<'a>>> {
    let files = inputs::find(&trial.day.inputs, "txt")?;
    let mut rows = example_rows(trial, should_record)?;
    let example_count = rows.len();

    for input in files.iter().filter(|file| !is_example(file)) {
        let its_rows = trial.all_parts(input);
        let mut failure = None;
        if should_record && let Err(error) = record(input, &its_rows, &rows[..example_count]) {
            failure = Some(trial.failure(input, error));
        }
        rows.extend(its_rows);
        rows.extend(failure);
    }

    for toml in inputs::find(&trial.day.inputs, "toml")? {
        if !files.iter().any(|input| belongs_to(&toml, input)) {
            let error = anyhow!("belongs to no input; {}", advice_for_orphan(&toml));
            rows.push(trial.failure(&toml, error));
        }
    }
    Ok(rows)
}

fn example_rows<'a>(trial: &Trial<'a, '_>, should_record: bool) -> Result<Vec<Row<'a>>> {
    let files = inputs::examples(&trial.day.inputs)?;
    let mut rows = trial.stated_examples();

    let has_crashed = rows.iter().any(|row| row.reply.part.is_none());
    if !has_crashed && has_unused_example(&files, &rows) {
        writeln!(io::stderr(), "warning: {}: {UNUSED_EXAMPLE}", trial.day.name)?;
    }

    // A day that states no answer may record those of its only example file. With two files, each
    // is probably for one part, and its answer to the other part would be meaningless.
    let states_nothing = !has_crashed && rows.iter().all(|row| row.expected.is_none());
    if should_record
        && states_nothing
        && let [only] = files.as_slice()
    {
        let stated_count = rows.len();
        rows.extend(trial.all_parts(only));
        if let Err(error) = record(only, &rows[stated_count..], &rows) {
            rows.push(trial.failure(only, error));
        }
        return Ok(rows);
    }

    for file in &files {
        rows.extend(trial.recorded_only(file));
    }
    Ok(rows)
}

/// Stores the unchecked answers among `rows` in the `.toml` of `input`, except for the parts that
/// fail one of the `examples`.
fn record(input: &Path, rows: &[Row], examples: &[Row]) -> Result<()> {
    let mut trusted = Vec::new();
    for row in rows.iter().filter(|row| row.status() == Status::Unchecked) {
        let part = row.reply.part.context("an answer has no part")?;
        if failing_example(examples, part).is_none() {
            trusted.push(row);
            continue;
        }
        let subject = format!("{}: part {part} of {}", row.day.name, printable(name_of(input)));
        writeln!(io::stderr(), "warning: {subject} is not recorded, because an example fails")?;
    }
    if trusted.is_empty() {
        return Ok(());
    }

    let path = answers_path(input);
    let count =
        store(input, &trusted).with_context(|| format!("cannot record in {}", name_of(&path)))?;
    if count > 0 {
        writeln!(io::stderr(), "recorded {count} in {}", table::path(&path))?;
    }
    Ok(())
}

/// Returns how many of `rows` were stored.
fn store(input: &Path, rows: &[&Row]) -> Result<usize> {
    // Read the file again, because the user may have edited it while the day was solving.
    let mut answers = Answers::of(input)?;
    let mut count = 0;
    for row in rows {
        if answers.expected_for(&row.reply).is_none() {
            answers.put(&row.reply, Source::Computed, None)?;
            count += 1;
        }
    }
    if count > 0 {
        answers.save()?;
    }
    Ok(count)
}

/// An example file with no `.toml` is checked only if the day's code includes it. So if such files
/// outnumber the distinct texts that the code has `stated`, at least one is never checked.
fn has_unused_example(files: &[PathBuf], stated: &[Row]) -> bool {
    let without_answers = files.iter().filter(|file| !answers_path(file).exists());
    let stated_texts = stated.iter().map(|row| &row.reply.text).unique();
    without_answers.count() > stated_texts.count()
}

/// Where the file system ignores case, `Mine.toml` holds the answers of `mine.txt`.
fn belongs_to(toml: &Path, input: &Path) -> bool {
    let answers = answers_path(input);
    answers.as_os_str().eq_ignore_ascii_case(toml) && files::is_taken(&answers)
}

/// An editor that hides extensions may have saved `input.toml` as `input.txt.toml`.
fn advice_for_orphan(toml: &Path) -> String {
    let input = toml.with_extension("");
    if input.is_file() && has_extension(&input, "txt") {
        let proper = answers_path(&input);
        let verb = if proper.exists() { "move its answers" } else { "rename it" };
        return format!("{verb} to {}", name_of(&proper));
    }
    format!("add {}, or remove it", name_of(&toml.with_extension("txt")))
}
