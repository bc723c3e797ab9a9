//! Works out the answer that a [`Rulebook`] leads to: the highest count over all its entries.
//!
//! Most entries light nearly the same tiles. So the first large flood is saved, and each later
//! entry is first shone on top of it. That is quick, and gives an upper bound on the entry's own
//! count, which mostly shows that the entry does not matter.

use common::Direction::{Down, Left, Right, Up};
use common::{Grid, Inquiry, Point, Rect, Size};

use super::light::Light;
use super::rulebook::{KeptBetweenEntries, Rulebook, SeenKey};
use crate::{Beam, Tile};

/// The work of laying out one tile of the room.
const WORK_PER_TILE: u64 = 8;

/// How many tiles can be cleared or copied for one unit of work.
const TILES_PER_WORK: u64 = 64;

/// A flood is large if it lights more than one tile in so many.
const LARGE_FLOOD: u64 = 8;

pub fn answer(rules: &Rulebook, tiles: &Grid<Tile>, inquiry: &Inquiry) -> Option<u64> {
    inquiry.spend(work_besides_beams(rules, tiles.size()))?;
    let tiles = if rules.is_transposed { &tiles.transposed() } else { tiles };
    let bounds = bounds(rules, tiles.size());
    if bounds.area() == 0 {
        return Some(0);
    }

    // A grid starts at 0,0, so the tiles and the entries move by the corner of the bounds.
    let mut entries = entries(rules, tiles.size());
    for entry in &mut entries {
        entry.at -= bounds.corner;
    }
    let tiles = if bounds == tiles.bounds() { tiles } else { &within(bounds, tiles, rules) };
    highest_answer(&entries, tiles, rules, inquiry)
}

/// The work of laying out the room and of clearing it for each entry. It is paid first, so that a
/// room which is far too large is refused at once.
fn work_besides_beams(rules: &Rulebook, size: Size) -> u64 {
    let area = size.area() as u64;
    let entries = if rules.entry.is_some() { 1 } else { 2 * (size.width + size.height) as u64 };
    area * WORK_PER_TILE + entries * area / TILES_PER_WORK
}

/// Where the program lets a beam go, in a room of `size`.
fn bounds(rules: &Rulebook, size: Size) -> Rect {
    let margin = |side| rules.margins[side as usize];
    let size = Point::new(size.width as i32, size.height as i32);
    let corner =
        if rules.negative_indices_wrap { -size } else { -Point::new(margin(Left), margin(Up)) };
    let end = size + Point::new(margin(Right), margin(Down));
    Rect::new(corner, Size::new((corner.x..end.x).len(), (corner.y..end.y).len()))
}

/// The tiles that the program finds within `bounds`.
fn within(bounds: Rect, tiles: &Grid<Tile>, rules: &Rulebook) -> Grid<Tile> {
    Grid::from_fn(bounds.size, |offset| {
        let mut at = bounds.corner + offset;
        if rules.negative_indices_wrap {
            at = at.wrapped(tiles.size());
        }
        tiles.get(at).copied().unwrap_or(Tile::Floor)
    })
}

/// The entries in the order of the usual two loops, each of which does two opposite edges.
fn entries(rules: &Rulebook, size: Size) -> Vec<Beam> {
    if let Some(entry) = rules.entry {
        return vec![entry];
    }
    let mut last = Point::new(size.width as i32 - 1, size.height as i32 - 1);
    if rules.enters_on_margins {
        last += Point::new(rules.margins[Right as usize], rules.margins[Down as usize]);
    }

    let mut entries = Vec::new();
    for (sides, last_index) in [([Left, Right], last.y), ([Up, Down], last.x)] {
        for index in 0..=last_index {
            for side in sides {
                let edge = rules.edges[side as usize];
                let at = match edge.side {
                    Up => Point::new(index, edge.depth),
                    Right => Point::new(last.x - edge.depth, index),
                    Down => Point::new(index, last.y - edge.depth),
                    Left => Point::new(edge.depth, index),
                };
                if edge.span.covers(index, last_index) {
                    entries.push(Beam { at, heading: edge.heading });
                }
            }
        }
    }
    entries
}

/// The answer from the best of `entries`, or `None` once that cannot be the inquiry's number.
fn highest_answer(
    entries: &[Beam],
    tiles: &Grid<Tile>,
    rules: &Rulebook,
    inquiry: &Inquiry,
) -> Option<u64> {
    let answer_for = |count: u64| count.saturating_add_signed(rules.surplus);
    // With any other seen set, what an entry lights depends on what was lit before.
    let can_bound =
        rules.seen_key == SeenKey::TileAndHeading && rules.kept == KeptBetweenEntries::default();
    let large_count = tiles.size().area() as u64 / LARGE_FLOOD;

    let mut light = Light::dark(tiles.size());
    let mut large_flood: Option<Light> = None;
    let mut best = 0;
    for &entry in entries {
        if let Some(large_flood) = &large_flood {
            let mut both = large_flood.clone();
            both.shine(entry, tiles, rules, inquiry)?;
            let is_below_the_number = inquiry.may_be_in(0..=answer_for(both.count)).is_none();
            if both.count <= best || is_below_the_number {
                continue;
            }
        }
        light.reset(rules.kept);
        light.shine(entry, tiles, rules, inquiry)?;
        best = best.max(light.count);
        inquiry.may_be_in(answer_for(best)..=u64::MAX)?;
        if can_bound && large_flood.is_none() && light.count > large_count {
            large_flood = Some(light.clone());
        }
    }
    // Entries below the number were skipped, so `best` is only sure to be the best if it is that.
    let answer = answer_for(best);
    inquiry.may_be_in(answer..=answer)?;
    Some(answer)
}

#[cfg(test)]
mod tests {
    use common::{Direction, Generate, Rng, Simulation};
    use itertools::iproduct;

    use super::*;
    use crate::mistakes::suspects;
    use crate::{Room, simulation};

    fn rooms() -> Vec<Room> {
        let mut rng = Rng::new(1);
        let mut rooms = Vec::new();
        for draw in [Room::generate, Room::crowded].repeat(100) {
            let size = Size::new(rng.within(1..=20), rng.within(1..=20));
            rooms.push(Room::new(draw(size, &mut rng).unwrap()));
        }
        rooms
    }

    fn simulated(room: &Room) -> u64 {
        let mut light = simulation::Light::entering(room, room.entry());
        while !light.is_over() {
            light.step();
        }
        light.answer()
    }

    #[test]
    fn the_right_rules_agree_with_the_simulation() {
        for room in rooms() {
            let mut best = 0;
            let mut entered = room.clone();
            for (at, heading) in iproduct!(room.tiles.points(), Direction::ALL) {
                if entered.enter_at(Beam { at, heading }).is_ok() {
                    best = best.max(simulated(&entered));
                }
            }
            for (part, expected) in [(1, simulated(&room)), (2, best)] {
                let rules = Rulebook::right(&room, part);
                let answer = answer(&rules, &room.tiles, &Inquiry::new(None));
                assert_eq!(answer, Some(expected), "part {part}\n{}", room.tiles);
            }
        }
    }

    #[test]
    fn knowing_the_number_neither_loses_nor_invents_a_match() {
        for room in rooms().iter().take(10) {
            for suspect in suspects(room, common::Question::part(2)) {
                let answer = suspect.answer().unwrap();
                let number: u64 = answer.parse().unwrap();
                let asked = |number| suspect.answer_for(&Inquiry::new(Some(number)));
                assert_eq!(asked(number), Some(answer), "{}\n{}", suspect.name, room.tiles);
                for other in [number + 1, number.wrapping_sub(1)] {
                    assert_ne!(asked(other), Some(other.to_string()), "{}", suspect.name);
                }
            }
        }
    }
}
