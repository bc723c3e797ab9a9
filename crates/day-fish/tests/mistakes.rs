//! What each mistake gives. A change to the snapshot changes who is told that they made it.

#[path = "../../common/tests/support/mistakes.rs"]
mod support;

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
    let inputs: Vec<_> = (0..40)
        .map(|index| Tank { tiles: Tank::generate(Size::square(6 + index % 9), &mut rng).unwrap() })
        .collect();
    let twins = [Question::part(1)].map(|question| support::mistake_twins(&inputs, question));
    assert_eq!(twins.concat(), [""; 0]);
}
