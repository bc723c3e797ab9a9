//! The report for a person. Failures come first, and the verdict last, where it stays on the screen.

use check::{Agreement, PartReport, Quirk, Report, Verdict};
use itertools::Itertools;

use super::wording::{self, Wording};
use crate::output::{counted, printable_lines};

impl Wording<'_> {
    pub fn report(&self, report: &Report) -> String {
        let mut paragraphs = self.failures(report);
        paragraphs.extend(self.doubts(report));
        for PartReport { question, verdict } in &report.parts {
            if let Verdict::Agrees(agreement) = verdict {
                paragraphs.push(self.agreement(question.part, agreement, report));
            }
        }
        paragraphs.extend(self.notes(report));
        paragraphs.push(summary(report));
        printable_lines(&paragraphs.join("\n\n")) + "\n"
    }

    /// A crash or a hang that takes several parts with it is told once.
    fn failures(&self, report: &Report) -> Vec<String> {
        let mut failed = Vec::new();
        for part in &report.parts {
            failed.extend(part.verdict.failure().map(|failure| (part.question, failure)));
        }
        let mut paragraphs = Vec::new();
        for alike in failed.chunk_by(|(_, one), (_, other)| one.is_the_same_stop_as(other)) {
            let (question, failure) = alike[0];
            let parts = alike.iter().map(|(question, _)| question.part).collect_vec();
            let mut lead = self.failure(&subject(&parts, "fails", "fail"), failure, report);
            if parts.len() > 1 && failure.first.is_silent {
                lead += "\nNo answer came out before it stopped, so the bug may be in just one of the \
                         parts. To tell which, have it flush its output after each.";
            }
            paragraphs.push(lead);
            paragraphs.extend(self.diagnosis(failure, question, report));
        }
        paragraphs
    }

    /// A doubt about the whole program is the same for each part, and is told once.
    fn doubts(&self, report: &Report) -> Vec<String> {
        let mut doubts = Vec::new();
        for PartReport { question, verdict } in &report.parts {
            if let Verdict::Unknown(doubt) = verdict {
                doubts.push((question.part, self.doubt(doubt, question.part, report)));
            }
        }
        let mut paragraphs = Vec::new();
        for alike in doubts.chunk_by(|(_, one), (_, other)| one == other) {
            let parts = alike.iter().map(|&(part, _)| part).collect_vec();
            let (_, reason) = &alike[0];
            paragraphs.push(format!("{}: {reason}", subject(&parts, "is unknown", "are unknown")));
        }
        paragraphs
    }

    fn agreement(&self, part: usize, agreement: &Agreement, report: &Report) -> String {
        let Agreement { first, grids, real_grids, is_real_size_only, failed_probe } = agreement;
        let mut text = format!("Part {part} agrees on {}", self.grids(*grids));
        text += &format!(", {real_grids} of them {}.", report.real_size);
        if *is_real_size_only {
            text += " It was not judged on other sizes.";
        }
        if let Some(probe) = *failed_probe {
            let name = self.grid_name(probe, report.real_size);
            text += &format!(
                "\n  It is not right on {name}, which is a bug unless it is made for one size."
            );
        }
        if let Some(yours) = &first.yours {
            text += &format!("\n  On {}: {}", self.case_name(first), wording::number(yours));
        }
        text
    }

    /// What concerns the check as a whole.
    fn notes(&self, report: &Report) -> Vec<String> {
        let noun = self.generator.noun;
        let mut notes = Vec::new();
        if !report.quirks.is_empty() {
            notes.push(format!(
                "For your program's sake, our {noun}s were saved without {}.",
                quirks(&report.quirks)
            ));
        }
        if let Some(ending) = &report.ending_after_answers {
            notes.push(format!("After it answers, it ends with {}", wording::ending(ending)));
        }
        if report.skipped > 0 {
            notes.push(format!(
                "The day's own solver never ended on {}, which we skipped.",
                self.grids(report.skipped)
            ));
        }
        notes
    }
}

/// `Part 1 fails`, or `Parts 1 and 2 fail`.
fn subject(parts: &[usize], singular: &str, plural: &str) -> String {
    match parts {
        [part] => format!("Part {part} {singular}"),
        _ => format!("Parts {} {plural}", parts.iter().join(" and ")),
    }
}

fn summary(report: &Report) -> String {
    let mut verdicts = Vec::new();
    for PartReport { question, verdict } in &report.parts {
        let words = match verdict {
            Verdict::Agrees(_) => "agrees",
            Verdict::Fails(_) => "fails",
            Verdict::Unknown(_) => "is unknown",
            Verdict::Absent => "is not found in its output",
        };
        verdicts.push(format!("part {} {words}", question.part));
    }
    format!("Verdict: {} ({}).", verdicts.join(", "), counted(report.runs as u64, "run"))
}

/// What follows "saved without".
pub fn quirks(quirks: &[Quirk]) -> String {
    let name = |quirk: &Quirk| match quirk {
        Quirk::ByteOrderMark => "a byte-order mark",
        Quirk::Utf16 => "the UTF-16 encoding",
        Quirk::CrLf => "CRLF line endings",
        Quirk::Cr => "CR line endings",
        Quirk::BlankSpaceAtTheEnd => "blank space at the end",
        Quirk::FinalNewline => "a final newline",
        Quirk::NoFinalNewline => "a last row that lacks its newline",
        Quirk::MoreThanCells => "anything beside the cells",
    };
    quirks.iter().map(name).join(" or ")
}
