use std::fmt;

/// How many characters of a long line are shown on each side of the caret.
const CONTEXT: usize = 36;

/// What is wrong with an input, and where. It prints as `line:column: cause`, above the line
/// with a caret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// What is wrong there.
    pub cause: String,
    before: String,
    after: String,
}

impl ParseError {
    /// An error at byte `offset` of `text`, which must be the start of a character.
    pub fn at(text: &str, offset: usize, cause: impl Into<String>) -> Self {
        let (head, tail) = text.split_at(offset);
        let breaks = head.matches(is_line_break).count() - head.matches("\r\n").count();
        let before = head.rsplit(is_line_break).next().unwrap_or_default();
        let after = tail.split(is_line_break).next().unwrap_or_default();
        Self {
            line: breaks + 1,
            column: before.chars().count() + 1,
            cause: cause.into(),
            before: clipped(before.chars().rev()).chars().rev().collect(),
            after: clipped(after.chars()),
        }
    }
}

fn is_line_break(c: char) -> bool {
    c == '\n' || c == '\r'
}

/// The first few characters, made safe to print and one column wide where they were not.
fn clipped(mut chars: impl Iterator<Item = char>) -> String {
    let visible = |c: char| match c {
        _ if c.is_whitespace() => ' ',
        _ if c.is_ascii_graphic() || c.escape_debug().len() == 1 => c,
        _ => char::REPLACEMENT_CHARACTER,
    };
    let mut shown: String = chars.by_ref().take(CONTEXT).map(visible).collect();
    shown.extend(chars.next().map(|_| '…'));
    shown
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, column, cause, before, after } = self;
        let indent = before.chars().count();
        write!(f, "{line}:{column}: {cause}\n    {before}{after}\n    {:indent$}^", "")
    }
}

impl std::error::Error for ParseError {}
