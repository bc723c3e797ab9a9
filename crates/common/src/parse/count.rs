//! Step counts, read and written as people write large numbers.

use anyhow::{Context, Result, anyhow};
use itertools::Itertools;
use nom::branch::alt;
use nom::bytes::complete::take_while_m_n;
use nom::character::complete::{char, digit1, one_of, u32 as whole};
use nom::combinator::{all_consuming, opt, recognize};
use nom::multi::{many1_count, separated_list1};
use nom::sequence::preceded;
use nom::{IResult, Parser};

/// The largest count: 10^18.
pub const MAX_COUNT: u64 = 10_u64.pow(18);

/// Reads `10000000`, `10_000_000`, `10,000,000` or `1e7`, exactly: no float is involved.
pub fn count(text: &str) -> Result<u64> {
    let exponent = preceded((one_of("eE"), opt(char('+'))), whole);
    let scientific = (opt(preceded(char('.'), digit1)), exponent);
    let (_, (integer, scientific)) =
        all_consuming((integer, opt(scientific))).parse(text.trim()).map_err(|_| {
            anyhow!("expected a whole number, such as 10000, 10_000, 10,000 or 1e4")
        })?;

    let (fraction, exponent) = scientific.unwrap_or_default();
    let fraction = fraction.unwrap_or_default().trim_end_matches('0');
    let zeros = exponent.checked_sub(fraction.len() as u32).context("not a whole number")?;
    let digits: String =
        integer.chars().chain(fraction.chars()).filter(char::is_ascii_digit).collect();
    (digits.parse::<u64>().ok())
        .and_then(|value| value.checked_mul(10_u64.checked_pow(zeros)?))
        .filter(|&value| value <= MAX_COUNT)
        .context("the limit is 1e18")
}

/// Digits with optional separators. Commas must divide groups of three, since `1,5` may mean 1.5.
fn integer(text: &str) -> IResult<&str, &str> {
    let digits = |least| take_while_m_n(least, 3, |c: char| c.is_ascii_digit());
    alt((
        recognize((digits(1), many1_count((char(','), digits(3))))),
        recognize(separated_list1(char('_'), digit1)),
    ))
    .parse(text)
}

/// Writes `10,000,000`, which [`count`] reads back.
pub fn grouped(count: u64) -> String {
    count.to_string().as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",")
}
