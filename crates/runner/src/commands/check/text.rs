//! The report for a person. It ends with the verdict, which is thus on the last screen.

use check::{Failure, Report, Trial, Verdict};
use common::{Question, Size};
use engine::{AnyDay, Query};
use itertools::{Itertools, chain};

use super::shell;
use crate::output::{counted, printable_lines};

/// A larger grid is not printed.
const PRINTED: Size = Size::new(40, 12);
/// A larger grid with at most this many marks is shown as a list of them.
const LISTED_MARKS: usize = 10;

const MISTAKE: &str = "This mistake gives your answer on every grid tried";
const HAZARD: &str = "The grids that it fails on point to this";

pub fn report(Report { parts, runs, notes }: &Report, day: &AnyDay, query: &Query) -> String {
    let (mut paragraphs, mut verdicts) = (Vec::new(), Vec::new());
    // A crash that takes several parts with it is told once.
    let failures = parts.iter().filter_map(|(_, verdict)| verdict.failure());
    let told = failures.unique_by(|it| (&it.first.name, it.first.describe(it.part))).collect_vec();
    for &(question @ Question { part, .. }, ref verdict) in parts {
        let right = |it: &Trial| format!("Part {part} on {}: {}", it.name, it.describe(part));
        let (word, text) = match verdict {
            Verdict::Agrees(first) => ("agrees", right(first)),
            Verdict::Fails(_) if told.iter().all(|it| it.part != part) => ("fails", String::new()),
            Verdict::Fails(it) => ("fails", failure(it) + &diagnosis(it, question, day, query)),
            Verdict::Unknown(reason) => ("is unknown", format!("We cannot tell: {reason}")),
            Verdict::Absent => ("is not found in its output", String::new()),
        };
        verdicts.push(format!("part {part} {word}"));
        paragraphs.push(text);
    }
    let verdict = format!("Verdict: {} ({}).", verdicts.join(", "), counted(*runs as u64, "run"));
    // A doubt about the whole program is the same for each part, and is printed once.
    let paragraphs = chain(paragraphs, [notes.join("\n"), verdict]).unique();
    printable_lines(&paragraphs.filter(|text| !text.is_empty()).join("\n\n")) + "\n"
}

/// The failure as it was first found.
pub fn failure(Failure { part, first, notes, .. }: &Failure) -> String {
    let lead = format!("Your program fails part {part} on {}.", first.name);
    chain([&lead, &answers(first, *part)], notes).join("\n")
}

fn diagnosis(failure: &Failure, question: Question, day: &AnyDay, query: &Query) -> String {
    let (Failure { first, smallest, causes, .. }, grid) = (failure, &failure.smallest.grid);
    let blank = day.generator.as_ref().map_or('.', |generator| generator.glyphs[0]);
    let (size, marks, mut text) = (grid.size(), check::marks(grid, blank), String::new());
    let is_printed = size.width <= PRINTED.width && size.height <= PRINTED.height;
    let is_shown = is_printed || (first.grid != *grid && marks.len() <= LISTED_MARKS);
    if is_shown && (first.grid != *grid || !first.is_input()) {
        text += &format!("\n\nThe smallest grid found that fails in the same way is {size}");
        let list = marks.iter().map(|&at| format!("\n  {} at {at}", grid[at])).join("");
        text += &match marks.len() {
            _ if is_printed => format!(":\n\n{grid}\n"),
            0 => format!(". Every cell is `{blank}`.\n"),
            _ => format!(". Every cell is `{blank}` but these, at X,Y from 0,0:{list}\n"),
        };
        text += &answers(smallest, question.part);
    }
    if let [(name, look_for), others @ ..] = &causes[..] {
        let lead = if first.yours.contains_key(&question.part) { MISTAKE } else { HAZARD };
        text += &format!("\n\n{lead}:\n  {name}: {look_for}");
        let twins = others.iter().filter(|it| it.1 != *look_for).take(2);
        text.extend(twins.map(|(name, _)| format!("\n  On these grids, {name} does the same.")));
    }
    if is_shown && day.styles().is_some() {
        let how = if is_printed { "" } else { ", add --save small.txt, and then" };
        let command = shell::trace(day, query, question, is_printed.then_some(grid));
        text += &format!("\n\nTo walk through it{how}:\n  {command}");
    }
    text
}

fn answers(trial: &Trial, part: usize) -> String {
    let right = &trial.right[&part];
    let details = right.details.iter().map(|(name, it)| format!(" ({name}: {it})")).join("");
    format!("  right: {}{details}\n  yours: {}", right.value, trial.describe(part))
}
