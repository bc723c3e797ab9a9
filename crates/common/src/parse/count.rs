//! Step counts, read and written as people write large numbers.

use anyhow::{Context, Result, bail};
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
    let Ok((_, Numeral { integer, fraction, exponent })) =
        all_consuming(numeral).parse(text.trim())
    else {
        bail!("expected a whole number, such as 10000, 10_000, 10,000 or 1e4");
    };

    // `2.50e4` is the digits 25, and then three zeros.
    let fraction = fraction.trim_end_matches('0');
    let zeros = exponent.checked_sub(fraction.len() as u32).context("not a whole number")?;
    let digits = integer.replace([',', '_'], "") + fraction;
    value(&digits, zeros).filter(|&value| value <= MAX_COUNT).context("the limit is 1e18")
}

/// `digits` followed by so many `zeros`, if that fits.
fn value(digits: &str, zeros: u32) -> Option<u64> {
    let leading: u64 = digits.parse().ok()?;
    leading.checked_mul(10_u64.checked_pow(zeros)?)
}

/// The pieces of `INTEGER.FRACTIONeEXPONENT`.
struct Numeral<'a> {
    integer: &'a str,
    fraction: &'a str,
    exponent: u32,
}

/// An integer, and perhaps an exponent. Only then may there be a fraction.
fn numeral(text: &str) -> IResult<&str, Numeral<'_>> {
    let fraction = preceded(char('.'), digit1);
    let exponent = preceded((one_of("eE"), opt(char('+'))), whole);
    let (rest, integer) = integer(text)?;
    let (rest, scientific) = opt((opt(fraction), exponent)).parse(rest)?;
    let (fraction, exponent) = scientific.unwrap_or((None, 0));
    Ok((rest, Numeral { integer, fraction: fraction.unwrap_or(""), exponent }))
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
