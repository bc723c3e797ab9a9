use common::{Example, Run, Simulation, strip};
use day_NAME::Input;

#[test]
fn the_examples_give_their_answers() {
    common::assert_examples::<Input>();
}

/// After a change to the example or the rules, `cargo insta test` and then `cargo insta review`
/// offer the new grids.
#[test]
fn the_first_steps_of_the_example() {
    let start = Run::<Input>::start(&Example::part(1).load().unwrap(), 1).unwrap();
    insta::assert_snapshot!(strip(&start, 0..=2), @"
    step 0   step 1   step 2
    .....    .#...    ###..
    .#...    ###..    ####.
    .....    .#...    ###..
    ");
}
