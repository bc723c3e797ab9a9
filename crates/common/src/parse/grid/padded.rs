//! A grid in which spaces are cells, such as tracks with nothing between them.
//!
//! Editors trim spaces off the ends of lines, so a short row is filled again.

use std::iter;

use itertools::Itertools;

use crate::parse::layout::{self, is_blank, is_space};
use crate::{MAX_CELLS, ParseError, Size};

/// Gives every cell's character to `emit` in reading order, and returns the grid's size.
pub fn cut(text: &str, emit: &mut dyn FnMut(&str)) -> Result<Size, ParseError> {
    let width = layout::lines(text).filter(|line| layout::is_filled(line)).map(length).max();
    let width = width.ok_or_else(|| ParseError::empty(text))?;
    // A blank line above or below is a row only if it is a whole row of spaces.
    let is_row = |line| layout::is_filled(line) || length(line) == width;
    let (top, bottom) =
        layout::lines(text).positions(is_row).minmax().into_option().unwrap_or((0, 0));
    let rows = || layout::lines(text).take(bottom + 1).skip(top);
    if let Some(row) = rows().nth(MAX_CELLS / width) {
        return Err(ParseError::too_many_cells(row));
    }

    let glyphs = rows().flat_map(|row| row.chars().chain(iter::repeat(' ')).take(width));
    emit(&String::from_iter(glyphs.map(|glyph| if is_space(glyph) { ' ' } else { glyph })));
    Ok(Size::new(width, bottom + 1 - top))
}

/// Whether some space is a cell, and not just indentation or a stray blank beside a solid block.
pub fn has_inner_space(text: &str) -> bool {
    let rows = || layout::lines(layout::trim_blank_lines(text));
    let width = rows().map(|row| length(row.trim_end_matches(is_blank))).max().unwrap_or(0);
    // A whole row of spaces means that the grid has a border of spaces, so nothing is indentation.
    let is_border = |line| !layout::is_filled(line) && length(line) >= width;
    let indents = rows().map(|row| row.chars().take_while(|&glyph| is_blank(glyph)).count());
    let indent = if layout::lines(text).any(is_border) { 0 } else { indents.min().unwrap_or(0) };
    rows().any(|row| row.chars().take(width).skip(indent).any(is_space))
}

fn length(row: &str) -> usize {
    row.chars().count()
}
