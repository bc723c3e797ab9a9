//! However a program reads, it gets our grids, and the user's files stay as they are.

use std::fs;
use std::os::unix::fs::symlink;

use super::{check, lawn, script, with_filter, with_program};
use crate::{Folder, Ran};

const IN_A_COPY: &str = "It ran in a copy of its folder";

#[test]
fn a_program_that_reads_our_grid_runs_in_place() {
    for (read, argument) in [("cat", ""), (r#"cat "$1""#, "{}"), (r#"cat "${1#-i=}""#, "-i={}")] {
        let folder = with_program(&format!("grid=$({read}); touch ran; part 1"));
        let ran = folder.run(&format!("check input.txt -- sh mine {argument}")).says(0, "agrees");
        assert!(!ran.stdout.contains(IN_A_COPY) && folder.path("ran").exists(), "{ran}");
    }
}

#[test]
fn a_fixed_file_is_replaced_in_a_copy_that_takes_all_writes() {
    let spoil = "for file in input.txt notes link new ../above; do echo spoilt > $file; done";
    let folder = Folder::new()
        .with("day/mine", script(&format!("grid=$(cat input.txt); part 1; {spoil}")))
        .with("private/16.txt", lawn())
        .with("day/notes", "kept")
        .with("above", "kept");
    symlink(folder.path("private/16.txt"), folder.path("day/input.txt")).unwrap();
    symlink(folder.path("above"), folder.path("day/link")).unwrap();

    for flags in ["input.txt", "--file input.txt", "../private/16.txt"] {
        let mut command = folder.command(&format!("check {flags} -- sh mine"));
        Ran::of(command.current_dir(folder.path("day")).output().unwrap()).says(0, IN_A_COPY);
    }
    let read = |name| fs::read_to_string(folder.path(name)).ok();
    let kept = [Some(lawn()), Some("kept".into()), Some("kept".into()), None];
    assert_eq!(["private/16.txt", "day/notes", "above", "day/new"].map(read), kept);
}

#[test]
fn a_script_finds_the_copy_from_its_own_full_path() {
    let body = r#"grid=$(cat "$(dirname "$0")/../inputs/16.txt"); part 1"#;
    let folder = Folder::new().with("2023/mine", script(body));
    let mut command = folder.command("check --file inputs/16.txt -- sh");
    Ran::of(command.arg(folder.path("2023/mine")).output().unwrap()).says(0, IN_A_COPY);
    assert_eq!(folder.names(), "2023");
}

#[test]
fn libraries_are_reached_and_builds_are_not_shared() {
    let folder = with_program(". node_modules/read; [ ! -e target ] && part 1")
        .with("node_modules/read", "grid=$(cat input.txt)")
        .with("target/old", "");
    check(&folder, "input.txt").says(0, IN_A_COPY);
}

#[test]
fn cargo_builds_an_included_file_anew_and_elsewhere() {
    let main = r#"fn main() {
        let cells = include_str!("../input.txt").chars().filter(|cell| *cell != '\n');
        println!("{}", cells.cycle().take(100).filter(|cell| *cell == '.').count() + 1);
    }"#;
    let folder = Folder::new()
        .with("Cargo.toml", "[package]\nname = 'mine'\nedition = '2021'\n[workspace]\n")
        .with("src/main.rs", main)
        .with("input.txt", lawn());
    let mut command = folder.command("check input.txt --part 1 --timeout 300 --json --");
    command.args([env!("CARGO"), "run"]).env("CARGO_TARGET_DIR", folder.path("shared"));
    Ran::of(command.output().unwrap()).says(1, r#""yours":"101""#);
    assert_eq!(folder.names(), "Cargo.toml input.txt src");
}

#[test]
fn a_program_that_ignores_our_grids_is_told_how_to_get_them() {
    let folder = with_program("grid=$(cat input.txt); part 1");
    check(&folder, "").says(1, "We do not know").says(1, "add --file PATH");
    check(&folder, "--file input.txt").says(0, "agrees");

    let body = format!("grid=$(cat '{}'); part 1", folder.path("input.txt").display());
    let folder = folder.with("mine", script(&body));
    check(&folder, "input.txt").says(1, "We do not know").says(1, "use a relative path");
}

#[test]
fn a_program_that_drains_standard_input_may_still_open_a_file() {
    check(&with_filter("grid=$(cat input.txt); part 1"), "input.txt").says(0, IN_A_COPY);
}

#[test]
fn grids_come_in_the_form_of_the_users_file() {
    let body = r#"grid=$(cat; echo x); case $grid in *[.#]x) grid=${grid%x}; part 1;; esac"#;
    let folder = with_program(body).with("bare.txt", lawn().trim_end());
    check(&folder, "bare.txt").says(0, "agrees");
    check(&folder, "").says(0, "agrees");
    check(&folder, "input.txt").says(1, "look at how it reads its final newline");

    let body = "case $grid in *[!.#$IFS]*) echo $(($(part 1) - 9));; *) part 1;; esac";
    let folder = with_filter(body).with("crlf.txt", lawn().replace('\n', "\r\n"));
    check(&folder, "crlf.txt").says(1, "look at how it reads its CRLF line endings");
}

#[test]
fn arguments_reach_the_program_as_given() {
    let folder = with_filter(r#"[ "$1" = 'a {} $b' ] && part 1"#);
    let mut command = folder.command("check -- sh mine");
    Ran::of(command.arg("a {} $b").output().unwrap()).says(0, "agrees");
}
