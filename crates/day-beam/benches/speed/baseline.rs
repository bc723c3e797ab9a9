//! What a careful programmer would write first: a flood fill for each entry, over one flat byte
//! of heading bits a tile.

use common::Size;
use day_beam::{Room, Tile};

const UP: usize = 0;
const RIGHT: usize = 1;
const DOWN: usize = 2;
const LEFT: usize = 3;

pub fn both_parts(room: &Room) -> [usize; 2] {
    let Size { width, height } = room.tiles.size();
    let stride = width + 1;
    let steps = [stride.wrapping_neg(), 1, stride, usize::MAX];
    let place = |x: usize, y: usize| (y + 1) * stride + x;

    // A rim that counts as seen from every side stops beams at the edge.
    let mut tiles = vec![Tile::Floor; stride * (height + 2)];
    let mut unseen = vec![u8::MAX; tiles.len()];
    for (y, row) in room.tiles.rows().enumerate() {
        tiles[place(0, y)..][..width].copy_from_slice(row);
        unseen[place(0, y)..][..width].fill(0);
    }

    let mut seen = unseen.clone();
    let mut beams = Vec::new();
    let mut energized = |entry: (usize, usize)| {
        seen.copy_from_slice(&unseen);
        let mut count = 0;
        beams.push(entry);
        while let Some((mut at, mut heading)) = beams.pop() {
            while seen[at] & 1 << heading == 0 {
                count += usize::from(seen[at] == 0);
                seen[at] |= 1 << heading;
                if tiles[at] != Tile::Floor {
                    heading = match (tiles[at], heading) {
                        (Tile::RisingMirror, _) => heading ^ 1,
                        (Tile::FallingMirror, _) => heading ^ 3,
                        (Tile::UprightSplitter, LEFT | RIGHT) | (Tile::FlatSplitter, UP | DOWN) => {
                            beams.push((at.wrapping_add(steps[heading ^ 1]), heading ^ 1));
                            heading ^ 3
                        }
                        _ => heading,
                    };
                }
                at = at.wrapping_add(steps[heading % 4]);
            }
        }
        count
    };

    let across = (0..height).flat_map(|y| [(place(0, y), RIGHT), (place(width - 1, y), LEFT)]);
    let upright = (0..width).flat_map(|x| [(place(x, 0), DOWN), (place(x, height - 1), UP)]);
    let first = energized((place(0, 0), RIGHT));
    let best = across.chain(upright).map(energized).max().unwrap_or(0);
    [first, best]
}
