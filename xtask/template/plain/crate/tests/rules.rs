#[test]
#[ignore = "it proves nothing until EXAMPLES states an answer; then delete this line"]
fn the_examples_give_their_answers() {
    common::assert_examples::<day_NAME::Input>();
}
