use day_NAME::Input;

#[test]
fn the_examples_give_their_answers() {
    common::assert_examples::<Input>();
}
