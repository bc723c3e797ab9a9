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

fn check(flags: &[&str], part: &str, mistake: &str) -> (bool, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_day-beam"));
    let ran =
        command.arg("check").args(flags).args(["--", &FAULTY, part, mistake]).output().unwrap();
    (ran.status.success(), String::from_utf8(ran.stdout).unwrap())
}

#[test]
fn a_right_solver_passes() {
    let (agrees, report) = check(&[SAMPLE], "1", "none");
    assert!(agrees, "{report}");
}

#[test]
fn each_mistake_is_named_and_shown_on_a_few_tiles() {
    for (flags, part, mistake, name) in [
        (&[SAMPLE][..], "1", "first-tile", "first-tile-skipped"),
        (&[SAMPLE], "1", "swapped-axes", "rows-and-columns-swapped"),
        (&[], "2", "last-row", "last-row-not-entered"),
        (&[], "2", "stale-state", "beams-kept-between-entries"),
    ] {
        let (agrees, report) = check(flags, part, mistake);
        let is_row = |line: &&str| !line.is_empty() && line.chars().all(|c| r"./\|-".contains(c));
        let rows = report.lines().filter(is_row).count();
        let named = format!("This mistake gives your answer to part {part} on every grid tried:");
        assert!(report.contains(&format!("{named}\n  {name}:")), "{report}");
        assert!(!agrees && (1..=4).contains(&rows), "{report}");
    }
}
