//! What is said of right and wrong programs.

use std::fs;

use super::{check, lawn, paste, transcript, with_filter};

const COUNTS_STONES: &str = "echo Part 1: $((100 - $(part 1)))";

#[test]
fn right_programs() {
    insta::assert_snapshot!(transcript(&[
        ("input.txt", "echo Part 1: $(part 1); echo Part 2: $(part 2)"),
        ("", "[ $(rows) = 12 ] && part 2"),
        ("input.txt --part 1 --steps 50 --start 1,0", "part 1 --steps 50 --start 1,0"),
        ("--json", "part 1; part 2"),
    ]));
}

#[test]
fn wrong_programs() {
    insta::assert_snapshot!(transcript(&[
        ("input.txt", COUNTS_STONES),
        ("input.txt --json", "part 1 --steps 99; part 2"),
        ("input.txt", "[ $(rows) = 12 ] && echo $((100 - $(part 1)))"),
        ("input.txt", "case $grid in *.*) part 1;; *) echo 1;; esac"),
        ("input.txt", "[ $(rows) -lt 9 ] && part 1 || { echo Error: too deep >&2; exit 1; }"),
    ]));
}

#[test]
fn a_program_that_is_never_right_is_shrunk_with_a_warning() {
    let folder = with_filter("echo Part 1: $((1000 + $(part 1)))");
    let report = check(&folder, "input.txt").says(1, "in the same way is 1x1");
    report.says(1, "If your program is made for 12x12 grids only");
}

#[test]
fn a_mistake_that_fits_only_the_simplest_grids_is_one_of_several() {
    let folder = with_filter("echo Part 1: $((100 - $(part 1) + 1000 * ($(rows) > 4)))");
    let report = check(&folder, "input.txt").says(1, "one bug of several:\n  stones-counted");
    assert!(!report.stdout.contains("on all"), "{report}");
}

#[test]
fn a_failure_that_does_not_repeat_is_no_pass() {
    let once = "[ $(rows) = 2 -a ! -e once ] && touch once && slip=1";
    let folder = with_filter(&format!("{once}; echo Part 1: $(($(part 1) + ${{slip:-0}}))"));
    check(&folder, "").says(1, "but is right when it is run again");
}

#[test]
fn the_printed_command_traces_the_smallest_grid_with_the_same_settings() {
    let folder = with_filter("echo Part 1: $((100 - $(part 1 --start 1,0)))");
    let report = check(&folder, "--start 1,0").says(1, "--start '1,0'");
    let right = report.stdout.rsplit_once("right: ").unwrap().1.split(' ').next().unwrap();
    let trace = paste(&folder, &report, "To walk through it").succeeded();
    assert!(trace.contains(&format!("\n100 {right}\n")), "{trace}");
}

#[test]
fn save_writes_the_grid_but_never_over_a_file() {
    let folder = with_filter(COUNTS_STONES);
    // Nor does a reader that has gone change the verdict.
    let (_, closed) = std::io::pipe().unwrap();
    let ran = folder.command("check --save small.txt -- sh mine").stdout(closed).output().unwrap();
    assert_eq!(ran.status.code(), Some(1));
    assert_eq!(fs::read_to_string(folder.path("small.txt")).unwrap(), ".\n");
    check(&folder, "--save no/small.txt").refused(1, "cannot write");
    check(&folder, "--save input.txt").refused(2, "exists already");
}

#[test]
fn a_piped_grid_is_read_only_if_asked_for() {
    let folder = with_filter("part 1");
    assert!(folder.pipe(&lawn(), "check --grids 4 -- sh mine").stderr.contains("give - as INPUT"));
    folder.pipe(&lawn(), "check - --grids 4 -- sh mine").says(0, "standard input (12x12): 75");
}

#[test]
fn what_cannot_be_checked_is_refused() {
    let folder = with_filter("part 1").with("bad.txt", ".x\n");
    folder.run("check -- ./no-such-program").refused(1, "cannot start");
    check(&folder, "bad.txt").refused(1, "bad.txt:1:2");
    check(&folder, "--start 99,0").refused(2, "not on the lawn");
    check(&folder, "--answer 75").refused(2, "--answer needs --part");
    check(&folder, "--part 1 --answer 7.5").refused(2, "expected a whole number");
    check(&folder, "--copy nothing").refused(2, "no such file");
    check(&folder, "--file .").refused(2, "not a file");
}
