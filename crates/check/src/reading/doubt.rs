//! Numbers that may be answers and were not judged, so that we cannot say "agrees".

use super::column::Column;
use super::output::Closeness;
use super::table::Table;

impl Table<'_> {
    /// What leaves `part` open, and the flags that would settle it.
    pub fn doubt(&self, part: usize) -> Option<String> {
        let number = |index: usize| &self.columns[index].printed.number;
        let advice = |at, it| format!("\nIf {it}, use --part {part} --line {}.", number(at).line);
        if let Some(&answer) = self.found.get(&part) {
            let other = &number(self.stray().or(self.rival(part))?).text;
            let text = format!("it prints an answer to part {part}, but also {other}.");
            return Some(text + &advice(answer, format!("the answer is {}", number(answer).value)));
        }
        let later_parts = self.asked.parts.iter().filter(|&&it| it > part).count();
        let unclaimed = self.select(|it| self.found.is_empty() && self.is_unclaimed(it));
        let unclaimed = unclaimed.into_iter().rev().take(1 + later_parts).min();
        let right = self.select(|it| it.right_for == Some(part)).pop();
        let guess = right.or(self.stray()).or(unclaimed).or(self.repeated(part));
        let is_open = guess.is_some() || self.found.is_empty() || self.labels.contains(&part);
        let mut text = format!("it prints no clear answer to part {part}.");
        text.extend(guess.map(|at| advice(at, format!("that is {}", number(at).text))));
        let other = self.columns.iter().filter_map(|it| it.right_for).find(|&it| it != part);
        text.extend(other.map(|it| format!("\nTo judge part {it} alone, use --part {it}.")));
        (is_open && self.layout.follows_grid).then_some(text)
    }

    /// The answer to the part before `part`, if it is printed twice alike. A bug can do that.
    fn repeated(&self, part: usize) -> Option<usize> {
        let &index = self.found.get(&(part - 1))?;
        let is_alike = |it: &Column| it.printed.words == self.columns[index].printed.words;
        self.select(|it| it.right_for == Some(part - 1) && is_alike(it)).first().and(Some(index))
    }

    /// A number that depends on the grid and stands where an answer would: after the last answer,
    /// or before it if an earlier part is missing.
    fn stray(&self) -> Option<usize> {
        let (parts, is_complete) = (&self.asked.parts, self.found.len() == self.asked.judged.len());
        let (&last_part, &last) = self.found.iter().max_by_key(|&(_, index)| index)?;
        let answer = &self.columns[last].printed;
        let is_labelled = answer.label.is_some_and(|(_, near)| near < Closeness::Below);
        let is_explained = |Column { printed, .. }: &Column| {
            (is_labelled && printed.label.is_none_or(|(_, near)| near > Closeness::Next))
                || (parts.last() > Some(&last_part) && printed.words == answer.words)
                || printed.number.line == answer.number.line
        };
        let is_first_missing = !is_complete && !self.found.contains_key(&parts[0]);
        let is_stray = |&index: &usize| match &self.columns[index] {
            column if index < last => is_first_missing && !self.is_log(column),
            column => !(is_complete && is_explained(column)),
        };
        self.select(|it| self.is_unclaimed(it) && !is_detail(it)).into_iter().rfind(is_stray)
    }

    /// A second answer to `part` that is right only on some grids, as when a program solves the
    /// puzzle in two ways.
    fn rival(&self, part: usize) -> Option<usize> {
        let is_rival = |it: &Column| it.right_for == Some(part) && !it.is_always_right(part);
        self.select(|it| is_rival(it) && !self.is_log(it) && !self.labels.contains(&part)).pop()
    }
}

/// Whether `column` is a fact that the day reports beside an answer, such as a count of fish.
fn is_detail(column: &Column) -> bool {
    column.cells.iter().all(|(trial, value)| {
        trial.right.values().flat_map(|right| &right.details).any(|it| it.1 == value.to_string())
    })
}
