//! The grid parser.
//!
//! Parsing has two stages. First the text is cut into cells, without regard to what they are: as a
//! [`solid`] grid, in which blanks are only layout, or as a [`padded`] one, in which spaces are
//! cells. Then each cell's character is converted, and one that is not in the [`Alphabet`] is refused.

mod padded;
mod solid;

use std::hint::select_unpredictable;
use std::str::FromStr;

use anyhow::{Error, Result};
use itertools::Itertools;

use super::error::name_of;
use super::layout::{is_blank, is_line_break, is_space};
use crate::{Grid, MAX_CELLS, ParseError, Tile};

/// Reads the characters that [`Tile::GLYPHS`] lists.
///
/// Indentation, blanks at the end of a row, and one blank between every two cells make no
/// difference. But if a space is one of the glyphs, all spaces are cells, and short rows are filled
/// with them.
///
/// ```
/// use common::{Grid, Point};
///
/// let heights: Grid<u8> = "  1 2 3\n  4 5 6\n".parse()?;
/// assert_eq!(heights[Point::new(2, 1)], 6);
/// # anyhow::Ok(())
/// ```
impl<T: Tile> FromStr for Grid<T> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        const { check_glyphs(T::GLYPHS) };
        let alphabet = Alphabet {
            has: &|glyph| u8::try_from(glyph).is_ok_and(is_tile::<T>),
            listed: &|| T::GLYPHS.iter().map(|(_, tile)| tile.glyph()).unique().collect(),
        };
        alphabet.read(text, is_tile::<T>(b' '), |glyphs, cells| {
            // `all` would stop early, and so could not use vector instructions.
            let are_tiles = glyphs.bytes().fold(true, |all, byte| all & is_tile::<T>(byte));
            if are_tiles {
                cells.extend(glyphs.bytes().map(tile_of::<T>));
            }
        })
    }
}

/// This and [`tile_of`] have no branch, so a loop that calls them compiles to vector instructions.
#[inline]
fn is_tile<T: Tile>(byte: u8) -> bool {
    let mut is_listed = false;
    for &(glyph, _) in T::GLYPHS {
        is_listed |= byte == glyph as u8;
    }
    is_listed
}

#[inline]
fn tile_of<T: Tile>(byte: u8) -> T {
    let mut found = T::BLANK;
    for &(glyph, tile) in T::GLYPHS {
        found = select_unpredictable(byte == glyph as u8, tile, found);
    }
    found
}

/// Stops the build if a day's glyphs could not be read as it means them.
const fn check_glyphs<T>(mut glyphs: &[(char, T)]) {
    let mut seen = [false; 128];
    while let [(glyph, _), rest @ ..] = glyphs {
        assert!(matches!(glyph, ' '..='~'), "every glyph must be visible ASCII or a space");
        assert!(!seen[*glyph as usize], "a character is listed twice in GLYPHS");
        seen[*glyph as usize] = true;
        glyphs = rest;
    }
}

/// Reads a grid of any characters.
///
/// If a space lies within the grid, all spaces are cells, and rows that an editor has trimmed are
/// filled again. Otherwise blanks round it are only layout, and a row of another width is an error.
/// Where the characters are known, [`grid_of`] also catches a wrong one.
///
/// ```
/// use common::Grid;
///
/// let tracks: Grid<char> = " /-\\\n-+-/\n |".parse()?;
/// assert_eq!(tracks.to_string(), " /-\\\n-+-/\n |  \n");
/// assert!("abc\nde".parse::<Grid<char>>().is_err());
/// assert_eq!("  ab\n  cd".parse::<Grid<char>>()?.to_string(), "ab\ncd\n");
/// assert_eq!("   \n a \n   ".parse::<Grid<char>>()?.to_string(), "   \n a \n   \n");
/// # anyhow::Ok(())
/// ```
impl FromStr for Grid<char> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        grid(text, Some)
    }
}

/// Reads a grid that may hold only the `allowed` characters, as if they were a [`Tile`]'s glyphs.
///
/// ```
/// use common::parse;
///
/// assert_eq!(parse::grid_of("  S.#\n  #.E", ".#SE")?.to_string(), "S.#\n#.E\n");
/// let error = parse::grid_of("S.o", ".#SE").unwrap_err();
/// assert!(error.to_string().contains("the grid may hold only . # S E"));
/// # anyhow::Ok(())
/// ```
pub fn grid_of(text: &str, allowed: &str) -> Result<Grid<char>> {
    let has = |glyph| allowed.contains(glyph);
    let alphabet = Alphabet { has: &has, listed: &|| allowed.into() };
    alphabet.read(text, has(' '), |glyphs, cells| {
        cells.extend(glyphs.chars().filter(|&glyph| has(glyph)));
    })
}

/// Reads a grid, converting each character by `cell`. If that gives `None`, it is an error.
///
/// Spaces are cells as they are in a `Grid<char>`, unless `cell` refuses them.
///
/// ```
/// use common::{Point, parse};
///
/// let height = |letter| ('a'..='z').position(|known| known == letter);
/// assert_eq!(parse::grid("abc\nxyz", height)?[Point::new(0, 1)], 23);
///
/// let error = parse::grid("abc\nx?z", height).unwrap_err();
/// assert!(error.to_string().starts_with("2:2: unknown character '?'"));
/// # anyhow::Ok(())
/// ```
pub fn grid<T>(text: &str, cell: impl Fn(char) -> Option<T>) -> Result<Grid<T>> {
    let cell = |glyph| if glyph != ' ' && is_unseen(glyph) { None } else { cell(glyph) };
    let alphabet = Alphabet { has: &|glyph| cell(glyph).is_some(), listed: &String::new };
    let has_spaces = padded::has_inner_space(text) && cell(' ').is_some();
    alphabet.read(text, has_spaces, |glyphs, cells| cells.extend(glyphs.chars().filter_map(cell)))
}

/// Whether `glyph` is invisible or stands for a decoding error, and so cannot be a cell.
fn is_unseen(glyph: char) -> bool {
    glyph.is_whitespace()
        || glyph.is_control()
        || matches!(glyph, '\u{200b}'..='\u{200f}' | '\u{feff}' | char::REPLACEMENT_CHARACTER)
}

/// The characters that may be cells. It is only consulted to explain a failure.
struct Alphabet<'a> {
    has: &'a dyn Fn(char) -> bool,
    /// All the characters, for the message. It is empty if they cannot be listed.
    listed: &'a dyn Fn() -> String,
}

impl Alphabet<'_> {
    /// Runs both stages. `convert` gets the cells' characters in reading order, a batch at a time,
    /// and appends their cells. It signals an unknown character by appending too few.
    fn read<T>(
        &self,
        text: &str,
        has_spaces: bool,
        convert: impl Fn(&str, &mut Vec<T>),
    ) -> Result<Grid<T>> {
        let mut cells = Vec::with_capacity(text.len().min(MAX_CELLS));
        let cut = if has_spaces { padded::cut } else { solid::cut };
        let bad_shape = match cut(text, &mut |glyphs| convert(glyphs, &mut cells)) {
            Ok(size) if size.area() == cells.len() => return Ok(Grid::from_cells(size, cells)),
            Ok(_) => None,
            Err(error) => Some(error.within(text)),
        };
        Err(self.first_error(text, has_spaces, bad_shape).into())
    }

    /// The error on the earliest line. If a line has both an unknown character and a bad shape, the
    /// character is reported, since it is the likely cause.
    fn first_error(&self, text: &str, has_spaces: bool, shape: Option<ParseError>) -> ParseError {
        let is_layout = if has_spaces { is_space } else { is_blank };
        let is_unknown = |glyph| !(is_line_break(glyph) || is_layout(glyph) || (self.has)(glyph));
        let unknown = text.char_indices().find(|&(_, glyph)| is_unknown(glyph));
        let unknown = unknown.map(|(at, glyph)| ParseError::at(text, at, self.refusal(glyph)));
        let errors = unknown.into_iter().chain(shape);
        errors.min_by_key(|error| error.line).expect("`convert` refuses only unknown characters")
    }

    fn refusal(&self, glyph: char) -> String {
        let found = match glyph {
            '\0' | char::REPLACEMENT_CHARACTER => "bytes that are not text".into(),
            _ => format!("unknown character {}", name_of(glyph)),
        };
        let name = |glyph: char| if glyph == ' ' { "spaces".into() } else { glyph.to_string() };
        let allowed = (self.listed)().chars().map(name).join(" ");
        if allowed.is_empty() {
            return found;
        }
        format!("{found}; the grid may hold only {allowed}")
    }
}
