//! What each mistake gives. A change to the snapshot changes who is told that they made it.

#[path = "../../common/tests/support/mistakes.rs"]
mod support;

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
