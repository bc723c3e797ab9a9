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
use nom::combinator::{recognize, rest, verify};
use nom::error::{Error, ErrorKind};
use nom::multi::{fold_many_m_n, many0_count};
use nom::sequence::{delimited, preceded};
use nom::{Finish, IResult, Parser};

use super::Alphabet;
use crate::parse::layout::{blanks, is_blank, is_whitespace, line_end, whitespace};
use crate::{MAX_CELLS, Size};

/// The size and the glyphs, or a place in the first line that is not a row of this grid.
pub fn grid<'a>(text: &'a str, alphabet: &impl Alphabet) -> Result<(Size, String), Error<&'a str>> {
    let row = |input| delimited(blanks, |input| cells(input, alphabet), line_end).parse(input);

    let first = verify(row, |row: &str| alphabet.count(row) <= MAX_CELLS);
    let (input, first) = preceded(whitespace, first).parse(text).finish()?;
    let width = alphabet.count(&first);

    let next = verify(row, |row: &str| alphabet.count(row) == width);
    let start = || String::with_capacity(text.len().min(MAX_CELLS)) + &first;
    let mut others = fold_many_m_n(0, MAX_CELLS / width - 1, next, start, |all, row| all + &row);
    let (input, glyphs) = others.parse(input).finish()?;

    verify(rest, |rest: &str| rest.chars().all(is_whitespace)).parse(input).finish()?;
    Ok((Size::new(width, alphabet.count(&glyphs) / width), glyphs))
}

/// A row's glyphs, without any blanks between them.
#[inline]
pub fn cells<'a>(input: &'a str, alphabet: &impl Alphabet) -> IResult<&'a str, Cow<'a, str>> {
    alt((|input| packed(input, alphabet), |input| spaced(input, alphabet))).parse(input)
}

#[inline]
fn packed<'a>(input: &'a str, alphabet: &impl Alphabet) -> IResult<&'a str, Cow<'a, str>> {
    match input.split_at(alphabet.run(input)) {
        (run, rest) if alphabet.count(run) > 1 => Ok((rest, run.into())),
        _ => Err(nom::Err::Error(Error::new(input, ErrorKind::TakeWhileMN))),
    }
}

fn spaced<'a>(input: &'a str, alphabet: &impl Alphabet) -> IResult<&'a str, Cow<'a, str>> {
    let cell = || satisfy(|glyph| alphabet.has(glyph));
    let (rest, row) = recognize((cell(), many0_count((satisfy(is_blank), cell())))).parse(input)?;
    Ok((rest, if row.len() == 1 { row.into() } else { row.chars().step_by(2).collect() }))
}
