//! The RGB value of each [`Colour`]. A picture's pixels are [indices](index) into this palette.

use common::Colour;
use itertools::chain;

/// Each named colour, with its RGB value and the ANSI colour that looks most like it.
const NAMED: [(Colour, [u8; 3], u8); 12] = [
    (Colour::Void, [0x08, 0x09, 0x0d], 16),
    (Colour::Ground, [0x15, 0x19, 0x24], 233),
    (Colour::Shade, [0x3c, 0x43, 0x56], 240),
    (Colour::Grey, [0x99, 0x99, 0x99], 246),
    (Colour::Blue, [0x00, 0x72, 0xb2], 32),
    (Colour::Green, [0x00, 0x9e, 0x73], 36),
    (Colour::Purple, [0xcc, 0x79, 0xa7], 175),
    (Colour::Vermilion, [0xd5, 0x5e, 0x00], 166),
    (Colour::Sky, [0x56, 0xb4, 0xe9], 74),
    (Colour::Orange, [0xe6, 0x9f, 0x00], 214),
    (Colour::Yellow, [0xf0, 0xe4, 0x42], 227),
    (Colour::White, [0xff, 0xff, 0xff], 231),
];

/// The ramp interpolates between these. Each is lighter than the last, so it works in greyscale too.
const RAMP_STOPS: [[u8; 3]; 4] =
    [[0x38, 0x44, 0x9c], [0x1c, 0x8c, 0xa4], [0x5c, 0xc4, 0x68], [0xf8, 0xe8, 0x48]];

const FIRST_RAMP: u8 = NAMED.len() as u8;
const FIRST_DISTINCT: u8 = FIRST_RAMP + Colour::SERIES;

/// The first index that no colour has.
pub const SPARE_INDEX: u8 = FIRST_DISTINCT + Colour::SERIES;

/// The colour's index in the palette that [`rgb_bytes`] lists.
#[inline]
pub fn index(colour: Colour) -> u8 {
    match colour {
        Colour::Ramp(level) => FIRST_RAMP + level.min(Colour::SERIES - 1),
        Colour::Distinct(label) => FIRST_DISTINCT + label % Colour::SERIES,
        named => NAMED.iter().position(|entry| entry.0 == named).expect("all are listed") as u8,
    }
}

/// Red, green and blue.
pub fn rgb(colour: Colour) -> [u8; 3] {
    match index(colour) {
        index @ FIRST_DISTINCT.. => distinct(index - FIRST_DISTINCT),
        index @ FIRST_RAMP.. => ramp(index - FIRST_RAMP),
        index => NAMED[usize::from(index)].1,
    }
}

/// A colour in which a glyph can be read on `paper`.
pub fn ink_on(paper: Colour) -> Colour {
    let [red, green, blue] = rgb(paper).map(u32::from);
    if 2 * red + 7 * green + blue < 1100 { Colour::White } else { Colour::Ground }
}

/// The palette of a PNG or GIF: three bytes for each index.
pub fn rgb_bytes() -> Vec<u8> {
    let series = || 0..Colour::SERIES;
    chain!(NAMED.map(|(_, rgb, _)| rgb), series().map(ramp), series().map(distinct))
        .flatten()
        .collect()
}

/// The nearest of the 256 colours that ANSI escape codes can name.
pub fn ansi_index(colour: Colour) -> u8 {
    if let Some(&(.., ansi)) = NAMED.get(usize::from(index(colour))) {
        return ansi;
    }
    // Colours 16 to 231 are a 6×6×6 cube, whose levels are 0, 95, 135, 175, 215 and 255.
    let [red, green, blue] =
        rgb(colour).map(|value| if value < 48 { 0 } else { (value.max(75) - 35) / 40 });
    16 + 36 * red + 6 * green + blue
}

fn ramp(level: u8) -> [u8; 3] {
    let place = f32::from(level) / f32::from(Colour::SERIES - 1) * (RAMP_STOPS.len() - 1) as f32;
    let stop = (place as usize).min(RAMP_STOPS.len() - 2);
    let (from, to) = (RAMP_STOPS[stop].map(f32::from), RAMP_STOPS[stop + 1].map(f32::from));
    [0, 1, 2].map(|channel| {
        (from[channel] + (to[channel] - from[channel]) * (place - stop as f32)) as u8
    })
}

/// Eight hues in four tones. Neighbouring labels are three hues apart.
fn distinct(label: u8) -> [u8; 3] {
    const HUES: [f32; 8] = [0.0, 28.0, 55.0, 110.0, 170.0, 210.0, 262.0, 315.0];
    const TONES: [(f32, f32); 4] = [(0.62, 0.92), (0.28, 0.98), (0.7, 0.62), (0.3, 0.68)];
    let (hue, (saturation, value)) =
        (HUES[usize::from(label) * 3 % 8], TONES[usize::from(label) / 8]);
    // The usual conversion from HSV to RGB.
    [5.0, 3.0, 1.0].map(|channel: f32| {
        let sector = (channel + hue / 60.0) % 6.0;
        (255.0 * value * (1.0 - saturation * sector.min(4.0 - sector).clamp(0.0, 1.0))) as u8
    })
}
