//! A file's bytes as the text that a puzzle parses.

use std::borrow::Cow;

use anyhow::Result;

use super::pasted::input_in;
use crate::ParseError;

/// The largest file that is read: 64 MiB.
pub const MAX_BYTES: usize = 64 << 20;

/// Reads UTF-8, or UTF-16 with a byte-order mark, and makes every line ending `\n`.
///
/// ```
/// assert_eq!(common::parse::decode(b"\xef\xbb\xbfa\r\nb\r"), "a\nb\n");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

/// Decodes a file and gives its text to `read`. This is how every command reads an input.
///
/// A code fence round the text is dropped, and a file that is empty, a web page or a log-in notice
/// is refused. A [`ParseError`] from `read` gets its line and column in the whole file.
pub fn file<T>(bytes: &[u8], read: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    let text = decode(bytes);
    read(input_in(&text)?).map_err(|error| ParseError::relocate(error, &text))
}
