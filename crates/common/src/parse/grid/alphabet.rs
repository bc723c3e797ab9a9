//! Which characters are cells.
//!
//! Parsing is a good part of a fast solver's time, so for a [`Tile`] the whole text is tested in
//! one vectorised pass, and the grammar then finds a row's end 64 cells at a time.

use std::hint::select_unpredictable;
use std::marker::PhantomData;

use itertools::Itertools;

use crate::{Mask, Tile};

pub trait Alphabet {
    /// Whether `glyph` is a cell.
    fn has(&self, glyph: char) -> bool;

    /// The length in bytes of the cells with which `rest`, an end of the text, starts.
    fn run(&self, rest: &str) -> usize {
        rest.find(|glyph| !self.has(glyph)).unwrap_or(rest.len())
    }

    /// How many cells `glyphs` are.
    fn count(&self, glyphs: &str) -> usize {
        glyphs.chars().count()
    }

    /// Every glyph, if they are known.
    fn listed(&self) -> Vec<char> {
        Vec::new()
    }
}

/// The visible characters that pass a test.
pub struct Chosen<F>(pub F);

impl<F: Fn(char) -> bool> Alphabet for Chosen<F> {
    fn has(&self, glyph: char) -> bool {
        let is_unseen = glyph.is_whitespace()
            || glyph.is_control()
            || matches!(glyph, '\u{200b}'..='\u{200f}' | '\u{feff}' | char::REPLACEMENT_CHARACTER);
        !is_unseen && self.0(glyph)
    }
}

/// The characters of a string.
pub struct Listed<'a>(pub &'a str);

impl Alphabet for Listed<'_> {
    fn has(&self, glyph: char) -> bool {
        !glyph.is_whitespace() && self.0.contains(glyph)
    }

    fn listed(&self) -> Vec<char> {
        self.0.chars().collect()
    }
}

/// The glyphs of `T`, and where they are in one text.
pub struct Tiles<T> {
    places: Mask,
    text_length: usize,
    tile: PhantomData<T>,
}

impl<T: Tile> Tiles<T> {
    pub fn in_text(text: &str) -> Self {
        const { assert!(are_printable(T::GLYPHS), "every glyph must be visible ASCII or a space") };
        let places = Mask::of(text.as_bytes(), is_tile::<T>);
        Self { places, text_length: text.len(), tile: PhantomData }
    }
}

impl<T: Tile> Alphabet for Tiles<T> {
    fn has(&self, glyph: char) -> bool {
        u8::try_from(glyph).is_ok_and(is_tile::<T>)
    }

    #[inline]
    fn run(&self, rest: &str) -> usize {
        self.places.run_from(self.text_length - rest.len())
    }

    fn count(&self, glyphs: &str) -> usize {
        glyphs.len()
    }

    fn listed(&self) -> Vec<char> {
        T::GLYPHS.iter().map(|(_, tile)| tile.glyph()).unique().collect()
    }
}

const fn are_printable<T>(glyphs: &[(char, T)]) -> bool {
    match glyphs {
        [] => true,
        [(glyph, _), rest @ ..] => matches!(glyph, ' '..='~') && are_printable(rest),
    }
}

// These two compare with every glyph and never branch, so they compile to vector instructions.

fn is_tile<T: Tile>(byte: u8) -> bool {
    T::GLYPHS.iter().fold(false, |found, &(glyph, _)| found | (byte == glyph as u8))
}

pub fn tile<T: Tile>(byte: u8) -> T {
    T::GLYPHS.iter().fold(T::BLANK, |found, &(glyph, tile)| {
        select_unpredictable(byte == glyph as u8, tile, found)
    })
}
