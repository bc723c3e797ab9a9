//! How `run-all` treats examples.

use std::fs;

use itertools::Itertools;
use serde_json::json;

use crate::scratch::{Scratch, entry};

fn without_input() -> Scratch {
    let scratch = Scratch::with_days(&["a"]);
    fs::remove_file(scratch.path("inputs/a/input.txt")).unwrap();
    scratch
}

#[test]
fn stated_examples_are_numbered_and_their_files_are_asked_nothing_else() {
    let scratch = without_input();
    // Asked as an input, the first would panic.
    scratch.write("inputs/a/example.txt", "panic");
    scratch.write("inputs/a/example2.txt", "\u{feff}two\r\nlines\r\n");
    scratch.state_examples(
        "a",
        &[
            json!({ "text": "panic", "expected": "15", "options": { "room": "11x7" } }),
            json!({ "text": "two\nlines\n", "part": 2, "expected": "16" }),
            json!({ "text": "two\nlines\n" }),
            json!({ "answer": null, "error": "no robot" }),
        ],
    );
    let table = "
day  input                part  steps  answer     time  result
a    example 1 room=11x7     1     15      15  250.0ms  right
a    example 2               2     15      15  250.0ms  WRONG: expected 16, from crates/day-a/src/lib.rs
a    example 3               1     15      15  250.0ms  unchecked
a    example 4               1     15       -        -  FAILED: no robot
";
    let ran = scratch.xtask(&["run-all", "--record"]);
    assert_eq!((ran.succeeded, ran.stdout.as_str()), (false, &table[1..]));
    assert_eq!(scratch.list("inputs/a"), "example.txt example2.txt");
}

#[test]
fn a_failure_that_no_example_explains_has_its_own_row() {
    let scratch = without_input();
    let lines = "crates/day-a/examples.jsonl";
    scratch.write(lines, scratch.read(lines).replace("exit 0", "exit 1"));
    let statuses = scratch.rows(&[]).iter().map(|row| row["status"].clone()).collect_vec();
    assert_eq!(statuses, ["right", "failed"]);
}

#[test]
fn an_example_with_no_answer_is_not_asked_until_the_advice_is_taken() {
    let scratch = without_input();
    scratch.write("inputs/a/example.txt", "example\n");
    scratch.write("inputs/a/example2.txt", "both parts");
    let ran = scratch.xtask(&["run-all", "--record"]);
    let advice = "is not asked; state its answer in the day's EXAMPLES, or in its .toml";
    assert!(ran.succeeded && ran.stderr.contains(advice), "{}", ran.stderr);
    assert_eq!(scratch.list("inputs/a"), "example.txt example2.txt");

    let is_advised = || scratch.xtask(&["run-all"]).stderr.contains(advice);
    let statuses = || scratch.rows(&[]).iter().map(|row| row["status"].clone()).collect_vec();
    scratch.write("inputs/a/example2.toml", entry(2, 60));
    assert_eq!(scratch.statuses("example2.txt"), "right");
    assert_eq!(statuses(), ["right", "right"]);
    assert!(!is_advised());

    fs::remove_file(scratch.path("inputs/a/example2.toml")).unwrap();
    let stated = ["example\n", "both parts"].map(|text| json!({ "text": text, "expected": "15" }));
    scratch.state_examples("a", &stated);
    assert_eq!(statuses(), ["right", "right"]);
    assert!(!is_advised());
}

#[test]
fn a_day_that_states_nothing_can_record_its_only_example() {
    let scratch = without_input();
    scratch.state_examples("a", &[json!({}), json!({ "part": 2, "answer": null })]);
    scratch.write("inputs/a/example.txt", "example\n");
    scratch.write("inputs/a/example2.txt", "for part 2");
    scratch.xtask(&["run-all", "--record"]);
    assert_eq!(scratch.list("inputs/a"), "example.txt example2.txt");

    // An entry for 15 steps says nothing of the part's own 60.
    fs::remove_file(scratch.path("inputs/a/example2.txt")).unwrap();
    scratch.write("inputs/a/example.toml", entry(1, 15) + "steps = 15");
    assert_eq!(scratch.statuses("example.txt"), "right");
    scratch.xtask(&["run-all", "--record"]);
    assert_eq!(scratch.statuses("example.txt"), "right right");
}

#[test]
fn git_tracks_examples_and_ignores_real_inputs_and_their_guesses() {
    let scratch = Scratch::with_days(&["a"]);
    scratch.write(".gitignore", include_str!("../../../.gitignore"));
    let tracked = ["a/example-big.txt", "a/example.txt", "a/example2.toml", "a/sample.txt"];
    let ignored = ["a/input.toml", "a/my-example.txt", "a/old/input.txt", "example.txt"];
    for path in tracked.iter().chain(&ignored) {
        scratch.write(&format!("inputs/{path}"), "");
    }

    // A git hook that runs the tests would point git at the real repository.
    let git = |arguments: [&str; 3]| {
        let mut git = scratch.program("git");
        git.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE").env_remove("GIT_INDEX_FILE");
        String::from_utf8(git.args(arguments).output().unwrap().stdout).unwrap()
    };
    git(["init", "--quiet", ".."]);
    let listed = git(["ls-files", "--others", "--exclude-per-directory=.gitignore"]);
    assert_eq!(listed.lines().collect_vec(), tracked);
}
