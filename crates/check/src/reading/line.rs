//! Finds the whole numbers in one line of a program's output, and labels such as `Part 2`.

use itertools::Itertools;

const TIME_UNITS: &str = "ns us µs μs ms s sec secs seconds millis milliseconds microseconds";
const TIME_WORDS: &str = "time took elapsed duration runtime";
/// Besides `part`, these name a part too, but only where its answer follows, as in `p1=46`.
const SHORT_NOUNS: &str = "p pt q star task answer ans result solution";
const PARTS: [&str; 3] = ["1 one a i first", "2 two b ii second", "3 three c iii third"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    /// In lower case.
    Word(String),
    Number(i128),
    /// `12 ms`, `took 12` or `0.25`.
    Time,
    /// The label of this part.
    Label(usize),
}

/// `separator` is what the program puts between thousands, if anything.
pub fn tokens(line: &str, separator: &str) -> Vec<Token> {
    let line = ungrouped(&anstream::adapter::strip_str(line).to_string().to_lowercase(), separator);
    let kind = |&c: &char| (c.is_alphabetic(), c.is_ascii_digit() || "-.".contains(c));
    let runs = line.chars().chunk_by(kind);
    let mut words = runs.into_iter().map(|(_, run)| String::from_iter(run)).collect_vec();
    words.retain(|word| word.contains(char::is_alphanumeric) || word.contains(','));

    let is_time_word = |it: &Token| matches!(it, Token::Word(word) if is_among(word, TIME_WORDS));
    // Going backwards lets a label see what follows it.
    let mut tokens = Vec::new();
    while let Some(word) = words.pop() {
        let before = words.last().map_or("", String::as_str);
        let is_answered = matches!(tokens.last(), Some(Token::Number(_)));
        let is_noun = |it| it == "part" || (is_answered && is_among(it, SHORT_NOUNS));
        let is_ordinal = is_among(before, "first second third") && is_noun(&word);
        let name = if is_ordinal { before } else { word.trim_matches(['-', '.']) };
        let part = PARTS.iter().position(|names| is_among(name, names));
        let is_unit = is_number(before) && is_among(&word, TIME_UNITS);
        if let Some(index) = part.filter(|_| is_ordinal || is_noun(before)) {
            // `Part 2: 12 ms` is a row in a table of timings, and does not label an answer.
            let is_timing = tokens.iter().rfind(|it| !is_time_word(it)) == Some(&Token::Time);
            tokens.extend((!is_timing).then_some(Token::Label(index + 1)));
            words.pop();
        } else if is_unit || (is_among(before, TIME_WORDS) && is_number(&word)) {
            tokens.push(Token::Time);
            words.pop();
        } else {
            tokens.push(if is_number(&word) { number(&word) } else { Token::Word(word) });
        }
    }
    tokens.reverse();
    // In `7505 (part 1)` and `Day 16, part 1`, it is not clear what the label is for.
    let has_number = tokens.iter().any(|token| matches!(token, Token::Number(_)));
    if has_number && matches!(tokens.last(), Some(Token::Label(_))) {
        tokens.retain(|token| !matches!(token, Token::Label(_)));
    }
    tokens
}

pub fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').contains(word)
}

fn is_number(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit())
}

/// Reads `46`, `...46.` and `46.00` alike. A fraction under 1000 is taken for a time in seconds.
fn number(word: &str) -> Token {
    let trimmed = word.trim_start_matches("--").trim_matches('.');
    let (whole, decimals) = trimmed.split_once('.').unwrap_or((trimmed, ""));
    match whole.parse() {
        Ok(whole) if decimals.trim_matches('0').is_empty() => Token::Number(whole),
        Ok(0..1000) => Token::Time,
        _ => Token::Word(String::new()),
    }
}

/// Removes each `separator` that stands between a digit and exactly three more.
fn ungrouped(line: &str, separator: &str) -> String {
    let is_digit = |c: char| c.is_ascii_digit();
    let is_group = |text: &str| text.len() - text.trim_start_matches(is_digit).len() == 3;
    let join = |left: String, right| {
        let is_one = left.ends_with(is_digit) && is_group(right);
        left + if is_one { "" } else { separator } + right
    };
    if separator.is_empty() { line.into() } else { line.split(separator).fold(String::new(), join) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(line: &str, separator: &str) -> Vec<i128> {
        let value = |token| if let Token::Number(value) = token { Some(value) } else { None };
        tokens(line, separator).into_iter().filter_map(value).collect()
    }

    fn labels(line: &str) -> Vec<usize> {
        let part = |token| if let Token::Label(part) = token { Some(part) } else { None };
        tokens(line, "").into_iter().filter_map(part).collect()
    }

    #[test]
    fn only_whole_numbers_that_are_not_times_count() {
        for line in [
            "part2=2511944.",
            "solving...2511944",
            "\x1b[1m2511944.00\x1b[0m",
            "answer 002511944 (0.25 s, 12ms, 12 ms, 7 µs, took: 3)",
        ] {
            assert_eq!(numbers(line, ""), [2_511_944], "{line:?}");
        }
        assert_eq!(numbers(r#"{"answer": 46, "ms": true}"#, ""), [46]);
        assert_eq!(numbers("(5587,2511944) -1", ""), [5587, 2_511_944, -1]);
    }

    #[test]
    fn thousands_are_joined_only_by_the_given_separator() {
        assert_eq!(numbers("2,511,944 46,51", ","), [2_511_944, 46, 51]);
        assert_eq!(numbers("7 505 in 0.125", " "), [7505]);
        assert_eq!(numbers("7.505 in 0.125 s", "."), [7505]);
        assert_eq!(numbers("[46,151]", ""), [46, 151]);
    }

    #[test]
    fn a_label_names_a_part() {
        for line in ["Part 2: x", "p2=5", "Day 1, part two: 5", "Q2: 5", "PART_B", "second star: 2"]
        {
            assert_eq!(labels(line), [2], "{line:?}");
        }
        for line in [
            "step 2: 5",
            "Part 2 took 3 ms",
            "Part2: 0.013",
            "part2\t5.4 ms (1000 loops)",
            "Answer: 2",
            "result 1",
            "7505 (part 2)",
        ] {
            assert_eq!(labels(line), [0; 0], "{line:?}");
        }
    }
}
