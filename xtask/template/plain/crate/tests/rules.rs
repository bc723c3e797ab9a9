use common::Puzzle;
use day_NAME::Input;

/// Replace this with the numbers from the puzzle's statement.
#[test]
fn parsing_keeps_whitespace() {
    assert_eq!(Input::parse("  a \n\nb\n").unwrap().lines, ["  a ", "", "b"]);
}
