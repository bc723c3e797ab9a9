//! The rules: known answers from both the simulation and the solver, and a snapshot of each rule.

use common::{Progress, Puzzle, Simulation};
use day_fish::simulation::School;
use day_fish::{Census, Tank, solver};
use insta::assert_snapshot;

const EXAMPLE: &str = include_str!("../../../inputs/fish/example.txt");

fn after(text: &str, moves: u64) -> School {
    let mut school = School::start(&Tank::parse(text).unwrap(), 1).unwrap();
    school.advance(moves);
    school
}

fn solved(text: &str, moves: u64) -> Census {
    solver::census_after(&Tank::parse(text).unwrap(), moves, &Progress::default()).unwrap()
}

#[track_caller]
fn check(text: &str, moves: u64, score: u64, fish: u64) {
    assert_eq!(after(text, moves).census(), Census { score, fish }, "the simulation");
    assert_eq!(solved(text, moves), Census { score, fish }, "the solver");
}

/// The tank after each of `moves`, side by side.
fn strip(text: &str, moves: std::ops::RangeInclusive<u64>) -> String {
    common::strip(&after(text, 0), moves)
}

#[test]
fn the_example_scores_25_after_15_moves() {
    common::assert_examples::<Tank>();
    check(EXAMPLE, 15, 25, 8);
    assert_eq!(solved(EXAMPLE, 60).score, 52);
    assert_eq!(solved(EXAMPLE, 10_u64.pow(18)).score, 52);
}

#[test]
fn the_example_move_by_move() {
    assert_snapshot!("example_moves_0_to_7", strip(EXAMPLE, 0..=7));
    assert_snapshot!("example_moves_8_to_15", strip(EXAMPLE, 8..=15));
}

#[test]
fn a_fish_turns_round_at_the_wall() {
    assert_snapshot!(strip("...\n.>.\n...", 0..=3));
    check(">", 2, 0, 1);
}

#[test]
fn a_fish_splits_at_an_obstacle() {
    assert_snapshot!(strip(".....\n.....\n.>#..\n.....\n.....", 0..=2));
}

#[test]
fn an_obstacle_blocks_a_birth() {
    assert_snapshot!(strip("..#\n.>#\n...", 0..=1));
    check("..#\n.>#\n..#", 1, 0, 0);
}

#[test]
fn a_collision_sends_four_fish_outward() {
    let tank = ".....\n.....\n.>.<.\n.....\n.....";
    assert_snapshot!(strip(tank, 0..=2));
    check(tank, 60, 16, 4);
}

#[test]
fn fish_that_trade_places_pass_each_other() {
    assert_snapshot!(strip("....\n.><.\n....", 0..=2));
}

#[test]
fn a_fish_that_turns_at_the_wall_can_collide() {
    check("...\n.>>\n...", 1, 5, 3);
}

#[test]
fn an_obstacle_hit_from_both_sides_makes_two_collisions() {
    let tank = ".....\n.....\n.>#<.\n.....\n.....";
    assert_snapshot!(strip(tank, 0..=1));
    check(tank, 1, 24, 6);
}

#[test]
fn a_newborn_replaces_a_fish_that_swam_there() {
    assert_snapshot!(strip(">....\n>.<..\n.....", 0..=1));
}

// The four points that the statement leaves open.

#[test]
fn a_birth_outside_the_tank_is_dropped() {
    check(".>#\n...", 1, 2, 1);
}

#[test]
fn two_collisions_can_give_birth_on_one_cell() {
    assert_snapshot!(strip(".v.v.\n.....\n.^.^.", 0..=2));
}

#[test]
fn fish_that_share_a_cell_each_score() {
    check(".v.v.\n.....\n.^.^.", 1, 16, 8);
}

#[test]
fn a_birth_on_a_cell_that_collided_lives() {
    let tank = "......\n..vv..\n......\n..^^..\n......";
    assert_snapshot!(strip(tank, 0..=1));
    check(tank, 1, 40, 8);
}
