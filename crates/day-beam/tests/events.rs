//! `check` quotes events as facts about a room, so each must hold exactly when it is listed.

use common::{Event, Generate, Point, Puzzle, Question, Rng, Size};
use day_beam::{Room, Tile, solver};
use itertools::Itertools;

const RING: &str = "a beam goes round a ring";

fn events(room: &str, part: usize) -> Vec<Event> {
    Room::parse(room).unwrap().events(Question::part(part))
}

fn find(room: &str, part: usize, description: &str) -> Option<Event> {
    events(room, part).into_iter().find(|event| event.description == description)
}

fn happens(room: &str, part: usize, description: &str) -> bool {
    find(room, part, description).is_some()
}

fn crowded_rooms() -> Vec<Room> {
    let room = |seed| {
        let size = Size::square(2 + seed as usize % 6);
        Room::new(Room::crowded(size, &mut Rng::new(seed)).unwrap())
    };
    (0..200).map(room).collect()
}

#[test]
fn an_event_has_an_action_a_heading_and_a_place() {
    let description = "a beam heading down is turned or split on the last row";
    assert_eq!(find("\\.\n-.", 1, description).unwrap().at, Some(Point::new(0, 1)));
    assert!(!happens("\\.\n|.", 1, description));
    assert!(!happens("\\.\n-.\n..", 1, description));
    assert!(!happens("..\n-.", 1, description));
}

/// In part 1 the two happen in the same rooms, and `check` then reports the first.
#[test]
fn the_heading_that_reaches_an_edge_is_listed_before_any_heading() {
    let events = events("\\.\n-.", 1);
    let index = |text: &str| events.iter().position(|event| event.description == text).unwrap();
    let downward = index("a beam heading down is turned or split on the last row");
    assert!(downward < index("a beam is turned or split on the last row"));
}

#[test]
fn only_the_entering_beam_is_on_its_first_tile() {
    let room = "-\\\n\\/";
    assert!(happens(room, 1, "a beam passes straight through `-` on its very first tile"));
    assert!(happens(room, 1, "a beam is split by `-`"));
    assert!(!happens(room, 1, "a beam is split on its very first tile"));
}

#[test]
fn a_beam_leaves_through_an_edge() {
    let room = "\\.\n/.";
    let left = find(room, 1, "a beam leaves the room through the left edge");
    assert_eq!(left.unwrap().at, Some(Point::new(0, 1)));
    assert!(!happens(room, 1, "a beam leaves the room through the right or bottom edge"));
}

#[test]
fn a_crossing_is_no_repeat() {
    let room = "\\...\n./\\.\n\\./.";
    let crossing = "a beam appears on a tile that light also enters from another side";
    let repeat = "a beam appears on a tile that light enters twice from that same side";
    assert_eq!(find(room, 1, crossing).unwrap().at, Some(Point::new(1, 2)));
    assert!(!happens(room, 1, repeat));
    assert!(happens("|-\n-|", 1, repeat));
}

#[test]
fn a_ring_counts_only_if_a_beam_gets_into_it() {
    assert_eq!(find("|-\n-|", 1, RING).unwrap().hazard.unwrap().name, "endless-ring");
    assert!(!happens("..\n|-\n-|", 1, RING));
    assert!(happens("..\n|-\n-|", 2, RING));
    assert!(!happens("/\\\n\\/", 2, RING));
}

#[test]
fn a_path_climbs_the_ladder_of_lengths() {
    let hazards = |room: &str, part| {
        let hazards = events(room, part).into_iter().filter_map(|event| event.hazard);
        hazards.map(|hazard| hazard.name).collect_vec()
    };
    assert_eq!(hazards(&".".repeat(100), 1), [""; 0]);
    assert_eq!(hazards(&".".repeat(251), 1), ["recursion-too-deep"; 2]);
    assert_eq!(hazards(&".\n".repeat(101), 1), [""; 0]);
    assert_eq!(hazards(&".\n".repeat(101), 2), ["recursion-too-deep"]);
}

#[test]
fn what_is_said_of_the_best_entry_holds_for_all_that_tie() {
    assert!(happens("...\n|..\n...", 2, "every best entry comes in through the right edge"));
    let tie = "...\n...";
    assert!(happens(
        tie,
        2,
        "every best entry comes in through the left or right edge at a corner"
    ));
    assert!(!happens(tie, 2, "every best entry comes in through the left edge"));
    assert!(happens(tie, 2, "some entry leads to a beam heading up that crosses floor"));
    assert!(!happens(tie, 2, "every best entry leads to a beam heading right that crosses floor"));
}

#[test]
fn no_event_is_listed_twice() {
    for (room, part) in crowded_rooms().iter().take(30).cartesian_product([1, 2]) {
        let events = room.events(Question::part(part));
        assert!(events.iter().map(|event| &event.description).all_unique(), "\n{}", room.tiles);
    }
}

#[test]
fn crowded_rooms_have_every_first_tile_and_are_well_lit() {
    let rooms = crowded_rooms();
    assert_eq!(rooms.iter().map(|room| room.tiles[Point::ORIGIN]).unique().count(), 5);
    for room in rooms.iter().filter(|room| room.tiles[Point::ORIGIN] != Tile::RisingMirror) {
        let energized = solver::energized(room).tiles;
        assert!(100 * energized >= 30 * room.tiles.size().area(), "\n{}", room.tiles);
    }
}
