//! What `watch` shows after each save.

use std::fs::{self, File};
use std::process::Child;

use rustix::process::{Pid, test_kill_process};
use serde_json::json;

use crate::scratch::{Scratch, wait_until};

const END_OF_ROUND: &str = "Waiting for a save.\n";

/// A running `watch`, with both its streams in one file.
pub struct Watch<'a> {
    scratch: &'a Scratch,
    task: Child,
    /// How much of the file has been returned.
    seen: usize,
}

impl<'a> Watch<'a> {
    pub fn start(scratch: &'a Scratch, arguments: &[&str]) -> Self {
        let log = File::create(scratch.path("log")).unwrap();
        let mut command = scratch.command(arguments);
        command.stdout(log.try_clone().unwrap()).stderr(log);
        Self { scratch, task: command.spawn().unwrap(), seen: 0 }
    }

    pub fn next_round(&mut self) -> String {
        self.read_through(END_OF_ROUND)
    }

    /// Waits for `end`, and returns what was printed up to there.
    fn read_through(&mut self, end: &str) -> String {
        wait_until(|| self.scratch.read("log")[self.seen..].contains(end));
        let log = self.scratch.read("log");
        let (before, _) = log[self.seen..].split_once(end).unwrap();
        self.seen += before.len() + end.len();
        before.to_owned()
    }

    /// Saves a file in one step, so that no round sees half of it.
    fn save(&self, path: &str, text: &str) {
        self.scratch.write("draft", text);
        fs::rename(self.scratch.path("draft"), self.scratch.path(path)).unwrap();
    }
}

impl Drop for Watch<'_> {
    fn drop(&mut self) {
        let _ = self.task.kill();
        let _ = self.task.wait();
    }
}

#[track_caller]
fn assert_shows(shown: &str, pieces: &[&str]) {
    for piece in pieces {
        assert!(shown.contains(piece), "no {piece:?} in:\n{shown}");
    }
}

#[test]
fn it_runs_the_input_for_the_parts_whose_examples_pass() {
    let scratch = Scratch::with_days(&["2024-06"]);
    scratch.write("inputs/2024-06/input.txt", "both parts");
    scratch.state_examples("2024-06", &[json!({ "expected": "16" })]);
    let mut watch = Watch::start(&scratch, &["watch"]);
    let expected = [
        "Taking 2024-06,",
        "example 1, part 1: 15  (250.0ms)  WRONG: expected 16",
        "input.txt, part 1: not run until its examples pass",
        "debugging \ninput.txt, part 2: 60  (500.0ms)  unchecked",
        "cargo xtask submit 2024-06 --part 2",
    ];
    assert_shows(&watch.next_round(), &expected);

    watch.save("inputs/2024-06/input.toml", "[[rejected]]\npart = 2\nanswer = 60");
    assert_shows(&watch.next_round(), &["part 2: 60  (500.0ms)  WRONG: 60 was rejected"]);

    fs::remove_file(scratch.path("inputs/2024-06/input.txt")).unwrap();
    assert_shows(&watch.next_round(), &["`cargo xtask new 2024-06 --download`"]);
}

#[test]
fn it_asks_only_the_parts_that_the_day_has() {
    let scratch = Scratch::with_days(&["a"]);
    scratch.state_examples("a", &[json!({ "parts": 1 })]);
    let shown = Watch::start(&scratch, &["watch", "a"]).next_round();
    assert!(shown.contains("input.txt, part 1") && !shown.contains("part 2"), "{shown}");
}

#[test]
fn it_shows_a_compile_error_in_the_day_or_its_library_and_goes_on() {
    let scratch = Scratch::with_days(&["a"]);
    scratch.extend_manifest("a", "[dependencies]\nhelper.path = '../helper'");
    scratch.write("crates/helper/Cargo.toml", "[package]\nname = 'helper'\nedition = '2024'");
    scratch.write("crates/helper/src/lib.rs", "");
    let mut watch = Watch::start(&scratch, &["watch", "a"]);
    watch.next_round();

    for file in ["crates/day-a/src/main.rs", "crates/helper/src/lib.rs"] {
        let sound = scratch.read(file);
        watch.save(file, "compile_error!(\"a slip\");");
        assert_shows(&watch.read_through("a does not compile."), &["error: a slip"]);
        watch.save(file, &sound);
        assert_shows(&watch.next_round(), &["input.txt, part 1: 60"]);
    }
}

#[test]
fn a_save_ends_a_run_that_is_still_going() {
    let scratch = Scratch::with_days(&["a"]);
    scratch.write("inputs/a/input.txt", "wait");
    let mut watch = Watch::start(&scratch, &["watch"]);
    // The day's print is shown while it runs.
    watch.read_through("process ");
    let day = Pid::from_raw(watch.read_through(" waits").parse().unwrap()).unwrap();

    watch.save("inputs/a/input.txt", "panic");
    let shown = watch.next_round();
    assert_shows(&shown, &["part 1: FAILED: panicked at", "oh no"]);
    assert!(!shown.contains("stopped"), "{shown}");
    assert!(test_kill_process(day).is_err());
}
