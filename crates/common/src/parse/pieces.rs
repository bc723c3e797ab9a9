//! Splits an input into sections, lines or characters, and has the day's own code read each.

use anyhow::{Error, Result, bail, ensure};
use itertools::Itertools;
use nom::Parser;
use nom::combinator::all_consuming;
use nom::sequence::terminated;

use super::error::name_of;
use super::layout::{self, is_blank, is_filled, is_whitespace, whitespace};
use crate::ParseError;

/// Reads an input of `N` sections that are separated by blank lines.
///
/// An error of your own gets its exact line only if it arises inside [`each_line`] or [`each_char`].
/// Any other is shown at the first section, with a note that it may be about a later one.
///
/// ```
/// use common::{Direction, Grid, parse};
///
/// fn warehouse(text: &str) -> anyhow::Result<(Grid<char>, Vec<Direction>)> {
///     parse::sections(text, |[map, moves]| {
///         Ok((map.parse()?, parse::each_char(moves, Direction::from_arrow)?))
///     })
/// }
///
/// assert_eq!(warehouse("#.@\n#..\n\n<v\n>")?.1.len(), 3);
/// let error = warehouse("#.@\n#..\n\n<v\n>x").unwrap_err();
/// assert!(error.to_string().starts_with("5:2: unknown character 'x'"));
/// # anyhow::Ok(())
/// ```
pub fn sections<'a, const N: usize, T>(
    text: &'a str,
    read: impl FnOnce([&'a str; N]) -> Result<T>,
) -> Result<T> {
    let sections = exactly(text, layout::sections(text), "section", "; a blank line ends each")?;
    let doubt = if N > 1 { " (in this section or a later one)" } else { "" };
    read(sections).map_err(|error| locate(error, text, sections.first().unwrap_or(&text), doubt))
}

/// Reads every section in the same way. An error of your own is shown at the start of its section.
///
/// ```
/// use common::{Grid, parse};
///
/// let patterns: Vec<Grid<bool>> = parse::each_section("#.\n.#\n\n###", str::parse)?;
/// assert_eq!(patterns[1].size().width, 3);
/// # anyhow::Ok(())
/// ```
pub fn each_section<'a, T>(
    text: &'a str,
    read: impl FnMut(&'a str) -> Result<T>,
) -> Result<Vec<T>> {
    each(text, layout::sections(text), read)
}

/// Reads every line that is not blank, trimmed. An error of your own is shown at its line.
///
/// ```
/// use anyhow::Context;
/// use common::parse;
///
/// let links = |text| parse::each_line(text, |line| line.split_once('-').context("expected A-B"));
/// assert_eq!(links("a-b\nb-c\n")?, [("a", "b"), ("b", "c")]);
/// assert!(links("a-b\nbc").unwrap_err().to_string().starts_with("2:1: expected A-B"));
/// # anyhow::Ok(())
/// ```
pub fn each_line<'a, T>(text: &'a str, read: impl FnMut(&'a str) -> Result<T>) -> Result<Vec<T>> {
    let filled = layout::lines(text).filter(|line| is_filled(line));
    each(text, filled.map(|line| line.trim_matches(is_blank)), read)
}

/// Reads every character but blanks and line breaks. One that gives `None` is an error.
///
/// ```
/// assert_eq!(common::parse::each_char("12\n3\n", |c| c.to_digit(10))?, [1, 2, 3]);
/// # anyhow::Ok(())
/// ```
pub fn each_char<T>(text: &str, mut read: impl FnMut(char) -> Option<T>) -> Result<Vec<T>> {
    let mut values = Vec::new();
    for (offset, c) in text.char_indices() {
        if is_whitespace(c) {
            continue;
        }
        let Some(value) = read(c) else {
            bail!(ParseError::at(text, offset, format!("unknown character {}", name_of(c))));
        };
        values.push(value);
    }
    Ok(values)
}

/// Runs any nom parser, which must leave nothing of `text` but blanks and line breaks.
///
/// Use it a line at a time where you can. A nom list stops quietly at a bad item, so the error is
/// put at the start of that item, not at the fault in it.
///
/// ```
/// use common::parse;
/// use nom::bytes::complete::tag;
/// use nom::character::complete::{alpha1, u32};
/// use nom::{IResult, Parser};
///
/// fn order(input: &str) -> IResult<&str, (u32, &str)> {
///     (u32, tag(" of "), alpha1).map(|(count, _, name)| (count, name)).parse(input)
/// }
///
/// let orders = |text| parse::each_line(text, |line| parse::whole(line, order));
/// assert_eq!(orders("3 of figs\n12 of nuts")?, [(3, "figs"), (12, "nuts")]);
/// let error = orders("3 of figs\n12 of 7").unwrap_err();
/// assert!(error.to_string().starts_with("2:7: unexpected \"7\"; expected a letter"));
/// # anyhow::Ok(())
/// ```
pub fn whole<'a, T>(
    text: &'a str,
    parser: impl Parser<&'a str, Output = T, Error = nom::error::Error<&'a str>>,
) -> Result<T> {
    match all_consuming(terminated(parser, whitespace)).parse(text) {
        Ok((_, value)) => Ok(value),
        Err(error) => Err(ParseError::from_nom(text, error).into()),
    }
}

fn each<'a, T>(
    text: &'a str,
    pieces: impl Iterator<Item = &'a str>,
    mut read: impl FnMut(&'a str) -> Result<T>,
) -> Result<Vec<T>> {
    let mut values = Vec::new();
    for piece in pieces {
        let value = read(piece).map_err(|error| locate(error, text, piece, ""))?;
        values.push(value);
    }
    ensure!(!values.is_empty(), ParseError::empty(text));
    Ok(values)
}

/// Gives `error` its line and column in `text`. If it has no position there, it is reported at the
/// start of `piece`, with `note` appended.
fn locate(error: Error, text: &str, piece: &str, note: &str) -> Error {
    let cause = match error.downcast_ref::<ParseError>() {
        Some(located) if located.is_in(text) => return ParseError::relocate(error, text),
        // The day parsed a copy of the piece, so the error's position is not in the input.
        Some(located) => located.cause.clone(),
        None => format!("{error:#}"),
    };
    ParseError::at(piece, 0, cause + note).within(text).into()
}

/// The `N` pieces of `text`. Too many is an error at the first extra one, and too few at the end.
pub(super) fn exactly<'a, const N: usize>(
    text: &'a str,
    mut pieces: impl Iterator<Item = &'a str>,
    noun: &str,
    hint: &str,
) -> Result<[&'a str; N], ParseError> {
    let first = pieces.by_ref().take(N + 1).collect_vec();
    if let Ok(all) = first.as_slice().try_into() {
        return Ok(all);
    }
    let found = first.len() + pieces.count();
    let plural = if N == 1 { "" } else { "s" };
    let cause = format!("expected {N} {noun}{plural}, but found {found}{hint}");
    match first.get(N) {
        Some(extra) => Err(ParseError::at(extra, 0, cause).within(text)),
        None => Err(ParseError::at(text, text.trim_end().len(), cause)),
    }
}
