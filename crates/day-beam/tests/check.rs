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

/// It pads every room to the real size, and takes both mirrors for `/`. That is no known mistake,
/// but looks like one in any room that starts with `\`, as real ones do.
#[cfg(unix)]
#[test]
fn a_program_of_fixed_size_is_shown_its_own_mistake() {
    let pad = r#"{ print sprintf("%-110s", $0) } END { while (NR++ < 110) printf "%110s\n", "" }"#;
    let script = format!(r"awk '{pad}' | tr ' \\' ./ | '{}' 1 none", *FAULTY);
    let mut command = Command::new(env!("CARGO_BIN_EXE_day-beam"));
    let ran = command.args(["check", SAMPLE, "--", "sh", "-c", &script]).output().unwrap();
    let report = String::from_utf8(ran.stdout).unwrap();
    assert!(report.contains("in the same way is 110x110"), "{report}");
    assert!(report.contains("top left:\n  \\ at ") && !report.contains("mistake"), "{report}");
}
