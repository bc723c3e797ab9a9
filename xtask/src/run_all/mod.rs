//! `run-all`: every day on every input, against the recorded answers.

mod answers;
mod day;
mod row;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::table;
use crate::workspace::{Day, Workspace};
use answers::{Answers, Recorded};
use row::{Row, Status};

#[derive(clap::Args)]
pub struct Options {
    /// The days to run [default: all]
    #[arg(value_name = "NAME")]
    names: Vec<String>,

    /// Print one JSON object a row
    #[arg(long)]
    json: bool,

    /// Store the answers that are not yet recorded; none that is recorded ever changes
    #[arg(long)]
    record: bool,

    /// How long a day may take over one input
    #[arg(long, value_name = "SECONDS", default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    let days = workspace.days(&options.names)?;
    let binaries = workspace.build(&days)?;
    let mut rows = Vec::new();
    for day in &days {
        let Some(binary) = binaries.get(&day.package) else {
            rows.push(Row::about(day, None, Status::Failed, "does not compile"));
            continue;
        };
        let inputs = inputs_of(workspace, day);
        if inputs.is_empty() {
            rows.push(Row::about(
                day,
                None,
                Status::Unchecked,
                format!("no inputs/{}/*.txt", day.name),
            ));
        }
        for input in &inputs {
            if let Err(error) = try_input(day, binary, input, options, &mut rows) {
                rows.push(Row::about(day, Some(input), Status::Failed, format!("{error:#}")));
            }
        }
    }

    let printed = if options.json {
        rows.iter().try_for_each(|row| writeln!(io::stdout(), "{}", serde_json::to_string(row)?))
    } else {
        table::print(Row::HEADINGS, rows.iter().map(Row::cells))
    };
    // The verdict comes first, because a closed pipe counts as success.
    let faulty = rows.iter().filter(|row| row.is_fault()).map(|row| &row.puzzle).dedup().join(", ");
    ensure!(faulty.is_empty(), "wrong or failed: {faulty}");
    Ok(printed?)
}

fn inputs_of(workspace: &Workspace, day: &Day) -> Vec<PathBuf> {
    let entries = workspace.root.join("inputs").join(&day.name).read_dir().into_iter().flatten();
    let is_input = |path: &PathBuf| {
        let is_hidden =
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        !is_hidden
            && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"))
    };
    entries.flatten().map(|entry| entry.path()).filter(is_input).sorted().collect()
}

/// Asks every part as the puzzle does, and then whatever else has a recorded answer.
fn try_input(
    day: &Day,
    binary: &Path,
    input: &Path,
    options: &Options,
    rows: &mut Vec<Row>,
) -> Result<()> {
    let path = input.with_extension("toml");
    let answers = Answers::read(&path)?;
    let timeout = Duration::from_secs(options.timeout.into());
    let mut unrecorded = Vec::new();

    let (replies, fault) = day::ask(binary, input, None, timeout)?;
    for reply in &replies {
        let recorded = answers.iter().filter(|recorded| recorded.is_for(reply)).collect_vec();
        rows.extend(
            recorded.iter().map(|recorded| Row::comparing(day, input, reply, Some(recorded))),
        );
        if recorded.is_empty() {
            rows.push(Row::comparing(day, input, reply, None));
            let answer = reply.answer.as_deref();
            unrecorded
                .extend(answer.map(|answer| Recorded::computed(reply.part, reply.steps, answer)));
        }
    }
    rows.extend(fault.as_ref().map(|fault| Row::about(day, Some(input), Status::Failed, fault)));

    // After a fault, asking again would most likely only repeat it, or wait out another hang.
    let others =
        answers.iter().filter(|recorded| !replies.iter().any(|reply| recorded.is_for(reply)));
    for recorded in others.filter(|_| fault.is_none()) {
        let (replies, fault) = day::ask(binary, input, Some(recorded), timeout)?;
        rows.extend(replies.iter().map(|reply| Row::comparing(day, input, reply, Some(recorded))));
        rows.extend(fault.map(|fault| Row::about(day, Some(input), Status::Failed, fault)));
    }

    if options.record && !unrecorded.is_empty() {
        answers
            .append(&unrecorded)
            .with_context(|| format!("cannot record in {}", path.display()))?;
        let path = table::printable(&path.to_string_lossy());
        writeln!(io::stderr(), "recorded {} in {path}", unrecorded.len())?;
    }
    Ok(())
}
