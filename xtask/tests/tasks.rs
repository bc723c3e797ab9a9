//! `run-all` and `new`, on a scratch workspace of stand-in days.

use std::fs;
use std::path::Path;
use std::process::Command;

use itertools::Itertools;
use serde_json::Value;
use tempfile::TempDir;

/// A day whose answer is its step count, 60 unless asked otherwise, and whose part 2 is unsolved.
const COUNTER: &str = r##"
    let steps = std::env::args().find_map(|a| a.strip_prefix("--steps=").map(String::from));
    print!("debugging ");
    println!(r#"{{"part":1,"steps":{0},"answer":"{0}","seconds":0.5}}"#, steps.as_deref().unwrap_or("60"));
    if steps.is_none() { println!(r#"{{"part":2,"steps":null,"answer":null,"seconds":0.0}}"#) }
"##;

struct Scratch(TempDir);

impl Scratch {
    fn with_days(days: &[(&str, &str)]) -> Self {
        let scratch = Self(tempfile::tempdir().unwrap());
        scratch.write("Cargo.toml", "[workspace]\nresolver = '3'\nmembers = ['crates/day-*']");
        for (name, main) in days {
            let manifest = format!("[package]\nname = 'day-{name}'\nedition = '2024'");
            scratch.write(&format!("crates/day-{name}/Cargo.toml"), manifest);
            scratch.write(
                &format!("crates/day-{name}/src/main.rs"),
                format!("fn main() {{ {main} }}"),
            );
            scratch.write(&format!("inputs/{name}/input.txt"), "");
        }
        scratch
    }

    fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.0.path().join(path)).unwrap()
    }

    fn list(&self, path: &str) -> String {
        let entries = self.0.path().join(path).read_dir().unwrap();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).sorted().join(" ")
    }

    /// It runs in a subfolder, as users may.
    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
        command.args(arguments).current_dir(self.0.path().join("inputs"));
        command.env("CARGO_TARGET_DIR", self.0.path().join("target"));
        command
    }

    /// Whether it succeeded, and its standard output.
    fn xtask(&self, arguments: &[&str]) -> (bool, String) {
        let output = self.command(arguments).output().unwrap();
        (output.status.success(), String::from_utf8(output.stdout).unwrap())
    }

    fn statuses(&self) -> String {
        let (_, json) = self.xtask(&["run-all", "--json"]);
        let rows = json.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        rows.map(|row| row["status"].as_str().unwrap().to_owned()).join(" ")
    }
}

#[test]
fn run_all_goes_on_past_every_kind_of_failure() {
    let scratch = Scratch::with_days(&[
        ("broken", "not rust"),
        ("hangs", "loop { std::thread::park() }"),
        ("panics", r#"panic!("oh no")"#),
        ("wrong", COUNTER),
        ("yes", COUNTER),
    ]);
    scratch.write("inputs/wrong/input.toml", "[[answers]]\npart = 1\nanswer = 61");
    scratch.write("inputs/yes/input.toml", "[[answers]]\npart = 1\nanswer = 60");

    let (succeeded, table) = scratch.xtask(&["run-all", "--timeout=2"]);
    assert!(!succeeded);
    for (day, result) in [
        ("broken", "FAILED: does not compile"),
        ("hangs", "FAILED: timed out after 2s"),
        ("panics", "oh no"),
        ("wrong", "WRONG: expected 61"),
        ("yes", "right"),
    ] {
        assert!(table.lines().any(|row| row.starts_with(day) && row.ends_with(result)), "{table}");
    }
    assert!(scratch.xtask(&["run-all", "yes"]).0);
    assert!(!scratch.xtask(&["run-all", "nope"]).0);
}

#[test]
fn a_closed_pipe_does_not_change_the_verdict() {
    let scratch = Scratch::with_days(&[("a", COUNTER)]);
    for (answer, code) in [(60, 0), (61, 1)] {
        scratch.write("inputs/a/input.toml", format!("[[answers]]\npart = 1\nanswer = {answer}"));
        let (_, closed) = std::io::pipe().unwrap();
        let output = scratch.command(&["run-all"]).stdout(closed).output().unwrap();
        assert_eq!(output.status.code(), Some(code));
    }
}

#[test]
fn record_only_ever_adds() {
    let scratch = Scratch::with_days(&[("a", COUNTER)]);
    let mine = "# mine\r\n[[answers]]\r\npart = 1\r\nsteps = 15\r\nanswer = \"16\"";
    scratch.write("inputs/a/input.toml", mine);
    assert_eq!(scratch.statuses(), "unchecked unsolved wrong");
    assert_eq!(scratch.read("inputs/a/input.toml"), mine);

    scratch.xtask(&["run-all", "--record"]);
    scratch.xtask(&["run-all", "--record"]);
    let added = "\n\n[[answers]]\npart = 1\nsteps = 60\nanswer = \"60\"\nsource = \"computed\"\n";
    assert_eq!(scratch.read("inputs/a/input.toml"), format!("{mine}{added}"));
    assert_eq!(scratch.statuses(), "right unsolved wrong");
}

#[test]
fn an_answers_file_that_cannot_be_read_or_added_to_is_left_alone() {
    let scratch = Scratch::with_days(&[("a", COUNTER)]);
    for text in ["[[answers]]\npart = 1\nanser = 5", "[[answer]]", "answers = []"] {
        scratch.write("inputs/a/input.toml", text);
        let (succeeded, table) = scratch.xtask(&["run-all", "--record"]);
        assert!(!succeeded && table.contains("input.toml"), "{table}");
        assert_eq!(scratch.read("inputs/a/input.toml"), text);
    }
}

/// That the real templates build is checked by `.ci/templates`.
fn with_template() -> Scratch {
    let scratch = Scratch::with_days(&[("taken", "")]);
    scratch.write("xtask/template/plain/crate/Cargo.toml.in", "[package]\nname = 'day-__NAME__'");
    scratch.write("xtask/template/plain/crate/src/main.rs", "use day_NAME;");
    scratch.write("xtask/template/plain/inputs/example.txt", "template");
    scratch.write("xtask/template/plain/next-steps.txt", "cargo run -p day-__NAME__");
    scratch
}

#[test]
fn new_fills_in_the_name_and_keeps_the_users_files() {
    let scratch = with_template();
    scratch.write("inputs/2024-06/example.txt", "my example");
    scratch.write("inputs/2024-06/input.txt", "my input");
    let (succeeded, said) = scratch.xtask(&["new", "2024-06"]);
    let kept = Path::new("inputs").join("2024-06").join("example.txt");
    assert!(succeeded);
    assert_eq!(said, format!("Kept your {}.\ncargo run -p day-2024-06", kept.display()));
    assert_eq!(scratch.read("crates/day-2024-06/src/main.rs"), "use day_2024_06;");
    assert_eq!(scratch.read("inputs/2024-06/example.txt"), "my example");
    assert_eq!(scratch.read("inputs/2024-06/input.txt"), "my input");
}

#[test]
fn new_changes_nothing_when_it_refuses_or_fails() {
    let scratch = with_template();
    scratch.write("inputs/blocked", "a file where the folder would go");
    for name in
        ["taken", "blocked", "", "../up", "Caps", "a b", "a_b", "a--b", "day-x", &"x".repeat(27)]
    {
        assert!(!scratch.xtask(&["new", name]).0, "{name}");
    }
    assert_eq!(scratch.list(""), "Cargo.toml crates inputs xtask");
    assert_eq!(scratch.list("crates"), "day-taken");
    assert_eq!(scratch.list("inputs"), "blocked taken");
}
