//! The integers in a text, whatever stands between them.

use std::any::type_name;
use std::str::FromStr;

use anyhow::{Result, ensure};
use itertools::Itertools;
use nom::branch::alt;
use nom::character::complete::{alpha1, anychar, char, digit1, one_of};
use nom::combinator::{iterator, opt, recognize};
use nom::sequence::terminated;
use nom::{IResult, Parser};

use super::pieces::exactly;
use crate::ParseError;

/// The `N` integers in `text`. Any other number of them is an error.
///
/// A `-` is a sign unless it follows a letter or a digit, so `2-4` is 2 and 4.
///
/// ```
/// use common::parse;
///
/// let [x, y, dx, dy] = parse::integers("at=0,4 speed=3,-3")?;
/// assert_eq!((x, y, dx, dy), (0, 4, 3, -3));
///
/// let error = parse::each_line("2-4\n6-", parse::integers::<u8, 2>).unwrap_err();
/// assert!(error.to_string().starts_with("2:3: expected 2 integers, but found 1"));
/// # anyhow::Ok(())
/// ```
pub fn integers<T: FromStr, const N: usize>(text: &str) -> Result<[T; N]> {
    let numerals: [&str; N] = exactly(text, numerals(text), "integer", "")?;
    let values: Vec<T> = numerals.iter().map(|numeral| value(text, numeral)).try_collect()?;
    Ok(values.into_iter().collect_array().expect("each numeral has a value"))
}

/// All the [`integers`] in `text`. It is an error if there is none.
///
/// ```
/// use common::parse;
///
/// let rows: Vec<Vec<i64>> = parse::each_line("190: 10 19\n7 -> -1", parse::all_integers)?;
/// assert_eq!(rows, [vec![190, 10, 19], vec![7, -1]]);
/// # anyhow::Ok(())
/// ```
pub fn all_integers<T: FromStr>(text: &str) -> Result<Vec<T>> {
    let values: Vec<T> = numerals(text).map(|numeral| value(text, numeral)).try_collect()?;
    ensure!(!values.is_empty(), ParseError::at(text, 0, "expected an integer, but found none"));
    Ok(values)
}

fn numerals(text: &str) -> impl Iterator<Item = &str> {
    iterator(text, token).flatten()
}

/// A numeral, or `None` for text to skip. A hyphen right after a word or a numeral is skipped too,
/// so that it is not taken for the next number's sign.
fn token(input: &str) -> IResult<&str, Option<&str>> {
    // Include the Unicode minus, so that `value` refuses it. Skipping it would change the sign.
    let numeral = recognize((opt(one_of("-−")), digit1));
    let hyphenated = terminated(alt((numeral.map(Some), alpha1.map(|_| None))), opt(char('-')));
    alt((hyphenated, anychar.map(|_| None))).parse(input)
}

fn value<T: FromStr>(text: &str, numeral: &str) -> Result<T, ParseError> {
    numeral.parse().map_err(|_| {
        let cause = if numeral.starts_with('−') {
            "this minus sign is U+2212; type - instead".into()
        } else {
            format!("this number does not fit the type {}", type_name::<T>())
        };
        ParseError::at(numeral, 0, cause).within(text)
    })
}
