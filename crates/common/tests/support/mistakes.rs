//! Helpers that each day's `tests/mistakes.rs` includes.

use itertools::{Itertools, chain};

use common::{Inquiry, Progress, Puzzle, Question, Suspect};

/// A table for a snapshot test, with a column for each of `inputs`. Each part has a row of right
/// answers, and then a row for each of its [suspects](Puzzle::suspects). As in `explain`, these
/// share one budget of work, so a `-` also shows where that runs out.
///
/// # Panics
///
/// If there is no input, or one cannot be parsed or solved.
pub fn mistake_table<P: Puzzle>(inputs: &[&[u8]]) -> String {
    let puzzles = inputs.iter().map(|input| P::from_bytes(input).unwrap()).collect_vec();
    let row = |name: &str, answers: Vec<Option<String>>| {
        let cell = |answer: Option<String>| format!("{:>10}", answer.unwrap_or("-".into()));
        format!("{name:44}{}\n", answers.into_iter().map(cell).join(""))
    };
    let mut table = String::new();
    for part in 1..=P::PARTS.len() {
        let question = Question::part(part).complete::<P>().unwrap();
        let right = |puzzle: &P| Some(puzzle.solve(question, &Progress::default()).unwrap()?.value);
        table += &row(&format!("PART {part}"), puzzles.iter().map(right).collect());
        let column = |puzzle: &P| {
            let inquiry = Inquiry::new(None);
            puzzle.suspects(question).iter().map(|it| it.answer_for(&inquiry)).collect_vec()
        };
        let columns = puzzles.iter().map(column).collect_vec();
        for (index, suspect) in puzzles[0].suspects(question).iter().enumerate() {
            table += &row(&suspect.name, columns.iter().map(|all| all[index].clone()).collect());
        }
    }
    table
}

/// Each group of suspects that give the same answers on all of `puzzles`, as `a = b`. A group that
/// starts with `right` holds suspects that are never wrong.
///
/// # Panics
///
/// If there is no puzzle, one cannot be solved, or two suspects have the same name.
pub fn mistake_twins<P: Puzzle>(puzzles: &[P], question: Question) -> Vec<String> {
    let column = |puzzle: &P| {
        let right = puzzle.solve(question, &Progress::default()).unwrap().map(|it| it.value);
        chain([right], puzzle.suspects(question).iter().map(Suspect::answer)).collect_vec()
    };
    let columns = puzzles.iter().map(column).collect_vec();
    let names = puzzles[0].suspects(question).into_iter().map(|suspect| suspect.name);
    let names = chain(["right".into()], names).collect_vec();
    assert!(names.iter().all_unique(), "two suspects have the same name");
    let row = |index: usize| columns.iter().map(|column| &column[index]).collect_vec();
    let groups = names.iter().enumerate().map(|(index, name)| (row(index), name)).into_group_map();
    groups.values().filter(|it| it.len() > 1).map(|it| it.iter().join(" = ")).sorted().collect()
}
