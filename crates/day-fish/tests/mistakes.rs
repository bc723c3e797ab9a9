//! What each mistake gives. A change to the snapshot changes who is told that they made it.

#[path = "../../common/tests/support/mistakes.rs"]
mod support;

use std::process::Command;

use common::{Generate, Puzzle, Question, Rng, Size};
use day_fish::Tank;

#[test]
fn each_mistake_has_its_answers() {
    let sample = include_bytes!("../../../inputs/fish/sample.txt");
    insta::assert_snapshot!(support::mistake_table::<Tank>(&[Tank::EXAMPLE, sample]));
}

#[test]
fn mistakes_differ_from_each_other_and_from_the_right_rules() {
    let mut rng = Rng::new(1);
    let mut tanks = Vec::new();
    for index in 0..40 {
        let size = Size::square(6 + index % 9);
        tanks.push(Tank { tiles: Tank::generate(size, &mut rng).unwrap() });
    }
    assert_eq!(support::mistake_twins(&tanks, Question::part(1)), [""; 0]);
}

#[test]
fn explain_has_time_for_every_mistake_at_the_real_size() {
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/../../inputs/fish/sample.txt");
    let mut explain = Command::new(env!("CARGO_BIN_EXE_day-fish"));
    let output = explain.args(["explain", sample, "--answer", "1", "--json"]).output().unwrap();
    let objects = String::from_utf8(output.stdout).unwrap();
    assert_eq!(
        objects.matches(r#""mistakes_skipped":false"#).count(),
        Tank::PARTS.len(),
        "{objects}"
    );
}
