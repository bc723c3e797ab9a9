//! What each [`Colour`] is, as red, green and blue.

use common::Colour;

/// Red, green and blue, then the nearest of the 256 ANSI colours, in [`Colour`]'s order.
const PALETTE: [([u8; 3], u8); Colour::White as usize + 1] = [
    ([0x08, 0x09, 0x0d], 16),
    ([0x15, 0x19, 0x24], 233),
    ([0x3c, 0x43, 0x56], 240),
    ([0x99, 0x99, 0x99], 246),
    ([0x00, 0x72, 0xb2], 32),
    ([0x00, 0x9e, 0x73], 36),
    ([0xcc, 0x79, 0xa7], 175),
    ([0xd5, 0x5e, 0x00], 166),
    ([0x56, 0xb4, 0xe9], 74),
    ([0xe6, 0x9f, 0x00], 214),
    ([0xf0, 0xe4, 0x42], 227),
    ([0xff, 0xff, 0xff], 231),
];

/// The first index that no colour has.
pub const SPARE_INDEX: u8 = PALETTE.len() as u8;

/// The palette of a PNG or GIF, in which a colour's index is `colour as u8`.
pub fn rgb_bytes() -> Vec<u8> {
    PALETTE.iter().flat_map(|&(rgb, _)| rgb).collect()
}

/// The nearest of the 256 colours that ANSI escape codes can name.
pub fn ansi_index(colour: Colour) -> u8 {
    PALETTE[colour as usize].1
}
