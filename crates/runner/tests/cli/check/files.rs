//! However a program reads, it gets our grids, and the user's files stay as they are.

use std::fs;
use std::os::unix::fs::symlink;

use super::{check, lawn, paste, script, with_filter, with_program};
use crate::{Folder, Ran};

/// Runs `check` from `below` in `folder`, which is the user's home if it is called `home`.
fn check_in(folder: &Folder, below: &str, arguments: &str) -> Ran {
    let mut command = folder.command(&format!("check --grids 4 {arguments}"));
    let home = if below == "home" { folder.path(below) } else { "/nowhere".into() };
    Ran::of(command.current_dir(folder.path(below)).env("HOME", home).output().unwrap())
}

#[test]
fn only_the_flag_runs_a_program_in_place() {
    for (read, argument) in [("cat", ""), (r#"cat "$1""#, "{}"), (r#"cat "${1#-i=}""#, "-i={}")] {
        let folder = with_program(&format!("grid=$({read}); touch ran; part 1"));
        for (flag, is_in_place) in [("", false), ("--in-place", true)] {
            check_in(&folder, "", &format!("input.txt {flag} -- sh mine {argument}"))
                .says(0, "agrees");
            assert_eq!(folder.path("ran").exists(), is_in_place);
        }
        assert_eq!(fs::read_to_string(folder.path("input.txt")).unwrap(), lawn());
    }
}

#[test]
fn a_fixed_file_is_replaced_in_a_copy_that_takes_all_writes() {
    let spoil = "for file in input.txt notes link dangling new ../above; do echo x > $file; done";
    let folder = Folder::new()
        .with("day/mine", script(&format!("grid=$(cat input.txt); part 1; {spoil}")))
        .with("private/16.txt", lawn())
        .with("day/notes", "kept")
        .with("above", "kept");
    symlink(folder.path("private/16.txt"), folder.path("day/input.txt")).unwrap();
    symlink(folder.path("above"), folder.path("day/link")).unwrap();
    symlink(folder.path("day/new"), folder.path("day/dangling")).unwrap();

    for flags in ["input.txt", "--file input.txt", "../private/16.txt"] {
        check_in(&folder, "day", &format!("{flags} -- sh mine")).says(0, "agrees");
    }
    let read = |name| fs::read_to_string(folder.path(name)).ok();
    let kept = [Some(lawn()), Some("kept".into()), Some("kept".into()), None];
    assert_eq!(["private/16.txt", "day/notes", "above", "day/new"].map(read), kept);
}

#[test]
fn full_paths_into_the_project_lead_into_the_copy_and_are_shown_as_they_were() {
    let body = r#"grid=$(cat "$(dirname "$0")/../inputs/16.txt"); part 1"#;
    let folder = Folder::new().with("2023/mine", script(body));
    let (mine, top) = (folder.path("2023/mine"), folder.path("").canonicalize().unwrap());
    let arguments = format!("--file inputs/16.txt -- sh {}", mine.display());
    check_in(&folder, "", &arguments).says(0, "agrees");

    let body = format!("cd '{}'; touch ran; grid=$(cat inputs/16.txt); part 1", top.display());
    let folder = folder.with("2023/mine", script(&body));
    check_in(&folder, "", &arguments).says(0, "agrees");
    assert_eq!(folder.names(), "2023");

    let folder = folder.with("2023/mine", "echo Error in $PWD/x >&2; exit 1");
    check_in(&folder, "", &arguments).says(1, &format!("Error in {}/x", top.display()));
}

#[test]
fn the_copy_holds_the_repository_but_not_its_history_builds_or_neighbours() {
    let absent = "ls -d ../*/ol? ../.git/ol? ../../o* | grep -q .";
    let folder = Folder::new()
        .with(
            "repo/day/mine",
            script(&format!(". ../node_modules/read; {absent} || . ../target/run")),
        )
        .with("repo/node_modules/read", "grid=$(cat)")
        .with("repo/target/run", "part 1")
        .with("repo/target/old", "")
        .with("repo/Cargo.toml", "")
        .with("repo/.git/old", "")
        .with("other/.env", "");
    check_in(&folder, "repo/day", "-- sh mine").says(0, "agrees");
}

#[test]
fn from_a_home_only_the_script_is_copied() {
    let folder = Folder::new()
        .with("home/mine", script(r#"grid=$(cat input.txt); [ "$(ls -A | wc -l)" = 2 ] && part 1"#))
        .with("home/input.txt", lawn())
        .with("home/.ssh/key", "")
        .with("home/.git/HEAD", "")
        .with("home/photos/cat", "");
    check_in(&folder, "home", "input.txt -- sh mine").says(0, "agrees");
}

#[test]
fn too_large_a_project_is_refused_with_a_way_out() {
    let folder = with_filter("part 1");
    fs::File::create(folder.path("video")).unwrap().set_len(3 << 30).unwrap();
    check(&folder, "").refused(1, "3072 MiB").refused(1, "add --in-place");
    check(&folder, "--in-place").says(0, "agrees");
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
    let mut command = folder.command("check input.txt --part 1 --budget 300 --json --");
    command.args([env!("CARGO"), "run"]).env("CARGO_TARGET_DIR", folder.path("shared"));
    Ran::of(command.output().unwrap()).says(1, r#""yours":"101""#);
    assert_eq!(folder.names(), "Cargo.toml input.txt src");
}

#[test]
fn a_program_that_ignores_our_grids_is_told_how_to_get_them() {
    let folder = with_program("grid=$(cat input.txt); part 1");
    check(&folder, "").says(1, "are unknown").says(1, "--file PATH");
    check(&folder, "--file input.txt").says(0, "agrees");
}

#[test]
fn a_program_that_drains_standard_input_may_still_open_a_file() {
    check(&with_filter("grid=$(cat input.txt); part 1"), "input.txt").says(0, "agrees");
}

#[test]
fn grids_come_in_the_form_of_the_users_file() {
    let body = r#"grid=$(cat; echo x); case $grid in *[.#]x) grid=${grid%x}; part 1;; esac"#;
    let folder = with_program(body).with("bare.txt", lawn().trim_end());
    check(&folder, "bare.txt").says(0, "agrees");
    check(&folder, "").says(0, "our grids were saved without a final newline");
    check(&folder, "input.txt").says(1, "once the file is saved without a final newline");

    let body = "case $grid in *[!.#$IFS]*) echo $(($(part 1) - 9));; *) part 1;; esac";
    let folder = with_filter(body).with("crlf.txt", lawn().replace('\n', "\r\n"));
    check(&folder, "crlf.txt").says(1, "once the file is saved without CRLF line endings");
}

#[test]
fn arguments_reach_the_program_as_given() {
    let folder = with_filter(r#"[ "$1" = 'a {} $b' ] && part 1"#);
    let mut command = folder.command("check --grids 4 -- sh mine");
    Ran::of(command.arg("a {} $b").output().unwrap()).says(0, "agrees");
}

#[test]
fn a_grid_as_an_arguments_text_gets_advice_that_works() {
    let folder = with_program("grid=$1; part 1");
    let mut command = folder.command("check input.txt --grids 4 -- sh mine");
    let report = Ran::of(command.arg(lawn()).output().unwrap()).says(1, "are unknown");
    paste(&folder, &report, "To pass each grid so").says(0, "part 1 agrees");
}

#[test]
fn code_outside_the_project_is_named_and_can_be_copied() {
    let folder = Folder::new()
        .with("day/mine", script("read=$(cat ../lib/read) || exit 1; eval $read; part 1"))
        .with("lib/read", "grid=$(cat)");
    let library = folder.path("lib").canonicalize().unwrap();
    let advice = format!("--copy {}", library.display());
    check_in(&folder, "day", "-- sh mine").says(1, &advice);
    check_in(&folder, "day", &format!("{advice} -- sh mine")).says(0, "part 1 agrees");
}

#[test]
fn a_file_outside_the_project_is_replaced_at_its_full_path() {
    let folder = Folder::new().with("data/16.txt", lawn());
    let input = folder.path("data/16.txt").display().to_string();
    let folder = folder.with("day/mine", script(&format!("grid=$(cat '{input}'); part 1")));
    check_in(&folder, "day", &format!("--file {input} -- sh mine")).says(0, "part 1 agrees");
    assert_eq!(fs::read_to_string(input).unwrap(), lawn());
}

#[test]
fn paths_through_links_and_from_the_home_lead_into_the_copy() {
    let folder = Folder::new().with("disk/input.txt", lawn()).with("disk/.git/HEAD", "");
    let link = folder.path("home/aoc");
    let save = format!("echo x > '{}/notes'; echo x > ~/aoc/more", link.display());
    // The comment is in Latin-1.
    let mine = [script(&format!("grid=$(cat); part 1; {save} # caf")).as_bytes(), b"\xe9"].concat();
    let folder = folder.with("disk/bin/mine", mine).with("home/.profile", "");
    symlink(folder.path("disk"), &link).unwrap();

    check_in(&folder, "home", "aoc/input.txt -- sh aoc/bin/mine").says(0, "agrees");
    assert!(!link.join("notes").exists() && !link.join("more").exists());
}

#[test]
fn a_change_to_the_real_project_stops_the_check_after_the_users_own_run() {
    let body = r#"grid=$(cat); part 1; top=$HOME; part 1 > "$top/aoc/saved""#;
    let folder =
        Folder::new().with("home/aoc/mine", script(body)).with("home/aoc/input.txt", lawn());
    let ran = check_in(&folder, "home", "aoc/input.txt -- sh aoc/mine");
    ran.says(1, "aoc/saved changed").says(1, "(1 run)");
    assert_eq!(fs::read_to_string(folder.path("home/aoc/saved")).unwrap(), "75\n");
}

#[test]
fn a_cached_answer_is_not_taken_for_a_wrong_one() {
    let folder = with_filter("[ -e cache ] || part 2 > cache; echo Part 2: $(cat cache); part 1");
    check(&folder, "input.txt").says(1, "part 1 agrees, part 2 is unknown");
    check(&folder, "input.txt --part 2 --answer 750000000").says(1, "answer to an earlier grid");
}

#[test]
fn each_grid_is_dated_later_than_anything_built_from_the_last() {
    let build = "[ input.txt -nt built -o ! -e built ] && cp input.txt built";
    let folder = with_program(&format!("{build}; grid=$(cat built); part 1"));
    check(&folder, "input.txt").says(0, "agrees");
}

#[test]
fn a_temporary_folder_that_cannot_be_written_is_named() {
    let folder = with_filter("part 1");
    let mut command = folder.command("check -- sh mine");
    let ran = Ran::of(command.env("TMPDIR", folder.path("missing")).output().unwrap());
    ran.refused(1, "set TMPDIR to a folder");
}

#[test]
fn a_script_runs_the_binary_that_it_has_just_built_in_a_shared_folder() {
    let folder = Folder::new()
        .with("day/Cargo.toml", "[package]\nname = 'mine'\nedition = '2021'\n[workspace]\n")
        .with("day/src/main.rs", r#"fn main() { println!("Part 1: 7"); }"#)
        .with("day/input.txt", lawn())
        .with("shared/debug/mine", "stale");
    let shared = folder.path("shared");
    let run = format!("'{}' build --quiet && {}/debug/mine", env!("CARGO"), shared.display());
    let folder = folder.with("day/run", run);

    let mut command = folder.command("check input.txt --part 1 --answer 7 --timeout 120 -- sh run");
    command.current_dir(folder.path("day")).env("CARGO_TARGET_DIR", &shared);
    Ran::of(command.output().unwrap()).says(1, "Part 1 fails on input.txt");
    assert_eq!(fs::read_to_string(shared.join("debug/mine")).unwrap(), "stale");
}

#[test]
fn a_personal_file_that_the_script_names_is_watched_too() {
    let folder = Folder::new()
        .with("home/aoc/mine", script("grid=$(cat); part 1 | tee ~/results/16.txt"))
        .with("home/aoc/input.txt", lawn())
        .with("home/results/16.txt", "");
    check_in(&folder, "home", "aoc/input.txt -- sh aoc/mine").says(1, "16.txt changed");
    assert_eq!(fs::read_to_string(folder.path("home/results/16.txt")).unwrap(), "75\n");
}
