//! Solving, generating, and usage.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::{Folder, run};

fn folder() -> Folder {
    Folder::new().with("a.txt", "..#\n##.\n")
}

#[test]
fn answers_are_for_people_unless_a_part_is_named() {
    assert_snapshot!(folder().transcript(&[
        "a.txt",
        "a.txt --steps 1e18",
        "a.txt --part 2",
        "a.txt --part 1 --steps 1 --start 2,0"
    ]));
}

#[test]
fn json_has_a_line_for_each_part() {
    let printed = folder().run("a.txt --json --steps 7").succeeded();
    assert_eq!(printed.lines().count(), 2);
    for (part, line) in (1..).zip(printed.lines()) {
        let mut row: Value = line.parse().unwrap();
        assert!(row["seconds"].take().is_f64());
        let expected = json!({
            "puzzle": "toy", "input": "a.txt", "part": part, "steps": 7, "answer": "4",
            "details": { "end": "1,0" }, "seconds": null,
        });
        assert_eq!(row, expected);
    }
}

#[test]
fn bad_usage_exits_with_2() {
    assert_snapshot!(folder().transcript(&[
        "--part 0",
        "--steps 1e19",
        "a.txt --start 9,9",
        "generate --size 4097"
    ]));
    run("a.txt --example").refused(2, "cannot be used with");
}

#[test]
fn flags_and_the_input_may_come_before_the_command() {
    let folder = folder();
    let expected = folder.run("show a.txt --part 2 --steps 3").succeeded();
    for arguments in ["--part 2 show a.txt --steps 3", "a.txt --part=2 --steps 3 show"] {
        assert_eq!(folder.run(arguments).succeeded(), expected);
    }
    assert_eq!(run("--example show").succeeded(), run("show --example").succeeded());
    run("--start show").refused(2, "--start show: expected X,Y");
}

#[test]
fn a_seed_and_a_size_name_a_grid() {
    assert_snapshot!(
        Folder::new().transcript(&["generate --size 7x3", "generate --size 7x3 --seed 2"])
    );
}

#[test]
fn every_example_in_the_help_can_be_run() {
    assert_eq!(run("--version").succeeded(), format!("day-toy {}\n", env!("CARGO_PKG_VERSION")));
    let folder = Folder::new().with("my-input.txt", "..#\n##.\n");
    for command in ["", "examples", "show", "trace", "render", "generate"] {
        let help = run(&format!("{command} --help")).succeeded();
        let examples = help.split_once("Examples:\n").unwrap().1.lines();
        // These need a terminal, or a program of the user's.
        for line in examples.filter(|line| !line.contains(" play ") && !line.contains(" check ")) {
            folder
                .run(line.split('>').next().unwrap().strip_prefix("  day-toy").unwrap())
                .succeeded();
        }
    }
}
