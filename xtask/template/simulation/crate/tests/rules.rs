use common::{Frame, Puzzle, Simulation};
use day_NAME::{Input, State};

fn after(text: &str, steps: u64) -> State {
    let mut state = State::start(&Input::parse(text).unwrap(), 1).unwrap();
    state.advance(steps);
    state
}

/// A number from the statement is an assertion.
#[test]
fn a_stone_falls_to_the_floor() {
    assert_eq!(after("o\n.\n.", 100).answer(), 2);
}

/// A grid is a snapshot, named for the rule that it shows.
#[test]
fn stones_fall_one_row_a_step() {
    insta::assert_snapshot!(Frame::of(&after("o.o\n..#\n...", 1)));
}
