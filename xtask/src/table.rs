//! Rows of text in aligned columns.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use itertools::izip;

use crate::text::printable;

/// Prints `rows` under `headings`. A heading that starts with `>` is aligned to the right.
///
/// A row may have more cells than there are headings. Each extra one is printed on a line of its
/// own under the row, where it does not widen the columns.
pub fn print(headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> io::Result<()> {
    let titles = headings.iter().map(|heading| heading.replace('>', "")).collect();
    let mut table: Vec<Vec<String>> = vec![titles];
    for row in rows {
        table.push(row.iter().map(printable).collect());
    }

    let mut widths = vec![0; headings.len()];
    for row in &table {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.chars().count().max(*width);
        }
    }

    for row in &table {
        let mut line = String::new();
        for (cell, heading, &width) in izip!(row, headings, &widths) {
            if heading.starts_with('>') {
                line += &format!("{cell:>width$}  ");
            } else {
                line += &format!("{cell:width$}  ");
            }
        }
        writeln!(io::stdout(), "{}", line.trim_end())?;
        for extra in &row[headings.len()..] {
            writeln!(io::stdout(), "    {extra}")?;
        }
    }
    Ok(())
}

pub fn or_dash(cell: Option<impl ToString>) -> String {
    cell.map_or("-".into(), |cell| cell.to_string())
}

pub fn path(path: &Path) -> String {
    printable(path.display())
}

pub fn time(seconds: f64) -> String {
    Duration::try_from_secs_f64(seconds).map(|time| format!("{time:.1?}")).unwrap_or_default()
}
