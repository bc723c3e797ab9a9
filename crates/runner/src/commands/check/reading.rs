//! Finds the answer in what a program printed.

use std::num::NonZeroIsize;

use common::parse;

/// The number that was taken for the answer, and where it stood.
#[derive(Clone, Debug)]
pub struct Reading {
    pub number: String,
    pub line_number: usize,
    pub line: String,
}

impl Reading {
    /// The last whole number in `output`, or on one `line` of it. Negative lines count from the
    /// end.
    pub fn of(output: &str, line: Option<NonZeroIsize>) -> Option<Self> {
        let output = output.trim_end();
        let count = output.lines().count();
        let wanted = line
            .map(|line| if line.get() < 0 { count as isize + 1 + line.get() } else { line.get() });
        (output.lines().rev().zip((1..=count).rev()))
            .filter(|&(_, line_number)| wanted.is_none_or(|wanted| wanted == line_number as isize))
            .find_map(|(line, line_number)| {
                Some(Self { number: last_whole_number(line)?, line_number, line: line.into() })
            })
    }
}

/// Digits inside a word (`part2`, `12ms`) or a decimal (`0.25`) are not a whole number.
fn last_whole_number(line: &str) -> Option<String> {
    line.rsplit(|c: char| !c.is_alphanumeric() && !"-.,_".contains(c))
        .flat_map(|word| word.rsplit(".."))
        .map(|word| word.trim_end_matches(['.', ',']))
        .find_map(|word| whole_number(word).or_else(|| word.rsplit(',').find_map(whole_number)))
}

fn whole_number(word: &str) -> Option<String> {
    let (sign, digits) = word.strip_prefix('-').map_or(("", word), |digits| ("-", digits));
    if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        let digits = digits.trim_start_matches('0');
        return Some(if digits.is_empty() { "0".into() } else { format!("{sign}{digits}") });
    }
    let grouped = parse::count(digits).ok().filter(|_| !digits.contains(['e', 'E']))?;
    Some(format!("{sign}{grouped}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(output: &str, line: isize) -> Option<String> {
        Reading::of(output, NonZeroIsize::new(line)).map(|reading| reading.number)
    }

    #[test]
    fn the_answer_is_the_last_whole_number() {
        for output in [
            "2511944",
            "Part 2: 2511944\r\n\r\n",
            "5587\n2511944\ndone\n",
            "(5587,2511944)",
            "part2=2,511,944.",
            "solving...2511944",
            "answer 002511944 (0.25 s, 12ms, 1e-3)",
        ] {
            assert_eq!(read(output, 0).as_deref(), Some("2511944"), "{output:?}");
        }
        assert_eq!(read("result: -1", 0).as_deref(), Some("-1"));
        assert_eq!(read("part1 took 0.5s", 0), None);
    }

    #[test]
    fn a_line_is_picked_from_either_end() {
        let output = "Part 1: 46\nPart 2: 51\ntook 3 ms\n";
        assert_eq!(read(output, 1).as_deref(), Some("46"));
        assert_eq!(read(output, -2).as_deref(), Some("51"));
        assert_eq!(read(output, 4), None);
        assert_eq!(read(output, -4), None);
    }
}
