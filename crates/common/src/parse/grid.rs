//! The one grid parser.
//!
//! It goes row by row, because a combinator over all rows would stop quietly at a bad one and
//! blame the wrong place. It works on bytes, because tiles are ASCII and parsing is a good part
//! of a fast solver's time.

use std::hint::select_unpredictable;
use std::str::FromStr;

use itertools::Itertools;
use nom::branch::alt;
use nom::bytes::complete::{tag, take, take_while_m_n};
use nom::combinator::{eof, recognize};
use nom::multi::many0_count;
use nom::{IResult, Parser};

use crate::{Grid, MAX_CELLS, Mask, ParseError, Size, Tile};

type Parsed<'a> = IResult<&'a [u8], &'a [u8], ()>;

impl<T: Tile> FromStr for Grid<T> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        const { assert!(are_visible_ascii(T::GLYPHS), "every glyph must be visible ASCII") };
        let error =
            |rest: &[u8], cause: String| ParseError::at(text, text.len() - rest.len(), cause);
        let mut rest = skip(whitespace, text.as_bytes());
        let tiles = Mask::of(text.as_bytes(), is_tile::<T>);
        let mut cells = Vec::with_capacity(rest.len().min(MAX_CELLS));
        let mut first_row: Option<(&[u8], usize)> = None;

        while !rest.is_empty() {
            let start = skip(blank, rest);
            let Ok((end, row)) = row::<T>(start, tiles.run_from(text.len() - start.len())) else {
                match line_break(start) {
                    _ if skip(whitespace, start).is_empty() => break,
                    Ok(_) => return Err(error(rest, BLANK_LINE.into())),
                    Err(_) => return Err(error(start, unknown_character::<T>(start))),
                }
            };
            let next = skip(blank, end);
            rest = match alt((line_break, eof)).parse(next) {
                Ok((rest, _)) => rest,
                Err(_) if is_tile::<T>(next[0]) => return Err(error(end, UNEVEN.into())),
                Err(_) => return Err(error(next, unknown_character::<T>(next))),
            };

            let earlier = cells.len();
            match row {
                [_, gap, ..] if !is_tile::<T>(*gap) => {
                    cells.extend(row.iter().filter(|&&byte| is_tile::<T>(byte)))
                }
                packed => cells.extend_from_slice(packed),
            }
            let found = cells.len() - earlier;
            let (first, width) = *first_row.get_or_insert((row, found));
            if cells.len() > MAX_CELLS {
                let cause = format!("the grid passes the limit of {MAX_CELLS} cells (4096x4096)");
                return Err(error(start, cause));
            }
            if found != width {
                let extra = row.iter().positions(|&byte| is_tile::<T>(byte)).nth(width);
                let place = &start[extra.unwrap_or(row.len())..];
                return Err(error(place, wrong_width((row, found), (first, width))));
            }
        }

        let (_, width) = first_row.ok_or_else(|| ParseError::at(text, 0, "the input is empty"))?;
        let size = Size::new(width, cells.len() / width);
        Ok(Self::from_cells(size, cells.into_iter().map(tile_of).collect()))
    }
}

const fn are_visible_ascii<T>(glyphs: &[(char, T)]) -> bool {
    match glyphs {
        [] => true,
        [(glyph, _), rest @ ..] => glyph.is_ascii_graphic() && are_visible_ascii(rest),
    }
}

// These two compare with every glyph and never branch, so they compile to vector instructions.

fn is_tile<T: Tile>(byte: u8) -> bool {
    T::GLYPHS.iter().fold(false, |found, &(glyph, _)| found | (byte == glyph as u8))
}

fn tile_of<T: Tile>(byte: u8) -> T {
    T::GLYPHS.iter().fold(T::BLANK, |found, &(glyph, tile)| {
        select_unpredictable(byte == glyph as u8, tile, found)
    })
}

/// Cells side by side, or with one blank between each two. Any other blank might be a lost cell.
/// `packed` is how many tiles `input` starts with.
fn row<T: Tile>(input: &[u8], packed: usize) -> Parsed<'_> {
    let cell = || take_while_m_n(1, 1, is_tile::<T>);
    match packed {
        0 | 1 => recognize((cell(), many0_count((blank, cell())))).parse(input),
        _ => take(packed).parse(input),
    }
}

/// A space, a tab, or the no-break space that web pages indent with.
#[inline]
fn blank(input: &[u8]) -> Parsed<'_> {
    alt((tag(" "), tag("\t"), tag("\u{a0}"))).parse(input)
}

#[inline]
fn line_break(input: &[u8]) -> Parsed<'_> {
    alt((tag("\n"), tag("\r\n"), tag("\r"))).parse(input)
}

fn whitespace(input: &[u8]) -> Parsed<'_> {
    alt((blank, line_break)).parse(input)
}

fn skip<'a>(parser: impl Fn(&'a [u8]) -> Parsed<'a>, input: &'a [u8]) -> &'a [u8] {
    many0_count(parser).parse(input).map_or(input, |(rest, _)| rest)
}

const BLANK_LINE: &str = "a blank line inside the grid; an input holds one grid";
const UNEVEN: &str = "uneven spacing; put one space between all cells of a row, or none";

fn unknown_character<T: Tile>(rest: &[u8]) -> String {
    let allowed = T::GLYPHS.iter().map(|(_, tile)| tile.glyph()).unique().join(" ");
    let found = match String::from_utf8_lossy(&rest[..rest.len().min(4)]).chars().next() {
        None | Some('\0' | char::REPLACEMENT_CHARACTER) => "bytes that are not text".into(),
        Some(glyph) if glyph.is_ascii_graphic() => format!("unknown character '{glyph}'"),
        Some(other) => format!("unknown character {other:?} (U+{:04X})", u32::from(other)),
    };
    format!("{found}; the grid may hold only {allowed}")
}

fn wrong_width((row, found): (&[u8], usize), (first, width): (&[u8], usize)) -> String {
    let doubled = |row: &[u8]| String::from_utf8_lossy(row).matches(r"\\").count();
    let hint = if found - doubled(row) == width - doubled(first) {
        r"; if it was pasted from a string literal, change each \\ back to \"
    } else {
        ""
    };
    format!("this row is {found} wide, but the first row is {width} wide{hint}")
}
