//! `check` quotes events as facts about a tank, so each must hold exactly when it is listed.

use common::{Generate, Puzzle, Question, Rng, Size};
use day_fish::{Tank, Tile};
use itertools::Itertools;

/// The events of the first move, each with its cell.
fn first_move(tank: &str) -> Vec<String> {
    let events = Tank::parse(tank).unwrap().events(Question::part(1).after(1));
    events.iter().map(|event| format!("{} {}", event.at.unwrap(), event.description)).collect()
}

#[track_caller]
fn assert_happens(tank: &str, event: &str) {
    let events = first_move(tank);
    assert!(events.iter().any(|listed| listed == event), "{events:#?}");
}

#[test]
fn a_fish_that_swims_on_is_no_event() {
    assert_eq!(first_move(">."), [""; 0]);
}

#[test]
fn a_turn_names_its_wall() {
    let events = ["1,0 a fish turns round at the wall", "1,0 a fish turns round at the right wall"];
    assert_eq!(first_move(".>"), events);
    assert_happens("#>", "1,0 a fish turns round at the wall with an obstacle right behind it");
}

#[test]
fn a_split_names_what_blocks_its_births() {
    let events = [
        "1,0 a fish splits at an obstacle",
        "1,0 a fish heading right splits at an obstacle",
        "1,0 a split has no room for one of its new fish",
        "1,0 an obstacle blocks one of a split's new fish",
        "1,0 the wall blocks one of a split's new fish",
        "1,0 the top wall blocks one of a split's new fish",
    ];
    assert_eq!(first_move(">#\n.#"), events);
    assert_eq!(first_move("..\n>#\n..").len(), 2);
}

#[test]
fn fish_that_trade_places_do_not_collide() {
    assert_eq!(first_move("><"), ["0,0 two fish trade places"]);
}

#[test]
fn a_collision_names_its_fish_and_its_neighbours() {
    let events = [
        "1,1 fish collide",
        "1,1 exactly two fish collide on a cell",
        "1,1 fish collide in the last move",
    ];
    assert_eq!(first_move("...\n>.<\n..."), events);
    assert_happens(">.<\n.^.", "1,0 three or more fish collide on a cell");
    assert_happens(">.<\n.#.", "1,0 fish collide beside an obstacle");
    assert_happens(">.<\n.#.", "1,0 fish collide beside the top wall");
    assert_happens(">.<\n>..", "1,1 a collision's new fish replaces another fish");
    assert_happens(">.<\n>.<", "1,0 there are collisions side by side in one move");
    assert_happens(">.<\n...\n>.<", "1,1 fish share a cell after the last move");
    assert_happens("...\n>#<", "1,1 several fish split at one obstacle in the same move");
    assert_happens("...\n>#<", "1,0 fish with the same heading collide");
}

#[test]
fn a_run_that_is_too_long_to_follow_has_no_events() {
    assert_eq!(Tank::parse(">").unwrap().events(Question::part(1).after(u64::MAX)), []);
}

/// An event that happened in all tanks, or in none, could not separate the failing ones.
#[test]
fn crowded_tanks_have_one_fish_and_differ_in_what_happens() {
    let mut descriptions = Vec::new();
    for seed in 0..200 {
        let size = Size::square(2 + seed as usize % 6);
        let tiles = Tank::crowded(size, &mut Rng::new(seed)).unwrap();
        assert_eq!(tiles.cells().iter().filter(|tile| matches!(tile, Tile::Fish(_))).count(), 1);
        let events = Tank { tiles }.events(Question::part(1));
        descriptions.extend(events.into_iter().map(|event| event.description));
    }
    let counts = descriptions.iter().counts();
    for event in ["a fish splits at an obstacle", "fish collide", "two fish trade places"] {
        assert!((20..=180).contains(&counts[&event.to_owned()]), "{event}");
    }
}
