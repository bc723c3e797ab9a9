//! Reads an answer as people type it and as programs print it. `explain` and `check` share this.

use common::parse;

/// What may stand between groups of three digits. The last two are no-break spaces.
pub const SEPARATORS: [char; 7] = [',', '.', ' ', '_', '\'', '\u{a0}', '\u{202f}'];

/// The whole number that `text` spells: `-12`, `46.0` as a float prints it, `2.511944e6`, or
/// `7,505`, `7.505` and `7 505` with a separator between the thousands.
///
/// Only `46.000` and the like can be read in two ways, and it is 46.
pub fn whole_number(text: &str) -> Option<i128> {
    let text = text.trim();
    let ungrouped = || {
        let mut readings = SEPARATORS.iter().map(|&separator| without_groups(text, separator));
        readings.find_map(|digits| plain_number(&digits?))
    };
    plain_number(text).or_else(ungrouped)
}

/// Reads a whole number that has no separators, but may have decimals or an exponent.
pub fn plain_number(text: &str) -> Option<i128> {
    let without_decimals = text.trim_end_matches('0').strip_suffix('.').unwrap_or(text);
    if let Ok(number) = without_decimals.parse() {
        return Some(number);
    }
    parse::count(text).ok().map(i128::from)
}

/// Turns `2,511,944.00` into `2511944.00`, if `separator` divides `text` into thousands.
fn without_groups(text: &str, separator: char) -> Option<String> {
    let (first, rest) = text.split_once(separator)?;
    let first_digits = first.trim_start_matches(['-', '+']);
    if !(1..=3).contains(&first_digits.len()) || first_digits.starts_with('0') {
        return None;
    }
    for group in rest.split(separator) {
        let digits = group.chars().take_while(char::is_ascii_digit).count();
        if digits != 3 {
            return None;
        }
    }
    Some(text.replace(separator, ""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_number_is_read_in_any_notation() {
        for text in ["5288", "+5288", "05288", "5288.", "5288.000", "5.288e3", "5,288.00"] {
            assert_eq!(whole_number(text), Some(5288), "{text}");
        }
        for separator in SEPARATORS {
            let text = format!("-2{separator}511{separator}944");
            assert_eq!(whole_number(&text), Some(-2_511_944), "{text}");
        }
        assert_eq!(whole_number("5.288"), Some(5288));
        assert_eq!(whole_number("46.000"), Some(46));
    }

    #[test]
    fn a_fraction_or_a_pair_is_no_whole_number() {
        for text in ["46.5", "0.125", "1234.567", "6,4", "46,1510", "5.288,5", "many", ""] {
            assert_eq!(whole_number(text), None, "{text}");
        }
    }
}
