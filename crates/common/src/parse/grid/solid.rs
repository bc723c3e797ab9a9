//! A grid in which blanks are only layout.
//!
//! ```text
//! grid   = whitespace row+ whitespace     all rows as wide as the first
//! row    = blanks cells blanks line-end
//! cells  = packed | spaced
//! packed = cell cell+                     ..#.
//! spaced = cell (blank cell)*             . . # .
//! ```
//!
//! Any other gap in a row might be a lost cell, so it is refused.

use std::borrow::Cow;

use nom::branch::alt;
use nom::character::complete::satisfy;
use nom::combinator::recognize;
use nom::multi::{many0_count, many1_count};
use nom::sequence::preceded;
use nom::{IResult, Offset, Parser};

use crate::parse::layout::{self, blanks, is_blank, is_whitespace, line_end};
use crate::{MAX_CELLS, Mask, ParseError, Size};

/// Rows are converted in batches of about this many bytes. One row is too short for vector
/// instructions to pay, and the whole grid would take memory for a second copy.
const BATCH: usize = 1 << 15;

const BLANK_LINE: &str = "a blank line inside the grid; an input holds one grid";
const UNEVEN: &str = "uneven spacing; put one space between all cells of a row, or none";

/// Gives every cell's character to `emit` in reading order, and returns the grid's size.
pub fn cut(text: &str, emit: &mut dyn FnMut(&str)) -> Result<Size, ParseError> {
    // Parsing is a good part of a fast solver's time. With this mask, the end of an ordinary row is
    // found 64 characters at a time, and only other rows need the grammar.
    let ordinary = Mask::of(text.as_bytes(), |byte| byte.is_ascii_graphic());
    let mut size = Size::square(0);
    let mut batch = String::with_capacity(text.len().min(BATCH));
    let mut rest = layout::trim_blank_lines(text);
    while !rest.is_empty() {
        let (run, after_run) = rest.split_at(ordinary.run_from(text.offset(rest)));
        let Row { cells, width, next } = match line_end(after_run) {
            Ok((next, _)) if !run.is_empty() => Row { cells: run.into(), width: run.len(), next },
            _ => row(rest)?,
        };
        if size.height > 0 && width != size.width {
            return Err(other_width(rest, width, size.width));
        }
        size = Size::new(width, size.height + 1);
        if size.area() > MAX_CELLS {
            return Err(ParseError::too_many_cells(rest));
        }
        if batch.len() + cells.len() > BATCH {
            emit(&batch);
            batch.clear();
        }
        batch += &cells;
        rest = next;
    }
    emit(&batch);
    if size.height == 0 { Err(ParseError::empty(text)) } else { Ok(size) }
}

struct Row<'a> {
    /// The cells' characters, without blanks.
    cells: Cow<'a, str>,
    width: usize,
    /// The text after the row.
    next: &'a str,
}

/// Parses the row at the start of `input`.
fn row(input: &str) -> Result<Row<'_>, ParseError> {
    let (rest, cells) = cells(input).map_err(|_| ParseError::at(input, 0, BLANK_LINE))?;
    let (next, _) = line_end(rest).map_err(|_| ParseError::at(rest, 0, UNEVEN))?;
    let cells = cells.replace(is_blank, "");
    let width = cells.chars().count();
    Ok(Row { cells: cells.into(), width, next })
}

fn cells(input: &str) -> IResult<&str, &str> {
    let cell = || satisfy(|glyph| !is_whitespace(glyph));
    let packed = recognize((cell(), many1_count(cell())));
    let spaced = recognize((cell(), many0_count((satisfy(is_blank), cell()))));
    preceded(blanks, alt((packed, spaced))).parse(input)
}

/// The error for the row at the start of `input`. It points at the first extra cell, or at the end
/// of a row that is too short.
fn other_width(input: &str, found: usize, wanted: usize) -> ParseError {
    let row = layout::lines(input).next().unwrap_or_default();
    let extra = row.match_indices(|glyph| !is_blank(glyph)).nth(wanted);
    let offset = extra.map_or(row.trim_end_matches(is_blank).len(), |(offset, _)| offset);
    let cause = format!("this row is {found} wide, but the first row is {wanted} wide");
    ParseError::at(row, offset, cause)
}
