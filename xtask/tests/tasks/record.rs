//! `run-all --record`, which leaves what the user wrote as it is.

use std::fs;

use serde_json::json;

use crate::scratch::{Scratch, entry};

const ANSWERS: &str = "inputs/a/input.toml";
const ADDED: &str = "[[answers]]\npart = 1\nsteps = 60\nanswer = \"60\"\nsource = \"computed\"\n";

#[test]
fn it_continues_a_file_in_its_own_encoding_and_line_endings() {
    let scratch = Scratch::with_days(&["a"]);
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    let mine = "# naïve\n[[answers]]\npart = 1\nsteps = 15\nanswer = \"16\"";
    for (encode, ending) in itertools::iproduct!(encodings, ["\n", "\r\n"]) {
        let saved = |text: &str| encode(&text.replace('\n', ending));
        scratch.write(ANSWERS, saved(mine));
        scratch.xtask(&["run-all", "--record"]);
        scratch.xtask(&["run-all", "--record"]);
        assert_eq!(fs::read(scratch.path(ANSWERS)).unwrap(), saved(&format!("{mine}\n\n{ADDED}")));
        assert_eq!(scratch.statuses("input.txt"), "right unsolved wrong");
    }
}

#[test]
fn nothing_is_written_unasked() {
    let scratch = Scratch::with_days(&["a"]);
    assert_eq!(scratch.statuses("input.txt"), "unchecked unsolved");
    assert_eq!(scratch.list("inputs/a"), "input.txt");
}

#[test]
fn an_edit_made_during_the_solving_is_kept() {
    let answered = entry(1, 61);
    for (edit, result) in [
        ("# edited\n", format!("# edited\n\n{ADDED}")),
        (answered.as_str(), answered.clone()),
        ("[[answ", "[[answ".into()),
    ] {
        let scratch = Scratch::with_days(&["a"]);
        scratch.write(ANSWERS, "# before\n");
        let mut command = scratch.command(&["run-all", "--record", "--timeout=300"]);
        let mut task = scratch.start_until_solving(&mut command);
        scratch.write(ANSWERS, edit);
        scratch.let_it_finish();
        task.wait().unwrap();
        assert_eq!(scratch.read(ANSWERS), result);
    }
}

#[cfg(unix)]
#[test]
fn links_and_modes_stay() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let scratch = Scratch::with_days(&["a"]);
    let private = scratch.path("private.toml");
    scratch.write("private.toml", "");
    fs::hard_link(&private, scratch.path("twin.toml")).unwrap();
    symlink(&private, scratch.path(ANSWERS)).unwrap();

    fs::set_permissions(&private, PermissionsExt::from_mode(0o400)).unwrap();
    assert!(scratch.xtask(&["run-all", "--record"]).stdout.ends_with("it is read-only\n"));
    assert_eq!(scratch.read("twin.toml"), "");

    fs::set_permissions(&private, PermissionsExt::from_mode(0o600)).unwrap();
    assert!(scratch.xtask(&["run-all", "--record"]).succeeded);
    assert_eq!(scratch.read("twin.toml"), ADDED);
    assert!(scratch.path(ANSWERS).is_symlink());
    assert_eq!(private.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_recorded_picture_stays_right_in_any_editor() {
    let scratch = Scratch::with_days(&["a"]);
    scratch.write("inputs/a/input.txt", "picture");
    scratch.write(ANSWERS, "# from Windows\r\n");
    scratch.xtask(&["run-all", "--record"]);
    let recorded = scratch.read(ANSWERS);
    assert!(recorded.contains("\"\"\"\r\n#  # \r\n ## "), "{recorded}");

    for (text, statuses) in [
        (recorded.clone(), "right right"),
        (recorded.replace(" \r\n", "\n"), "right right"),
        (recorded.replace("\n ##", "\n##"), "wrong wrong"),
    ] {
        scratch.write(ANSWERS, text);
        assert_eq!(scratch.statuses("input.txt"), statuses);
    }
}

#[test]
fn a_faulty_file_is_left_alone_and_passes_once_it_is_mended_as_advised() {
    let scratch = Scratch::with_days(&["a"]);
    let tables = "[[answers]]\npart = 2\nanswer = 5";
    let cases: [(&[u8], &str, &str); 9] = [
        (b"[[answers]]\npart = 2\nanswer = ", "input.toml:3: ", tables),
        (b"[answers]\npart = 2\nanswer = 5", "input.toml:1: write each entry under [[", tables),
        (b"\n[[answers]]\npart = 2", "input.toml:2: missing field `answer`", tables),
        (
            b"[[answers]]\npart = '2'\nanswer = 5",
            r#"input.toml:2: invalid type: string "2""#,
            tables,
        ),
        (b"[[answers]]\npart = 2\nanser = 5", "input.toml:3: unknown field `anser`", tables),
        (b"[[answer]]\npart = 2\nanswer = 5", "expected `answers`", tables),
        (b"[[answers]]\npart = 2\nanswer = 5.0", "a string or a whole number", tables),
        (b"answers = [{ part = 2, answer = 5 }]", "as [[answers]] or [[rejected]] tables", tables),
        (b"# caf\xe9", "save it as UTF-8", "# café"),
    ];
    for (faulty, advice, mended) in cases {
        scratch.write(ANSWERS, faulty);
        let ran = scratch.xtask(&["run-all", "--record"]);
        assert!(!ran.succeeded && ran.stdout.contains(advice), "{}", ran.stdout);
        assert_eq!(fs::read(scratch.path(ANSWERS)).unwrap(), faulty);

        scratch.write(ANSWERS, mended);
        assert!(scratch.xtask(&["run-all", "--record"]).succeeded);
        assert!(scratch.read(ANSWERS).ends_with(ADDED));
    }
}

#[test]
fn a_part_is_not_recorded_while_one_of_its_examples_fails() {
    let scratch = Scratch::with_days(&["a"]);
    scratch.write("inputs/a/input.txt", "both parts");
    let only_part_1_is_recorded = || {
        let ran = scratch.xtask(&["run-all", "--record"]);
        let warning = "part 2 of input.txt is not recorded, because an example fails";
        assert!(ran.stderr.contains(warning), "{}", ran.stderr);
        assert_eq!(scratch.read(ANSWERS), ADDED);
    };
    for failing in [
        json!({ "part": 2, "expected": "16" }),
        json!({ "part": 2, "answer": null, "error": "no robot" }),
        json!({ "part": 2, "answer": null, "expected": "16" }),
    ] {
        scratch.state_examples("a", &[json!({ "expected": "15" }), failing]);
        only_part_1_is_recorded();
    }

    scratch.state_examples("a", &[json!({ "expected": "15" })]);
    scratch.write("inputs/a/example.toml", entry(2, 61));
    for example in ["both parts", "panic"] {
        scratch.write("inputs/a/example.txt", example);
        only_part_1_is_recorded();
    }
}

#[test]
fn nothing_is_recorded_when_the_examples_crash() {
    let scratch = Scratch::with_days(&["a"]);
    fs::remove_file(scratch.path("crates/day-a/examples.jsonl")).unwrap();
    assert!(!scratch.xtask(&["run-all", "--record"]).succeeded);
    assert_eq!(scratch.list("inputs/a"), "input.txt");
}

#[test]
fn a_computed_answer_that_differs_is_replaced_as_advised() {
    let scratch = Scratch::with_days(&["a"]);
    let advice = "only computed. To replace it, delete its entry and run \
                  `cargo xtask run-all a --record`";
    scratch.write(ANSWERS, entry(1, 61) + "source = 'statement'");
    assert!(!scratch.xtask(&["run-all"]).stdout.contains(advice));

    scratch.write(ANSWERS, entry(1, 61) + "source = 'computed'");
    assert!(scratch.xtask(&["run-all", "--record"]).stdout.contains(advice));
    assert!(scratch.rows(&[])[1]["message"].as_str().unwrap().contains(advice));

    scratch.write(ANSWERS, "");
    assert!(scratch.xtask(&["run-all", "a", "--record"]).succeeded);
    assert_eq!(scratch.read(ANSWERS), ADDED);
}

#[test]
fn a_rejected_answer_is_neither_right_nor_recorded() {
    let scratch = Scratch::with_days(&["a"]);
    let rejected = "\n[[rejected]]\npart = 1\nanswer = 50\nhint = 'too high'\n";
    for file in [rejected.to_owned(), format!("{ADDED}{rejected}")] {
        scratch.write(ANSWERS, &file);
        let ran = scratch.xtask(&["run-all", "--record"]);
        assert!(ran.stdout.contains("WRONG: even 50 was rejected as too high"), "{}", ran.stdout);
        assert_eq!(scratch.read(ANSWERS), file);
    }

    // The computed 60 is disproved, so it gives way to the next answer.
    scratch.write("inputs/a/input.txt", r#""40""#);
    assert_eq!(scratch.statuses("input.txt"), "unchecked unchecked");
    assert!(scratch.xtask(&["run-all", "--record"]).succeeded);
    assert!(scratch.read(ANSWERS).starts_with(&ADDED.replace(r#""60""#, r#""40""#)));
    assert_eq!(scratch.statuses("input.txt"), "right right");
}

#[test]
fn any_whole_number_is_an_answer_and_any_value_is_a_source() {
    let scratch = Scratch::with_days(&["a"]);
    for (written, answer, source) in [
        ("-5", "-5", "'my notebook'"),
        ("0x10", "16", "2024-12-06"),
        ("18_446_744_073_709_551_615", "18446744073709551615", "7"),
        ("100000000000000000000000", "100000000000000000000000", "{ page = 3 }"),
    ] {
        scratch.write("inputs/a/input.txt", format!("{answer:?}"));
        let file = format!("[[answers]]\npart = 1\nanswer = {written}\nsource = {source}");
        scratch.write(ANSWERS, file);
        assert_eq!(scratch.statuses("input.txt"), "right unchecked", "{written}");
    }
}
