//! What only this day's binary does. The shared commands are tested in `runner`.

use std::process::Output;

fn run(arguments: &str) -> Output {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_day-beam"));
    command.args(arguments.split(' ')).output().unwrap()
}

fn stdout(arguments: &str) -> String {
    String::from_utf8(run(arguments).stdout).unwrap()
}

#[test]
fn part_2_names_an_entry_that_part_1_takes() {
    assert!(stdout("--example").contains("part 2: 51  (energized tiles at best; entry: 3,0,down;"));
    assert_eq!(stdout("--example --part 1 --entry 3,0,down"), "51\n");
}

#[test]
fn the_entries_that_a_refusal_offers_are_taken() {
    for entry in ["3,3,down", "3"] {
        let refusal = String::from_utf8(run(&format!("--example --entry {entry}")).stderr).unwrap();
        let offers = refusal.split_once("such as ").unwrap().1.split_whitespace();
        let offers: Vec<_> = offers.filter(|word| word.starts_with(char::is_numeric)).collect();
        let is_taken = |offer: &&str| {
            run(&format!("--example --entry {}", offer.trim_end_matches(','))).status.success()
        };
        assert!(!offers.is_empty() && offers.iter().all(is_taken), "{refusal}");
    }
}

#[test]
fn a_view_runs_until_the_light_stops_spreading() {
    let shown = stdout("show --example --energized --steps 1e18");
    assert_eq!(shown, stdout("show --example --energized"));
    assert_eq!(shown.matches('#').count(), 46);
    assert!(stdout("trace --example --part 2").ends_with(" 51\n"));
}

#[test]
fn a_flag_that_cannot_apply_is_bad_usage() {
    for arguments in [
        "--example --steps 5",
        "--example --energized",
        "trace --example --energized",
        "--example --part 2 --entry 3,0,down",
        "--example --entry 3,0,up",
        "--example --entry 3,3,down",
        "--example --entry 10,0,left",
        "--example --entry 3,0",
    ] {
        let output = run(arguments);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{arguments}");
    }
}

#[test]
fn the_sample_is_what_generate_prints() {
    assert_eq!(stdout("generate"), include_str!("../../../inputs/beam/sample.txt"));
}
