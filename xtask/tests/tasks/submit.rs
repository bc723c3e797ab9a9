//! What `submit` sends, what it refuses to send, and what it records.

use std::fs::{self, File, Permissions};
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;
use std::time::{Duration, SystemTime};

use rustix::fs::{Mode, OFlags};
use rustix::pty::{self, OpenptFlags};
use serde_json::json;

use crate::aoc::{RIGHT, TOO_HIGH, TOO_LOW, TOO_SOON, WRONG, WRONG_LEVEL};
use crate::scratch::{Ran, Scratch, entry};

const DAY: &str = "2024-06";
const INPUT: &str = "inputs/2024-06/input.txt";
const ANSWERS: &str = "inputs/2024-06/input.toml";

/// A day that answers 60 to part 1, and a site that accepts it.
fn season() -> Scratch {
    let scratch = Scratch::with_days(&[DAY]).with_aoc();
    scratch.set_reply(RIGHT);
    scratch
}

/// Makes the day give `answer` to both parts.
fn set_answer(scratch: &Scratch, answer: &str) {
    scratch.write(INPUT, json!(answer).to_string());
}

fn submit(scratch: &Scratch, flags: &[&str]) -> Ran {
    scratch.xtask(&[&["submit", DAY, "--yes"], flags].concat())
}

#[track_caller]
fn assert_refused(scratch: &Scratch, flags: &[&str], reason: &str) -> Ran {
    let calls = scratch.calls();
    let answers = fs::read(scratch.path(ANSWERS)).ok();
    let ran = submit(scratch, flags);
    assert!(!ran.succeeded && ran.stderr.contains("nothing was sent"), "{}", ran.stderr);
    assert!(ran.stderr.contains(reason), "{}", ran.stderr);
    assert_eq!(scratch.calls(), calls);
    assert_eq!(fs::read(scratch.path(ANSWERS)).ok(), answers);
    ran
}

#[test]
fn each_part_is_sent_once_and_recorded_as_accepted() {
    let scratch = season();
    set_answer(&scratch, "-7");
    let ran = submit(&scratch, &[]);
    assert!(ran.succeeded && ran.stdout.contains(RIGHT), "{}", ran.stderr);
    let recorded = "[[answers]]\npart = 1\nsteps = 60\nanswer = \"-7\"\nsource = \"accepted\"\n";
    assert_eq!(scratch.read(ANSWERS), recorded);
    assert_refused(&scratch, &["--part", "1"], "part 1 is already accepted");

    let ran = submit(&scratch, &[]);
    assert!(ran.succeeded && ran.stderr.contains("no example states an answer for part 2"));
    assert_refused(&scratch, &[], "both parts are already accepted");
    assert_eq!(scratch.calls(), ["submit 2024/6 1 -7", "submit 2024/6 2 -7"]);
    assert_eq!(scratch.statuses("input.txt"), "right right");
}

#[test]
fn an_answer_is_shown_with_its_details() {
    let scratch = season();
    // The stand-in day puts this text into its JSON as it is.
    scratch.write(INPUT, r#""5","details":{"cycle length":"7"}"#);
    let ran = submit(&scratch, &[]);
    assert!(ran.stdout.contains("part 1: 5  (cycle length: 7; "), "{}", ran.stdout);
}

#[test]
fn a_verdict_is_read_wherever_its_lines_are_wrapped() {
    let scratch = season();
    for (reply, last_line) in [
        (RIGHT, "source = \"accepted\"\n"),
        (WRONG, "[[rejected]]\npart = 1\nanswer = \"60\"\n"),
        (TOO_HIGH, "hint = \"too high\"\n"),
        (TOO_LOW, "hint = \"too low\"\n"),
    ] {
        scratch.set_reply(reply);
        // 4 splits words, and 48 splits a hint.
        for width in [4, 12, 48, 80] {
            scratch.wrap_replies_at(width);
            scratch.write(ANSWERS, "");
            assert_eq!(submit(&scratch, &[]).succeeded, reply == RIGHT);
            assert!(scratch.read(ANSWERS).ends_with(last_line), "{reply} at {width}");
        }
    }
    assert_eq!(scratch.calls().len(), 16);
}

#[test]
fn a_reply_that_is_no_verdict_is_shown_and_neither_recorded_nor_retried() {
    let scratch = season();
    for (reply, advice) in [
        (TOO_SOON, "submit it again after the wait"),
        (WRONG_LEVEL, "`cargo xtask submit 2024-06 --part 2`"),
        ("Please log in.", "nothing was recorded"),
        ("", "nothing was recorded"),
    ] {
        scratch.set_reply(reply);
        let ran = submit(&scratch, &[]);
        assert!(!ran.succeeded && ran.stdout.contains(reply), "{}", ran.stdout);
        assert!(ran.stderr.contains(advice), "{}", ran.stderr);
    }
    scratch.set_reply("\x1b]0;title\x07");
    assert!(submit(&scratch, &[]).stdout.contains(r"\u{1b}]0;title\u{7}"));

    fs::remove_file(scratch.path("bin/reply")).unwrap();
    let ran = submit(&scratch, &[]);
    assert!(!ran.succeeded && ran.stderr.contains("Session cookie file not found"));
    assert_eq!(scratch.calls().len(), 6);
    assert!(!scratch.path(ANSWERS).exists());
}

#[test]
fn a_rejected_answer_and_those_beyond_its_hint_are_not_sent() {
    let scratch = season();
    for (answer, reply) in [("100", TOO_HIGH), ("-20", TOO_LOW), ("50", WRONG), ("abc", WRONG)] {
        set_answer(&scratch, answer);
        scratch.set_reply(reply);
        assert!(submit(&scratch, &[]).stderr.contains("will not be sent again"));
    }
    for (answer, reason) in [
        ("100", ": 100 was rejected as too high"),
        ("1000", "even 100 was rejected as too high"),
        ("-21", "even -20 was rejected as too low"),
        ("50", "50 was rejected"),
        ("abc", "abc was rejected"),
    ] {
        set_answer(&scratch, answer);
        assert_refused(&scratch, &[], reason);
        // The guesses were for part 1 alone.
        assert_eq!(scratch.statuses("input.txt"), "wrong unchecked");
    }
    set_answer(&scratch, "99");
    scratch.set_reply(RIGHT);
    assert!(submit(&scratch, &[]).succeeded);
}

#[test]
fn only_a_failing_example_of_the_same_part_stops_an_answer() {
    let scratch = season();
    let reason = "an example of part 1 fails";
    for failing in [json!({ "expected": "16" }), json!({ "answer": null, "error": "no robot" })] {
        scratch.state_examples(DAY, &[json!({ "expected": "15" }), failing]);
        assert_refused(&scratch, &[], reason);
    }
    scratch.write("crates/day-2024-06/examples.jsonl", "exit 1");
    assert_refused(&scratch, &[], reason);

    scratch.state_examples(DAY, &[json!({ "part": 2, "expected": "16" })]);
    scratch.write("inputs/2024-06/example2.txt", "");
    scratch.write("inputs/2024-06/example2.toml", entry(1, 61));
    assert_refused(&scratch, &[], reason);

    scratch.write("inputs/2024-06/example2.toml", entry(1, 60));
    assert!(submit(&scratch, &[]).succeeded);
}

#[test]
fn nothing_is_sent_without_an_answer_that_would_arrive_whole() {
    let scratch = season();
    assert_refused(&scratch, &["--part", "2"], "part 2 is unsolved");
    assert_refused(&scratch, &["--answer", "61"], "--answer is only for a picture");
    for (answer, reason) in [(" ", "is empty"), ("1+1", "'+'"), ("a&b", "'&'"), ("5%", "'%'")] {
        set_answer(&scratch, answer);
        assert_refused(&scratch, &[], reason);
    }
    scratch.write(INPUT, "panic");
    assert_refused(&scratch, &[], "part 1 failed");
    scratch.state_examples(DAY, &[json!({ "answer": null, "expected": "15" })]);
    assert_refused(&scratch, &[], "part 1 is unsolved");
    scratch.write("crates/day-2024-06/src/main.rs", "not rust");
    assert_refused(&scratch, &[], "does not compile");
    fs::remove_file(scratch.path(INPUT)).unwrap();
    assert_refused(&scratch, &[], "`cargo xtask new 2024-06 --download`");
}

#[test]
fn a_picture_is_shown_and_its_letters_are_sent() {
    let scratch = season();
    set_answer(&scratch, "#  #\n####\n#  #\n");
    let ran = assert_refused(&scratch, &[], "--answer LETTERS");
    assert!(ran.stdout.contains("    #  #\n    ####\n    #  #\n"), "{}", ran.stdout);

    scratch.set_reply(WRONG);
    submit(&scratch, &["--answer", "N"]);
    assert_refused(&scratch, &["--answer", "N"], "N was rejected");

    scratch.set_reply(RIGHT);
    assert!(submit(&scratch, &["--answer", "H"]).succeeded);
    assert_eq!(scratch.calls(), ["submit 2024/6 1 N", "submit 2024/6 1 H"]);
    assert!(scratch.read(ANSWERS).ends_with("letters = \"H\"\n"));
    assert_eq!(scratch.statuses("input.txt"), "right unchecked");
}

#[test]
fn an_accepted_answer_replaces_a_recorded_one_and_the_comments_survive() {
    let scratch = season();
    let file = |values: &str| {
        let extra = "[[answers]]\npart = 1\nsteps = 7\nanswer = 7\nsource = 'computed'";
        let text = format!("\u{feff}# naïve\n[[answers]] # one\npart = 1\n{values}\n\n{extra}");
        let units = text.replace('\n', "\r\n").encode_utf16().collect::<Vec<_>>();
        units.into_iter().flat_map(u16::to_le_bytes).collect::<Vec<_>>()
    };
    for (before, after) in [
        (
            "source = 'computed' # two\n# three\nanswer = 1234567 # four",
            "source = \"accepted\" # two\n# three\nanswer = \"60\" # four",
        ),
        ("answer = '''\n#\n#''' # two", "answer = \"60\" # two\nsource = \"accepted\""),
        ("answer = 60", "answer = \"60\"\nsource = \"accepted\""),
    ] {
        scratch.write(ANSWERS, file(before));
        assert!(submit(&scratch, &[]).succeeded);
        assert_eq!(fs::read(scratch.path(ANSWERS)).unwrap(), file(after));
    }
}

#[test]
fn nothing_is_sent_if_its_verdict_could_not_be_recorded() {
    let scratch = season();
    for (file, reason) in [
        ("[[rejected]]\npart = 1\nanswer = 5\nhint = 'high'", "expected `too high` or `too low`"),
        ("answers = [{ part = 2, answer = 5 }]", "tables"),
        ("rejected = []", "tables"),
    ] {
        scratch.write(ANSWERS, file);
        assert_refused(&scratch, &[], reason);
    }
    scratch.write(ANSWERS, "");
    fs::set_permissions(scratch.path(ANSWERS), Permissions::from_mode(0o400)).unwrap();
    assert_refused(&scratch, &[], "read-only");
}

#[test]
fn a_closed_pipe_does_not_pass_for_a_star() {
    let scratch = season();
    let (_, closed) = std::io::pipe().unwrap();
    let output = scratch.command(&["submit", "--yes"]).stdout(closed).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn without_aoc_it_shows_the_answer_and_says_what_to_install() {
    let scratch = season();
    fs::remove_file(scratch.path("bin/aoc")).unwrap();
    let ran = assert_refused(&scratch, &[], "cargo install aoc-cli");
    assert!(ran.stdout.contains("input.txt, part 1: 60"), "{}", ran.stdout);
}

#[test]
fn without_a_name_it_takes_the_day_that_was_edited_last_and_says_which() {
    let scratch = Scratch::with_days(&["2024-05", DAY, "guard"]).with_aoc();
    scratch.set_reply(TOO_SOON);
    let mut time = SystemTime::now();
    for (edited, day) in [
        ("crates/day-2024-05/src/main.rs", "2024-05"),
        (INPUT, DAY),
        ("inputs/2024-05/input.toml", DAY),
        ("crates/day-guard/Cargo.toml", "guard"),
    ] {
        time += Duration::from_secs(60);
        let file = File::options().append(true).create(true).open(scratch.path(edited)).unwrap();
        file.set_modified(time).unwrap();
        let said = scratch.xtask(&["submit", "--yes"]).stderr;
        assert!(said.starts_with(&format!("Taking {day},")), "{said}");
        assert_eq!(said.contains("has no date"), day == "guard");
    }
    assert_eq!(scratch.calls(), ["submit 2024/5 1 60", "submit 2024/6 1 60", "submit 2024/6 1 60"]);
}

#[test]
fn a_yes_that_is_not_typed_in_a_terminal_does_not_count() {
    let scratch = season();
    scratch.write("yes", "y\n");
    let yes = File::open(scratch.path("yes")).unwrap();
    let output = scratch.command(&["submit"]).stdin(yes).output().unwrap();
    assert!(!output.status.success());
    assert!(String::from_utf8(output.stderr).unwrap().contains("add --yes"));
    assert!(scratch.calls().is_empty());
}

/// Runs `submit` on a terminal. Once it has asked, does `meanwhile` and then types `keys`.
fn respond(scratch: &Scratch, meanwhile: impl Fn(), keys: &str) -> bool {
    let keyboard = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    pty::grantpt(&keyboard).unwrap();
    pty::unlockpt(&keyboard).unwrap();
    let name = pty::ptsname(&keyboard, Vec::new()).unwrap();
    let terminal = rustix::fs::open(name, OFlags::RDWR | OFlags::NOCTTY, Mode::empty()).unwrap();

    let mut command = scratch.command(&["submit"]);
    command.stdin(terminal).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut task = command.spawn().unwrap();
    let mut stderr = BufReader::new(task.stderr.take().unwrap());
    let mut said = Vec::new();
    while !said.ends_with(b"Send 60 for part 1 of 2024, day 6?") {
        assert_ne!(stderr.read_until(b'?', &mut said).unwrap(), 0, "it never asked");
    }

    meanwhile();
    let mut keyboard = File::from(keyboard);
    keyboard.write_all(keys.as_bytes()).unwrap();
    task.wait().unwrap().success()
}

#[test]
fn in_a_terminal_only_a_yes_sends() {
    let scratch = season();
    // The last is Ctrl-D.
    for keys in ["\n", "n\n", "yesterday\n", "\x04"] {
        assert!(!respond(&scratch, || {}, keys));
    }
    assert!(scratch.calls().is_empty());
    assert!(respond(&scratch, || {}, "Y\n"));
    assert_eq!(scratch.calls(), ["submit 2024/6 1 60"]);
}

#[test]
fn an_answer_that_was_sent_while_the_question_was_open_is_not_sent_again() {
    let scratch = season();
    scratch.set_reply(WRONG);
    let send_from_elsewhere = || assert!(submit(&scratch, &[]).stdout.contains(WRONG));
    assert!(!respond(&scratch, send_from_elsewhere, "y\n"));
    assert_eq!(scratch.calls().len(), 1);
}
