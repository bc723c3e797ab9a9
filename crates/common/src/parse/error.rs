use std::fmt;

use nom::AsBytes;
use nom::error::ErrorKind;

use super::layout::is_line_break;
use crate::MAX_CELLS;

/// How many characters of a long line are shown on each side of the caret.
const CONTEXT: usize = 36;

/// What is wrong with an input, and where. It prints as `line:column: cause`, above the line
/// with a caret.
///
/// Like nom's errors, it remembers the memory address of the fault. So an error made for a slice of
/// the input gets its true line and column once it reaches a function that has the whole input.
#[derive(Clone, Debug)]
pub struct ParseError {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// What is wrong there.
    pub cause: String,
    /// The line's text round the fault, and a caret below it.
    excerpt: String,
    address: usize,
}

impl ParseError {
    /// An error at byte `offset` of `text`, which must be the start of a character.
    ///
    /// ```
    /// let error = common::ParseError::at("add 1\nmul x", 10, "no such register");
    /// assert_eq!(error.to_string(), "2:5: no such register\n    mul x\n        ^");
    /// ```
    pub fn at(text: &str, offset: usize, cause: impl Into<String>) -> Self {
        let (head, tail) = text.split_at(offset);
        let line_breaks = head.matches(is_line_break).count() - head.matches("\r\n").count();
        let before = head.rsplit(is_line_break).next().unwrap_or_default();
        let after = tail.split(is_line_break).next().unwrap_or_default();
        Self {
            line: line_breaks + 1,
            column: before.chars().count() + 1,
            cause: cause.into(),
            excerpt: excerpt(before, after),
            address: tail.as_ptr().addr(),
        }
    }

    /// The error of a nom parser that ran on `text`, on its bytes, or on a slice of either.
    /// [`whole`](super::whole) runs a parser and calls this.
    ///
    /// ```
    /// use common::ParseError;
    /// use nom::character::complete::u32;
    ///
    /// let text = "1\nx";
    /// let error = ParseError::from_nom(text, u32(&text[2..]).unwrap_err());
    /// assert_eq!((error.line, &*error.cause), (2, "unexpected \"x\"; expected a number"));
    /// ```
    pub fn from_nom<I: AsBytes>(text: &str, error: nom::Err<nom::error::Error<I>>) -> Self {
        let (offset, kind) = match error {
            nom::Err::Error(error) | nom::Err::Failure(error) => {
                (offset_in(text, error.input.as_bytes().as_ptr().addr()), error.code)
            }
            nom::Err::Incomplete(_) => (None, ErrorKind::Complete),
        };
        let offset = offset.unwrap_or(text.len());
        Self::at(text, offset, unexpected(&text[offset..], kind))
    }

    pub(crate) fn empty(text: &str) -> Self {
        Self::at(text, 0, "the input is empty")
    }

    pub(crate) fn too_many_cells(row: &str) -> Self {
        Self::at(row, 0, format!("the grid passes the limit of {MAX_CELLS} cells (4096x4096)"))
    }

    /// Whether this error was made for `text`, or for a slice of it.
    pub(crate) fn is_in(&self, text: &str) -> bool {
        offset_in(text, self.address).is_some()
    }

    /// The same error with its line and column in `text`, if it was made for a slice of that.
    pub(crate) fn within(self, text: &str) -> Self {
        let Some(offset) = offset_in(text, self.address) else { return self };
        Self::at(text, offset, self.cause)
    }

    /// Applies [`Self::within`] to any parse error in `error`.
    pub(crate) fn relocate(mut error: anyhow::Error, text: &str) -> anyhow::Error {
        if let Some(located) = error.downcast_mut::<Self>() {
            *located = located.clone().within(text);
        }
        error
    }
}

/// The byte offset of `address` in `text`, rounded down to a character, or `None` if it is outside.
fn offset_in(text: &str, address: usize) -> Option<usize> {
    let offset = address.checked_sub(text.as_ptr().addr())?;
    if offset > text.len() {
        return None;
    }
    (0..=offset).rfind(|&offset| text.is_char_boundary(offset))
}

/// The message for a nom error of this `kind`, where `rest` is the text that it did not parse.
fn unexpected(rest: &str, kind: ErrorKind) -> String {
    let word: String = rest.chars().take_while(char::is_ascii_alphanumeric).take(CONTEXT).collect();
    let found = match rest.chars().next() {
        None | Some('\n' | '\r') => "end of the line".into(),
        Some(other) if word.is_empty() => name_of(other),
        Some(_) => format!("{word:?}"),
    };
    let is_numeral = rest.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit());
    let expected = match kind {
        ErrorKind::Digit if is_numeral => return "this number is out of range".into(),
        ErrorKind::Digit | ErrorKind::Float => "; expected a number",
        ErrorKind::Alpha => "; expected a letter",
        ErrorKind::AlphaNumeric => "; expected a letter or a digit",
        ErrorKind::Space | ErrorKind::MultiSpace => "; expected a space",
        ErrorKind::CrLf => "; expected a line break",
        _ => "",
    };
    format!("unexpected {found}{expected}")
}

/// `c` in quotes. Outside printable ASCII it may be invisible or a look-alike, so its code is added.
pub(super) fn name_of(c: char) -> String {
    match c {
        ' '..='~' => format!("'{c}'"),
        _ => format!("{c:?} (U+{:04X})", u32::from(c)),
    }
}

/// The line that has `before` and `after` round the fault, and below it a caret at the fault.
fn excerpt(before: &str, after: &str) -> String {
    let left_backwards = clipped(before.chars().rev());
    let left: String = left_backwards.chars().rev().collect();
    let right = clipped(after.chars());
    let indent = " ".repeat(left.chars().count());
    format!("    {left}{right}\n    {indent}^")
}

/// The first [`CONTEXT`] characters. Tabs and control characters are replaced, to keep the caret in line.
fn clipped(mut chars: impl Iterator<Item = char>) -> String {
    let visible = |c: char| match c {
        _ if c.is_whitespace() => ' ',
        _ if c.is_ascii_graphic() || c.escape_debug().len() == 1 => c,
        _ => char::REPLACEMENT_CHARACTER,
    };
    let mut shown: String = chars.by_ref().take(CONTEXT).map(visible).collect();
    if chars.next().is_some() {
        shown.push('…');
    }
    shown
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}\n{}", self.line, self.column, self.cause, self.excerpt)
    }
}

impl std::error::Error for ParseError {}
