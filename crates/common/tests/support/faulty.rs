//! The helper that each day's `tests/faulty.rs` includes.

use common::{Inquiry, Progress, Puzzle, Question, Suspect};

/// Asserts that the mistake called `name` gives what `faulty_solver` gives on each of `inputs`, and
/// that this is wrong on one at least.
#[track_caller]
pub fn assert_mistake<P: Puzzle>(
    name: &str,
    question: Question,
    inputs: &[String],
    faulty_solver: impl Fn(&str) -> u64,
) {
    let mut is_ever_wrong = false;
    for input in inputs {
        let puzzle = P::parse(input).unwrap();
        let suspects = Suspect::all(&puzzle, question);
        let Some(suspect) = suspects.iter().find(|suspect| suspect.name == name) else {
            panic!("part {} has no mistake {name}", question.part);
        };
        let number = faulty_solver(input);
        let expected = Some(number.to_string());
        assert_eq!(suspect.answer(), expected, "{name} on\n{input}");
        // A suspect that knows the number may take short cuts, which must not lose it.
        assert_eq!(suspect.answer_for(&Inquiry::new(Some(number))), expected, "{name} on\n{input}");

        let right = puzzle.solve(question, &Progress::default()).unwrap().unwrap();
        is_ever_wrong |= number.to_string() != right.value;
    }
    assert!(is_ever_wrong, "{name} shows on none of the inputs");
}
