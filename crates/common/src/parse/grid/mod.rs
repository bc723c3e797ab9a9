//! The grid parser.
//!
//! A grid is [`solid`], so that blanks are only layout, or [`padded`], so that spaces are cells.
//! Each grammar only accepts or stops. When one stops, [`diagnosis`] works out why.

mod alphabet;
mod diagnosis;
mod padded;
mod solid;

use std::str::FromStr;

use self::alphabet::{Alphabet, Chosen, Listed, Tiles};
use crate::{Grid, ParseError, Size, Tile};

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
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let tiles = Tiles::<T>::in_text(text);
        let (size, glyphs) = glyphs(text, &tiles, tiles.has(' '))?;
        Ok(Self::from_cells(size, glyphs.into_bytes().into_iter().map(alphabet::tile).collect()))
    }
}

/// Reads any grid, and prints back the same.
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
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        chosen(text, Some)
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
pub fn grid_of(text: &str, allowed: &str) -> anyhow::Result<Grid<char>> {
    let (size, glyphs) = glyphs(text, &Listed(allowed), allowed.contains(' '))?;
    Ok(Grid::from_cells(size, glyphs.chars().collect()))
}

/// Reads a grid of what `cell` makes of each character. One that gives `None` is an error.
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
pub fn grid<T>(text: &str, cell: impl Fn(char) -> Option<T>) -> anyhow::Result<Grid<T>> {
    Ok(chosen(text, cell)?)
}

fn chosen<T>(text: &str, cell: impl Fn(char) -> Option<T>) -> Result<Grid<T>, ParseError> {
    let has_spaces = padded::has_inner_space(text) && cell(' ').is_some();
    let (size, glyphs) = glyphs(text, &Chosen(|glyph| cell(glyph).is_some()), has_spaces)?;
    Ok(Grid::from_cells(size, glyphs.chars().filter_map(cell).collect()))
}

/// The grid's size, and the character of each cell in reading order.
fn glyphs(
    text: &str,
    alphabet: &impl Alphabet,
    has_spaces: bool,
) -> Result<(Size, String), ParseError> {
    if has_spaces {
        padded::grid(text, alphabet)
    } else {
        solid::grid(text, alphabet).map_err(|stop| diagnosis::of_row(text, stop.input, alphabet))
    }
}
