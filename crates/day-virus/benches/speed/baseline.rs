//! What a careful programmer would write first: a flat array, and one branch-free burst at a time.

use day_virus::{Map, Strain};

/// Wide enough for the benchmark's maps. A prime keeps rows from fighting over cache sets.
const SIDE: usize = 1021;

pub fn infections(map: &Map, strain: Strain, bursts: u64) -> u64 {
    let mut nodes = vec![0_u8; SIDE * SIDE];
    let mut at = SIDE * SIDE / 2;
    let centre = map.nodes.bounds().centre();
    for (point, &node) in map.nodes.iter() {
        let offset = point - centre;
        nodes[at.wrapping_add_signed(offset.y as isize * SIDE as isize + offset.x as isize)] =
            node as u8;
    }

    let steps = [SIDE.wrapping_neg(), 1, SIDE, usize::MAX];
    let change = if strain == Strain::Original { 2 } else { 1 };
    let mut heading = 0;
    let mut infections = 0;
    for _ in 0..bursts {
        let node = nodes[at];
        heading = (heading + usize::from(node) + 3) % 4;
        nodes[at] = (node + change) % 4;
        infections += u64::from(node + change == 2);
        at = at.wrapping_add(steps[heading]);
    }
    infections
}
