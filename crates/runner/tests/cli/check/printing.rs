//! However a program prints its answers, they are found, and so is a part that is always wrong.

use super::{check, transcript, with_filter};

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
        check(&right, "input.txt").says(0, "part 1: 75, read").says(0, "part 2: 750000000, read");
        let wrong = with_filter(&format!("a=$(part 1) b=$(($(part 2) + 9)); {style}"));
        check(&wrong, "input.txt").says(1, "fails part 2").says(1, "yours: 750000009, read");
    }
}

#[test]
fn other_numbers_are_not_taken_for_a_missing_part() {
    for extra in ["echo $$", "rows", "echo 144 cells, ${#grid} bytes"] {
        let folder = with_filter(&format!("part 1; {extra}"));
        check(&folder, "").says(0, "part 2: not found in its output");
    }
}

#[test]
fn a_right_number_among_the_workings_is_no_pass() {
    let folder = with_filter("echo so far $(part 1); echo Part 1: $(($(part 1) + 1))");
    check(&folder, "input.txt").says(1, "yours: 76, read from line 2");
}

#[test]
fn one_number_is_not_the_answer_to_two_parts() {
    let first = "case $(rows) in 6|7) part 2;; *) part 1;; esac";
    let folder = with_filter(&format!("{first}; echo $(($(part 2) + 9))"));
    check(&folder, "input.txt").says(1, "yours: 750000009, read from line 2");
}

#[test]
fn part_and_line_rule() {
    let folder = with_filter("part 1; echo $(($(part 2) + 9))");
    check(&folder, "--part 1").says(0, "agrees");
    check(&folder, "--line 1").says(0, "agrees");
    check(&folder, "--part 2 --line -1").says(1, "fails part 2");
}

#[test]
fn a_doubt_comes_with_advice_that_settles_it() {
    for (flags, body, lead) in [("", "part 1; echo 0", "add "), ("--part 1", "part 2", "use ")] {
        let folder = with_filter(body);
        let advice = check(&folder, flags).says(1, "We do not know").flag_after(lead);
        check(&folder, &advice).says(0, "agrees");
    }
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
        ("", "part 1; echo 0"),
    ]));
}
