//! Where `check` cannot know which number is an answer, it asks.

use rustix::process::Signal;

use super::{check, paste, with_filter};
use crate::Folder;
use crate::terminal::Session;

/// Part 2 is wrong by an amount that no known mistake gives, and has no label.
const WRONG_AND_BARE: &str = "part 1; echo $(($(part 2) + 9))";

fn in_a_terminal(folder: &Folder, flags: &str) -> Session {
    Session::start(folder.command(&format!("check input.txt --grids 4 {flags} -- sh mine")), None)
}

#[test]
fn without_a_terminal_each_candidate_has_a_command_that_settles_it() {
    let folder = with_filter(WRONG_AND_BARE);
    let report = check(&folder, "input.txt").says(1, "part 1 is unknown, part 2 is unknown");
    paste(&folder, &report, "If it is 75,").says(0, "part 1 agrees");

    let report = check(&folder, "input.txt --part=2");
    paste(&folder, &report, "If it is 750000009,").says(1, "Part 2 fails");
}

#[test]
fn the_users_answer_is_read_as_explain_reads_it() {
    let folder = with_filter(WRONG_AND_BARE);
    check(&folder, "input.txt --part 2 --answer 750.000.009").says(1, "Part 2 fails");
}

#[test]
fn one_key_settles_both_parts() {
    let folder = with_filter(WRONG_AND_BARE);
    let mut session = in_a_terminal(&folder, "");
    session.shows("answer to part 2").shows("2  750000009, from line 2").shows("Press a key");
    session.press("x92").shows("Verdict: part 1 agrees, part 2 fails");
    assert_eq!(session.day.end().code(), Some(1));
    assert!(!session.is_raw());
}

#[test]
fn a_part_can_be_disowned_or_skipped() {
    let folder = with_filter("echo Part 1: $(part 1); echo moves $(($(part 1) * 3))");
    for (key, verdict, code) in [("n", "part 2 is not found", 0), ("s", "part 2 is unknown", 1)] {
        let mut session = in_a_terminal(&folder, "");
        session.shows("Press a key").press(key).shows(verdict);
        assert_eq!(session.day.end().code(), Some(code));
    }
}

#[test]
fn a_question_can_be_interrupted() {
    let folder = with_filter(WRONG_AND_BARE);
    for is_by_key in [true, false] {
        let mut session = in_a_terminal(&folder, "");
        session.shows("Press a key");
        if is_by_key {
            session.press("\x03");
        } else {
            session.day.signal(Signal::TERM);
        }
        assert_eq!(session.day.end().code(), Some(130));
        assert!(!session.is_raw());
    }
}

#[test]
fn json_never_asks() {
    let folder = with_filter(WRONG_AND_BARE);
    let mut session = in_a_terminal(&folder, "--json");
    session.shows("--part 2 --answer 750000009 -- sh mine");
    assert_eq!(session.day.end().code(), Some(1));
}
