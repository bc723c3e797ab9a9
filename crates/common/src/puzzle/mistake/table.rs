//! A test helper that lists what each of a day's mistakes gives.

use itertools::Itertools;

use crate::{Progress, Puzzle, Question};

/// A table for a snapshot test, with a column for each of `inputs`. Each part has a row of right
/// answers, and then a row for each of its [suspects](Puzzle::suspects).
///
/// # Panics
///
/// If there is no input, or one cannot be parsed or solved.
pub fn mistake_table<P: Puzzle>(inputs: &[&[u8]]) -> String {
    let puzzles = inputs.iter().map(|input| P::from_bytes(input).unwrap()).collect_vec();
    let row = |name: &str, answers: Vec<Option<String>>| {
        let cell = |answer: Option<String>| format!("{:>10}", answer.unwrap_or("-".into()));
        format!("{name:32}{}\n", answers.into_iter().map(cell).join(""))
    };
    let mut table = String::new();
    for part in 1..=P::PARTS.len() {
        let question = Question::part(part).complete::<P>().unwrap();
        let right = |puzzle: &P| Some(puzzle.solve(question, &Progress::default()).unwrap()?.value);
        table += &row(&format!("PART {part}"), puzzles.iter().map(right).collect());
        let columns = puzzles.iter().map(|puzzle| puzzle.suspects(question)).collect_vec();
        for (index, suspect) in columns[0].iter().enumerate() {
            table += &row(&suspect.name, columns.iter().map(|all| all[index].answer()).collect());
        }
    }
    table
}
