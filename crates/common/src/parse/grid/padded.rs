//! A grid in which spaces are cells, such as tracks with nothing between them.
//!
//! Editors trim spaces off the ends of lines, so a short row is filled again.

use std::iter;

use itertools::Itertools;

use crate::parse::layout::{self, is_blank, is_filled, is_space};
use crate::{MAX_CELLS, ParseError, Size};

/// Gives every cell's character to `emit` in reading order, and returns the grid's size.
pub fn cut(text: &str, emit: &mut dyn FnMut(&str)) -> Result<Size, ParseError> {
    let filled_lines = layout::lines(text).filter(|line| is_filled(line));
    let Some(width) = filled_lines.map(length).max() else {
        return Err(ParseError::empty(text));
    };

    // A blank line above or below is a row only if it is a whole row of spaces.
    let is_row = |line| is_filled(line) || length(line) == width;
    let row_numbers = layout::lines(text).positions(is_row);
    let (top, bottom) = row_numbers.minmax().into_option().expect("some line is filled");
    let height = bottom + 1 - top;
    let rows = || layout::lines(text).skip(top).take(height);
    if let Some(first_past_the_limit) = rows().nth(MAX_CELLS / width) {
        return Err(ParseError::too_many_cells(first_past_the_limit));
    }

    let mut cells = String::new();
    for row in rows() {
        let padded = row.chars().chain(iter::repeat(' '));
        for glyph in padded.take(width) {
            cells.push(if is_space(glyph) { ' ' } else { glyph });
        }
    }
    emit(&cells);
    Ok(Size::new(width, height))
}

/// Whether some space is a cell, and not just indentation or a stray blank beside a solid block.
pub fn has_inner_space(text: &str) -> bool {
    let block = layout::trim_blank_lines(text);
    let mut left = usize::MAX;
    let mut right = 0;
    for row in layout::lines(block) {
        let indent = row.chars().take_while(|&glyph| is_blank(glyph)).count();
        left = left.min(indent);
        right = right.max(length(row.trim_end_matches(is_blank)));
    }

    // A whole row of spaces means that the grid has a border of spaces, so nothing is indentation.
    let is_border = |line| !is_filled(line) && length(line) >= right;
    if layout::lines(text).any(is_border) {
        left = 0;
    }

    layout::lines(block).any(|row| row.chars().take(right).skip(left).any(is_space))
}

fn length(row: &str) -> usize {
    row.chars().count()
}
