//! Handles inputs that were copied from a chat or saved from a browser: it drops a Markdown code
//! fence, and recognises files that are not inputs at all.

use nom::bytes::complete::{tag, take_while};
use nom::character::complete::char;
use nom::multi::many0_count;
use nom::{IResult, Parser};

use super::layout::{is_line_break, line_end};
use crate::ParseError;

const WEB_PAGE: &str = "this is a saved web page, not a puzzle input; open the input itself in \
                        your browser, and save that as plain text";
const RICH_TEXT: &str = "this is a rich text (RTF) document; save the input as plain text";
const LOG_IN: &str =
    "this is a log-in notice, not a puzzle input; log in, and download the input again";
const NOT_THERE: &str = "this is a web site's error notice, not a puzzle input; download the \
                         input again once the puzzle is open";
const HALF_FENCE: &str = "this code fence has no partner, or shares its line; delete it";

/// The start of each kind of file that is saved by mistake, and its message. Case is ignored.
const OPENINGS: &[(&str, &str)] = &[
    ("<!doctype", WEB_PAGE),
    ("<html", WEB_PAGE),
    ("<head>", WEB_PAGE),
    ("<meta ", WEB_PAGE),
    ("<pre", WEB_PAGE),
    ("<!-- saved from", WEB_PAGE),
    ("from: <saved by", WEB_PAGE),
    (r"{\rtf", RICH_TEXT),
    ("puzzle inputs differ by user", LOG_IN),
    ("please log in", LOG_IN),
    ("please sign in", LOG_IN),
    ("please don't repeatedly request", NOT_THERE),
    ("404 not found", NOT_THERE),
    ("500 internal server error", NOT_THERE),
];

/// The input in a file's `text`: what is inside a Markdown code fence, or else all of it.
pub fn input_in(text: &str) -> Result<&str, ParseError> {
    let input = unfenced(text)?;
    let start = input.trim_start();
    let opens_with = |opening: &str| {
        start.get(..opening.len()).is_some_and(|start| start.eq_ignore_ascii_case(opening))
    };
    for &(opening, cause) in OPENINGS {
        if opens_with(opening) {
            return Err(ParseError::at(start, 0, cause).within(text));
        }
    }
    if start.is_empty() {
        return Err(ParseError::empty(text));
    }
    Ok(input)
}

fn unfenced(text: &str) -> Result<&str, ParseError> {
    let trimmed = text.trim();
    let lone_fence_at = |offset| ParseError::at(trimmed, offset, HALF_FENCE).within(text);
    if !trimmed.starts_with("```") {
        if trimmed.ends_with("```") {
            return Err(lone_fence_at(trimmed.trim_end_matches('`').len()));
        }
        return Ok(text);
    }

    let Ok((inside, _)) = fence(trimmed) else { return Err(lone_fence_at(0)) };
    let last_line_start = inside.rfind(is_line_break).map_or(0, |line_break| line_break + 1);
    let (input, last_line) = inside.split_at(last_line_start);
    if fence(last_line.trim_start()).is_err() {
        return Err(lone_fence_at(0));
    }
    Ok(input)
}

/// Three or more backticks, and perhaps the name of a language.
fn fence(input: &str) -> IResult<&str, ()> {
    let language = take_while(|c: char| c.is_ascii_alphanumeric() || c == ' ');
    (tag("```"), many0_count(char('`')), language, line_end).map(drop).parse(input)
}
