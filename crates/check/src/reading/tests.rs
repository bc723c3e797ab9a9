//! Reading answers, on made-up runs whose right answers are `a` and `b`.

use std::time::Duration;

use common::{Answer, Grid, Size};

use super::output::kept_lines;
use super::*;
use crate::grids::Source;

/// The right answers on three real-size grids.
const REAL: [(i128, i128); 3] = [(7505, 7810), (6921, 8044), (8115, 8301)];

type Print<'a> = &'a dyn Fn(i128, i128) -> String;

fn trial(seed: usize, (a, b): (i128, i128), stdout: &str) -> Trial {
    Trial {
        name: String::new(),
        grid: Grid::filled(Size::square(1), '.'),
        file: Vec::new(),
        right: [(1, Answer::new(a).with("fish", a / 7)), (2, Answer::new(b))].into(),
        yours: BTreeMap::new(),
        source: Source::Generated(Size::square(110), seed as u64),
        ending: Ending::Finished,
        time: Duration::ZERO,
        lines: [kept_lines(stdout, None), Vec::new()],
        end: String::new(),
    }
}

/// The layout of a program that prints so. The only known mistake doubles part 2's answer.
fn layout(judged: &[usize], print: Print) -> Layout {
    let run = |seed: usize| trial(seed, REAL[seed], &print(REAL[seed].0, REAL[seed].1));
    let asked =
        Asked { parts: vec![1, 2], judged: judged.into(), has_line: false, stated: vec![46] };
    Layout::find(&[0, 1, 2, 0, 1].map(run), &asked, &|part, answers| {
        part == 2 && answers.iter().all(|(it, value)| it.right_value(2) == Some(value / 2))
    })
}

/// What is read for each part on a small grid whose answers are 46 and 151. A `?` marks a doubt.
fn read(judged: &[usize], print: Print) -> String {
    let layout = layout(judged, print);
    let answers = layout.answers(&trial(9, (46, 151), &print(46, 151)));
    let part = |part| {
        let answer = answers.get(part).map_or("-".into(), |number| number.value.to_string());
        answer + if layout.doubts.contains_key(part) { "?" } else { "" }
    };
    judged.iter().map(part).join(" ")
}

fn both(print: Print) -> String {
    read(&[1, 2], print)
}

#[test]
fn right_answers_are_found_in_any_style() {
    let group = |value: i128, mark| grouped(value as u64).replace(',', mark);
    let styles: [Print; 10] = [
        &|a, b| format!("{a} tiles in part 1\n{b} tiles in part 2"),
        &|a, b| format!("{a}\n{b}"),
        &|a, b| format!("[{a},{b}]"),
        &|a, b| format!("example: 46\nDay 16: {a} {b} 0.25"),
        &|a, b| format!("p1={a}.00 p2={b}.00"),
        &|a, b| format!("Part 1: {}\nPart 2: {}", group(a, " "), group(b, " ")),
        &|a, b| format!("{}\n{}", group(a, "."), group(b, ".")),
        &|a, b| format!("{}{a}\n{b}\ndone in 1 pass", "step 4\n".repeat(a as usize % 50)),
        &|a, b| format!("-- Part one --\n{a}\n-- Part two --\n{b} from {},0", b % 100),
        &|a, b| format!("{a}\n{b}\nPart 1: {} ms\nPart 2: 0.{b}", a % 90),
    ];
    for style in styles {
        assert_eq!(both(style), "46 151", "{}", style(7505, 7810));
    }
}

#[test]
fn a_label_decides_even_if_the_right_number_is_logged() {
    assert_eq!(both(&|a, b| format!("Part 1: {a}\nbest {b}\nPart 2: {}", b + 9)), "46 160");
    assert_eq!(both(&|a, b| format!("Part 1: {a}\nPart 2: 58\nbest {b}")), "46 58");
    assert_eq!(both(&|a, b| format!("Part 1: {a}\nPart 2: {} (best {b})", b + 9)), "46 160");
    assert_eq!(both(&|a, _| format!("Part 2: {a}")), "- 46");
    assert_eq!(both(&|a, b| format!("Part 1: {b}\nPart 2: {a}")), "151 46");
    assert_eq!(both(&|a, b| format!("Part 1: {a}\nPart 2: None\nbest {b}")), "46 -?");
}

#[test]
fn a_wrong_label_on_a_right_answer_is_no_failure() {
    assert_eq!(both(&|_, b| format!("Part 1: {b}")), "-? 151");
    assert_eq!(read(&[2], &|_, b| format!("Part 1: {b}")), "151");
}

#[test]
fn a_known_mistake_or_the_only_number_is_an_answer() {
    assert_eq!(both(&|a, b| format!("{a}\n{}", 2 * b)), "46 302");
    assert_eq!(both(&|a, _| format!("12100 tiles\n{}", a + 1)), "47 -");
    assert_eq!(read(&[2], &|a, b| format!("{a}\n{}", b + 9)), "160");
    assert!(layout(&[1, 2], &|a, _| format!("{}", a + 1)).is_part_guessed);
}

#[test]
fn a_number_that_may_be_an_answer_is_a_doubt() {
    assert_eq!(both(&|a, _| format!("seen {a}\n{}", 4 * a)), "46? -?");
    assert_eq!(read(&[1], &|a, _| format!("seen {a}\n{}", 4 * a)), "46?");
    assert_eq!(both(&|a, b| format!("{}\n{b}", a + 9)), "-? 151?");
    assert_eq!(both(&|a, _| format!("{a}\n{a}")), "46 -?");
    let two_ways = |a: i128, b: i128| format!("{a}\nslow way {}\nfast way {b}", b - b % 2);
    assert_eq!(both(&two_ways), "46 151?");
}

#[test]
fn other_numbers_are_no_doubt() {
    assert_eq!(both(&|a, _| format!("{a}\n12100")), "46 -");
    assert_eq!(both(&|a, _| format!("{a}\nfish: {}", a / 7)), "46 -");
    assert_eq!(read(&[1], &|a, b| format!("{a}\n{}", b + 9)), "46");
    let time = std::cell::Cell::new(0);
    assert_eq!(both(&|a, _| format!("{a}\n{}", time.replace(time.get() + 1))), "46 -");
}

#[test]
fn an_unfinished_run_keeps_its_first_answer_and_lends_it_to_no_other_part() {
    let layout = layout(&[1, 2], &|a, b| format!("{a}\n{b}"));
    let hung = Trial { ending: Ending::TimedOut, ..trial(9, (46, 151), "46") };
    assert_eq!(layout.answers(&hung).into_keys().collect_vec(), [1]);
}
