//! A solver with a mistake of your choice, to try `check` on.
//!
//! Usage: `faulty_beam PART MISTAKE < input`, where the mistake is `none`, `first-tile`,
//! `last-row`, `swapped-axes`, `stale-state` or `endless-loop`.

use std::collections::HashSet;
use std::io::{self, Write};

/// x, y, and the step in each.
type Beam = (i32, i32, i32, i32);

fn energized(rows: &[&[u8]], entry: Beam, seen: &mut HashSet<Beam>, mistake: &str) -> usize {
    let mut lit = HashSet::new();
    let mut beams = vec![entry];
    while let Some(beam @ (x, y, dx, dy)) = beams.pop() {
        let (row, column) = if mistake == "swapped-axes" { (x, y) } else { (y, x) };
        let Some(&tile) = rows.get(row as usize).and_then(|row| row.get(column as usize)) else {
            continue;
        };
        if !seen.insert(beam) && mistake != "endless-loop" {
            continue;
        }
        lit.insert((x, y));
        let onward: &[_] = match tile {
            _ if mistake == "first-tile" && beam == entry => &[(dx, dy)],
            b'/' => &[(-dy, -dx)],
            b'\\' => &[(dy, dx)],
            b'|' if dx != 0 => &[(0, -1), (0, 1)],
            b'-' if dy != 0 => &[(-1, 0), (1, 0)],
            _ => &[(dx, dy)],
        };
        beams.extend(onward.iter().map(|&(dx, dy)| (x + dx, y + dy, dx, dy)));
        beams.truncate(100_000);
    }
    lit.len()
}

fn main() -> io::Result<()> {
    let [_, part, mistake] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err(io::Error::other("usage: faulty_beam PART MISTAKE < input"));
    };
    let text = io::read_to_string(io::stdin())?;
    let rows: Vec<_> = text.lines().map(str::as_bytes).collect();
    let (width, height) = (rows[0].len() as i32, rows.len() as i32);

    let mut entries = vec![(0, 0, 1, 0)];
    if part == "2" {
        let rows = if mistake == "last-row" { height - 1 } else { height };
        entries.extend((0..rows).flat_map(|y| [(0, y, 1, 0), (width - 1, y, -1, 0)]));
        entries.extend((0..width).flat_map(|x| [(x, 0, 0, 1), (x, height - 1, 0, -1)]));
    }
    let mut seen = HashSet::new();
    let counts = entries.into_iter().map(|entry| {
        if mistake != "stale-state" {
            seen.clear();
        }
        energized(&rows, entry, &mut seen, mistake)
    });
    writeln!(io::stdout(), "Part {part}: {}", counts.max().unwrap_or(0))
}
