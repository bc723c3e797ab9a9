//! However a program prints its answers, they are found, and so is a part that is always wrong.

use super::{check, paste, transcript, with_filter};

const STYLES: [&str; 7] = [
    "echo $a; echo $b",
    "echo Day 3: $a $b",
    r#"echo "Part 1: $a ($$ ms)"; echo "Part 2: $b ($$ ms)""#,
    r#"echo example: 2; echo "[$a, $b]""#,
    "for row in $grid; do echo $((n += 1)); done; echo first $a; echo then $b; echo $$",
    "echo $a > /dev/stdout; echo $b > /dev/stdout",
    "echo $a $b >&2",
];

#[test]
fn both_parts_are_found_in_any_style() {
    for style in STYLES {
        let right = with_filter(&format!("a=$(part 1) b=$(part 2); {style}"));
        check(&right, "input.txt").says(0, "(12x12): 75, from").says(0, "(12x12): 750000000, from");
        let wrong = with_filter(&format!("a=$(part 1) b=$((1000000000 - $(part 2))); {style}"));
        check(&wrong, "input.txt").says(1, "Part 2 fails").says(1, "yours: 250000000, from");
    }
}

#[test]
fn other_numbers_are_not_taken_for_a_missing_part() {
    for extra in ["echo process $$", "echo rows: $(rows)", "echo 0.$$; echo $$ ms"] {
        let folder = with_filter(&format!("part 1; {extra}"));
        check(&folder, "").says(0, "part 2 is not found");
    }
}

#[test]
fn a_right_number_among_the_workings_is_no_pass() {
    let folder = with_filter("echo so far $(part 1); echo Part 1: $(($(part 1) + 1))");
    check(&folder, "input.txt").says(1, "yours: 76, from line 2");
}

#[test]
fn one_number_is_not_the_answer_to_two_parts() {
    let first = "case $(rows) in 6|7) part 2;; *) part 1;; esac";
    let folder = with_filter(&format!("{first}; echo $((1000000000 - $(part 2)))"));
    check(&folder, "input.txt").says(1, "yours: 250000000, from line 2");
}

#[test]
fn part_and_line_rule() {
    let folder = with_filter("part 1; echo $(($(part 2) + 9))");
    check(&folder, "--line 1").says(0, "agrees");
    check(&folder, "--part 2 --line -1").says(1, "Part 2 fails");
}

#[test]
fn a_missing_part_comes_with_advice_that_settles_the_other() {
    let folder = with_filter("part 1; echo Part 2: None");
    let report = check(&folder, "").says(1, "Part 2 is unknown");
    paste(&folder, &report, "To judge part 1 alone").says(0, "agrees");

    let folder = with_filter("part 2");
    let report = check(&folder, "--part 1").says(1, "Part 1 is unknown");
    paste(&folder, &report, "To judge that").says(0, "part 2 agrees");
}

#[test]
fn a_number_that_is_right_only_on_tiny_grids_points_to_its_part() {
    let folder = with_filter("echo $(($(part 1) + 7 * ($(rows) > 3)))");
    check(&folder, "input.txt").says(1, "Part 1 fails").says(1, "in the same way is 4x4");
}

#[test]
fn a_crash_on_one_grid_does_not_make_a_missing_part_unknown() {
    let folder = with_filter("[ $(part 1) = 51 ] && exit 1; echo Part 1: $(part 1)");
    check(&folder, "input.txt").says(1, "part 1 fails, part 2 is not found");
}

#[test]
fn an_answer_that_is_worded_differently_on_some_grid_is_no_failure() {
    let body = "a=$(part 1); [ $a = 0 ] && echo Part 1: nothing, so $a || echo Part 1: $a";
    check(&with_filter(body), "").says(0, "part 1 agrees");
}

#[test]
fn no_answer_is_no_verdict() {
    insta::assert_snapshot!(transcript(&[
        ("", "echo hello"),
        ("input.txt", "echo 75"),
        ("", r"printf 'boom\033[2J\a' >&2; exit 3"),
        (
            "",
            r"printf '%s\n' a.js:3 TypeError:\ x ' at f' ' at g' ' at h' ' at i' Node >&2; exit 1"
        ),
        ("", "yes $grid"),
        ("", "part 1; echo $(($(part 2) + 9))"),
        ("input.txt", "echo Teil 1: $(part 1); echo Teil 2: 0"),
        ("input.txt --part 1 --answer 7", "part 1"),
        ("input.txt --part 1 --answer 75", "echo 75"),
        ("", "cat 16.txt 2>&- || { echo 16.txt: No such file >&2; exit 1; }"),
        ("input.txt", "[ $(part 1) = 75 ] && echo 75 || { echo AssertionError >&2; exit 1; }"),
    ]));
}
