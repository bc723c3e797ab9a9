//! What `run-all` runs, and how it reports.

use std::fs;

use itertools::Itertools;
use serde_json::Value;

use crate::scratch::{Scratch, entry};

#[test]
fn it_goes_on_past_every_kind_of_failure() {
    let scratch = Scratch::with_days(&["broken", "panics", "wrong", "yes"]);
    scratch.write("crates/day-broken/src/main.rs", "not rust");
    scratch.write("inputs/panics/input.txt", "panic");
    scratch.write("inputs/wrong/input.toml", entry(1, 61));
    scratch.write("inputs/yes/input.toml", entry(1, 60));

    let ran = scratch.xtask(&["run-all"]);
    assert!(!ran.succeeded && ran.stderr.ends_with("wrong or failed: broken, panics, wrong\n"));
    for (day, result) in [
        ("broken", "FAILED: does not compile"),
        ("panics", "oh no"),
        ("wrong", "WRONG: expected 61, from inputs/wrong/input.toml"),
        ("yes", "right"),
    ] {
        let mut rows = ran.stdout.lines();
        assert!(rows.any(|row| row.starts_with(day) && row.ends_with(result)), "{}", ran.stdout);
    }
    assert!(scratch.xtask(&["run-all", "yes"]).succeeded);
}

#[test]
fn a_day_that_times_out_passes_with_a_longer_timeout() {
    let scratch = Scratch::with_days(&["a"]);
    scratch.write("inputs/a/input.txt", "wait");
    let ran = scratch.xtask(&["run-all", "--timeout=1"]);
    assert!(!ran.succeeded && ran.stdout.ends_with("timed out after 1s; raise --timeout\n"));

    let _ = fs::remove_file(scratch.path("inputs/a/waiting"));
    let mut task = scratch.start_until_solving(&mut scratch.command(&["run-all", "--timeout=300"]));
    std::thread::sleep(std::time::Duration::from_millis(1100));
    scratch.let_it_finish();
    assert!(task.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_does_not_change_the_verdict() {
    let scratch = Scratch::with_days(&["a"]);
    for (answer, code) in [(60, 0), (61, 1)] {
        scratch.write("inputs/a/input.toml", entry(1, answer));
        let (_, closed) = std::io::pipe().unwrap();
        let output = scratch.command(&["run-all"]).stdout(closed).output().unwrap();
        assert_eq!(output.status.code(), Some(code));
    }
}

#[test]
fn a_name_is_a_day_or_else_a_season() {
    let scratch = Scratch::with_days(&["2024-10", "2024-9", "2024-9-again", "20240"]);
    let days = |names: &[&str]| {
        let rows = scratch.rows(names);
        rows.iter().map(|row| row["puzzle"].as_str().unwrap()).dedup().join(" ")
    };
    assert_eq!(days(&["2024"]), "2024-9 2024-9-again 2024-10");
    assert_eq!(days(&["day-2024-9", "2024-9"]), "2024-9");

    let refusal = scratch.xtask(&["run-all", "202"]).stderr;
    let (_, list) = refusal.trim().split_once("the days are ").unwrap();
    let offered = list.split(", ").collect_vec();
    assert_eq!(days(&offered), "2024-9 2024-9-again 2024-10 20240");
}

#[test]
fn a_season_has_a_total_time_for_each_input_name() {
    let scratch = Scratch::with_days(&["2024-1", "2024-2"]);
    scratch.write("inputs/2024-1/input.txt", "both parts");
    scratch.write("inputs/2024-1/sample.txt", "");
    // Neither this extra step count nor the examples count towards a total.
    scratch.write("inputs/2024-2/input.toml", entry(1, 7) + "steps = 7");

    let table = scratch.xtask(&["run-all", "2024"]).stdout;
    let totals = table.lines().filter_map(|row| row.strip_prefix("total"));
    let totals = totals.map(|row| row.split_whitespace().join(" ")).collect_vec();
    assert_eq!(totals, ["input.txt 1.5s", "sample.txt 500.0ms"]);
    assert!(scratch.rows(&["2024"]).iter().all(|row| row["status"].is_string()));
}

#[test]
fn an_overflow_fails_in_both_profiles_and_is_never_recorded() {
    let scratch = Scratch::with_days(&["a"]).with_real_profiles();
    scratch.write("inputs/a/input.txt", "overflow");
    for flags in [&["--record"][..], &["--record", "--release"]] {
        let ran = scratch.xtask(&[&["run-all"], flags].concat());
        assert!(!ran.succeeded && ran.stdout.ends_with("with overflow\n"), "{}", ran.stdout);
        assert_eq!(scratch.list("inputs/a"), "input.txt");
        assert_eq!(scratch.path("target/release").exists(), flags.contains(&"--release"));
    }
}

#[test]
fn a_picture_goes_under_its_row() {
    let scratch = Scratch::with_days(&["a"]);
    scratch.write("inputs/a/input.txt", "picture");
    scratch.write("inputs/a/input.toml", "[[answers]]\npart = 2\nanswer = '''\n####\n#'''");
    let table = r"
day  input      part  steps  answer     time  result
a    example 1     1     15      15  250.0ms  right
a    input.txt     1     60   below  500.0ms  unchecked
    #  #
     ## \u{1b}
a    input.txt     2     60   below  500.0ms  WRONG: expected below, from inputs/a/input.toml
    #  #
     ## \u{1b}
    expected:
    ####
    #
";
    assert_eq!(scratch.xtask(&["run-all"]).stdout, table[1..]);
}

#[test]
fn answers_that_belong_to_no_input_fail_until_the_advice_is_taken() {
    let scratch = Scratch::with_days(&["a"]);
    for name in ["orphan.toml", "input.txt.toml", "._input.toml", "input.toml~"] {
        scratch.write(&format!("inputs/a/{name}"), entry(1, 60));
    }
    let advice = || {
        let failed = scratch.rows(&[]).into_iter().filter(|row| row["status"] == "failed");
        let messages = failed.map(|row| row["message"].as_str().unwrap().to_owned());
        messages.map(|message| message.replace("belongs to no input; ", "")).collect_vec()
    };
    assert_eq!(advice(), ["rename it to input.toml", "add orphan.txt, or remove it"]);

    scratch.write("inputs/a/orphan.txt", "");
    scratch.write("inputs/a/input.toml", "");
    assert_eq!(advice(), ["move its answers to input.toml"]);

    let misnamed = scratch.path("inputs/a/input.txt.toml");
    fs::rename(misnamed, scratch.path("inputs/a/input.toml")).unwrap();
    assert!(scratch.xtask(&["run-all"]).succeeded);
    assert_eq!(scratch.statuses("input.txt"), "right unsolved");
    assert_eq!(scratch.statuses("orphan.txt"), "right unsolved");
}

#[test]
fn every_entry_of_the_first_releases_files_is_checked_and_kept() {
    let scratch = Scratch::with_days(&["a"]);
    let released = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/released");
    for (day, name) in itertools::iproduct!(["beam", "fish", "virus"], ["example", "sample"]) {
        let text = fs::read_to_string(released.join(day).join(format!("{name}.toml"))).unwrap();
        let input = format!("{name}.txt");
        let answers = format!("inputs/a/{name}.toml");
        scratch.write(&format!("inputs/a/{input}"), "both parts");
        scratch.write(&answers, &text);

        let rows = scratch.rows(&["--record"]);
        for entry in text.split("[[answers]]").skip(1) {
            let field = |key| entry.lines().find_map(|line| line.strip_prefix(key));
            let json = |key| field(key).map(|value| value.parse::<Value>().unwrap());
            let is_checked = rows.iter().any(|row| {
                row["input"] == input
                    && row["part"] == json("part = ").unwrap()
                    && row["steps"] == json("steps = ").unwrap_or(60.into())
                    && row["expected"] == json("answer = ").unwrap()
                    && row["status"] == "wrong"
            });
            assert!(is_checked, "{day} {name} {entry}");
        }
        assert!(scratch.read(&answers).starts_with(&text));
    }
}
