//! The `.toml` beside an input: its recorded answers, and the guesses that the site rejected.
//!
//! The file is the user's. So a change adds an entry at the end or replaces single values, and
//! leaves every other character as it is.

mod file;
mod format;

use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use toml::Spanned;
use toml_writer::ToTomlValue;

use crate::binary::Reply;
use crate::files::name_of;
use crate::inputs::answers_path;
use crate::text::is_same_answer;
use file::TextFile;
use format::Contents;
pub use format::{Hint, Recorded, Rejected, Source};

/// Valid TOML of another shape cannot be added to.
const USE_TABLES: &str = "write its entries as [[answers]] or [[rejected]] tables, not as `[...]`";

/// Changes reach the file only with [`Self::save`].
pub struct Answers {
    file: TextFile,
    /// Always what the file's text holds.
    contents: Contents,
}

/// Text to put in the place of a range of the file.
struct Edit {
    range: Range<usize>,
    text: String,
}

impl Answers {
    /// The answers for `input`. If its `.toml` does not exist, there are none.
    pub fn of(input: &Path) -> Result<Self> {
        let file = TextFile::read(&answers_path(input))?;
        let contents = toml::from_str(&file.text).map_err(|error| explain(&error, &file))?;
        Ok(Self { file, contents })
    }

    pub fn recorded(&self) -> &[Recorded] {
        &self.contents.answers
    }

    pub fn is_accepted(&self, part: u64) -> bool {
        let mut entries = self.recorded().iter();
        entries.any(|entry| entry.part == part && entry.source() == Some(Source::Accepted))
    }

    /// The entry that `reply`, given at the part's own step count, should agree with. A computed
    /// answer that the site has since ruled out does not count.
    pub fn expected_for(&self, reply: &Reply) -> Option<&Recorded> {
        self.recorded().iter().find(|entry| entry.is_for(reply) && !self.is_disproved(entry))
    }

    /// Whether `entry`, for a part's own step count, was only computed and cannot be right.
    pub fn is_disproved(&self, entry: &Recorded) -> bool {
        entry.source() == Some(Source::Computed)
            && self.rejection_of(entry.part, entry.answer()).is_some()
    }

    /// The rejected guess that shows `answer` to be wrong: the same one, or else one that it lies beyond.
    pub fn rejection_of(&self, part: u64, answer: &str) -> Option<&Rejected> {
        let guesses = || self.contents.rejected.iter().filter(move |guess| guess.part == part);
        let same = guesses().find(|guess| is_same_answer(&guess.answer.0, answer));
        same.or_else(|| guesses().find(|guess| guess.hint_rules_out(answer)))
    }

    /// Records the answer of `reply`, in the place of any that its part has at that step count.
    pub fn put(&mut self, reply: &Reply, source: Source, letters: Option<&str>) -> Result<()> {
        let part = reply.part.context("the reply has no part")?;
        let answer = reply.answer.as_ref().context("the reply has no answer")?;

        let mut edits = Vec::new();
        for entry in self.recorded().iter().filter(|entry| entry.is_for(reply)) {
            edits.push(Edit { range: entry.answer.span(), text: answer.to_toml_value() });
            edits.push(self.setting(entry, entry.source.as_ref(), "source", source.name()));
            if let Some(letters) = letters {
                edits.push(self.setting(entry, entry.letters.as_ref(), "letters", letters));
            }
        }
        if !edits.is_empty() {
            return self.apply(edits);
        }

        let mut lines = vec!["[[answers]]".to_owned(), assignment("part", part)];
        if let Some(steps) = reply.steps {
            lines.push(assignment("steps", steps));
        }
        lines.push(assignment("answer", answer));
        lines.push(assignment("source", source.name()));
        if let Some(letters) = letters {
            lines.push(assignment("letters", letters));
        }
        self.append(&lines)
    }

    pub fn reject(&mut self, part: u64, answer: &str, hint: Option<Hint>) -> Result<()> {
        let mut lines = vec!["[[rejected]]".to_owned()];
        lines.push(assignment("part", part));
        lines.push(assignment("answer", answer));
        if let Some(hint) = hint {
            lines.push(assignment("hint", hint.name()));
        }
        self.append(&lines)
    }

    pub fn ensure_writable(&self) -> Result<()> {
        self.file.ensure_writable()
    }

    pub fn save(&self) -> Result<()> {
        self.file.save()
    }

    /// The edit that gives `key` a `value`: in the place of the `old` one, or else on a new line
    /// after the entry's answer.
    fn setting<T>(
        &self,
        entry: &Recorded,
        old: Option<&Spanned<T>>,
        key: &str,
        value: &str,
    ) -> Edit {
        if let Some(old) = old {
            return Edit { range: old.span(), text: value.to_toml_value() };
        }
        let answer_end = entry.answer.span().end;
        let rest_of_line = self.file.text[answer_end..].lines().next().unwrap_or_default();
        let line_end = answer_end + rest_of_line.len();
        Edit { range: line_end..line_end, text: format!("\n{}", assignment(key, value)) }
    }

    /// Adds `lines` at the end, after a blank line.
    fn append(&mut self, lines: &[String]) -> Result<()> {
        let gap = match self.file.text.as_str() {
            "" => "",
            text if text.ends_with('\n') => "\n",
            _ => "\n\n",
        };
        let end = self.file.text.len();
        let text = format!("{gap}{}\n", lines.join("\n"));
        self.apply(vec![Edit { range: end..end, text }])
    }

    fn apply(&mut self, mut edits: Vec<Edit>) -> Result<()> {
        let mut text = self.file.text.clone();
        // Working from the end keeps the earlier ranges true.
        edits.sort_by_key(|edit| edit.range.start);
        for edit in edits.into_iter().rev() {
            text.replace_range(edit.range, &self.file.with_own_endings(&edit.text));
        }
        self.contents = toml::from_str(&text).map_err(|_| anyhow!(USE_TABLES))?;
        self.file.text = text;
        Ok(())
    }
}

impl Rejected {
    /// Why `answer`, which this guess rules out, is wrong.
    pub fn reason_against(&self, answer: &str) -> String {
        let guess = self.answer.0.trim();
        let rejection = match self.hint {
            Some(hint) => format!("{guess} was rejected as {}", hint.name()),
            None => format!("{guess} was rejected"),
        };
        if is_same_answer(guess, answer) { rejection } else { format!("even {rejection}") }
    }

    fn hint_rules_out(&self, answer: &str) -> bool {
        let Ok(guess) = self.answer.0.trim().parse::<i128>() else { return false };
        let Ok(answer) = answer.trim().parse::<i128>() else { return false };
        match self.hint {
            Some(Hint::TooHigh) => answer >= guess,
            Some(Hint::TooLow) => answer <= guess,
            None => false,
        }
    }
}

fn assignment(key: &str, value: impl ToTomlValue) -> String {
    format!("{key} = {}", value.to_toml_value())
}

/// `error` in one line, with its place in `file`.
fn explain(error: &toml::de::Error, file: &TextFile) -> anyhow::Error {
    let offset = error.span().unwrap_or_default().start;
    let line = 1 + file.text[..offset].matches('\n').count();
    // serde's words for `[answers]` in the place of `[[answers]]` would not help a user.
    let message = if error.message().ends_with("expected a sequence") {
        "write each entry under [[answers]] or [[rejected]]"
    } else {
        error.message()
    };
    anyhow!("{}:{line}: {message}", name_of(&file.path))
}
