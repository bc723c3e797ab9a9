//! Draws one cell as a small square picture: a stroke, an arrowhead, a letter or a block.

use common::{Colour, Direction, Look};
use font8x8::legacy::BASIC_LEGACY;

use crate::palette;

/// The least width of a cell, in pixels, at which a shape can be made out.
pub const SMALLEST: usize = 5;

/// The font's width and height in pixels. In a smaller cell, a letter is drawn as a block.
pub const LETTER: usize = 8;

/// Cells of at least this many pixels have grid lines between them.
const RULED: usize = 12;

/// The palette indices of `look`, at `side`×`side` pixels.
pub fn draw(look: Look, side: usize) -> Vec<u8> {
    let centred = |pixel: usize| (2 * pixel + 1) as f32 / side as f32 - 1.0;
    // A line is an odd number of pixels wide if the cell is, so that it is exactly centred.
    let width = if side % 2 == 1 { (side + 3) / 12 * 2 + 1 } else { side / 12 * 2 + 2 };
    let line = width as f32 / side as f32 + 0.01;

    let mut pixels = Vec::with_capacity(side * side);
    for y in 0..side {
        for x in 0..side {
            let is_ruled = side >= RULED && (x == 0 || y == 0);
            let ground = if is_ruled { Colour::Void } else { look.paper() };
            let spot = Spot { x: centred(x), y: centred(y), line };
            let ink = spot.colour(look, is_on_letter(look.glyph, side, x, y));
            pixels.push(palette::index(ink.unwrap_or(ground)));
        }
    }
    pixels
}

/// Whether pixel `x`,`y` is inked by the font. `None` if it lacks `glyph`, or the cell is too small.
fn is_on_letter(glyph: char, side: usize, x: usize, y: usize) -> Option<bool> {
    if side < LETTER || !glyph.is_ascii_graphic() || glyph == '#' {
        return None;
    }
    // Scale by a whole number, to keep the strokes even. Most letters leave the font's last row and
    // column empty, so centre the other seven.
    let scale = side / LETTER;
    let margin = (side - (LETTER - 1) * scale).div_ceil(2).min(side - LETTER * scale);
    let letter = margin..margin + LETTER * scale;
    if !letter.contains(&x) || !letter.contains(&y) {
        return Some(false);
    }
    let row = BASIC_LEGACY[glyph as usize][(y - margin) / scale];
    let column = (x - margin) / scale;
    Some(row >> column & 1 == 1)
}

/// A pixel's position in its cell, from -1 to 1 on each axis.
#[derive(Clone, Copy)]
struct Spot {
    x: f32,
    y: f32,
    /// Half a line's width.
    line: f32,
}

impl Spot {
    /// The colour of this pixel, or `None` if the background shows.
    fn colour(self, look: Look, is_on_letter: Option<bool>) -> Option<Colour> {
        if let Some(heading) = look.marker {
            if self.is_on_arrowhead(heading) {
                return Some(Colour::White);
            }
            // A dark rim keeps the marker visible on a light block.
            let inward = Self { x: 0.75 * self.x, y: 0.75 * self.y, ..self };
            if inward.is_on_arrowhead(heading) {
                return None;
            }
        }
        let is_on_stroke = if look.is_filled() { None } else { self.is_on_stroke(look.glyph) };
        if is_on_stroke == Some(true) {
            return Some(look.ink);
        }
        if let Some(trail) = look.trail {
            let is_on_trail = trail.sides.iter().any(|side| self.is_on_arm(side));
            return is_on_trail.then_some(trail.colour);
        }
        if look.is_blank() || is_on_stroke.is_some() {
            return None;
        }
        if look.is_filled() {
            return (is_on_letter == Some(true)).then(|| palette::ink_on(look.ink));
        }
        let is_inked = match Direction::from_arrow(look.glyph) {
            Some(heading) => self.is_on_arrowhead(heading),
            None => is_on_letter.unwrap_or(self.is_inset()),
        };
        is_inked.then_some(look.ink)
    }

    /// Whether this pixel is on `glyph`'s line, or `None` if `glyph` is not drawn as a line.
    fn is_on_stroke(self, glyph: char) -> Option<bool> {
        let Self { x, y, line } = self;
        let distance = match glyph {
            '|' => x,
            '-' => y,
            '+' => x.abs().min(y.abs()),
            '/' => (x + y) * 0.7,
            '\\' => (x - y) * 0.7,
            _ => return None,
        };
        Some(distance.abs() <= line && self.is_inset())
    }

    /// Whether this pixel is clear of the thin margin round the cell.
    fn is_inset(self) -> bool {
        self.x.abs().max(self.y.abs()) < 0.88
    }

    fn is_on_arrowhead(self, heading: Direction) -> bool {
        let (ahead, aside) = self.facing(heading);
        // The back is notched, since a plain triangle would not show which corner is the tip.
        ahead > -0.4 - 0.6 * aside && aside <= (0.9 - ahead) * 0.48
    }

    /// Whether this pixel is on a trail's line from the middle of the cell to `side`.
    fn is_on_arm(self, side: Direction) -> bool {
        let (ahead, aside) = self.facing(side);
        let line = self.line * 0.75 + 0.01;
        ahead >= -line && aside <= line
    }

    /// The pixel's distance from the middle: along `heading`, and to either side.
    fn facing(self, heading: Direction) -> (f32, f32) {
        match heading {
            Direction::Up => (-self.y, self.x.abs()),
            Direction::Right => (self.x, self.y.abs()),
            Direction::Down => (self.y, self.x.abs()),
            Direction::Left => (-self.x, self.y.abs()),
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    fn shape(glyph: char, side: usize) -> Vec<u8> {
        draw(Look::new(glyph, Colour::White), side)
    }

    #[test]
    fn glyphs_look_like_themselves() {
        let pixel = |&index: &u8| if index == palette::index(Colour::White) { '#' } else { '.' };
        let text =
            |glyph| shape(glyph, 9).chunks(9).map(|row| row.iter().map(pixel).join("")).join("\n");
        let sheets = [r"/\|-+^>v<", "#789[]@Sg"]
            .map(|glyphs| common::side_by_side(glyphs.chars().map(text)));
        insta::assert_snapshot!(sheets.join("\n\n"));
    }

    #[test]
    fn no_two_glyphs_draw_alike_and_a_space_is_void() {
        for side in [LETTER, 11, 12, 30] {
            assert!((' '..='~').map(|glyph| shape(glyph, side)).all_unique(), "{side}");
            assert_eq!(shape(' ', side), vec![palette::index(Colour::Void); side * side]);
        }
    }
}
