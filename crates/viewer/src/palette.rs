//! The RGB value of each [`Colour`]. A picture's pixels are [indices](index) into this palette.

use std::array;

use common::Colour;

/// Red, green and blue.
type Rgb = [u8; 3];

/// A colour that has a name.
struct Named {
    rgb: Rgb,
    /// The ANSI colour that looks most like it.
    ansi: u8,
}

/// In the order that [`index`] gives.
const NAMED: [Named; 12] = [
    Named { rgb: [0x08, 0x09, 0x0d], ansi: 16 },  // Void
    Named { rgb: [0x15, 0x19, 0x24], ansi: 233 }, // Ground
    Named { rgb: [0x3c, 0x43, 0x56], ansi: 240 }, // Shade
    Named { rgb: [0x99, 0x99, 0x99], ansi: 246 }, // Grey
    Named { rgb: [0x00, 0x72, 0xb2], ansi: 32 },  // Blue
    Named { rgb: [0x00, 0x9e, 0x73], ansi: 36 },  // Green
    Named { rgb: [0xcc, 0x79, 0xa7], ansi: 175 }, // Purple
    Named { rgb: [0xd5, 0x5e, 0x00], ansi: 166 }, // Vermilion
    Named { rgb: [0x56, 0xb4, 0xe9], ansi: 74 },  // Sky
    Named { rgb: [0xe6, 0x9f, 0x00], ansi: 214 }, // Orange
    Named { rgb: [0xf0, 0xe4, 0x42], ansi: 227 }, // Yellow
    Named { rgb: [0xff, 0xff, 0xff], ansi: 231 }, // White
];

/// The ramp interpolates between these. Each is lighter than the last, so it works in greyscale too.
const RAMP_STOPS: [Rgb; 4] =
    [[0x38, 0x44, 0x9c], [0x1c, 0x8c, 0xa4], [0x5c, 0xc4, 0x68], [0xf8, 0xe8, 0x48]];

/// The dim colours interpolate between these.
const DIM_STOPS: [Rgb; 2] = [[0x1c, 0x21, 0x2e], [0x55, 0x5c, 0x70]];

const LAST_LEVEL: u8 = Colour::SERIES - 1;

const FIRST_RAMP: u8 = NAMED.len() as u8;
const FIRST_DISTINCT: u8 = FIRST_RAMP + Colour::SERIES;
const FIRST_DIM: u8 = FIRST_DISTINCT + Colour::SERIES;

/// The first index that no colour has.
pub const SPARE_INDEX: u8 = FIRST_DIM + Colour::SERIES;

/// The colour's index in the palette that [`rgb_bytes`] lists.
#[inline]
pub fn index(colour: Colour) -> u8 {
    // This runs for every pixel. With one other arm, the constants become a table, and not a jump.
    match colour {
        Colour::Void => 0,
        Colour::Ground => 1,
        Colour::Shade => 2,
        Colour::Grey => 3,
        Colour::Blue => 4,
        Colour::Green => 5,
        Colour::Purple => 6,
        Colour::Vermilion => 7,
        Colour::Sky => 8,
        Colour::Orange => 9,
        Colour::Yellow => 10,
        Colour::White => 11,
        _ => index_in_series(colour),
    }
}

#[inline(never)]
fn index_in_series(colour: Colour) -> u8 {
    match colour {
        Colour::Ramp(level) => FIRST_RAMP + level.min(LAST_LEVEL),
        Colour::Distinct(label) => FIRST_DISTINCT + label % Colour::SERIES,
        Colour::Dim(level) => FIRST_DIM + level.min(LAST_LEVEL),
        named => unreachable!("{named:?} is missing from `index`"),
    }
}

/// Red, green and blue.
pub fn rgb(colour: Colour) -> Rgb {
    rgb_at(index(colour))
}

fn rgb_at(index: u8) -> Rgb {
    match index {
        FIRST_DIM.. => blend(&DIM_STOPS, index - FIRST_DIM),
        FIRST_DISTINCT.. => distinct(index - FIRST_DISTINCT),
        FIRST_RAMP.. => blend(&RAMP_STOPS, index - FIRST_RAMP),
        _ => NAMED[usize::from(index)].rgb,
    }
}

/// A colour in which a glyph can be read on `paper`. On a dim colour it is meant to be faint.
pub fn ink_on(paper: Colour) -> Colour {
    if let Colour::Dim(_) = paper {
        return Colour::Void;
    }
    let [red, green, blue] = rgb(paper).map(u32::from);
    let is_dark = 2 * red + 7 * green + blue < 1100;
    if is_dark { Colour::White } else { Colour::Ground }
}

/// The palette of a PNG or GIF: three bytes for each index.
pub fn rgb_bytes() -> Vec<u8> {
    (0..SPARE_INDEX).flat_map(rgb_at).collect()
}

/// The nearest of the 256 colours that ANSI escape codes can name.
pub fn ansi_index(colour: Colour) -> u8 {
    if let Some(named) = NAMED.get(usize::from(index(colour))) {
        return named.ansi;
    }
    // Colours 234 to 241 are dark greys.
    if let Colour::Dim(level) = colour {
        return 234 + level.min(LAST_LEVEL) / 4;
    }
    // Colours 16 to 231 are a 6×6×6 cube, whose levels are 0, 95, 135, 175, 215 and 255.
    let level = |value: u8| if value < 48 { 0 } else { (value.max(75) - 35) / 40 };
    let [red, green, blue] = rgb(colour).map(level);
    16 + 36 * red + 6 * green + blue
}

/// The colour at `level` of a series that runs evenly through `stops`.
fn blend(stops: &[Rgb], level: u8) -> Rgb {
    let place = f32::from(level) / f32::from(LAST_LEVEL) * (stops.len() - 1) as f32;
    let stop = (place as usize).min(stops.len() - 2);
    let share = place - stop as f32;
    let from = stops[stop].map(f32::from);
    let to = stops[stop + 1].map(f32::from);
    array::from_fn(|channel| (from[channel] + (to[channel] - from[channel]) * share) as u8)
}

/// Eight hues in four tones. Neighbouring labels are three hues apart.
fn distinct(label: u8) -> Rgb {
    const HUES: [f32; 8] = [0.0, 28.0, 55.0, 110.0, 170.0, 210.0, 262.0, 315.0];
    const SATURATIONS: [f32; 4] = [0.62, 0.28, 0.7, 0.3];
    const VALUES: [f32; 4] = [0.92, 0.98, 0.62, 0.68];
    let hue = HUES[usize::from(label) * 3 % 8];
    let tone = usize::from(label) / 8;
    // The usual conversion from HSV to RGB.
    [5.0, 3.0, 1.0].map(|channel: f32| {
        let sector = (channel + hue / 60.0) % 6.0;
        let dimming = SATURATIONS[tone] * sector.min(4.0 - sector).clamp(0.0, 1.0);
        (255.0 * VALUES[tone] * (1.0 - dimming)) as u8
    })
}
