//! Small pieces of text that every front end needs.

use common::parse::grouped;
pub use common::text::{printable, printable_lines};

/// Replaces every `from` in `bytes` by `to`. `trace` does this to all its output, so it is here,
/// where it is optimised even in the dev profile.
pub fn replace_byte(bytes: &mut [u8], from: u8, to: u8) {
    for byte in bytes {
        // Writing every byte, changed or not, lets the compiler do many at once.
        *byte = if *byte == from { to } else { *byte };
    }
}

/// `1 step`, or `10,000 steps`.
pub fn counted(count: u64, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{} {noun}{ending}", grouped(count))
}
