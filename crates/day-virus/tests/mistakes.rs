//! What each mistake gives. A change to the snapshot changes who is told that they made it.

#[path = "../../common/tests/support/mistakes.rs"]
mod support;

use std::process::Command;

use common::{Generate, Puzzle, Question};
use day_virus::Map;

#[test]
fn each_mistake_has_its_answers() {
    let sample = include_bytes!("../../../inputs/virus/sample.txt");
    insta::assert_snapshot!(support::mistake_table::<Map>(&[sample]));
}

#[test]
fn mistakes_differ_from_each_other_and_from_the_right_rules() {
    let map = |seed| Map::parse(&Map::sample(Map::REAL_SIZE, seed).unwrap()).unwrap();
    let inputs: Vec<_> = (1..=6).map(map).chain(Map::from_bytes(Map::EXAMPLE)).collect();
    for part in [1, 2] {
        let question = Question::part(part).after(20_002);
        assert_eq!(support::mistake_twins(&inputs, question), [""; 0], "part {part}");
    }
}

#[test]
fn explain_has_time_for_every_mistake_at_the_real_size() {
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/../../inputs/virus/sample.txt");
    let mut explain = Command::new(env!("CARGO_BIN_EXE_day-virus"));
    let output =
        explain.args(["explain", sample, "--answer", "2500000", "--json"]).output().unwrap();
    let objects = String::from_utf8(output.stdout).unwrap();
    assert_eq!(
        objects.matches(r#""mistakes_skipped":false"#).count(),
        Map::PARTS.len(),
        "{objects}"
    );
}
