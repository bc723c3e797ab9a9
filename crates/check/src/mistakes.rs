//! Asks the day which of its known mistakes would give the program's answers.

use common::{Inquiry, Question};
use engine::NamedMistake;

use crate::deadline::{Deadline, Stop};
use crate::grids::Cells;
use crate::oracle::Oracle;

/// The answer that the program gave for a grid.
#[derive(Clone, Copy)]
pub struct Given<'a> {
    pub grid: &'a Cells,
    pub answer: i128,
}

/// The mistakes that give every one of these answers, likeliest first, from those `among` or else
/// from all. Only those that fit one grid are worked out for the next, so the grid that rules out
/// the most should be first.
pub fn that_give(
    answers: &[Given],
    among: Option<Vec<NamedMistake>>,
    question: Question,
    oracle: &Oracle,
    deadline: Deadline,
) -> Result<Vec<NamedMistake>, Stop> {
    let mut left = among;
    for &given in answers {
        if left.as_ref().is_some_and(Vec::is_empty) {
            break;
        }
        left = Some(that_give_one(given, left, question, oracle, deadline)?);
    }
    Ok(left.unwrap_or_default())
}

fn that_give_one(
    given: Given,
    among: Option<Vec<NamedMistake>>,
    question: Question,
    oracle: &Oracle,
    deadline: Deadline,
) -> Result<Vec<NamedMistake>, Stop> {
    let answer = given.answer;
    oracle.ask(given.grid, deadline, move |puzzle| {
        let mut fitting = Vec::new();
        for suspect in puzzle.suspects(question) {
            let is_left =
                among.as_ref().is_none_or(|left| left.iter().any(|it| it.name == suspect.name));
            let inquiry = Inquiry::new(answer.try_into().ok());
            if is_left && suspect.answer_for(&inquiry) == Some(answer.to_string()) {
                fitting.push(NamedMistake { name: suspect.name, look_for: suspect.look_for });
            }
        }
        fitting
    })
}
