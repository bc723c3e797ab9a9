//! The words for a part that fails: the failure, a small grid that shows it, and its cause.

use check::{Case, Cause, Condition, CutShort, Ending, Failure, Report};
use common::{Question, Size};
use engine::NamedMistake;
use itertools::Itertools;

use super::shell::{self, SAVED_GRID, TRACED_STEPS};
use super::wording::{Wording, both_answers};

/// A larger grid is not printed.
const MAX_PRINTED: Size = Size::new(40, 14);
/// Nor is an empty grid with more cells than this, since a sentence says as much.
const MAX_PRINTED_BLANKS: usize = 25;
/// A larger grid with at most this many marks is shown as a list of them.
const MAX_LISTED_MARKS: usize = 10;
/// How many more mistakes are named, if they give the same answers as the first.
const MAX_TWINS: usize = 2;

/// How a grid can be shown.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Showing {
    Rows,
    Marks,
    TooLarge,
}

impl Wording<'_> {
    /// The failure as it was first found. `subject` is the part, or the parts that fail alike.
    pub fn failure(&self, subject: &str, failure: &Failure, report: &Report) -> String {
        let first = &failure.first;
        let mut text = format!("{subject} on {}.\n{}", self.case_name(first), both_answers(first));
        if failure.trips_on_file {
            let quirks = super::text::quirks(&report.quirks);
            text += &format!(
                "\nIt is right once the file is saved without {quirks}. Look at how it reads."
            );
        }
        if failure.is_hidden_at_real_size {
            text += &format!(
                "\nIt is right on the {} {}s that were tried, so real inputs can hide this.",
                report.real_size, self.generator.noun
            );
        }
        text
    }

    /// All that was found about the cause, in paragraphs.
    pub fn diagnosis(&self, failure: &Failure, question: Question, report: &Report) -> Vec<String> {
        let diagnosis = &failure.diagnosis;
        let case = failure.simplest();
        let showing = self.showing(case);
        // The user has their own input already.
        let is_news = diagnosis.smallest.is_some() || case.source != check::Source::Input;
        let is_shown = is_news && showing != Showing::TooLarge;

        let mut paragraphs = Vec::new();
        if is_shown || diagnosis.smallest.is_some() {
            paragraphs.push(self.smallest(failure, showing, report));
        }
        if let Some(cause) = &diagnosis.cause {
            paragraphs.push(self.cause(cause));
        }
        let is_named = matches!(diagnosis.cause, Some(Cause::Mistakes { .. } | Cause::Hazard(_)));
        // Beside a full explanation, a condition that the grid above lacks would only confuse.
        if let Some(condition) = &diagnosis.condition
            && (condition.is_on_smallest || !is_named)
        {
            paragraphs.push(self.condition_with_place(condition, case, is_shown));
        }
        if !is_named && case.yours.is_some() && self.marks(case).is_empty() {
            paragraphs.extend(self.generator.if_blank_fails.map(String::from));
        }
        // A crash or a hang far into a run is beyond the steps that can be walked through.
        let is_out_of_reach = case.yours.is_none() && is_long(question);
        let can_be_walked =
            showing != Showing::TooLarge && !is_out_of_reach && !failure.trips_on_file;
        if can_be_walked && self.day.styles().is_some() {
            paragraphs.push(self.walk_through(case, question, showing, is_named));
        }
        match &diagnosis.cut_short {
            Some(CutShort::OutOfBudget) if is_named => {}
            Some(reason) => paragraphs.push(self.cut_short(reason)),
            None => {}
        }
        paragraphs
    }

    fn marks(&self, case: &Case) -> Vec<common::Point> {
        check::marks(&case.grid, self.blank())
    }

    fn blank(&self) -> char {
        self.generator.glyphs[0]
    }

    fn showing(&self, case: &Case) -> Showing {
        let size = case.grid.size();
        let marks = self.marks(case).len();
        let fits = size.width <= MAX_PRINTED.width && size.height <= MAX_PRINTED.height;
        if fits && (marks > 0 || size.area() <= MAX_PRINTED_BLANKS) {
            return Showing::Rows;
        }
        if marks <= MAX_LISTED_MARKS { Showing::Marks } else { Showing::TooLarge }
    }

    fn smallest(&self, failure: &Failure, showing: Showing, report: &Report) -> String {
        let case = failure.simplest();
        let noun = self.generator.noun;
        let blank = self.blank();
        let marks = self.marks(case);
        let mut text =
            format!("The smallest {noun} found that fails in the same way is {}", case.grid.size());
        match showing {
            Showing::Rows => text += &format!(":\n\n{}\n", case.grid),
            Showing::Marks if marks.is_empty() => {
                text += &format!(", with `{blank}` in every cell.\n")
            }
            Showing::Marks => {
                let list =
                    marks.iter().map(|&at| format!("  {} at {at}\n", case.grid[at])).join("");
                text += &format!(". Every cell is `{blank}` but these, at X,Y from 0,0:\n{list}");
            }
            Showing::TooLarge => text += &format!(". To get it, add --save {SAVED_GRID}.\n"),
        }
        text += &both_answers(case);
        if failure.diagnosis.may_be_fixed_size {
            text += &format!(
                "\nIf your program is made for {} {noun}s only, that alone may be why it fails on this one.",
                report.real_size
            );
        }
        text
    }

    fn cause(&self, cause: &Cause) -> String {
        match cause {
            Cause::Mistakes { mistakes, grids } => format!(
                "This mistake gives your answer on all {} that were compared:\n{}",
                self.grids(*grids),
                self.mistakes(mistakes)
            ),
            Cause::OneOfSeveral { mistakes, fitted, grids } => format!(
                "This mistake gives your answer on {fitted} of the {grids} failing {}s that were \
                 compared, the simplest among them. So it looks like one bug of several:\n{}",
                self.generator.noun,
                self.mistakes(mistakes)
            ),
            Cause::Hazard(hazard) => format!(
                "The {}s that it fails on point to this:\n  {}: {}",
                self.generator.noun, hazard.name, hazard.look_for
            ),
        }
    }

    fn mistakes(&self, mistakes: &[NamedMistake]) -> String {
        let Some((first, others)) = mistakes.split_first() else { return String::new() };
        let mut text = format!("  {}: {}", first.name, first.look_for);
        // Variants of one mistake share their advice, and naming each would add nothing.
        for twin in others.iter().filter(|it| it.look_for != first.look_for).take(MAX_TWINS) {
            text += &format!("\n  On these {}s, {} does the same.", self.generator.noun, twin.name);
        }
        text
    }

    /// The condition as a sentence. Its counts are of the grids that fail as `case` does.
    pub fn condition(&self, condition: &Condition, case: &Case) -> String {
        let verb = match (&case.yours, &case.ending) {
            (None, Ending::Crashed(_)) => "crashes in this way",
            (None, Ending::TimedOut(_) | Ending::Flooded) => "hangs",
            _ => "fails",
        };
        let Condition { description, with, without, .. } = condition;
        let share = if with.failed == with.tried {
            "all".into()
        } else {
            format!("{} of the", with.failed)
        };
        let others = if without.failed == 0 { "none".into() } else { without.failed.to_string() };
        format!(
            "It {verb} on {share} {} in which {description}, and on {others} of the other {}.",
            self.grids(with.tried),
            without.tried
        )
    }

    fn condition_with_place(&self, condition: &Condition, case: &Case, is_shown: bool) -> String {
        let mut text = self.condition(condition, case);
        if is_shown && let Some(at) = condition.at {
            text += &format!(" In the {} above, that happens at {at}.", self.generator.noun);
        }
        if is_shown && !condition.is_on_smallest {
            text += &format!(
                " That does not happen in the {} above, so there is more to it.",
                self.generator.noun
            );
        }
        text
    }

    fn walk_through(
        &self,
        case: &Case,
        question: Question,
        showing: Showing,
        is_named: bool,
    ) -> String {
        let rows = (showing == Showing::Rows).then_some(&case.grid);
        let trace = shell::trace(self.day, &self.options.query, question, rows);
        let saving = if rows.is_some() {
            String::new()
        } else {
            format!(", add --save {SAVED_GRID}, and then")
        };
        let mut text = format!("To walk through it{saving}:\n  {trace} --grids");
        if is_long(question) && !is_named {
            text += "\nTo find the first wrong step, have your program print its answer after each step.";
            text +=
                "\nWithout --grids, `trace` lists the right ones. If all agree, raise its --steps.";
        }
        text
    }

    fn cut_short(&self, reason: &CutShort) -> String {
        match reason {
            CutShort::OutOfBudget => format!(
                "The search for the cause used up its time. It may find more with --budget {}.",
                super::doubt::raised(self.options.budget())
            ),
            CutShort::Interrupted => "The search for the cause was interrupted.".into(),
            CutShort::Error(error) => format!("The search for the cause stopped early: {error}."),
        }
    }
}

fn is_long(question: Question) -> bool {
    question.steps.is_some_and(|steps| steps > TRACED_STEPS)
}
