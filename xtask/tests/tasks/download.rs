//! `new --download`.

use std::fs;

use crate::scratch::Scratch;

const DOWNLOAD: &[&str] = &["new", "2024-06-guard", "--download"];
const INPUT: &str = "inputs/2024-06-guard/input.txt";
const MAIN: &str = "crates/day-2024-06-guard/src/main.rs";
const RETRY: &str = "`cargo xtask new 2024-06-guard --download`";

fn workspace() -> Scratch {
    Scratch::with_days(&["other"]).with_templates()
}

#[test]
fn it_makes_the_day_and_fetches_the_input_once() {
    let scratch = workspace().with_aoc();
    scratch.set_reply("my input\n");
    assert!(scratch.xtask(DOWNLOAD).succeeded);
    assert!(scratch.path(MAIN).exists());

    scratch.set_reply("another input\n");
    let again = scratch.xtask(DOWNLOAD);
    assert!(again.succeeded && again.stdout.contains(&format!("Kept your {INPUT}")));
    assert_eq!(scratch.read(INPUT), "my input\n");
    assert_eq!(scratch.calls(), ["download input 2024/6"]);
}

#[test]
fn after_a_failure_the_day_is_there_and_the_advice_gets_the_input() {
    let scratch = workspace();
    let ran = scratch.xtask(DOWNLOAD);
    assert!(!ran.succeeded && ran.stderr.contains("cargo install aoc-cli"), "{}", ran.stderr);
    assert!(ran.stderr.contains(RETRY) && scratch.path(MAIN).exists());
    scratch.write(MAIN, "// my work");

    let scratch = scratch.with_aoc();
    let ran = scratch.xtask(DOWNLOAD);
    assert!(!ran.succeeded && ran.stderr.contains("Session cookie file not found"));
    assert!(ran.stderr.contains(RETRY));
    assert_eq!(scratch.calls().len(), 1);

    scratch.set_reply("my input\n");
    assert!(scratch.xtask(DOWNLOAD).succeeded);
    assert_eq!(scratch.read(INPUT), "my input\n");
    assert_eq!(scratch.read(MAIN), "// my work");
}

#[test]
fn an_empty_file_does_not_pass_for_an_input() {
    let scratch = workspace().with_aoc();
    scratch.set_reply("");
    for _ in 0..2 {
        let ran = scratch.xtask(DOWNLOAD);
        assert!(!ran.succeeded && ran.stderr.contains("is empty; delete it"), "{}", ran.stderr);
    }
    fs::remove_file(scratch.path(INPUT)).unwrap();
    scratch.set_reply("my input\n");
    assert!(scratch.xtask(DOWNLOAD).succeeded);
}

#[test]
fn a_name_without_a_date_is_refused_before_anything_is_made() {
    let scratch = workspace().with_aoc();
    let ran = scratch.xtask(&["new", "guard", "--download"]);
    assert!(!ran.succeeded && ran.stderr.contains("must begin with its year and day"));
    assert_eq!(scratch.list("crates"), "day-other");
    assert!(scratch.calls().is_empty());
}
