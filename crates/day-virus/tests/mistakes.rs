//! What each mistake gives. A change to the snapshot changes who is told that they made it.

#[path = "../../common/tests/support/mistakes.rs"]
mod support;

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
    let twins = [1, 2]
        .map(|part| Question::part(part).after(20_002))
        .map(|question| support::mistake_twins(&inputs, question));
    assert_eq!(twins.concat(), [""; 0]);
}
