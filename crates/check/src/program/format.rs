//! How a file is saved: its encoding, its line endings, and what follows the last row.

use crate::grids::Cells;

const UTF_8: &[u8] = b"\xef\xbb\xbf";
const UTF_16_LITTLE: &[u8] = b"\xff\xfe";
const UTF_16_BIG: &[u8] = b"\xfe\xff";

#[derive(Clone, PartialEq, Eq)]
pub struct FileFormat {
    /// The byte-order mark, which also gives the encoding. It is empty in a plain file.
    mark: &'static [u8],
    line_break: &'static str,
    /// What follows the last row, with `\n` for each line break.
    end: String,
}

/// Something in the way a file is saved, on which a program may trip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quirk {
    /// It starts with UTF-8's byte-order mark.
    ByteOrderMark,
    /// It is encoded in UTF-16.
    Utf16,
    /// Its lines end with `\r\n`.
    CrLf,
    /// Its lines end with `\r`.
    Cr,
    /// Spaces or empty lines follow its last row.
    BlankSpaceAtTheEnd,
    /// A newline follows its last row.
    FinalNewline,
    /// No newline follows its last row.
    NoFinalNewline,
    /// It holds more than the cells, such as indentation or a code fence.
    MoreThanCells,
}

impl FileFormat {
    pub fn of(file: &[u8]) -> Self {
        let mark =
            [UTF_8, UTF_16_LITTLE, UTF_16_BIG].into_iter().find(|mark| file.starts_with(mark));
        let line_break = match (file.contains(&b'\r'), file.contains(&b'\n')) {
            (true, true) => "\r\n",
            (true, false) => "\r",
            (false, _) => "\n",
        };
        let text = common::parse::decode(file);
        let end = text[text.trim_end().len()..].to_owned();
        Self { mark: mark.unwrap_or_default(), line_break, end }
    }

    pub fn write(&self, grid: &Cells) -> Vec<u8> {
        let mut text = grid.to_string();
        text.pop();
        text += &self.end;
        let text = text.replace('\n', self.line_break);

        let mut file = self.mark.to_vec();
        match self.mark {
            UTF_16_LITTLE => file.extend(text.encode_utf16().flat_map(u16::to_le_bytes)),
            UTF_16_BIG => file.extend(text.encode_utf16().flat_map(u16::to_be_bytes)),
            _ => file.extend(text.bytes()),
        }
        file
    }

    /// The two plain formats, with and without a final newline. The one more like this is first.
    pub fn plainer(&self) -> [Self; 2] {
        let with_newline = Self::of(b"\n");
        let without_newline = Self::of(b"");
        if self.end.is_empty() {
            [without_newline, with_newline]
        } else {
            [with_newline, without_newline]
        }
    }

    /// The ways in which a file in this format differs from one in the `plain` format.
    pub fn quirks(&self, plain: &Self) -> Vec<Quirk> {
        let mut quirks = Vec::new();
        match self.mark {
            UTF_8 => quirks.push(Quirk::ByteOrderMark),
            UTF_16_LITTLE | UTF_16_BIG => quirks.push(Quirk::Utf16),
            _ => {}
        }
        match self.line_break {
            "\r\n" => quirks.push(Quirk::CrLf),
            "\r" => quirks.push(Quirk::Cr),
            _ => {}
        }
        if self.end != plain.end {
            quirks.push(match self.end.as_str() {
                "" => Quirk::NoFinalNewline,
                "\n" => Quirk::FinalNewline,
                _ => Quirk::BlankSpaceAtTheEnd,
            });
        }
        if quirks.is_empty() {
            quirks.push(Quirk::MoreThanCells);
        }
        quirks
    }
}

#[cfg(test)]
mod tests {
    use common::{Grid, Size};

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
