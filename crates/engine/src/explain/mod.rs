//! What can be said of an answer that was rejected, without giving away the right one.
//!
//! The result is data. Each front end puts it into words, and names its own options.

mod comparison;
mod search;

use anyhow::{Result, ensure};
use common::{Progress, Question};
use itertools::Itertools;

use crate::{AnyDay, Loaded, Query};
pub use comparison::Comparison;
use search::Search;

/// The judgement of an answer as the answer to one part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The part, and the step count that the answer was judged for.
    pub question: Question,
    /// The user's answer. It is not escaped.
    pub given: String,
    /// How it compares with the right one.
    pub comparison: Comparison,
    /// Whether the input is one of the day's examples.
    pub is_for_example: bool,
    /// Whether the user chose a step count other than the part's own.
    pub has_changed_steps: bool,
    /// The settings that the user gave, and that this part uses.
    pub changed_settings: Vec<ChangedSetting>,
    /// Whether the answer is wrong with those changes, but right without them. If so, no mistakes
    /// are tried.
    pub is_right_without_changes: bool,
    /// Another part, to which this is the right answer at that part's own step count.
    pub right_for: Option<usize>,
    /// Each known mistake that would give this answer, likeliest first.
    pub mistakes: Vec<NamedMistake>,
    /// Whether any mistake was tried.
    pub were_mistakes_tried: bool,
    /// Whether any mistake was skipped, because it would take too long.
    pub were_mistakes_skipped: bool,
}

/// A setting that the user gave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChangedSetting {
    /// The setting's name, such as `start`.
    pub name: String,
    /// The value as it was typed. It is not escaped.
    pub value: String,
}

/// A known mistake that would give the user's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedMistake {
    /// A short name, such as `first-tile-skipped`.
    pub name: String,
    /// What to look for in a program.
    pub look_for: String,
}

impl Explanation {
    /// Whether the user's step count or settings make this another question than the puzzle's own.
    pub fn has_changed_options(&self) -> bool {
        self.has_changed_steps || !self.changed_settings.is_empty()
    }

    /// The mistakes that are worth showing: of those that share their advice, only the likeliest.
    pub fn distinct_mistakes(&self) -> Vec<&NamedMistake> {
        self.mistakes.iter().unique_by(|mistake| &mistake.look_for).collect()
    }
}

/// Judges `given` as the answer to each question of `queries` that the day has solved. If it is
/// right for one of them, with or without the changed options, only that one is returned.
pub fn explain(
    day: &AnyDay,
    queries: &[Query],
    given: &str,
    progress: &Progress,
) -> Result<Vec<Explanation>> {
    let given = given.trim();
    let puzzles: Vec<Loaded> = queries.iter().map(|query| day.load(query)).try_collect()?;

    let mut wrong_cases = Vec::new();
    for (query, puzzle) in queries.iter().zip(&puzzles) {
        for &question in &puzzle.questions {
            let Some(right) = puzzle.solve(question, progress)? else { continue };
            let comparison = Comparison::of(given, &right.value);
            let case = Case { day, query, puzzle, question, given, comparison, progress };
            if comparison == Comparison::Right {
                return Ok(vec![case.verdict()]);
            }
            wrong_cases.push(case);
        }
    }
    ensure!(!wrong_cases.is_empty(), "part {} is unsolved here", queries[0].part.unwrap_or(1));

    for case in &wrong_cases {
        let verdict = case.verdict();
        if verdict.has_changed_options() && case.is_right_without_changes() {
            return Ok(vec![Explanation { is_right_without_changes: true, ..verdict }]);
        }
    }

    let judged_parts = wrong_cases.iter().map(|case| case.question.part).collect_vec();
    wrong_cases.iter().map(|case| case.verdict_with_causes(&judged_parts)).collect()
}

/// The user's answer to one question.
struct Case<'a> {
    day: &'a AnyDay,
    query: &'a Query,
    /// What `query` loads.
    puzzle: &'a Loaded,
    question: Question,
    given: &'a str,
    comparison: Comparison,
    progress: &'a Progress,
}

impl Case<'_> {
    /// How the answer compares, and for which question.
    fn verdict(&self) -> Explanation {
        let own_steps = self.day.parts[self.question.part - 1].steps;
        Explanation {
            question: self.question,
            given: self.given.to_owned(),
            comparison: self.comparison,
            is_for_example: self.query.input.example.is_some(),
            has_changed_steps: self.query.steps.is_some() && self.query.steps != own_steps,
            changed_settings: self.changed_settings(),
            is_right_without_changes: false,
            right_for: None,
            mistakes: Vec::new(),
            were_mistakes_tried: false,
            were_mistakes_skipped: false,
        }
    }

    /// The verdict on a wrong answer, with all that could have led to it.
    fn verdict_with_causes(&self, judged_parts: &[usize]) -> Result<Explanation> {
        let mut explanation = self.verdict();
        explanation.right_for = self.other_part_answered(judged_parts);
        if self.comparison == Comparison::NotANumber {
            return Ok(explanation);
        }

        let search = Search::new(self.day, self.query, self.question, self.given, self.progress);
        let findings = search.run(self.puzzle, search.threads())?;
        explanation.mistakes = findings.mistakes;
        explanation.were_mistakes_tried = findings.were_any_tried;
        explanation.were_mistakes_skipped = findings.were_any_skipped;
        Ok(explanation)
    }

    fn changed_settings(&self) -> Vec<ChangedSetting> {
        let mut changed = Vec::new();
        for (name, value) in &self.query.settings {
            let setting = self.day.settings.iter().find(|setting| setting.name == name);
            let only_part = setting.and_then(|setting| setting.part);
            if only_part.is_none_or(|part| part == self.question.part) {
                changed.push(ChangedSetting { name: name.clone(), value: value.clone() });
            }
        }
        changed
    }

    fn is_right_without_changes(&self) -> bool {
        let input = self.query.input.clone();
        let unchanged = Query { part: Some(self.question.part), ..Query::new(input) };
        let Ok(puzzle) = self.day.load(&unchanged) else { return false };
        self.is_answer_to(&puzzle, puzzle.questions[0])
    }

    /// The first part that has not been judged, and to which the answer is right.
    fn other_part_answered(&self, judged_parts: &[usize]) -> Option<usize> {
        let mut others = (1..=self.day.parts.len()).filter(|part| !judged_parts.contains(part));
        others.find(|&part| self.is_answer_to(self.puzzle, Question::part(part)))
    }

    /// The user did not ask `question`, so an error in answering it only means "no".
    fn is_answer_to(&self, puzzle: &Loaded, question: Question) -> bool {
        let Ok(Some(right)) = puzzle.solve(question, self.progress) else { return false };
        Comparison::of(self.given, &right.value) == Comparison::Right
    }
}
