//! What only this day's binary does. The shared commands are tested in `runner`.

use std::io::Write;
use std::process::{Command, Stdio};

/// The exit code, and standard output and error together.
fn run(arguments: &str, input: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_day-fish"));
    command.args(arguments.split(' '));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[test]
fn only_the_built_in_example_stops_at_15_moves() {
    let (_, said) = run("--example", "");
    assert!(said.contains("part 1: 25  (score after 15 steps; fish: 8;"), "{said}");
    assert_eq!(run("../../inputs/fish/example.txt --part 1", ""), (0, "52\n".into()));
}

#[test]
fn a_capital_v_is_a_fish() {
    assert_eq!(run("- --part 1 --steps 1", "...\n.V.\n..."), (0, "2\n".into()));
}

#[test]
fn a_tank_without_a_fish_is_refused() {
    let (code, said) = run("-", "..#\n#..");
    assert!(code == 1 && said.contains("standard input:1:1: the tank has no fish"), "{said}");
}

#[test]
fn there_is_no_part_2() {
    assert_eq!(
        run("--example --part 2", ""),
        (2, "error: --part 2: fish has only part 1\n".into())
    );
}

#[test]
fn the_sample_is_what_generate_prints() {
    assert_eq!(run("generate", "").1, include_str!("../../../inputs/fish/sample.txt"));
}
