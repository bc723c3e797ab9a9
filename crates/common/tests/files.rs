//! Reading whole files: code fences, files that are not inputs, and random bytes.

use anyhow::Result;
use common::{Answer, Grid, ParseError, Part, Progress, Puzzle, Question, Rng, parse};
use nom::character::complete::{char, i8 as number};
use nom::multi::separated_list1;

/// A title, and then a grid.
#[derive(Debug, PartialEq)]
struct Titled(String, Grid<bool>);

impl Puzzle for Titled {
    const NAME: &str = "titled";
    const ABOUT: &str = "";
    const EXAMPLE: &[u8] = b"";
    const PARTS: &[Part] = &[];

    fn parse(text: &str) -> Result<Self> {
        let (title, grid) = text.split_once('\n').unwrap_or_default();
        Ok(Self(title.into(), grid.parse()?))
    }

    fn solve(&self, _: Question, _: &Progress) -> Result<Option<Answer>> {
        Ok(None)
    }
}

#[track_caller]
fn check_refused(text: &str, start: &str) {
    let error = Titled::from_bytes(text.as_bytes()).unwrap_err().to_string();
    assert!(error.starts_with(start), "{error}");
}

#[test]
fn a_code_fence_makes_no_difference() {
    for text in ["```\n map\n.#\n```", "\n````text \r\n map\r\n.#\r\n  ````\r\n\r\n"] {
        assert_eq!(
            Titled::from_bytes(text.as_bytes()).unwrap(),
            Titled::parse(" map\n.#").unwrap()
        );
    }
}

#[test]
fn an_error_has_its_place_in_the_file() {
    check_refused("map\n.x", "2:2: unknown");
    check_refused("```\nmap\n.x\n```", "3:2: unknown");
}

#[test]
fn half_a_fence_or_an_empty_one_is_refused() {
    check_refused("```\nmap\n.#", "1:1: this code fence");
    check_refused("map\n.#\n```\n", "3:1: this code fence");
    check_refused("```map\n.#```", "1:1: this code fence");
    check_refused("```\n\n```", "1:1: the input is empty");
}

#[test]
fn a_file_that_is_no_input_is_named_for_what_it_is() {
    check_refused("\n<!DOCTYPE html>\n<html>", "2:1: this is a saved web page");
    check_refused("<html><body><pre>map\n.#", "1:1: this is a saved web page");
    check_refused("Please log in first.\n", "1:1: this is a log-in notice");
    check_refused("404 Not Found\n", "1:1: this is a web site's error notice");
    check_refused("{\\rtf1\\ansi\n.#}", "1:1: this is a rich text");
    assert!(Titled::from_bytes(b"<!!>v<\n.#").is_ok());
}

/// Runs a parser. If it must give one cell for each visible character, returns their number.
type Reader = fn(&str) -> Result<Option<usize>>;

const READERS: &[Reader] = &[
    |text| Ok(Some(text.parse::<Grid<bool>>()?.cells().len())),
    |text| Ok(Some(parse::grid(text, |c| c.to_digit(10))?.cells().len())),
    |text| {
        let grid: Grid<char> = text.parse()?;
        Ok(Some(grid.cells().len() - grid.find_all(' ').count()))
    },
    |text| Ok(Some(parse::grid_of(text, ".#é")?.cells().len())),
    |text| parse::grid_of(text, ". #").map(|_| None),
    |text| Ok(Some(parse::each_char(text, |c| c.to_digit(10))?.len())),
    |text| {
        let grids = parse::each_section(text, str::parse::<Grid<bool>>)?;
        Ok(Some(grids.iter().map(|grid| grid.cells().len()).sum()))
    },
    |text| parse::sections(text, |[_, numbers]| parse::all_integers::<i8>(numbers)).map(|_| None),
    |text| parse::each_line(text, parse::integers::<u8, 2>).map(|_| None),
    |text| parse::whole(text, separated_list1(char(' '), number)).map(|_| None),
];

#[test]
fn any_bytes_parse_or_give_a_located_printable_error() {
    let mut rng = Rng::new(1);
    let mut parsed = [0; READERS.len()];
    for _ in 0..20_000 {
        let noise = rng.pick(&[0, 5, 100]);
        let usual: &[u8] = rng.pick(&[&b"..#\\ \t\n\r"[..], b"1129- \n\n", b"``.\n"]);
        let length = rng.below(14);
        let mut byte = || if rng.percent(noise) { rng.below(256) as u8 } else { rng.pick(usual) };
        let bytes: Vec<u8> = (0..length).map(|_| byte()).collect();
        let text = String::from_utf8_lossy(&bytes);
        for (read, parsed) in READERS.iter().zip(&mut parsed) {
            match read(&text) {
                Ok(cells) => {
                    let visible = text.chars().filter(|c| !c.is_whitespace()).count();
                    assert!(cells.is_none_or(|cells| cells == visible), "{text:?}");
                    *parsed += 1;
                }
                Err(error) => check_located(&text, &error.downcast().unwrap()),
            }
        }
        if let Err(error) = Titled::from_bytes(text.as_bytes()) {
            assert!(error.is::<ParseError>(), "{text:?}");
        }
    }
    assert!(parsed.iter().all(|&count| count > 50), "{parsed:?}");
}

#[track_caller]
fn check_located(text: &str, error: &ParseError) {
    let unix = text.replace("\r\n", "\n");
    let line = unix.split(['\n', '\r']).nth(error.line - 1).unwrap();
    assert!((1..=line.chars().count() + 1).contains(&error.column), "{text:?}");
    assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n'));
}
