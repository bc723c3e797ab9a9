//! Reading answers, on made-up runs whose right answers are `a` and `b`.

use std::cell::Cell;
use std::time::Duration;

use common::parse::grouped;
use common::{Answer, Grid, Size};
use itertools::Itertools;

use super::*;
use crate::grids::Source;
use crate::run::Ending;

/// The right answers on three real-size grids.
const REAL: [(i128, i128); 3] = [(7505, 7810), (6921, 8044), (8115, 8301)];
/// The right answers on the small grid that is read afterwards.
const SMALL: (i128, i128) = (46, 151);

/// What a program prints, given the two right answers.
type Print<'a> = &'a dyn Fn(i128, i128) -> String;

fn run((a, b): (i128, i128), stdout: &str, ending: Ending) -> Rc<Run> {
    Rc::new(Run {
        source: Source::Input,
        grid: Grid::filled(Size::square(1), '.'),
        file: Vec::new(),
        solution: [(1, Answer::new(a).with("fish", a / 7)), (2, Answer::new(b))].into(),
        output: Output::new(stdout, "", None, &ending),
        ending,
        time: Duration::ZERO,
        last_output: None,
    })
}

fn finished_run(answers: (i128, i128), print: Print) -> Rc<Run> {
    let (a, b) = answers;
    run(answers, &print(a, b), Ending::Finished)
}

fn reading(part: Option<usize>, answer: Option<i128>, print: Print) -> Reading {
    let mut samples = Samples::default();
    samples.runs = REAL.iter().map(|&answers| finished_run(answers, print)).collect();
    samples.repeat = Some(finished_run(REAL[0], print));
    Reading::new(&samples, Focus { part, has_line: false }, answer)
}

/// The answer that is read on the small grid, `-` for an absent part, or `?` and the choices.
fn describe(reading: &Reading, part: usize, print: Print) -> String {
    match reading.finding(part) {
        Finding::Placed(reader) => {
            reader.read(&finished_run(SMALL, print)).unwrap().value.to_string()
        }
        Finding::Absent | Finding::Disowned => "-".into(),
        Finding::AnswersInstead(other) => format!("part {other}"),
        Finding::Unclear(choices) => format!("?{}", choices.iter().map(|it| it.value).join(",")),
    }
}

fn both(print: Print) -> String {
    let reading = reading(None, None, print);
    [1, 2].map(|part| describe(&reading, part, print)).join(" ")
}

fn one(part: usize, answer: Option<i128>, print: Print) -> String {
    describe(&reading(Some(part), answer, print), part, print)
}

#[test]
fn right_answers_are_found_in_any_style() {
    let group = |value: i128, separator| grouped(value as u64).replace(',', separator);
    let styles: [Print; 13] = [
        &|a, b| format!("Part 1: {a}\nPart 2: {b} (from column {})", b % 110),
        &|a, b| format!("{a} tiles in part 1\n{b} tiles in part 2"),
        &|a, b| format!("{a}\n{b}"),
        &|a, b| format!("[{a},{b}]"),
        &|a, b| format!("example: 46\nDay 16: {a} {b} 0.25"),
        &|a, b| format!("p1={a}.00 p2={b}.00"),
        &|a, b| format!("Part 1: {}\nPart 2: {}", group(a, " "), group(b, " ")),
        &|a, b| format!("{}\n{}", group(a, "."), group(b, ".")),
        &|a, b| format!("{}{a}\n{b}\ndone in 1 pass", "step 4\n".repeat(a as usize % 50)),
        &|a, b| format!("-- Part one --\n{a}\n-- Part two --\n{b}"),
        &|a, b| format!("{a}\n{b}\nPart 1: {} ms\nPart 2: 0.{b}", a % 90),
        &|a, b| format!("Part 1 (10000 bursts): {a}\nPart 2 (10000000 bursts): {b}"),
        &|a, b| format!("{a}\nbest from the {}: {b}", ["left", "top"][b as usize % 2]),
    ];
    for style in styles {
        assert_eq!(both(style), "46 151", "{}", style(7505, 7810));
    }
}

#[test]
fn a_label_decides_even_if_the_right_number_is_logged() {
    assert_eq!(both(&|a, b| format!("Part 1: {a}\nbest {b}\nPart 2: {}", b + 9)), "46 160");
    assert_eq!(both(&|a, b| format!("Part 1: {}\nPart 2: {b}", grouped(a as u64 + 9))), "55 151");
}

#[test]
fn an_answer_may_be_followed_by_the_one_that_was_saved_last_time() {
    let saved = Cell::new(None);
    let print = |a, _| match saved.replace(Some(a)) {
        Some(previous) => format!("{a}\n{previous}"),
        None => format!("{a}"),
    };
    assert_eq!(both(&print), "46 -");
}

#[test]
fn a_line_that_is_redrawn_has_one_answer() {
    assert_eq!(both(&|a, _| format!("Part 1: {0}\nPart 1: {0} (3ms)", a + 9)), "55 -");
}

#[test]
fn a_label_on_something_else_accuses_nobody() {
    assert_eq!(
        both(&|a, _| format!("Part 1 saw {} states\n{a}", 3 * a)),
        "?22515,7505 ?22515,7505"
    );
    assert_eq!(one(1, None, &|a, _| format!("Part 1 ({} mirrors):\n{a}", a / 9)), "?833,7505");
    assert_eq!(both(&|_, b| format!("Part 1: {b}")), "? 151");
    assert_eq!(both(&|a, b| format!("Part 1: {b}\nPart 2: {a}")), "?7810,7505 ?7810,7505");
    assert_eq!(
        one(1, None, &|a, b| format!("{a} (part 1), {} (part 2) in all", b + 9)),
        "?7505,7819"
    );
}

#[test]
fn a_wrong_number_without_a_label_is_asked_about() {
    assert_eq!(both(&|_, b| format!("{}", b + 9)), "?7819 ?7819");
    assert_eq!(both(&|a, _| format!("seen {a}\n{}", 4 * a)), "?7505,30020 ?7505,30020");
    assert_eq!(both(&|a, _| format!("{a}\n7")), "46 ?7");
    assert_eq!(both(&|a, _| format!("({a}, 0)")), "46 ?0");
    assert_eq!(both(&|a, _| format!("energized: {a}\nmaximum: -1")), "46 ?-1");
    assert_eq!(both(&|a, _| format!("Teil 1: {a}\nTeil 2: 0")), "46 ?0");
    assert_eq!(both(&|a, _| format!("Part 1: {a}\nPart 2: None")), "46 ?");
}

#[test]
fn the_only_candidate_answers_the_only_part_in_question() {
    assert_eq!(one(2, None, &|_, b| format!("12100 tiles\nbest: {}", b + 9)), "160");
    assert_eq!(one(1, None, &|_, b| format!("{b}")), "part 2");
}

#[test]
fn the_users_number_settles_any_style() {
    let log = |a: i128| (0..a % 100 + 30).map(|step| format!("{}\n", step * a)).join("");
    assert_eq!(one(1, Some(7514), &|a, b| format!("{}{}\n{b}", log(a), a + 9)), "55");
    assert_eq!(one(2, Some(0), &|a, _| format!("{a}\n0")), "0");
    assert_eq!(one(1, Some(1), &|a, b| format!("{a}\n{b}")), "?7505,7810");
}

#[test]
fn other_numbers_are_no_missing_part() {
    assert_eq!(both(&|a, _| format!("{a}\narea 12100")), "46 -");
    assert_eq!(both(&|a, _| format!("{a}\nfish: {}", a / 7)), "46 -");
    let clock = Cell::new(0);
    assert_eq!(both(&|a, _| format!("{a}\nticks {}", clock.replace(clock.get() + 1))), "46 -");
}

#[test]
fn an_unfinished_run_keeps_its_first_answer_and_lends_it_to_no_other_part() {
    let reading = reading(None, None, &|a, b| format!("{a}\n{b}"));
    let hung = run(SMALL, "46", Ending::TimedOut(Duration::ZERO));
    let values = [1, 2].map(|part| match reading.finding(part) {
        Finding::Placed(reader) => reader.read(&hung).map(|number| number.value),
        _ => panic!("part {part} has no place"),
    });
    assert_eq!(values, [Some(46), None]);
}
