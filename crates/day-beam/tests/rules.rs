//! The rules: known answers from both the simulation and the solver, and a snapshot of each rule.

use common::{Direction, Frame, Point, Progress, Puzzle, Simulation, side_by_side, strip};
use day_beam::simulation::Light;
use day_beam::{Beam, Room, solver};
use insta::assert_snapshot;

const EXAMPLE: &str = include_str!("../../../inputs/beam/example.txt");

fn after(room: &Room, part: usize, steps: u64) -> Light {
    let mut light = Light::start(room, part).unwrap();
    light.advance(steps);
    light
}

#[track_caller]
fn check(text: &str, expected: [usize; 2]) {
    let room = Room::parse(text).unwrap();
    let solved = [solver::energized(&room), solver::best_entry(&room, &Progress::default())];
    assert_eq!(solved.map(|lit| lit.tiles), expected, "the solver");
    assert_eq!(
        [1, 2].map(|part| after(&room, part, u64::MAX).answer() as usize),
        expected,
        "the simulation"
    );
}

fn paths_and_energized_tiles(part: usize) -> String {
    let paths = after(&Room::parse(EXAMPLE).unwrap(), part, u64::MAX);
    let mut energized = paths.clone();
    (Light::STYLES[0].apply)(&mut energized);
    let titled = |(title, light)| format!("{title}\n{}", Frame::of(&light));
    side_by_side([("Paths", paths), ("Energized", energized)].map(titled))
}

fn from_each_side(optic: char) -> String {
    let room = Room::parse(&format!("...\n.{optic}.\n...")).unwrap();
    side_by_side(Direction::ALL.map(|heading| {
        let at = Point::new(1, 1).step(heading.reverse());
        let mut light = Light::entering(&room, Beam { at, heading });
        light.advance(u64::MAX);
        format!("going {heading}\n{}", Frame::of(&light))
    }))
}

#[test]
fn the_example_energizes_46_and_at_best_51() {
    common::assert_examples::<Room>();
    check(EXAMPLE, [46, 51]);
    let best = solver::best_entry(&Room::parse(EXAMPLE).unwrap(), &Progress::default());
    assert_eq!(best.entry, Beam { at: Point::new(3, 0), heading: Direction::Down });
}

#[test]
fn the_front_advances_one_tile_a_step() {
    let room = Room::parse(EXAMPLE).unwrap();
    assert_snapshot!(strip(&after(&room, 1, 0), [0, 1, 2, 9, 14, 20]));
}

#[test]
fn part_1_enters_at_the_top_left() {
    assert_snapshot!(paths_and_energized_tiles(1));
}

#[test]
fn part_2_enters_where_it_energizes_most() {
    assert_snapshot!(paths_and_energized_tiles(2));
}

#[test]
fn a_rising_mirror_turns_the_beam() {
    assert_snapshot!(from_each_side('/'));
}

#[test]
fn a_falling_mirror_turns_the_beam() {
    assert_snapshot!(from_each_side('\\'));
}

#[test]
fn an_upright_splitter_splits_only_a_level_beam() {
    assert_snapshot!(from_each_side('|'));
}

#[test]
fn a_flat_splitter_splits_only_an_upright_beam() {
    assert_snapshot!(from_each_side('-'));
}

#[test]
fn the_first_tile_acts_on_the_beam() {
    check("\\...\n....\n\\./.", [7, 7]);
    check("|...\n....\n-...", [6, 9]);
    check("...\n|.|\n...", [3, 3]);
    check("/", [1, 1]);
}

#[test]
fn every_edge_has_entries() {
    check("/\\\n\\\\\n..", [1, 5]);
    check("|..\n...\n...", [3, 5]);
}

#[test]
fn loops_end_and_crossings_count_once() {
    check(".|.\n/-\\\n\\./", [8, 8]);
    check("/-\\\n\\-/", [1, 6]);
    check("-|.\n///\n\\|.", [8, 8]);
}

#[test]
fn a_room_may_be_one_tile_wide() {
    check(&".".repeat(300), [300, 300]);
    check(&".\n".repeat(300), [1, 300]);
}
