//! Solving, generating, and usage.

use serde_json::Value;

use crate::{Folder, run};

#[test]
fn json_has_a_line_for_each_part() {
    let printed = run("--json --steps 100").succeeded();
    let parts: Vec<Value> =
        printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(parts.len(), 2);
    for (json, (part, answer)) in parts.iter().zip([(1, "58"), (2, "26")]) {
        assert_eq!(
            [&json["puzzle"], &json["input"], &json["answer"]],
            ["virus", "<example>", answer]
        );
        assert_eq!([&json["part"], &json["steps"]], [part, 100]);
        assert!(json["seconds"].is_f64());
    }
}

#[test]
fn part_1_takes_the_largest_count_and_part_2_says_its_limit() {
    assert_eq!(run("--part 1 --steps 1e18").succeeded(), "557692307692307704\n");
    run("--part 2 --steps 1e18").refused(1, "at most 100,000,000,000 steps");
}

#[test]
fn start_gives_an_even_map_its_centre() {
    let folder = Folder::new().with("a.txt", "..#\n#..\n");
    assert_eq!(folder.run("a.txt --part 1 --start 1,1").succeeded(), "5587\n");
    folder.run("a.txt --start 1,2").refused(2, "not on this 3x2 map");
}

#[test]
fn bad_usage_exits_with_2() {
    run("--part 0").refused(2, "parts 1 to 2");
    run("--steps 1e19").refused(2, "the limit is 1e18");
    run("a.txt --example").refused(2, "cannot be used with");
    run("generate --size 4").refused(2, "both sides must be odd");
    run("generate --size 4097").refused(2, "limit");
}

#[test]
fn the_sample_is_what_generate_prints() {
    assert_eq!(run("generate").succeeded(), include_str!("../../../../inputs/virus/sample.txt"));
    let wide = run("generate --size 7x3 --seed 2").succeeded();
    assert_eq!(wide.lines().map(str::len).collect::<Vec<_>>(), [7; 3]);
    assert_ne!(wide, run("generate --size 7x3 --seed 3").succeeded());
}

#[test]
fn every_command_has_help_with_examples() {
    assert_eq!(run("--version").succeeded(), format!("day-virus {}\n", env!("CARGO_PKG_VERSION")));
    for command in ["", "show", "trace", "render", "play", "check", "generate"] {
        assert!(run(&format!("{command} --help")).succeeded().contains("Examples:\n  day-virus "));
    }
}
