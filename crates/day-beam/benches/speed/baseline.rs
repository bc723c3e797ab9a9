//! What a careful programmer would write first: a flood fill for each entry, over one flat byte
//! of heading bits a tile.

use common::Size;
use day_beam::{Room, Tile};

const UP: u8 = 0;
const RIGHT: u8 = 1;
const DOWN: u8 = 2;
const LEFT: u8 = 3;

pub fn both_parts(room: &Room) -> [usize; 2] {
    let (Size { width, height }, tiles) = (room.tiles.size(), room.tiles.cells());
    let mut seen = vec![0_u8; tiles.len()];
    let mut beams = Vec::new();

    let mut energized = |entry: (usize, usize, u8)| {
        seen.fill(0);
        let mut count = 0;
        beams.push(entry);
        while let Some((mut x, mut y, mut heading)) = beams.pop() {
            while x < width && y < height && seen[y * width + x] & 1 << heading == 0 {
                let at = y * width + x;
                count += usize::from(seen[at] == 0);
                seen[at] |= 1 << heading;
                match (tiles[at], heading) {
                    (Tile::RisingMirror, _) => heading ^= 1,
                    (Tile::FallingMirror, _) => heading ^= 3,
                    (Tile::UprightSplitter, LEFT | RIGHT) => {
                        beams.push((x, y + 1, DOWN));
                        heading = UP;
                    }
                    (Tile::FlatSplitter, UP | DOWN) => {
                        beams.push((x + 1, y, RIGHT));
                        heading = LEFT;
                    }
                    _ => {}
                }
                x = x.wrapping_add([0, 1, 0, usize::MAX][usize::from(heading % 4)]);
                y = y.wrapping_add([usize::MAX, 0, 1, 0][usize::from(heading % 4)]);
            }
        }
        count
    };

    let across = (0..height).flat_map(|y| [(0, y, RIGHT), (width - 1, y, LEFT)]);
    let upright = (0..width).flat_map(|x| [(x, 0, DOWN), (x, height - 1, UP)]);
    [energized((0, 0, RIGHT)), across.chain(upright).map(energized).max().unwrap_or(0)]
}
