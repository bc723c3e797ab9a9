//! A screenful of coloured characters, and how the player's parts are drawn on it.

use common::{Colour, Direction, Look, Point, Simulation, Size};

use super::camera::{Camera, Zoom};
use crate::raster;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Character {
    pub glyph: char,
    pub ink: Colour,
    pub paper: Colour,
}

impl Character {
    const fn new(glyph: char, ink: Colour, paper: Colour) -> Self {
        Self { glyph, ink, paper }
    }
}

const OUTSIDE: Character = Character::new(' ', Colour::Void, Colour::Void);

/// Drawing off the screen does nothing, so any size will do, even none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Screen {
    pub rows: Vec<Vec<Character>>,
}

impl Screen {
    pub fn blank(size: Size) -> Self {
        Self { rows: vec![vec![OUTSIDE; size.width]; size.height] }
    }

    pub fn draw_world(&mut self, simulation: &impl Simulation, camera: &Camera) {
        let window = camera.window();
        match camera.zoom {
            _ if window.size.area() == 0 => {}
            Zoom::Glyphs => {
                for point in window.points() {
                    let Point { x, y } = point - window.corner;
                    let pair = simulation.look(point).map_or([OUTSIDE; 2], glyph_pair);
                    self.put(2 * x as usize, y as usize, pair);
                }
            }
            Zoom::Dots(cells) => {
                let dots = raster::colours(simulation, window, cells);
                for (y, pair) in dots.cells().chunks(2 * dots.size().width).enumerate() {
                    let (upper, lower) = pair.split_at(dots.size().width);
                    self.put(0, y, upper.iter().zip(lower).map(|(&a, &b)| two_dots(a, b)));
                }
            }
        }
    }

    /// `lines` in the middle, or from the top left if they do not fit.
    pub fn draw_panel(&mut self, lines: &[&str]) {
        let width = lines.iter().map(|line| line.len()).max().unwrap_or(0);
        let left = self.width().saturating_sub(width + 4) / 2;
        let top = self.rows.len().saturating_sub(lines.len() + 4) / 2;
        for (y, line) in (top..).zip([""].iter().chain(lines).chain(&[""])) {
            self.write(left, y, &format!("  {line:width$}  "), Colour::White, Colour::Shade);
        }
    }

    /// The last two rows. With only one row, the status wins.
    pub fn draw_footer(&mut self, status: &str, bottom: &str) {
        let (y, width) = (self.rows.len().saturating_sub(2), self.width());
        self.write(0, y, &format!(" {status:width$}"), Colour::White, Colour::Shade);
        self.write(0, y + 1, &format!(" {bottom:width$}"), Colour::Grey, Colour::Void);
    }

    fn width(&self) -> usize {
        self.rows.first().map_or(0, Vec::len)
    }

    fn write(&mut self, x: usize, y: usize, text: &str, ink: Colour, paper: Colour) {
        self.put(x, y, text.chars().map(|glyph| Character::new(glyph, ink, paper)));
    }

    fn put(&mut self, x: usize, y: usize, characters: impl IntoIterator<Item = Character>) {
        let slots = self.rows.get_mut(y).into_iter().flatten().skip(x);
        slots.zip(characters).for_each(|(slot, character)| *slot = character);
    }
}

/// The glyph, then the marker's heading or the trail on its way to the next cell.
fn glyph_pair(look: Look) -> [Character; 2] {
    if let Some(heading) = look.marker {
        return [look.glyph, heading.arrow()]
            .map(|c| Character::new(c, Colour::Void, Colour::White));
    }
    let gap = match look.trail {
        Some(trail) if trail.sides.contains(Direction::Right) => {
            Character::new('─', trail.colour, Colour::Ground)
        }
        _ => Character::new(' ', look.ink, Colour::Ground),
    };
    [Character::new(look.glyph, look.ink, Colour::Ground), gap]
}

/// The glyph covers the halves that hold something, so the shapes show without colour too.
fn two_dots(upper: Colour, lower: Colour) -> Character {
    match upper.cmp(&lower) {
        std::cmp::Ordering::Greater => Character::new('▀', upper, lower),
        std::cmp::Ordering::Less => Character::new('▄', lower, upper),
        std::cmp::Ordering::Equal => {
            Character::new(if upper > Colour::Ground { '█' } else { ' ' }, upper, upper)
        }
    }
}
