//! `check` on this puzzle's own mistakes. `runner` tests the rest of it.

use std::process::Command;
use std::sync::LazyLock;

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../inputs/beam/sample.txt");

/// Cargo does not always build examples for a test, so this builds it.
static FAULTY: LazyLock<String> = LazyLock::new(|| {
    let folder = env!("CARGO_TARGET_TMPDIR");
    let rustc = ["--edition=2024", "-O", "examples/faulty_beam.rs", "--out-dir", folder];
    assert!(Command::new("rustc").args(rustc).status().unwrap().success());
    format!("{folder}/faulty_beam")
});

/// Checks `command` from an empty folder, so that there is no project to copy.
fn check(flags: &[&str], command: &[&str]) -> (bool, String) {
    let folder = tempfile::tempdir().unwrap();
    let mut day = Command::new(env!("CARGO_BIN_EXE_day-beam"));
    let ran = day.current_dir(&folder).arg("check").args(flags).arg("--").args(command).output();
    let ran = ran.unwrap();
    (ran.status.success(), String::from_utf8(ran.stdout).unwrap())
}

fn rows_in(report: &str) -> usize {
    let is_row = |line: &&str| !line.is_empty() && line.chars().all(|c| r"./\|-".contains(c));
    report.lines().filter(is_row).count()
}

#[test]
fn a_right_solver_passes() {
    let (agrees, report) = check(&[SAMPLE, "--grids", "30"], &[&FAULTY, "1", "none"]);
    assert!(agrees, "{report}");
}

#[test]
fn each_mistake_is_named_and_shown_on_a_few_tiles() {
    for (flags, part, mistake, name) in [
        (&[SAMPLE][..], "1", "first-tile", "first-tile-skipped"),
        (&[SAMPLE], "1", "swapped-axes", "rows-and-columns-swapped"),
        (&[], "2", "last-row", "side-edges-end-early"),
        (&[], "2", "stale-state", "beams-kept-between-entries"),
    ] {
        let (agrees, report) = check(flags, &[&FAULTY, part, mistake]);
        assert!(report.contains(&format!("that were compared:\n  {name}:")), "{report}");
        assert!(!agrees && (1..=4).contains(&rows_in(&report)), "{report}");
    }
}

#[test]
fn a_beam_that_never_ends_is_shown_a_ring() {
    let (_, report) = check(&["--timeout", "1"], &[&FAULTY, "1", "endless-loop"]);
    assert!(report.contains("endless-ring") && (2..=4).contains(&rows_in(&report)), "{report}");
}

#[cfg(unix)]
#[test]
fn a_deep_recursion_is_named() {
    let lit = format!("lit=$('{}' 1 none)", *FAULTY);
    let script =
        format!("{lit}; [ ${{lit##* }} -lt 900 ] && echo $lit || ! echo Stack overflow >&2");
    let (_, report) = check(&[SAMPLE, "--budget", "45"], &["sh", "-c", &script]);
    assert!(report.contains("recursion-too-deep"), "{report}");
}

#[cfg(unix)]
#[test]
fn an_overflow_on_a_tiny_room_is_endless_recursion() {
    let overflow = "case $room in *'|'*'|'*) echo RecursionError >&2; exit 1;; esac";
    let script = format!(r#"room=$(cat); {overflow}; echo "$room" | '{}' 1 none"#, *FAULTY);
    let (_, report) = check(&[SAMPLE], &["sh", "-c", &script]);
    assert!(report.contains("endless-recursion") && rows_in(&report) == 2, "{report}");
}

/// It takes a `/` on the last row for floor, which no list of mistakes has.
#[cfg(unix)]
#[test]
fn a_bug_that_no_list_names_gets_its_condition() {
    let script = format!(r"sed '$ s,/,.,g' | '{}' 1 none", *FAULTY);
    let (_, report) = check(&[SAMPLE], &["sh", "-c", &script]);
    let condition =
        report.lines().find(|line| line.starts_with("It fails on ")).unwrap_or_default();
    assert!(condition.contains("`/` on the last row, and on none of the other"), "{report}");
    assert!(!report.contains("This mistake"), "{report}");
}

/// It pads every room to the real size, and takes both mirrors for `/`. On a room that starts with
/// `\`, as real ones do, that looks like several other mistakes.
#[cfg(unix)]
#[test]
fn a_program_of_fixed_size_is_shrunk_at_that_size() {
    let pad = r#"{ print sprintf("%-110s", $0) } END { while (NR++ < 110) printf "%110s\n", "" }"#;
    let script = format!(r"awk '{pad}' | tr ' \\' ./ | '{}' 1 none", *FAULTY);
    let (_, report) = check(&[SAMPLE], &["sh", "-c", &script]);
    assert!(report.contains("in the same way is 110x110"), "{report}");
    assert!(
        report.contains("from 0,0:\n  \\ at ") && report.contains("backslash-as-slash"),
        "{report}"
    );
}
