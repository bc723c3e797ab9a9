//! The shape of one cell, when it is large enough to have one.

use common::{Colour, Direction, Look};
use itertools::iproduct;

/// The fewest pixels along a cell at which a shape can be made out.
pub const SMALLEST: usize = 5;

/// From this size, cells have a line between them.
const RULED: usize = 12;

/// The palette indices of `look`, at `side`×`side` pixels.
pub fn draw(look: Look, side: usize) -> Vec<u8> {
    let centred = |pixel: usize| (2 * pixel + 1) as f32 / side as f32 - 1.0;
    // Half a line's width: a whole number of pixels, so that lines look alike every way round.
    let line = ((side / 12) as f32 * 2.0 + 2.0 - (side % 2) as f32) / side as f32 + 0.01;
    iproduct!(0..side, 0..side)
        .map(|(y, x)| {
            let is_rule = side >= RULED && (x == 0 || y == 0);
            let ground = if is_rule { Colour::Void } else { Colour::Ground };
            Spot { x: centred(x), y: centred(y), line }.colour(look).unwrap_or(ground) as u8
        })
        .collect()
}

/// A pixel's place in its cell, from -1 to 1 each way.
#[derive(Clone, Copy)]
struct Spot {
    x: f32,
    y: f32,
    line: f32,
}

impl Spot {
    fn colour(self, look: Look) -> Option<Colour> {
        if look.marker.is_some_and(|heading| self.is_on_arrowhead(heading)) {
            return Some(Colour::White);
        }
        // A dark rim keeps the marker visible on a light block.
        let inward = Self { x: 0.75 * self.x, y: 0.75 * self.y, ..self };
        if look.marker.is_some_and(|heading| inward.is_on_arrowhead(heading)) {
            return None;
        }
        if self.is_on_stroke(look.glyph) == Some(true) {
            return Some(look.ink);
        }
        match look.trail {
            Some(trail) => {
                trail.sides.iter().any(|side| self.is_on_arm(side)).then_some(trail.colour)
            }
            None => self.is_on_shape(look.glyph).then_some(look.ink),
        }
    }

    /// `None` if `glyph` is not a stroke.
    fn is_on_stroke(self, glyph: char) -> Option<bool> {
        let Self { x, y, line } = self;
        let distance = match glyph {
            '|' => x,
            '-' => y,
            '/' => (x + y) * 0.7,
            '\\' => (x - y) * 0.7,
            _ => return None,
        };
        Some(distance.abs() <= line && self.is_inset())
    }

    fn is_on_shape(self, glyph: char) -> bool {
        let arrow = Direction::ALL.into_iter().find(|heading| heading.arrow() == glyph);
        match (glyph, arrow) {
            (_, Some(heading)) => self.is_on_arrowhead(heading),
            ('1'..='9', _) => self.is_on_pip(glyph as u8 - b'0'),
            _ => glyph != '.' && self.is_on_stroke(glyph).is_none() && self.is_inset(),
        }
    }

    fn is_inset(self) -> bool {
        self.x.abs().max(self.y.abs()) < 0.88
    }

    fn is_on_arrowhead(self, heading: Direction) -> bool {
        let (ahead, aside) = self.facing(heading);
        // The notch at the back tells the tip from the other two corners.
        ahead > -0.4 - 0.6 * aside && aside <= (0.9 - ahead) * 0.48
    }

    fn is_on_arm(self, side: Direction) -> bool {
        let (ahead, aside) = self.facing(side);
        let line = self.line * 0.75 + 0.01;
        ahead >= -line && aside <= line
    }

    fn is_on_pip(self, count: u8) -> bool {
        (0..count).any(|pip| {
            let turns = f32::from(pip) / f32::from(count) + 0.125;
            let (y, x) = (turns * std::f32::consts::TAU).sin_cos();
            (self.x - 0.55 * x).hypot(self.y - 0.55 * y) < 0.33
        })
    }

    /// How far the spot is along `heading`, and how far off that line.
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

    #[test]
    fn glyphs_look_like_themselves() {
        let side = 9;
        let sprites = r"/\|-^>v<2#"
            .chars()
            .map(|glyph| draw(Look::new(glyph, Colour::White), side))
            .collect_vec();
        let pixel = |&index: &u8| if index == Colour::White as u8 { '#' } else { '.' };
        let line = |y: usize| {
            sprites
                .iter()
                .map(|sprite| sprite[y * side..][..side].iter().map(pixel).join(""))
                .join(" ")
        };
        insta::assert_snapshot!((0..side).map(line).join("\n"));
    }
}
