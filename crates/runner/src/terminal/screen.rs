//! A screenful of coloured characters.

use common::{Colour, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Character {
    pub glyph: char,
    pub ink: Colour,
    pub paper: Colour,
}

impl Character {
    pub const NOTHING: Self = Self::new(' ', Colour::Void, Colour::Void);

    pub const fn new(glyph: char, ink: Colour, paper: Colour) -> Self {
        Self { glyph, ink, paper }
    }
}

/// Drawing off the screen does nothing, so a screen may have any size, even 0×0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Screen {
    pub rows: Vec<Vec<Character>>,
}

impl Screen {
    pub fn blank(size: Size) -> Self {
        Self { rows: vec![vec![Character::NOTHING; size.width]; size.height] }
    }

    pub fn size(&self) -> Size {
        Size::new(self.rows.first().map_or(0, Vec::len), self.rows.len())
    }

    pub fn write(&mut self, x: usize, y: usize, text: &str, ink: Colour, paper: Colour) {
        self.put(x, y, text.chars().map(|glyph| Character::new(glyph, ink, paper)));
    }

    /// Draws `characters` rightward from `x`,`y`. Control characters become `?`, since a day may
    /// draw text from the user's input.
    pub fn put(&mut self, x: usize, y: usize, characters: impl IntoIterator<Item = Character>) {
        let slots = self.rows.get_mut(y).into_iter().flatten().skip(x);
        for (slot, character) in slots.zip(characters) {
            let glyph = if character.glyph.is_control() { '?' } else { character.glyph };
            *slot = Character { glyph, ..character };
        }
    }
}
