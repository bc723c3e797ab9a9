//! `check`, end to end: on a solver with known mistakes, and on programs that misbehave.
#![cfg(unix)]

use std::fs;
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;
use std::thread::sleep;
use std::time::Duration;

use itertools::Itertools;

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../inputs/beam/sample.txt");

/// Cargo does not always build examples for a test, so this builds it.
static FAULTY: LazyLock<&str> = LazyLock::new(|| {
    let binary = concat!(env!("CARGO_TARGET_TMPDIR"), "/faulty_beam");
    let rustc = ["--edition=2024", "-O", "examples/faulty_beam.rs", "-o", binary];
    assert!(Command::new("rustc").args(rustc).status().unwrap().success());
    binary
});

fn command(flags: &[&str], program: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_day-beam"));
    command.arg("check").args(flags).arg("--").args(program);
    command
}

struct Report {
    code: i32,
    text: String,
}

impl Report {
    fn of(Output { status, stdout, stderr }: Output) -> Self {
        Self {
            code: status.code().unwrap(),
            text: String::from_utf8([stdout, stderr].concat()).unwrap(),
        }
    }

    /// The rows of the smallest grid.
    fn grid(&self) -> Vec<&str> {
        self.text
            .lines()
            .filter(|line| !line.is_empty() && line.chars().all(|c| r"./\|-".contains(c)))
            .collect()
    }

    #[track_caller]
    fn says(&self, code: i32, words: &str) -> &Self {
        assert!(
            self.code == code && self.text.contains(words),
            "exit {}:\n{}",
            self.code,
            self.text
        );
        self
    }

    #[track_caller]
    fn has_square_within(&self, side: usize) {
        let grid = self.says(1, "The smallest grid").grid();
        let is_square = grid.iter().all(|row| row.len() == grid.len());
        assert!(is_square && (1..=side).contains(&grid.len()), "{}", self.text);
    }
}

fn check(flags: &[&str], program: &[&str]) -> Report {
    Report::of(command(flags, program).output().unwrap())
}

#[test]
fn a_right_solver_passes() {
    check(&["--part=1"], &[&FAULTY, "1", "none"]).says(0, "agrees on all");
    check(&[SAMPLE, "--part=2"], &[&FAULTY, "2", "none"])
        .says(0, "read from line 1 of its output: \"Part 2: ");
}

#[test]
fn each_common_mistake_is_found_without_an_input() {
    for (part, mistake) in
        [("1", "first-tile"), ("2", "last-row"), ("1", "swapped-axes"), ("2", "stale-state")]
    {
        check(&["--part", part], &[&FAULTY, part, mistake]).has_square_within(3);
    }
}

#[test]
fn a_full_size_input_shrinks_to_a_few_tiles() {
    check(&[SAMPLE], &[&FAULTY, "1", "first-tile"]).has_square_within(4);
    check(&[SAMPLE], &[&FAULTY, "1", "swapped-axes"]).has_square_within(4);
}

#[test]
fn a_hang_shrinks_to_a_hang() {
    let report = check(&["--timeout=0.3", "--budget=5"], &[&FAULTY, "1", "endless-loop"]);
    assert_eq!(report.says(1, "The smallest grid").text.matches("yours: a time-out").count(), 2);
}

#[test]
fn the_printed_command_traces_the_smallest_grid() {
    let report = check(&[SAMPLE], &[&FAULTY, "1", "first-tile"]);
    let right = report.text.rsplit_once("right: ").unwrap().1.lines().next().unwrap();
    let trace =
        Command::new("sh").args(["-c", report.text.lines().last().unwrap()]).output().unwrap();
    let trace = Report::of(trace).text;
    let last_step = trace.lines().rfind(|line| line.contains(' ')).unwrap();
    assert_eq!(last_step.split(' ').nth(1), Some(right));
}

#[test]
fn save_writes_the_grid_but_never_over_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("it's small.txt");
    let flags = ["--save", path.to_str().unwrap()];
    let saved = check(&flags, &[&FAULTY, "1", "first-tile"]).grid().iter().join("\n") + "\n";
    check(&flags, &[&FAULTY, "1", "swapped-axes"]).says(2, "exists already");
    assert_eq!(fs::read_to_string(&path).unwrap(), saved);
}

#[test]
fn the_program_gets_a_copy_of_the_input_and_its_arguments_as_given() {
    let folder = tempfile::tempdir().unwrap();
    let input = folder.path().join("input.txt");
    fs::write(&input, "..\n..\n").unwrap();
    let script = r#"test "$2" = 'a {} $b' && echo spoilt > "${1#--in=}" && echo 2; echo 7"#;
    check(
        &[input.to_str().unwrap(), "--line=1"],
        &["sh", "-c", script, "sh", "--in={}", "a {} $b"],
    )
    .says(0, "agrees");
    assert_eq!(fs::read_to_string(input).unwrap(), "..\n..\n");
}

#[test]
fn a_program_that_never_works_gets_a_message_and_no_grid() {
    let cases: [(&[&str], &str); 6] = [
        (&["./no-such-program"], "cannot start"),
        (&["echo", "hello"], "prints no number"),
        (&["echo", "1"], "prints the same number"),
        (&["sh", "-c", r"printf 'boom\033[2J\a' >&2; exit 3"], r"boom\u{7}"),
        (&["sleep", "60"], "a time-out"),
        (&["yes"], "more output than the limit"),
    ];
    for (program, words) in cases {
        let timeout = if program[0] == "sleep" { "--timeout=0.1" } else { "--timeout=60" };
        assert!(check(&[SAMPLE, timeout], program).says(1, words).grid().is_empty());
    }
}

#[test]
fn nothing_that_the_program_starts_outlives_it() {
    let folder = tempfile::tempdir().unwrap();
    let late = folder.path().join("late");
    let script = r#"(sleep 1; touch "$0") & echo 46"#;
    check(&["--example"], &["sh", "-c", script, late.to_str().unwrap()]).says(0, "agrees");
    sleep(Duration::from_millis(1500));
    assert!(!late.exists());
}

#[test]
fn ctrl_c_prints_the_best_grid_so_far() {
    // On the first shrunken grid, the program interrupts `check` itself.
    let script =
        r#"[ $(wc -l < "$1") = 55 ] && kill -INT $PPID && sleep 60; "$0" 1 first-tile < "$1""#;
    let mut command = command(&[SAMPLE], &["sh", "-c", script, &FAULTY, "{}"]);
    let report = Report::of(command.stdin(Stdio::null()).output().unwrap());
    report.says(1, "so far (interrupted)").has_square_within(110);
}

#[test]
fn a_closed_pipe_changes_neither_the_verdict_nor_the_saved_grid() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("small.txt");
    let (_, closed) = std::io::pipe().unwrap();
    let mut command = command(&["--save", path.to_str().unwrap()], &[&FAULTY, "1", "first-tile"]);
    let report = Report::of(command.stdout(closed).output().unwrap());
    assert_eq!((report.code, report.text.as_str()), (1, ""));
    assert!(path.exists());
}
