//! What each mistake gives. A change to the snapshot changes who is told that they made it.

#[path = "../../common/tests/support/mistakes.rs"]
mod support;

use std::process::Command;

use common::{Generate, Puzzle, Question, Rng, Size};
use day_beam::Room;

#[test]
fn each_mistake_has_its_answers() {
    let sample = include_bytes!("../../../inputs/beam/sample.txt");
    insta::assert_snapshot!(support::mistake_table::<Room>(&[Room::EXAMPLE, sample]));
}

#[test]
fn mistakes_differ_from_each_other_and_from_the_right_rules() {
    let mut rng = Rng::new(1);
    let sides = (0..150).map(|index| 3 + index % 8).chain([20; 8]);
    let room = |side| Room::new(Room::crowded(Size::square(side), &mut rng).unwrap());
    let inputs: Vec<_> = sides.map(room).collect();
    let twins = [Question::part(1), Question::part(2)]
        .map(|question| support::mistake_twins(&inputs, question));
    // In part 2, each of these pairs has one effect, but two different places in a program.
    let known = [
        "all-edges-not-entered = all-edges-bounds-too-small",
        "rows-and-columns-swapped = splitters-swapped",
    ];
    assert_eq!(twins.concat(), known);
}

#[test]
fn explain_has_time_for_every_mistake_at_the_real_size() {
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/../../inputs/beam/sample.txt");
    let mut explain = Command::new(env!("CARGO_BIN_EXE_day-beam"));
    let output = explain.args(["explain", sample, "--answer", "9999", "--json"]).output().unwrap();
    let objects = String::from_utf8(output.stdout).unwrap();
    assert_eq!(
        objects.matches(r#""mistakes_skipped":false"#).count(),
        Room::PARTS.len(),
        "{objects}"
    );
}
