//! What happens in a room under the right rules, from which `check` works out where a bug is.
//!
//! - `flood` follows the light, and finds rings and long paths.
//! - `passes` says what happens to beams on tiles.
//! - `entries` says where the best entries of part 2 are.

mod entries;
mod flood;
mod passes;

use common::parse::grouped;
use common::{Event, Grid, Hazard, Point, Question, Symptom};

use crate::{Room, Tile};
use flood::Flood;
use passes::{Happening, Passes};

/// The light is followed from one entry at a time. If the room's tiles times its entries are more
/// than this, that would take too long, so the room has no events.
const MOST_WORK: usize = 8_000_000;

/// The lengths that a path is compared with. Languages allow very different depths of recursion.
const PATH_LENGTHS: [usize; 6] = [100, 250, 500, 1_000, 2_000, 4_000];

const ENDLESS_RING: Hazard = Hazard {
    name: "endless-ring",
    look_for: "A beam in a ring never leaves the room, so a program must notice that it repeats. \
               Remember each tile with the heading on which a beam entered it, and drop a beam \
               that repeats one before it can split again.",
    symptoms: &[Symptom::Hang, Symptom::StackOverflow, Symptom::OutOfMemory],
};

const RECURSION_TOO_DEEP: Hazard = Hazard {
    name: "recursion-too-deep",
    look_for: "A recursion that follows the beam goes deeper as the path gets longer. Raise the \
               recursion limit or the stack size, or keep the beams in a list and loop over that.",
    symptoms: &[Symptom::StackOverflow],
};

pub fn of(room: &Room, question: Question) -> Vec<Event> {
    match question.part {
        1 => of_part_1(room),
        _ => of_part_2(&room.tiles),
    }
}

fn of_part_1(room: &Room) -> Vec<Event> {
    if room.tiles.size().area() > MOST_WORK {
        return Vec::new();
    }
    let flood = Flood::from(&room.tiles, &[room.entry()]);
    let mut events = hazards(flood.ring, flood.longest_path);

    let passes = Passes::of(&flood);
    for edges in entries::EDGES {
        if let Some(at) = passes.way_out(edges.sides) {
            events.push(Event::new(format!("a beam leaves the room{}", edges.words)).at(at));
        }
    }
    for happening in Happening::all() {
        if let Some(at) = passes.find(happening) {
            let description = format!("{} {}", happening.subject(), happening.predicate());
            events.push(Event::new(description).at(at));
        }
    }
    events
}

/// A wrong answer to part 2 mostly comes from the best entries, and a crash from any entry.
fn of_part_2(tiles: &Grid<Tile>) -> Vec<Event> {
    let size = tiles.size();
    if size.area().saturating_mul(2 * (size.width + size.height)) > MOST_WORK {
        return Vec::new();
    }
    let all_entries = entries::all(size);
    let mut best_entries = Vec::new();
    let mut most_energized = 0;
    let mut longest_path = 0;
    for &entry in &all_entries {
        let flood = Flood::from(tiles, &[entry]);
        longest_path = longest_path.max(flood.longest_path);
        if flood.energized > most_energized {
            most_energized = flood.energized;
            best_entries.clear();
        }
        if flood.energized == most_energized {
            best_entries.push(entry);
        }
    }

    let all_light = Flood::from(tiles, &all_entries);
    let mut events = hazards(all_light.ring, longest_path);
    events.extend(entries::events(&best_entries, size));

    let of_any_entry = Passes::of(&all_light);
    for happening in Happening::all() {
        if !happening.needs_a_single_entry()
            && let Some(at) = of_any_entry.find(happening)
        {
            events.push(led_to_by("some entry", happening).at(at));
        }
    }

    let passes_from = |&entry| Passes::of(&Flood::from(tiles, &[entry]));
    let of_best_entries: Vec<Passes> = best_entries.iter().map(passes_from).collect();
    for happening in Happening::all() {
        if let Some(at) = of_best_entries[0].find(happening)
            && of_best_entries.iter().all(|passes| passes.find(happening).is_some())
        {
            events.push(led_to_by("every best entry", happening).at(at));
        }
    }
    events
}

fn led_to_by(entries: &str, happening: Happening) -> Event {
    let mut description = format!("{entries} leads to {}", happening.subject());
    if !happening.is_any_pass() {
        description += &format!(" that {}", happening.predicate());
    }
    Event::new(description)
}

/// The events that make programs crash or hang. `ring` is a tile on one, if the light finds any.
fn hazards(ring: Option<Point>, longest_path: usize) -> Vec<Event> {
    let mut events = Vec::new();
    if let Some(at) = ring {
        events.push(Event::new("a beam goes round a ring").at(at).with_hazard(ENDLESS_RING));
    }
    for length in PATH_LENGTHS {
        if longest_path > length {
            let length = grouped(length as u64);
            let description =
                format!("a beam's path, followed depth first, is over {length} tiles long");
            events.push(Event::new(description).with_hazard(RECURSION_TOO_DEEP));
        }
    }
    events
}
