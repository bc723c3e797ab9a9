//! Sections, lines and integers, and the line and column of their errors.

use anyhow::{Result, bail};
use common::{Grid, ParseError, parse};
use nom::character::complete::{char, u8 as byte};
use nom::sequence::separated_pair;

#[track_caller]
fn check_refused<T: std::fmt::Debug>(result: Result<T>, start: &str) {
    let error = result.unwrap_err().downcast::<ParseError>().unwrap().to_string();
    assert!(error.starts_with(start), "{error}");
}

#[test]
fn sections_keep_their_indentation_however_they_are_parted() {
    for text in [" a\nb \n\n c", "\n \n a\nb \n\t\n\n c\n\n", " a\nb \r\n\r\n c\r\n"] {
        assert_eq!(parse::each_section(text, Ok).unwrap(), [" a\nb ", " c"], "{text:?}");
    }
}

#[test]
fn a_wrong_number_of_sections_is_refused() {
    let two = |text| parse::sections(text, |[a, b]| Ok((a, b)));
    check_refused(two("a\nb\n"), "2:2: expected 2 sections, but found 1");
    check_refused(two("a\n\nb\n\nc\n\nd"), "5:1: expected 2 sections, but found 4");
}

#[test]
fn lines_lose_the_blanks_round_them() {
    assert_eq!(parse::each_line("\n  a b \r\n\n\tc\rd", Ok).unwrap(), ["a b", "c", "d"]);
}

#[test]
fn an_empty_input_is_refused() {
    for text in ["", " \n\n"] {
        check_refused(parse::each_line(text, Ok), "1:1: the input is empty");
        check_refused(parse::each_section(text, Ok), "1:1: the input is empty");
        check_refused(parse::all_integers::<i32>(text), "1:1: expected an integer");
    }
}

#[test]
fn a_hyphen_is_a_sign_only_where_it_joins_nothing() {
    let read = |text| parse::all_integers::<i64>(text).unwrap();
    assert_eq!(read("-1 x=-2,-3 <-4> --5 +6 -3--2"), [-1, -2, -3, -4, -5, 6, -3, -2]);
    assert_eq!(read("1-3 room-404 x=5..7 - 8 é9 007"), [1, 3, 404, 5, 7, 8, 9, 7]);
}

#[test]
fn a_number_is_never_changed_to_fit() {
    let read = |text| parse::each_line(text, parse::integers::<u8, 2>);
    check_refused(read("1 2\n3 256"), "2:3: this number does not fit the type u8");
    check_refused(read("1 -2"), "1:3: this number does not fit");
    check_refused(read("1 −2"), "1:3: this minus sign");
    check_refused(read("1 2\n  3 4 5"), "2:7: expected 2 integers, but found 3");
}

#[test]
fn nom_errors_say_what_was_found() {
    let pairs = |text| {
        parse::each_line(text, |line| parse::whole(line, separated_pair(byte, char('|'), byte)))
    };
    check_refused(pairs("1|2\n3,4"), "2:2: unexpected ','");
    check_refused(pairs("1|2\n3|"), "2:3: unexpected end of the line; expected a number");
    check_refused(pairs("1|2 or so"), "1:5: unexpected \"or\"");
    check_refused(pairs("1|256"), "1:3: this number is out of range");
}

#[test]
fn nom_errors_on_bytes_or_for_more_input_have_a_place() {
    let text = "a\né";
    let inside = nom::error::Error::new(&text.as_bytes()[3..], nom::error::ErrorKind::Tag);
    assert_eq!(ParseError::from_nom(text, nom::Err::Failure(inside)).column, 1);
    let more = nom::Err::<nom::error::Error<&str>>::Incomplete(nom::Needed::Unknown);
    assert_eq!(ParseError::from_nom(text, more).column, 2);
}

#[test]
fn an_error_in_a_slice_of_a_slice_has_its_place_in_the_whole() {
    let tiles = parse::each_section("Tile 1\n#.\n\nTile 2\n#.\n.x", |section| {
        let (title, rows) = section.split_once('\n').unwrap();
        Ok((parse::integers::<u32, 1>(title)?, rows.parse::<Grid<bool>>()?))
    });
    check_refused(tiles, "6:2: unknown character 'x'");
}

#[test]
fn any_other_error_is_put_at_its_line() {
    let copied = |line: &str| parse::integers::<u8, 1>(&line.replace(' ', ""));
    check_refused(parse::each_line("1 2\n3 4 5", copied), "2:1: this number does not fit");
    check_refused(parse::each_line::<()>("\n nop", |op| bail!("no {op}")), "2:2: no nop");
}

#[test]
fn an_error_of_your_own_among_sections_has_a_line() {
    let text = "\na\n\nb\nc";
    let in_a_line = parse::sections(text, |[_, rest]| {
        parse::each_line(rest, |line| if line == "c" { bail!("no c") } else { Ok(()) })
    });
    check_refused(in_a_line, "5:1: no c\n");
    let anywhere = parse::sections::<2, ()>(text, |_| bail!("no start"));
    check_refused(anywhere, "2:1: no start (in this section or a later one)");
}
