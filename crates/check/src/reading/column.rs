//! One number of a program's output, followed across its runs on several grids.

use std::cmp::Reverse;

use itertools::Itertools;

use super::output::{Numbers, Position, Printed};
use crate::Trial;

/// A number this large does not equal the right answer by chance.
const BEYOND_CHANCE: i128 = 1000;

pub struct Column<'a> {
    /// The number in one typical run, with only those positions that lead to this column in all.
    pub printed: Printed,
    /// The number in each run that has it.
    pub cells: Vec<(&'a Trial, i128)>,
    /// The part that it is most often the right answer to, if it is right beyond chance.
    pub right_for: Option<usize>,
}

impl<'a> Column<'a> {
    /// Follows `printed` by the position that finds the most right answers, and then most numbers.
    pub fn follow(mut printed: Printed, rows: &[(&'a Trial, Numbers)], parts: &[usize]) -> Self {
        let cells_at = |position: &Position| {
            rows.iter().filter_map(|(it, row)| Some((*it, row.at(position)?.value))).collect_vec()
        };
        let hits = |at: &Position| cells_at(at).iter().filter(|it| it.0.is_answer(it.1)).count();
        let score = |at: &&Position| Reverse((hits(at), cells_at(at).len()));
        let best = printed.positions.iter().min_by_key(score).expect("there are four").clone();
        let agrees = |at: &_, row: &Numbers| row.at(at).is_none_or(|it| Some(it) == row.at(&best));
        printed.positions.retain(|position| rows.iter().all(|(_, row)| agrees(position, row)));
        let column = Self { printed, cells: cells_at(&best), right_for: None };
        let parts = parts.iter().copied().filter(|&part| column.is_right(part));
        Self { right_for: parts.min_by_key(|&part| Reverse(column.hits(part))), ..column }
    }

    /// On how many grids this is the right answer to `part`.
    pub fn hits(&self, part: usize) -> usize {
        self.grids().filter(|(trial, value)| trial.right_value(part) == Some(*value)).count()
    }

    pub fn is_always_right(&self, part: usize) -> bool {
        self.hits(part) == self.grids().count()
    }

    /// One cell for each grid, without the repeated runs.
    fn grids(&self) -> impl Iterator<Item = &(&Trial, i128)> {
        self.cells.iter().unique_by(|(trial, _)| trial.source)
    }

    pub fn varies(&self) -> bool {
        !self.cells.iter().map(|(_, value)| value).all_equal()
    }

    /// Whether this is the right answer to `part` more often than chance would make it. A program
    /// that ignores our grids may still be right about the user's input, so that alone is no proof.
    pub fn is_right(&self, part: usize) -> bool {
        let mut large = self.cells.iter().filter(|it| self.varies() || !it.0.is_input());
        large.any(|&(it, value)| value >= BEYOND_CHANCE && it.right_value(part) == Some(value))
            || (self.varies() && 2 * self.hits(part) > self.grids().count())
    }

    /// Whether this changes from grid to grid, but not between two runs on one grid as a time does.
    pub fn follows_grid(&self) -> bool {
        let outcomes = self.cells.iter().unique_by(|(trial, value)| (trial.source, value));
        self.varies() && outcomes.count() == self.grids().count()
    }
}
