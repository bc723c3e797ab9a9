//! Rows of text in aligned columns.

use std::io::{self, Write};
use std::time::Duration;

use itertools::Itertools;

/// A row's cells, and lines to print under it that do not widen the columns.
pub struct Entry<const N: usize> {
    pub cells: [String; N],
    pub below: Vec<String>,
}

impl<const N: usize> From<[String; N]> for Entry<N> {
    fn from(cells: [String; N]) -> Self {
        Self { cells, below: Vec::new() }
    }
}

/// Prints `entries` under `headings`. A heading that starts with `>` is aligned to the right.
pub fn print<const N: usize>(
    headings: [&str; N],
    entries: impl IntoIterator<Item = Entry<N>>,
) -> io::Result<()> {
    let titles = headings.map(|heading| heading.trim_start_matches('>').to_owned());
    let rows = itertools::chain([titles.into()], entries)
        .map(|entry| (entry.cells.map(|cell| printable(&cell)), entry.below))
        .collect_vec();
    let width_of = |column: usize| rows.iter().map(|(row, _)| row[column].chars().count()).max();
    let widths = (0..N).filter_map(width_of).collect_vec();

    for (row, below) in &rows {
        let mut cells = itertools::izip!(row, headings, &widths).map(|(cell, heading, &width)| {
            if heading.starts_with('>') {
                format!("{cell:>width$}")
            } else {
                format!("{cell:width$}")
            }
        });
        writeln!(io::stdout(), "{}", cells.join("  ").trim_end())?;
        for line in below {
            writeln!(io::stdout(), "    {}", printable(line))?;
        }
    }
    Ok(())
}

pub fn or_dash(cell: Option<impl ToString>) -> String {
    cell.map_or("-".into(), |cell| cell.to_string())
}

/// Escapes control characters, so that a file name or an answer cannot send commands to the terminal.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|c| if c.is_control() { c.escape_default().to_string() } else { c.into() })
        .collect()
}

pub fn time(seconds: f64) -> String {
    Duration::try_from_secs_f64(seconds).map(|time| format!("{time:.1?}")).unwrap_or_default()
}
