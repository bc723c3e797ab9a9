use anyhow::{Context, Result};

use crate::{Answer, Part, Progress, Puzzle, Question, text};

/// A worked example from the puzzle's statement: an input, a question, and the stated answer.
///
/// `--example`, the `examples` command, `run-all` and [`assert_examples`] all go by a day's list of
/// these. The first for each part is the one that `--example` means.
///
/// ```
/// use common::{Answer, Example, Part, Progress, Puzzle, Question};
///
/// struct Seeds(u64);
///
/// impl Puzzle for Seeds {
///     const NAME: &str = "seeds";
///     const ABOUT: &str = "Seeds that double every day";
///     const EXAMPLE: &[u8] = b"3";
///     const PARTS: &[Part] = &[Part::counting("seeds").after(10)];
///     const EXAMPLES: &[Example] = &[
///         Example::part(1).after(2).gives("12"),
///         Example::part(1).on(b"1").gives("1024"),
///     ];
///
///     fn parse(text: &str) -> anyhow::Result<Self> {
///         Ok(Self(text.trim().parse()?))
///     }
///
///     fn solve(&self, question: Question, _: &Progress) -> anyhow::Result<Option<Answer>> {
///         Ok(Some(Answer::new(self.0 << question.last_step::<Self>())))
///     }
/// }
///
/// common::assert_examples::<Seeds>();
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    /// The part, and any step count that differs from the part's own.
    pub question: Question,
    /// Names and values for the puzzle's [`SETTINGS`](Puzzle::SETTINGS).
    pub settings: &'static [(&'static str, &'static str)],
    /// The statement's answer.
    pub stated: Option<&'static str>,
    text: Option<&'static [u8]>,
}

impl Example {
    /// An example of `part`, on the puzzle's [`EXAMPLE`](Puzzle::EXAMPLE) text, with the part's
    /// own step count.
    pub const fn part(part: usize) -> Self {
        Self { question: Question::part(part), settings: &[], stated: None, text: None }
    }

    /// The same example, with another input.
    #[must_use]
    pub const fn on(self, text: &'static [u8]) -> Self {
        Self { text: Some(text), ..self }
    }

    /// The same example, run for `steps` steps.
    #[must_use]
    pub const fn after(self, steps: u64) -> Self {
        Self { question: self.question.after(steps), ..self }
    }

    /// The same example with other settings, such as `&[("room", "11x7")]`.
    #[must_use]
    pub const fn with(self, settings: &'static [(&'static str, &'static str)]) -> Self {
        Self { settings, ..self }
    }

    /// The same example, with the answer that the statement gives.
    #[must_use]
    pub const fn gives(self, answer: &'static str) -> Self {
        Self { stated: Some(answer), ..self }
    }

    /// The examples that `P` lists, or else one for each of its parts.
    pub fn all<P: Puzzle>() -> Vec<Self> {
        match P::EXAMPLES {
            [] => (1..=Part::all::<P>().len()).map(Self::part).collect(),
            listed => listed.to_vec(),
        }
    }

    /// The input, as it was saved.
    pub fn text<P: Puzzle>(self) -> &'static [u8] {
        self.text.unwrap_or(P::EXAMPLE)
    }

    /// The input, parsed and given its settings.
    pub fn load<P: Puzzle>(self) -> Result<P> {
        let mut puzzle = P::from_bytes(self.text::<P>())?;
        for (name, value) in self.settings {
            puzzle.set(name, value).with_context(|| format!("cannot set {name} to {value}"))?;
        }
        Ok(puzzle)
    }

    /// Whether `answer` is the stated one, or `None` if none is stated. Blank lines round a picture
    /// and spaces at the ends of its lines are ignored.
    pub fn agrees_with(self, answer: &Answer) -> Option<bool> {
        Some(text::is_same_answer(self.stated?, &answer.value))
    }
}

/// Asserts that every example of `P` parses and gives its stated answer. Call it from a `#[test]`.
///
/// It also fails if the day gives answers but states none, because it would then prove nothing.
#[track_caller]
pub fn assert_examples<P: Puzzle>() {
    let states_answers = P::EXAMPLES.iter().any(|example| example.stated.is_some());
    for (number, example) in (1..).zip(Example::all::<P>()) {
        let name = format!("example {number} (part {})", example.question.part);
        let ask = |puzzle: P| example.question.ask(&puzzle, &Progress::default());
        let answer = example.load().and_then(ask);
        let answer = answer.unwrap_or_else(|error| panic!("{name} fails: {error:#}"));
        assert!(
            states_answers || answer.is_none(),
            "no example states an answer to compare with; add one to EXAMPLES, as in \
             `Example::part(1).gives(\"42\")`"
        );
        let answer = answer.unwrap_or(Answer::new("no answer"));
        assert!(
            example.agrees_with(&answer) != Some(false),
            "{name} gives\n{}\nbut the statement has\n{}",
            answer.value,
            example.stated.unwrap_or_default()
        );
    }
}
