//! What makes programs crash or hang: a beam that goes round a ring, and a path that is too long
//! for a recursion.

use common::{Direction, Directions, Grid, Hazard, Question};
use itertools::{chain, iproduct};

use crate::simulation::exits;
use crate::{Beam, Room};

/// No language's stack is too small for a recursion that is shallower than this.
const DEEP: usize = 300;
/// A real room has 440 entries. Of a larger one, only this many are followed.
const MAX_ENTRIES: usize = 500;

/// How languages report that the stack is full.
const OVERFLOW: &[&str] = &["recursion", "stack", "sigsegv", "sigbus", "segmentation"];
/// An endless beam fills the stack, or the memory, or just runs on.
const ENDLESS: &[&str] =
    &[Hazard::HANG, "recursion", "stack", "sigsegv", "sigbus", "segmentation", "memory", "sigkill"];

const RING: &str = "The beam goes round a ring here, and your program follows it for ever. Remember \
                    each tile with the heading on which a beam entered it, and drop a beam that \
                    repeats one before it can split again.";

pub fn of(room: &Room, question: Question) -> Vec<Hazard> {
    let bounds = room.tiles.bounds();
    let beams =
        iproduct!(bounds.points(), Direction::ALL).map(|(at, heading)| Beam { at, heading });
    let entries = beams.filter(|beam| !bounds.contains(beam.at.step(beam.heading.reverse())));
    let entries =
        chain([room.entry()], entries.take(if question.part == 1 { 0 } else { MAX_ENTRIES }));
    let (depth, has_ring) = entries
        .map(|entry| explore(room, entry))
        .fold((0, false), |(depth, has_ring), it| (depth.max(it.0), has_ring || it.1));

    let too_deep = (depth >= DEEP).then(|| Hazard {
        name: "recursion-too-deep",
        look_for: format!(
            "Your program gets through small rooms, but runs out of stack in this one, where a call \
             for each tile goes about {depth} deep. Raise the recursion limit or the stack size, or \
             keep the beams in a list and loop over that."
        ),
        signs: OVERFLOW,
        demand: Some(depth as u64),
    });
    let ring = Hazard { name: "endless-ring", look_for: RING.into(), signs: ENDLESS, demand: None };
    chain(too_deep, has_ring.then_some(ring)).collect()
}

/// Follows the beam depth first, as a recursive program does. Returns the greatest depth, and
/// whether a beam came back to a tile and heading on its own path.
fn explore(room: &Room, entry: Beam) -> (usize, bool) {
    let mut seen = Grid::filled(room.tiles.size(), Directions::default());
    let mut path: Vec<Beam> = Vec::new();
    let mut pending = vec![(entry, 0)];
    let (mut deepest, mut has_ring) = (0, false);
    while let Some((beam, depth)) = pending.pop() {
        let Some(&tile) = room.tiles.get(beam.at) else { continue };
        path.truncate(depth);
        if seen[beam.at].insert(beam.heading) {
            path.push(beam);
            deepest = deepest.max(path.len());
            let onward = |heading| (Beam { at: beam.at.step(heading), heading }, depth + 1);
            pending.extend(exits(tile, beam.heading).map(onward));
        } else {
            has_ring = has_ring || path.contains(&beam);
        }
    }
    (deepest, has_ring)
}

#[cfg(test)]
mod tests {
    use common::Puzzle;

    use super::*;

    fn names(room: &str, part: usize) -> Vec<&'static str> {
        of(&Room::parse(room).unwrap(), Question::part(part)).iter().map(|it| it.name).collect()
    }

    #[test]
    fn a_ring_counts_only_if_a_beam_gets_into_it() {
        assert_eq!(names("|-\n-|", 1), ["endless-ring"]);
        assert_eq!(names("..\n|-\n-|", 1), [""; 0]);
        assert_eq!(names("..\n|-\n-|", 2), ["endless-ring"]);
        assert_eq!(names("/\\\n\\/", 2), [""; 0]);
    }

    #[test]
    fn a_long_path_is_deep_without_being_a_ring() {
        assert_eq!(names(&".".repeat(DEEP), 1), ["recursion-too-deep"]);
    }
}
