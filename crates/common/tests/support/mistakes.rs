//! Helpers that each day's `tests/mistakes.rs` includes.

use std::collections::BTreeMap;

use common::{Progress, Puzzle, Question, Suspect};
use itertools::Itertools;

/// A name, and the answers that go with it on several puzzles.
struct Row {
    name: String,
    answers: Vec<Option<String>>,
}

/// A row of right answers under the name `heading`, and then a row for each suspect.
fn rows<P: Puzzle>(puzzles: &[P], question: Question, heading: &str) -> Vec<Row> {
    let mut rows = vec![Row { name: heading.into(), answers: Vec::new() }];
    for suspect in Suspect::all(&puzzles[0], question) {
        rows.push(Row { name: suspect.name, answers: Vec::new() });
    }
    for puzzle in puzzles {
        rows[0].answers.push(Some(right_answer(puzzle, question)));
        for (row, suspect) in rows[1..].iter_mut().zip_eq(Suspect::all(puzzle, question)) {
            assert_eq!(row.name, suspect.name, "the suspects differ between inputs");
            row.answers.push(suspect.answer());
        }
    }
    rows
}

fn right_answer<P: Puzzle>(puzzle: &P, question: Question) -> String {
    puzzle.solve(question, &Progress::default()).unwrap().expect("the part is solved").value
}

/// A table for a snapshot test, with a column for each of `inputs`. Each part has a row of right
/// answers, and then a row for each of its suspects. A `-` stands for no answer.
pub fn mistake_table<P: Puzzle>(inputs: &[&[u8]]) -> String {
    let puzzles = inputs.iter().map(|input| P::from_bytes(input).unwrap()).collect_vec();
    let mut table = String::new();
    for part in 1..=P::PARTS.len() {
        for row in rows(&puzzles, Question::part(part), &format!("PART {part}")) {
            table += &format!("{:44}", row.name);
            for answer in row.answers {
                table += &format!("{:>10}", answer.as_deref().unwrap_or("-"));
            }
            table += "\n";
        }
    }
    table
}

/// Each group of suspects that give the same answers on all of `puzzles`, as `a = b`. A group that
/// starts with `right` holds suspects that are never wrong.
pub fn mistake_twins<P: Puzzle>(puzzles: &[P], question: Question) -> Vec<String> {
    let rows = rows(puzzles, question, "right");
    assert!(rows.iter().map(|row| &row.name).all_unique(), "two suspects have the same name");
    let mut names_by_answers: BTreeMap<_, Vec<String>> = BTreeMap::new();
    for row in rows {
        names_by_answers.entry(row.answers).or_default().push(row.name);
    }
    let groups = names_by_answers.into_values().filter(|names| names.len() > 1);
    groups.map(|names| names.join(" = ")).sorted().collect()
}
