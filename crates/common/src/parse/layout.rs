//! The whitespace that all formats share. A *blank* is a space or a tab, and a *filled* line has
//! something other than blanks.

use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_while};
use nom::combinator::{eof, iterator, not, recognize, verify};
use nom::multi::many0_count;
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

/// A space, or the no-break space that text copied from a web page may have instead.
pub fn is_space(c: char) -> bool {
    c == ' ' || c == '\u{a0}'
}

pub fn is_blank(c: char) -> bool {
    is_space(c) || c == '\t'
}

pub fn is_line_break(c: char) -> bool {
    c == '\n' || c == '\r'
}

pub fn is_whitespace(c: char) -> bool {
    is_blank(c) || is_line_break(c)
}

pub fn is_filled(line: &str) -> bool {
    !line.chars().all(is_blank)
}

#[inline]
pub fn blanks(input: &str) -> IResult<&str, &str> {
    take_while(is_blank).parse(input)
}

pub fn whitespace(input: &str) -> IResult<&str, &str> {
    take_while(is_whitespace).parse(input)
}

#[inline]
fn line_break(input: &str) -> IResult<&str, &str> {
    alt((tag("\n"), tag("\r\n"), tag("\r"))).parse(input)
}

/// Any blanks, and then a line break or the end of the text.
#[inline]
pub fn line_end(input: &str) -> IResult<&str, &str> {
    preceded(blanks, alt((line_break, eof))).parse(input)
}

/// Each line, without its line break.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    iterator(text, delimited(not(eof), take_till(is_line_break), line_end))
}

/// Each run of lines that are not blank, without its last line break.
pub fn sections(text: &str) -> impl Iterator<Item = &str> {
    let filled = || verify(take_till(is_line_break), is_filled);
    let section = recognize((filled(), many0_count((line_break, filled()))));
    iterator(text, preceded(many0_count((blanks, line_break)), section))
}

/// `text` from the start of its first filled line to the end of its last. It is empty if none is.
pub fn trim_blank_lines(text: &str) -> &str {
    let Some(first_visible) = text.find(|c| !is_whitespace(c)) else { return "" };
    let past_last_visible = text.trim_end_matches(is_whitespace).len();
    let start = text[..first_visible].rfind(is_line_break).map_or(0, |line_break| line_break + 1);
    let end = match text[past_last_visible..].find(is_line_break) {
        Some(trailing_blanks) => past_last_visible + trailing_blanks,
        None => text.len(),
    };
    &text[start..end]
}
