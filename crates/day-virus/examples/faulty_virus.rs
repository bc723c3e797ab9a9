//! A solver of part 1 with a mistake of your choice, to try `check` on.
//!
//! Usage: `faulty_virus FILE MISTAKE`, where the mistake is `none`, `swapped-axes` or
//! `small-plane`.

use std::io::{self, Write};

fn main() -> io::Result<()> {
    let [_, path, mistake] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err(io::Error::other("usage: faulty_virus FILE MISTAKE"));
    };
    let text = std::fs::read_to_string(path)?;
    let side = if mistake == "small-plane" { 301 } else { 1001 };
    let mut infected = vec![vec![false; side]; side];
    let margin = (side - text.lines().count()) / 2;
    for (y, line) in (margin..).zip(text.lines()) {
        for (x, node) in (margin..).zip(line.chars()) {
            let (x, y) = if mistake == "swapped-axes" { (y, x) } else { (x, y) };
            infected[y][x] = node == '#';
        }
    }

    let (mut x, mut y, mut dx, mut dy) = (side / 2, side / 2, 0, -1);
    let mut infections = 0;
    for _ in 0..10_000 {
        (dx, dy) = if infected[y][x] { (-dy, dx) } else { (dy, -dx) };
        infected[y][x] ^= true;
        infections += u32::from(infected[y][x]);
        (x, y) = (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
    }
    writeln!(io::stdout(), "{infections}")
}
