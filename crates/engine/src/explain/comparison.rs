//! Compares an answer as a user typed it with an answer that a day gave.

use std::cmp::Ordering;
use std::fmt;

use crate::number::whole_number;

/// How an answer compares with the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// It is the right one.
    Right,
    /// It is a larger number.
    TooHigh,
    /// It is a smaller number.
    TooLow,
    /// It is not a number, and the right one is.
    NotANumber,
    /// It differs from a right answer that is text.
    Wrong,
}

impl Comparison {
    pub(super) fn of(given: &str, right: &str) -> Self {
        if given == right {
            return Self::Right;
        }
        let Some(right) = as_number(right) else { return Self::Wrong };
        match order(given, right) {
            Some(Ordering::Equal) => Self::Right,
            Some(Ordering::Greater) => Self::TooHigh,
            Some(Ordering::Less) => Self::TooLow,
            None => Self::NotANumber,
        }
    }
}

/// A day's answer is a number only if it is written as Rust prints one. So the cell `6,400` and the
/// code `007` are text.
fn as_number(answer: &str) -> Option<i128> {
    let number: i128 = answer.parse().ok()?;
    (number.to_string() == answer).then_some(number)
}

/// How `given` compares with `right`, if it is a whole number or a fraction.
fn order(given: &str, right: i128) -> Option<Ordering> {
    if let Some(whole) = whole_number(given) {
        return Some(whole.cmp(&right));
    }
    let fraction: f64 = given.parse().ok()?;
    fraction.is_finite().then(|| fraction.total_cmp(&(right as f64)))
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Right => "right",
            Self::TooHigh => "too high",
            Self::TooLow => "too low",
            Self::NotANumber => "not a number",
            Self::Wrong => "wrong",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_compared_as_numbers_and_all_else_as_text() {
        for (given, right, comparison) in [
            ("9", "10", Comparison::TooLow),
            ("-3", "-20", Comparison::TooHigh),
            ("2,511,944", "2511944", Comparison::Right),
            ("046", "46", Comparison::Right),
            ("6,4", "6,4", Comparison::Right),
            ("6,5", "6,4", Comparison::Wrong),
            ("46", "6,4", Comparison::Wrong),
            ("6400", "6,400", Comparison::Wrong),
            ("7", "007", Comparison::Wrong),
            ("5.288", "5288", Comparison::Right),
            ("46.000", "46", Comparison::Right),
            ("46.0", "46", Comparison::Right),
            ("+46.", "46", Comparison::Right),
            ("2,511,944.00", "2511944", Comparison::Right),
            ("2.511944e6", "2511944", Comparison::Right),
            ("46.5", "46", Comparison::TooHigh),
            ("-0.5", "0", Comparison::TooLow),
            ("9007199254740993.0", "9007199254740992", Comparison::TooHigh),
            ("1e40", "46", Comparison::TooHigh),
            ("many", "46", Comparison::NotANumber),
            ("NaN", "46", Comparison::NotANumber),
            ("", "46", Comparison::NotANumber),
        ] {
            assert_eq!(Comparison::of(given, right), comparison, "{given} for {right}");
        }
    }
}
