//! Decides which number in a program's output answers which part.
//!
//! A part with a label is looked for under that label, and nowhere else. Among the numbers that
//! are left, its answer is the first of these that exists:
//!
//! 1. the number that is right more often than chance would make it;
//! 2. a number that is always what one known mistake gives;
//! 3. the only number that depends on the grid.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;

use super::column::Column;
use super::output::Closeness;
use super::{Asked, IsMistake, Layout};
use crate::{Ending, Trial};

/// Looking for a known mistake is slow, so it is done for only the last few numbers.
const TRIED_AS_MISTAKES: usize = 3;

pub struct Table<'a> {
    pub asked: &'a Asked,
    pub layout: Layout,
    /// One for each number that a typical run printed, in order.
    pub columns: Vec<Column<'a>>,
    /// The parts that have a label.
    pub labels: Vec<usize>,
    /// The index of the column that answers each part.
    pub found: BTreeMap<usize, usize>,
}

impl<'a> Table<'a> {
    pub fn new(trials: &'a [Trial], mut layout: Layout, asked: &'a Asked) -> Self {
        let rows = trials.iter().map(|trial| (trial, layout.numbers(trial))).collect_vec();
        let printed = rows.iter().filter(|(_, row)| !row.all.is_empty());
        let typical = printed.find_or_first(|it| it.0.ending == Ending::Finished).map(|it| &it.1);
        let all = typical.iter().flat_map(|typical| &typical.all);
        let columns = all.map(|it| Column::follow(it.clone(), &rows, &asked.parts)).collect_vec();
        layout.has_right_answer = columns.iter().any(|column| column.right_for.is_some());
        layout.follows_grid = layout.has_right_answer || columns.iter().any(Column::follows_grid);
        // `--part` with `--line` says where the answer is, whatever the labels say.
        let labelled = typical.filter(|_| !asked.has_line || asked.judged.len() > 1);
        let labels = labelled.map_or(Vec::new(), |typical| typical.labels.clone());
        Self { asked, layout, columns, labels, found: BTreeMap::new() }
    }

    /// The indices of the columns that pass `test`, and are no part's answer yet.
    pub fn select(&self, test: impl Fn(&Column) -> bool) -> Vec<usize> {
        let passing = self.columns.iter().positions(test);
        passing.filter(|index| !self.found.values().contains(index)).collect()
    }

    /// Whether `column` is one of many lines that are alike, such as a count for each entry.
    pub fn is_log(&self, column: &Column) -> bool {
        let alike = self.columns.iter().filter(|it| it.printed.words == column.printed.words);
        alike.count() > self.asked.parts.len()
    }

    /// Whether `column` depends on the grid, and is not explained as some part's answer.
    pub fn is_unclaimed(&self, column: &Column) -> bool {
        let label = column.printed.label.filter(|it| it.1 < Closeness::Below).map(|it| it.0);
        let is_unasked = |part| self.labels.contains(&part) && !self.asked.judged.contains(&part);
        column.follows_grid() && column.right_for.is_none() && !label.is_some_and(is_unasked)
    }

    pub fn assign(mut self, is_mistake: IsMistake, may_guess: bool) -> Layout {
        // Labelled parts come first, so that no other part takes their numbers.
        for &part in self.asked.judged.iter().sorted_by_key(|part| !self.labels.contains(part)) {
            self.found.extend(self.answer_to(part, is_mistake).map(|index| (part, index)));
        }
        if self.found.is_empty() && may_guess {
            self.found.extend(self.only_number());
            self.layout.is_part_guessed = !self.found.is_empty() && self.asked.judged.len() > 1;
        }
        let doubts = self.asked.judged.iter().filter_map(|&part| Some((part, self.doubt(part)?)));
        let doubts: BTreeMap<_, _> = doubts.collect();
        let found = self.found.iter().map(|(&part, &index)| (part, &self.columns[index]));
        let is_right = found.clone().all(|(part, column)| column.is_right(part));
        let is_certain = is_right && self.layout.has_right_answer && doubts.is_empty();
        let positions = found.map(|(part, it)| (part, it.printed.positions.clone())).collect();
        Layout { positions, doubts, is_certain, ..self.layout }
    }

    fn answer_to(&self, part: usize, is_mistake: IsMistake) -> Option<usize> {
        let (columns, is_labelled) = (&self.columns, self.labels.contains(&part));
        let unlabelled = || self.select(|it| it.right_for.is_none_or(|right| right == part));
        let pool = if is_labelled { self.under_label(part) } else { unlabelled() };
        let pool = pool.into_iter().map(|index| (index, &columns[index])).collect_vec();
        // A line of a log, such as a count for each entry, may well match once.
        let is_sure = |it: &Column| !self.is_log(it) || it.is_always_right(part);
        let right = pool.iter().filter(|(_, it)| it.is_right(part) && is_sure(it));
        let is_one = is_labelled && pool.iter().map(|(_, it)| it.cells[0].1).all_equal();
        let known = right.max_by_key(|(_, it)| it.hits(part)).or(pool.last().filter(|_| is_one));
        let unclaimed = pool.iter().rev().filter(|(_, it)| self.is_unclaimed(it)).enumerate();
        let tried = unclaimed.filter(|&(rank, it)| rank == 0 || !self.is_log(it.1)).map(|it| it.1);
        let mistaken = || tried.take(TRIED_AS_MISTAKES).find(|it| is_mistake(part, &it.1.cells));
        known.or_else(mistaken).map(|&(index, _)| index)
    }

    /// The possible answers that are closest to the label of `part`.
    fn under_label(&self, part: usize) -> Vec<usize> {
        let pool = self.select(|it| {
            // `Part 2: 0` is a wrong answer, if the program is seen to read our grids.
            let is_fixed = !it.varies() && it.printed.label == Some((part, Closeness::Next));
            let is_innocent = it.hits(part) > 0 || self.asked.stated.contains(&it.cells[0].1);
            let is_stub = self.layout.has_right_answer && is_fixed && !is_innocent;
            // A program for part 2 often still prints the label `Part 1`.
            let later = it.right_for.filter(|&right| right > part && !self.labels.contains(&right));
            let is_answer = is_stub || it.is_right(part) || it.follows_grid();
            it.printed.label.is_some_and(|label| label.0 == part) && is_answer && later.is_none()
        });
        pool.into_iter().min_set_by_key(|&index| self.columns[index].printed.label)
    }

    /// The only number that depends on the grid, and the part that it is most often right for, or
    /// else is nearest to in digits.
    fn only_number(&self) -> Option<(usize, usize)> {
        let [index] = self.select(|column| self.is_unclaimed(column))[..] else { return None };
        let (column, (trial, value)) = (&self.columns[index], self.columns[index].cells[0]);
        let digits = |value: i128| (value.unsigned_abs() as f64 + 1.0).log10();
        let gap = |part| (digits(trial.right_value(part).unwrap_or(0)) - digits(value)).abs();
        let parts = self.asked.judged.iter().filter(|part| !self.labels.contains(part));
        Some((*parts.min_by_key(|&&it| (Reverse(column.hits(it)), gap(it) as u32))?, index))
    }
}
