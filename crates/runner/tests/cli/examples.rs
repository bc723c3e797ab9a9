//! `examples` and `--example`.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::{BANNER, Folder, Ran, run};

#[test]
fn each_example_has_its_own_text_steps_and_settings() {
    assert_snapshot!(Folder::new().transcript(&[
        "examples",
        "--example",
        "--example --part 2",
        "--example --part 2 --start 0,0",
        "--example --part 1 --steps 6",
        "--example=3",
        "--example=1 --part 2",
        "trace --example=2",
        "--example=4",
    ]));
}

#[test]
fn pictures_stay_in_line_and_no_failure_hides_another() {
    // Standard error has the panic's place, which would tie the snapshot to the toy's lines.
    let listed = Ran { stderr: String::new(), ..Folder::for_day(BANNER).run("examples") };
    assert_snapshot!("wrong_examples", listed);
    assert_snapshot!(Folder::for_day(BANNER).transcript(&[
        "--example",
        "--example --part 1",
        "--example --part 2",
        "--example --steps 1",
    ]));
}

#[test]
fn json_says_all_that_was_asked() {
    let mut row: Value =
        run("examples --json").succeeded().lines().nth(1).unwrap().parse().unwrap();
    assert!(row["seconds"].take().is_f64());
    let expected = json!({
        "puzzle": "toy", "input": "<example>", "example": 2, "text": "#.\n",
        "options": { "start": "1,0" }, "part": 2, "steps": 3, "answer": "2", "expected": "2",
        "details": { "end": "0,0" }, "error": null, "seconds": null, "parts": 2,
    });
    assert_eq!(row, expected);
}
