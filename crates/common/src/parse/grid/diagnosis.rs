//! Why a text is not a grid. None of this runs on a good input, so none of it needs to be fast.

use itertools::Itertools;

use super::{Alphabet, solid};
use crate::parse::error::name_of;
use crate::parse::layout::{self, is_blank, is_line_break, is_whitespace};
use crate::{MAX_CELLS, ParseError};

const BLANK_LINE: &str = "a blank line inside the grid; an input holds one grid";
const UNEVEN: &str = "uneven spacing; put one space between all cells of a row, or none";
const DOUBLED: &str = r"; if it was pasted from a string literal, change each \\ back to \";
const EATEN: &str = "; backslashes seem to be missing, as after a paste through chat or a shell, \
                     so save the original file instead";

/// What is wrong with the line of `text` in which the grammar of a solid grid left `rest`.
pub fn of_row(text: &str, rest: &str, alphabet: &impl Alphabet) -> ParseError {
    if text.chars().all(is_whitespace) {
        return ParseError::empty(text);
    }
    let start = text[..text.len() - rest.len()].rfind(is_line_break).map_or(0, |end| end + 1);
    let line = layout::lines(&text[start..]).next().unwrap_or_default();
    let unknown = line.find(|glyph| !is_blank(glyph) && !alphabet.has(glyph));
    let error = match (unknown, solid::cells(text[start..].trim_start_matches(is_blank), alphabet))
    {
        (Some(place), _) => of_character(&line[place..], alphabet),
        (None, Err(_)) => ParseError::at(line, 0, BLANK_LINE),
        (None, Ok((rest, _))) if layout::line_end(rest).is_err() => ParseError::at(rest, 0, UNEVEN),
        (None, Ok(_)) => of_width(text, line, alphabet),
    };
    error.within(text)
}

/// `rest` starts with a character that is no cell.
pub fn of_character(rest: &str, alphabet: &impl Alphabet) -> ParseError {
    let found = match rest.chars().next() {
        None | Some('\0' | char::REPLACEMENT_CHARACTER) => "bytes that are not text".into(),
        Some(glyph) => format!("unknown character {}", name_of(glyph)),
    };
    let name = |&glyph: &char| if glyph == ' ' { "spaces".into() } else { glyph.to_string() };
    let cause = match alphabet.listed().iter().map(name).join(" ") {
        allowed if allowed.is_empty() => found,
        allowed => format!("{found}; the grid may hold only {allowed}"),
    };
    ParseError::at(rest, 0, cause)
}

pub fn past_the_limit(row: &str) -> ParseError {
    ParseError::at(row, 0, format!("the grid passes the limit of {MAX_CELLS} cells (4096x4096)"))
}

/// `row` is well formed, so it is of another width or one too many.
fn of_width(text: &str, row: &str, alphabet: &impl Alphabet) -> ParseError {
    let first = rows(text).next().unwrap_or(row);
    let (found, wanted) = (width(row), width(first));
    if found == wanted {
        return past_the_limit(row);
    }
    let doubled = |row: &str| row.matches(r"\\").count();
    let hint = if found - doubled(row) == wanted - doubled(first) {
        DOUBLED
    } else if alphabet.listed().contains(&'\\') && has_lost_backslashes(text) {
        EATEN
    } else {
        ""
    };
    let extra = row.match_indices(|glyph| !is_blank(glyph)).nth(wanted);
    let place = extra.map_or(row.trim_end_matches(is_blank).len(), |(place, _)| place);
    let cause = format!("this row is {found} wide, but the first row is {wanted} wide{hint}");
    ParseError::at(row, place, cause)
}

/// Markdown spares a few backslashes, but it leaves many rows short, where a slip leaves one.
fn has_lost_backslashes(text: &str) -> bool {
    let rows_by_width = rows(text).map(width).counts();
    let usual = rows_by_width.values().max().unwrap_or(&0);
    !text.contains('\\') || rows(text).count() - usual > 1
}

fn rows(text: &str) -> impl Iterator<Item = &str> {
    layout::lines(text).filter(|line| layout::is_filled(line))
}

fn width(row: &str) -> usize {
    row.chars().filter(|&glyph| !is_blank(glyph)).count()
}
