//! How the player's parts are drawn on the screen.
//!
//! A character is about twice as tall as it is wide, so it counts as two square dots. The
//! viewport's pixels are those dots.

use std::cmp::Ordering;
use std::iter::zip;

use common::{Colour, Direction, Grid, Look, Point, Rect, Size};
use engine::AnySimulation;
use itertools::Itertools;
use viewer::{Viewport, Zoom, palette};

use crate::terminal::{Character, Screen};

/// The dots along a cell that is drawn as its glyph: two columns, or one row.
pub const GLYPH_DOTS: usize = 2;

/// The status line and the line under it.
const FOOTER: usize = 2;

/// The area above the footer, in dots, on a screen of `size` characters.
pub fn stage(size: Size) -> Size {
    Size::new(size.width, 2 * size.height.saturating_sub(FOOTER))
}

/// Draws what `viewport` shows: as glyphs at the closest zoom, and otherwise as coloured dots.
pub fn world(screen: &mut Screen, simulation: &dyn AnySimulation, viewport: &Viewport) {
    let Zoom { pixels, cells, .. } = viewport.picture_zoom();
    let stage = stage(screen.size());
    let size = Size::new(stage.width * cells / pixels, stage.height * cells / pixels);
    // A glyph cannot be cut in half, so start at the first cell that is whole.
    let window = Rect::new(viewport.cell_at([(pixels - 1) as f64; 2]), size);
    if pixels == GLYPH_DOTS {
        glyphs(screen, simulation, window);
    } else if window.area() > 0 {
        dots(screen, &simulation.colours(window, cells));
    }
}

fn glyphs(screen: &mut Screen, simulation: &dyn AnySimulation, window: Rect) {
    for point in window.points() {
        let Point { x, y } = point - window.corner;
        let pair = simulation.look(point).map_or([Character::NOTHING; 2], glyph_pair);
        screen.put(2 * x as usize, y as usize, pair);
    }
}

fn dots(screen: &mut Screen, colours: &Grid<Colour>) {
    for (y, (upper, lower)) in colours.rows().tuples().enumerate() {
        screen.put(0, y, zip(upper, lower).map(|(&upper, &lower)| two_dots(upper, lower)));
    }
}

/// Draws `lines` in a box in the middle of the screen, or at its top left if they do not fit.
pub fn panel(screen: &mut Screen, lines: &[&str]) {
    let width = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
    let left = screen.size().width.saturating_sub(width + 4) / 2;
    let top = screen.size().height.saturating_sub(lines.len() + 4) / 2;
    let padded = [&[""], lines, &[""]].concat();
    // A line past the screen's edge is cut off anyway, and `format!` allows only so much padding.
    let width = width.min(screen.size().width);
    for (y, line) in (top..).zip(padded) {
        screen.write(left, y, &format!("  {line:width$}  "), Colour::White, Colour::Shade);
    }
}

/// Draws the last two rows. A screen of one row shows only `status`.
pub fn footer(screen: &mut Screen, status: &str, bottom: &str) {
    let Size { width, height } = screen.size();
    let y = height.saturating_sub(FOOTER);
    screen.write(0, y, &format!(" {status:width$}"), Colour::White, Colour::Shade);
    screen.write(0, y + 1, &format!(" {bottom:width$}"), Colour::Grey, Colour::Void);
}

/// A cell's two characters: its glyph, and then a marker's arrow, a trail's line or a space.
fn glyph_pair(look: Look) -> [Character; 2] {
    if let Some(heading) = look.marker {
        return [look.glyph, heading.arrow()]
            .map(|c| Character::new(c, Colour::Void, Colour::White));
    }
    let paper = look.paper();
    let ink = if look.is_filled() {
        look.trail.map_or(palette::ink_on(paper), |trail| trail.colour)
    } else {
        look.ink
    };
    let gap = match look.trail {
        Some(trail) if trail.sides.contains(Direction::Right) => {
            Character::new('─', trail.colour, paper)
        }
        _ => Character::new(' ', ink, paper),
    };
    [Character::new(look.glyph, ink, paper), gap]
}

/// Two dots as one half-block character. The more prominent colour is the foreground, so that
/// shapes still show under `NO_COLOR`.
fn two_dots(upper: Colour, lower: Colour) -> Character {
    let glyph = match upper.cmp(&lower) {
        Ordering::Greater => '▀',
        Ordering::Less => '▄',
        Ordering::Equal if upper > Colour::Ground => '█',
        Ordering::Equal => ' ',
    };
    Character::new(glyph, upper.max(lower), upper.min(lower))
}
