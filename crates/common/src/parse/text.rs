//! A file's bytes as the text that a puzzle parses.

use std::borrow::Cow;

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
