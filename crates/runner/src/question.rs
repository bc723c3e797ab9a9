//! Turns `--part` and `--steps` into a question that the puzzle can take.

use anyhow::{Result, ensure};
use common::{Part, Puzzle, Question};

use crate::flags::usage;

pub fn part_of<P: Puzzle>(number: usize) -> Result<Part> {
    number.checked_sub(1).and_then(|index| P::PARTS.get(index).copied()).ok_or_else(|| {
        let parts = match P::PARTS.len() {
            1 => "only part 1".into(),
            last => format!("parts 1 to {last}"),
        };
        usage(format_args!("there is no part {number}: {} has {parts}", P::NAME))
    })
}

/// The question to solve. Without `steps`, it is asked at the part's own count.
pub fn to_solve<P: Puzzle>(part: usize, steps: Option<u64>, is_example: bool) -> Result<Question> {
    let own = own_steps(part_of::<P>(part)?, is_example);
    ensure!(
        steps.is_none() || own.is_some(),
        usage(format_args!("--steps cannot apply: part {part} of {} has no step count", P::NAME))
    );
    Ok(Question { part, steps: steps.or(own) })
}

pub fn own_steps(part: Part, is_example: bool) -> Option<u64> {
    if is_example { part.example_steps } else { part.steps }
}
