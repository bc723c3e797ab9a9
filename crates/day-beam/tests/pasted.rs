//! Rooms whose backslashes were damaged by a paste.

use common::Puzzle;
use day_beam::Room;

fn refusal(text: &str) -> String {
    Room::parse(text).unwrap_err().to_string()
}

#[test]
fn only_doubled_backslashes_earn_the_hint() {
    for text in ["...\n.\\\\.", ".\\\\.\n..."] {
        assert!(refusal(text).starts_with("2:4:") && refusal(text).contains("string literal"));
    }
    assert!(!refusal("...\n.\\..").contains("literal"));
}

#[test]
fn eaten_backslashes_are_named_but_one_slip_is_not() {
    for text in ["..|.\n|..\n....", "..|\\\n|..\n..\n...."] {
        assert!(refusal(text).starts_with("2:4:") && refusal(text).contains("backslashes"));
    }
    assert!(!refusal("..|\\\n....\n..").contains("backslash"));
    assert!(!refusal("Day 16\n...").contains("backslash"));
}
