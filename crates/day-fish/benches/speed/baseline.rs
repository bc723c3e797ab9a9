//! What a careful programmer would write first: a list of fish, and flat counts per cell.

use common::{Direction, Size};
use day_fish::{Tank, Tile};

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Water,
    Obstacle,
    Wall,
}

/// A cell's index, and a heading from 0 (up) clockwise.
type Fish = (u32, u8);

pub fn score(tank: &Tank, moves: u64) -> u64 {
    let Size { width, height } = tank.tiles.size();
    let stride = width + 2;
    let steps = [-(stride as i32), 1, stride as i32, -1];
    let next = |at: u32, heading: u8| at.wrapping_add_signed(steps[usize::from(heading % 4)]);

    let mut cells = vec![Cell::Wall; stride * (height + 2)];
    let mut fish: Vec<Fish> = Vec::new();
    for (y, row) in (1..).zip(tank.tiles.rows()) {
        for (at, &tile) in (y * stride + 1..).zip(row) {
            cells[at] = if tile == Tile::Obstacle { Cell::Obstacle } else { Cell::Water };
            if let Tile::Fish(heading) = tile {
                fish.push((at as u32, heading as u8));
            }
        }
    }

    let mut counts = vec![0_u8; cells.len()];
    let mut swum = Vec::new();
    let mut collisions = Vec::new();
    let births = |origin, heading| {
        Some((next(origin, heading), heading % 4))
            .filter(|&(at, _)| cells[at as usize] == Cell::Water)
    };
    for _ in 0..moves {
        for (at, heading) in fish.drain(..) {
            let ahead = next(at, heading);
            match cells[ahead as usize] {
                Cell::Water => swum.push((ahead, heading)),
                Cell::Wall => swum.push((at, heading ^ 2)),
                Cell::Obstacle => {
                    swum.extend(births(ahead, heading + 1));
                    swum.extend(births(ahead, heading + 3));
                }
            }
        }
        for &(at, _) in &swum {
            counts[at as usize] += 1;
            if counts[at as usize] == 2 {
                collisions.push(at);
            }
        }
        for at in collisions.drain(..) {
            for heading in Direction::ALL {
                if let Some(young) = births(at, heading as u8) {
                    counts[young.0 as usize] = 0;
                    fish.push(young);
                }
            }
        }
        for (at, heading) in swum.drain(..) {
            if std::mem::take(&mut counts[at as usize]) == 1 {
                fish.push((at, heading));
            }
        }
    }
    fish.iter()
        .map(|&(at, _)| (at as usize % stride - 1) as u64 * (at as usize / stride - 1) as u64)
        .sum()
}
