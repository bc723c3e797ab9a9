use common::{Puzzle, Simulation, strip};
use day_NAME::{Input, State};

fn start(text: &str) -> State {
    State::start(&Input::parse(text).unwrap(), 1).unwrap()
}

#[test]
fn the_examples_give_their_answers() {
    common::assert_examples::<Input>();
}

/// A snapshot is named for the rule that it shows. `cargo insta review` fills it in.
#[test]
fn stones_fall_one_row_a_step() {
    insta::assert_snapshot!(strip(&start("o.o\n..#\n..."), 0..=2), @"
    step 0   step 1   step 2
    o.o      ..o      ..o
    ..#      o.#      ..#
    ...      ...      o..
    ");
}
