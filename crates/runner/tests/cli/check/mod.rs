//! `check`, on shell scripts that have the toy day work out their answers.

mod asking;
mod files;
mod printing;
mod stopping;
mod verdicts;

use std::process::Command;

use itertools::Itertools;

use crate::{Folder, Ran, TOY};

/// A lawn of the real size, on which parts 1 and 2 give 75 and 750000000.
fn lawn() -> String {
    "#...#...#...\n".repeat(12)
}

/// A script in which `part N` prints the right answer for `$grid`, and `rows` its height.
fn script(body: &str) -> String {
    let part = format!(r#"part() {{ echo "$grid" | '{TOY}' - --part "$@"; }}"#);
    let rows = r#"rows() { set -- $grid; echo $#; }"#;
    [&part, rows, body].join("\n")
}

/// A folder with `input.txt` and the script `mine`.
fn with_program(body: &str) -> Folder {
    Folder::new().with("input.txt", lawn()).with("mine", script(body))
}

/// [`with_program`], for a script that starts by reading standard input.
fn with_filter(body: &str) -> Folder {
    with_program(&format!("grid=$(cat)\n{body}"))
}

/// Checks the script `mine`, on only a few grids.
fn check(folder: &Folder, flags: &str) -> Ran {
    folder.run(&format!("check --grids 4 {flags} -- sh mine"))
}

/// Runs the command that a report gives on the line after `words`, as a user who pastes it would.
fn paste(folder: &Folder, report: &Ran, words: &str) -> Ran {
    let (_, rest) = report.stdout.split_once(words).unwrap_or_else(|| panic!("{report}"));
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", rest.lines().nth(1).unwrap()]).current_dir(folder.path(""));
    Ran::of(shell.output().unwrap())
}

/// Each script with its flags and all that `check` made of it.
fn transcript(cases: &[(&str, &str)]) -> String {
    let case = |&(flags, body): &(&str, &str)| {
        let command = format!("day check {flags} -- sh mine").replace("  ", " ");
        let folder = with_filter(body);
        let top = folder.path("").canonicalize().unwrap();
        // With this budget, even a busy machine makes every run that the report counts.
        let report = check(&folder, &format!("--budget 900 {flags}")).to_string();
        let report = report.replace(top.to_str().unwrap(), "PROJECT");
        let report = report.replace(" --grids 4 --budget 900", "");
        format!("# {body}\n$ {command}\n{report}")
    };
    cases.iter().map(case).join("\n").replace(TOY, "day")
}

impl Ran {
    #[track_caller]
    fn says(self, code: i32, words: &str) -> Self {
        assert!(self.code == Some(code) && self.stdout.contains(words), "{self}");
        self
    }

    /// The flag and value that follow `words` on standard output.
    fn flag_after(&self, words: &str) -> String {
        let advice = self.stdout.split_once(words).unwrap().1.split_whitespace().take(2).join(" ");
        advice.trim_end_matches(['.', ',', ')']).into()
    }
}
