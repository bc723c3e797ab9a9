//! What all of the report's sentences need: the names of grids, numbers and endings.

use check::{Case, Ending, MAX_OUTPUT_MIB, Number, Options, Source, Stream};
use common::Size;
use engine::{AnyDay, Generator};
use itertools::Itertools;

use super::shell::Invocation;
use crate::output::counted;

/// A quoted line of the program's output is cut to this many characters.
const MAX_QUOTE: usize = 120;

/// Puts the findings of one check into words.
pub struct Wording<'a> {
    pub day: &'a AnyDay,
    /// It knows the blank tile, and what the day calls a grid.
    pub generator: &'a Generator,
    pub options: &'a Options,
    pub invocation: Invocation,
}

impl Wording<'_> {
    /// `1 room`, or `65 rooms`.
    pub fn grids(&self, count: usize) -> String {
        counted(count as u64, self.generator.noun)
    }

    pub fn grid_name(&self, source: Source, size: Size) -> String {
        match source {
            Source::Input => format!("{} ({size})", self.options.query.input.name),
            Source::Example => format!("the example ({size})"),
            Source::Generated { size, seed } => format!("`generate --size {size} --seed {seed}`"),
            _ => format!("a made-up {} ({size})", self.generator.noun),
        }
    }

    pub fn case_name(&self, case: &Case) -> String {
        self.grid_name(case.source, case.grid.size())
    }
}

/// The right answer, and below it the program's or how it ended without one.
pub fn both_answers(case: &Case) -> String {
    let mut text = String::new();
    if let Some(right) = &case.right {
        text += &format!("  right: {}", right.value);
        for (name, detail) in &right.details {
            text += &format!(" ({name}: {detail})");
        }
        text += "\n";
    }
    let yours = case.yours.as_ref().map_or_else(|| ending(&case.ending), number);
    text + "  yours: " + &yours
}

/// A number, with the line that it was read from.
pub fn number(number: &Number) -> String {
    let stream = match number.line.stream {
        Stream::Stdout => "its output",
        Stream::Stderr => "standard error",
    };
    let line = &number.line;
    format!("{}, from line {} of {stream}: \"{}\"", number.value, line.number, clipped(&line.text))
}

/// How a run ended without an answer. A crash has its message on further lines.
pub fn ending(ending: &Ending) -> String {
    match ending {
        Ending::Finished => "no number where it prints its answer".into(),
        Ending::TimedOut(limit) => format!("a time-out after {:.1} s", limit.as_secs_f64()),
        Ending::Flooded => format!("more output than the limit of {MAX_OUTPUT_MIB} MiB"),
        Ending::Crashed(crash) => {
            let message =
                crash.message.iter().map(|line| format!("\n         {}", clipped(line))).join("");
            format!("a crash ({}){message}", crash.status)
        }
    }
}

fn clipped(line: &str) -> String {
    match line.char_indices().nth(MAX_QUOTE) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.into(),
    }
}
