//! Splits one line of a program's output into words, numbers, and labels such as `Part 2`.

use engine::number::plain_number;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_while_m_n, take_while1};
use nom::character::complete::{char, digit1, one_of, satisfy, space0};
use nom::combinator::{map_opt, not, opt, recognize, verify};
use nom::multi::many1_count;
use nom::sequence::{preceded, terminated};
use nom::{IResult, Parser};

/// A number with one of these after it is a time, and no answer.
const TIME_UNITS: [&str; 12] = [
    "ns",
    "us",
    "µs",
    "μs",
    "ms",
    "s",
    "sec",
    "secs",
    "seconds",
    "millis",
    "milliseconds",
    "microseconds",
];

/// What may follow `Part` in a label, for each part.
const PART_NAMES: [[&str; 5]; 3] =
    [["1", "01", "one", "a", "i"], ["2", "02", "two", "b", "ii"], ["3", "03", "three", "c", "iii"]];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    /// In lower case.
    Word(String),
    /// The label of this part.
    Label(usize),
    Number(Numeral),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numeral {
    /// This is `None` for a fraction such as `0.25`, which is no answer.
    pub value: Option<i128>,
    /// Whether it is written with a separator between its thousands.
    pub is_grouped: bool,
}

impl Token {
    pub fn value(&self) -> Option<i128> {
        if let Self::Number(number) = self { number.value } else { None }
    }
}

/// The tokens of `line`, without its punctuation and its times. `separator` is what the program
/// puts between thousands, if anything.
pub fn tokens(line: &str, separator: Option<char>) -> Vec<Token> {
    let line = line.to_lowercase();
    let mut tokens = Vec::new();
    let mut rest = line.as_str();
    while let Some(next) = rest.chars().next() {
        let before = &line[..line.len() - rest.len()];
        // The dash in `day-16` or `--16` is no minus sign.
        let is_hyphen = next == '-' && before.ends_with(|c: char| c.is_alphanumeric() || c == '-');

        if let Ok((after, part)) = label(rest) {
            tokens.push(Token::Label(part));
            rest = after;
        } else if let Ok((after, word)) = word(rest) {
            tokens.push(Token::Word(word.into()));
            rest = after;
        } else if !is_hyphen && let Ok((after, number)) = number(rest, separator) {
            if let Ok((after_unit, _)) = time_unit(after) {
                rest = after_unit;
            } else {
                tokens.push(Token::Number(number));
                rest = after;
            }
        } else {
            rest = &rest[next.len_utf8()..];
        }
    }
    tokens
}

fn word(input: &str) -> IResult<&str, &str> {
    take_while1(char::is_alphabetic).parse(input)
}

/// `Part 2`, `part2`, `PART_TWO` and the like.
fn label(input: &str) -> IResult<&str, usize> {
    let gap = take_while_m_n(0, 2, |c| " _-#".contains(c));
    let name = preceded((tag("part"), gap), alt((digit1, word)));
    let part_named = |name| {
        let index = PART_NAMES.iter().position(|names| names.contains(&name))?;
        Some(index + 1)
    };
    map_opt(name, part_named).parse(input)
}

fn time_unit(input: &str) -> IResult<&str, &str> {
    preceded(space0, verify(word, |word: &str| TIME_UNITS.contains(&word))).parse(input)
}

fn number(input: &str, separator: Option<char>) -> IResult<&str, Numeral> {
    if let Some(separator) = separator
        && let Ok((rest, text)) = signed(input, |digits| thousands(digits, separator))
    {
        let value = plain_number(&text.replace(separator, ""));
        return Ok((rest, Numeral { value, is_grouped: true }));
    }
    let (rest, text) = signed(input, digit1)?;
    Ok((rest, Numeral { value: plain_number(text), is_grouped: false }))
}

/// The text of a number whose whole part is read by `digits`, with its sign, decimals and exponent.
fn signed<'a>(
    input: &'a str,
    digits: impl FnMut(&'a str) -> IResult<&'a str, &'a str>,
) -> IResult<&'a str, &'a str> {
    let decimals = (char('.'), digit1);
    let exponent = (char('e'), opt(one_of("+-")), digit1);
    recognize((opt(char('-')), digits, opt(decimals), opt(exponent))).parse(input)
}

/// `2,511,944`: up to three digits, and then groups of exactly three.
fn thousands(input: &str, separator: char) -> IResult<&str, &str> {
    let digits = |least, most| take_while_m_n(least, most, |c: char| c.is_ascii_digit());
    let first_group = (satisfy(|c| matches!(c, '1'..='9')), digits(0, 2));
    let next_group = terminated((char(separator), digits(3, 3)), not(digit1));
    recognize((first_group, many1_count(next_group))).parse(input)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values(line: &str, separator: Option<char>) -> Vec<i128> {
        tokens(line, separator).iter().filter_map(Token::value).collect()
    }

    #[test]
    fn only_whole_numbers_that_are_not_times_have_a_value() {
        for line in [
            "part2=2511944.",
            "solving...2511944",
            "result--2511944.00",
            "2.511944e+06",
            "answer 002511944 (0.25, 12ms, 12 ms, 7 µs)",
        ] {
            assert_eq!(values(line, None), [2_511_944], "{line:?}");
        }
        assert_eq!(values(r#"{"answer": 46, "ms": true}"#, None), [46]);
        assert_eq!(values("(5587,2511944) -1 stars", None), [5587, 2_511_944, -1]);
    }

    #[test]
    fn thousands_are_joined_only_by_the_given_separator() {
        assert_eq!(values("2,511,944 46,51", Some(',')), [2_511_944, 46, 51]);
        assert_eq!(values("7 505 in 0.125", Some(' ')), [7505]);
        assert_eq!(values("7.505 in 1.125 s", Some('.')), [7505]);
        assert_eq!(values("[46,151]", None), [46, 151]);
    }

    #[test]
    fn a_label_names_a_part() {
        for line in ["Part 2: x", "Day 1, part two: 5", "day16part02", "PART_B"] {
            assert!(tokens(line, None).contains(&Token::Label(2)), "{line:?}");
        }
        for line in ["step 2: 5", "counterpart 2", "part 20", "party 2", "part: 2"] {
            assert!(!tokens(line, None).contains(&Token::Label(2)), "{line:?}");
        }
    }
}
