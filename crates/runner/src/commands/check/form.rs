//! How a file is saved, apart from the grid in it.

use super::board::Board;

#[derive(Clone, PartialEq, Eq)]
pub struct Form {
    encoding: Encoding,
    line_break: &'static str,
    /// What follows the last row, with `\n` for each line break.
    end: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Plain,
    MarkedUtf8,
    Utf16(ByteOrder),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ByteOrder {
    Little,
    Big,
}

impl Form {
    pub fn plain(has_final_newline: bool) -> Self {
        let end = if has_final_newline { "\n" } else { "" };
        Self { encoding: Encoding::Plain, line_break: "\n", end: end.into() }
    }

    pub fn of(file: &[u8]) -> Self {
        let encoding = match file {
            [0xef, 0xbb, 0xbf, ..] => Encoding::MarkedUtf8,
            [0xff, 0xfe, ..] => Encoding::Utf16(ByteOrder::Little),
            [0xfe, 0xff, ..] => Encoding::Utf16(ByteOrder::Big),
            _ => Encoding::Plain,
        };
        let line_break = match (file.contains(&b'\r'), file.contains(&b'\n')) {
            (true, true) => "\r\n",
            (true, false) => "\r",
            (false, _) => "\n",
        };
        let text = common::parse::decode(file);
        Self { encoding, line_break, end: text[text.trim_end().len()..].into() }
    }

    pub fn write(&self, board: &Board) -> Vec<u8> {
        let rows = board.to_string();
        let text = [&rows[..rows.len() - 1], &self.end].concat().replace('\n', self.line_break);
        let marked = || format!("\u{feff}{text}");
        match self.encoding {
            Encoding::Plain => text.into(),
            Encoding::MarkedUtf8 => marked().into(),
            Encoding::Utf16(ByteOrder::Little) => {
                marked().encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            Encoding::Utf16(ByteOrder::Big) => {
                marked().encode_utf16().flat_map(u16::to_be_bytes).collect()
            }
        }
    }

    /// The two plain forms, starting with the one more like this.
    pub fn plainer(&self) -> [Self; 2] {
        [Self::plain(!self.end.is_empty()), Self::plain(self.end.is_empty())]
    }

    /// What a file of this form has, that one of the `plain` form does not.
    pub fn quirks(&self, plain: &Self) -> String {
        let quirks = [
            (self.encoding == Encoding::MarkedUtf8, "its byte-order mark"),
            (matches!(self.encoding, Encoding::Utf16(_)), "its UTF-16 encoding"),
            (self.line_break == "\r\n", "its CRLF line endings"),
            (self.line_break == "\r", "its CR line endings"),
            (self.end.len() > 1 || self.end == " ", "the blank space at its end"),
            (self.end == "\n" && plain.end.is_empty(), "its final newline"),
            (self.end.is_empty() && plain.end == "\n", "its lack of a final newline"),
        ];
        let found: Vec<_> = quirks.iter().filter(|(has, _)| *has).map(|&(_, what)| what).collect();
        if found.is_empty() { "what it holds beside the cells".into() } else { found.join(" or ") }
    }
}

#[cfg(test)]
mod tests {
    use common::{Grid, Size};

    use super::*;

    #[test]
    fn another_grid_is_saved_as_the_file_was() {
        let board = Board { cells: Grid::filled(Size::new(1, 2), b'.'), blank: b'.' };
        let files: [(&[u8], &[u8]); 5] = [
            (b"##\n##", b".\n."),
            (b"##\r\n##\r\n\r\n", b".\r\n.\r\n\r\n"),
            (b"\xef\xbb\xbf#\n", b"\xef\xbb\xbf.\n.\n"),
            (b"\xff\xfe#\0\r\0\n\0#\0", b"\xff\xfe.\0\r\0\n\0.\0"),
            (b"\xfe\xff\0#\0\r", b"\xfe\xff\0.\0\r\0.\0\r"),
        ];
        for (file, saved) in files {
            assert_eq!(Form::of(file).write(&board), saved);
        }
    }
}
