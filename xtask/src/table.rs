//! Rows of text in aligned columns.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use itertools::{Itertools, chain, izip};

/// Prints `rows` under `headings`. A heading that starts with `>` is aligned to the right.
///
/// A row may have more cells than there are headings. Each extra one is printed on a line of its
/// own under the row, where it does not widen the columns.
pub fn print(headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> io::Result<()> {
    let titles = headings.iter().map(|heading| heading.replace('>', "")).collect();
    let rows = rows.into_iter().map(|row| row.iter().map(|cell| printable(cell)).collect_vec());
    let rows = chain([titles], rows).collect_vec();
    let width_of = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths = (0..headings.len()).filter_map(width_of).collect_vec();

    for row in &rows {
        let mut cells = izip!(row, headings, &widths).map(|(cell, heading, &width)| {
            let is_right = heading.starts_with('>');
            if is_right { format!("{cell:>width$}") } else { format!("{cell:width$}") }
        });
        writeln!(io::stdout(), "{}", cells.join("  ").trim_end())?;
        for line in &row[headings.len()..] {
            writeln!(io::stdout(), "    {line}")?;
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

pub fn path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

pub fn time(seconds: f64) -> String {
    Duration::try_from_secs_f64(seconds).map(|time| format!("{time:.1?}")).unwrap_or_default()
}
