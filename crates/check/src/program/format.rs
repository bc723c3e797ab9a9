//! How a file is saved: its encoding, its line endings, and what follows the last row.

use common::Grid;

const UTF_8: &[u8] = b"\xef\xbb\xbf";
const UTF_16_LITTLE: &[u8] = b"\xff\xfe";
const UTF_16_BIG: &[u8] = b"\xfe\xff";

pub struct FileFormat {
    /// The byte-order mark, which also gives the encoding. It is empty in a plain file.
    mark: &'static [u8],
    line_break: &'static str,
    /// What follows the last row, with `\n` for each line break.
    end: String,
}

impl FileFormat {
    pub fn of(file: &[u8]) -> Self {
        let mark = [UTF_8, UTF_16_LITTLE, UTF_16_BIG].into_iter().find(|it| file.starts_with(it));
        let with_return = if file.contains(&b'\n') { "\r\n" } else { "\r" };
        let line_break = if file.contains(&b'\r') { with_return } else { "\n" };
        let text = common::parse::decode(file);
        Self { mark: mark.unwrap_or(b""), line_break, end: text[text.trim_end().len()..].into() }
    }

    pub fn write(&self, grid: &Grid<char>) -> Vec<u8> {
        let rows = grid.to_string();
        let text = [&rows[..rows.len() - 1], &self.end].concat().replace('\n', self.line_break);
        let encoded = match self.mark {
            UTF_16_LITTLE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            UTF_16_BIG => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => text.into_bytes(),
        };
        [self.mark, &encoded].concat()
    }

    /// The two plain formats, with and without a final newline. The one more like this is first.
    pub fn plainer(&self) -> [Self; 2] {
        if self.end.is_empty() { [&b""[..], b"\n"] } else { [&b"\n"[..], b""] }.map(Self::of)
    }

    /// Names the ways in which this format differs from `plain`.
    pub fn quirks(&self, plain: &Self) -> String {
        let quirks = [
            (self.mark == UTF_8, "its byte-order mark"),
            (self.mark.len() == 2, "its UTF-16 encoding"),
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
    use common::Size;

    use super::*;

    #[test]
    fn another_grid_is_saved_as_the_file_was() {
        let grid = Grid::filled(Size::new(1, 2), '.');
        let files: [(&[u8], &[u8]); 5] = [
            (b"##\n##", b".\n."),
            (b"##\r\n##\r\n\r\n", b".\r\n.\r\n\r\n"),
            (b"\xef\xbb\xbf#\n", b"\xef\xbb\xbf.\n.\n"),
            (b"\xff\xfe#\0\r\0\n\0#\0", b"\xff\xfe.\0\r\0\n\0.\0"),
            (b"\xfe\xff\0#\0\r", b"\xfe\xff\0.\0\r\0.\0\r"),
        ];
        for (file, saved) in files {
            assert_eq!(FileFormat::of(file).write(&grid), saved);
        }
    }
}
