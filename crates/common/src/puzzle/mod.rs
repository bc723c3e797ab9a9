//! What a day implements, and what it is asked.

mod answer;
mod colour;
mod drawing;
mod example;
mod frame;
mod generate;
mod look;
mod mistake;
mod progress;
mod question;
mod setting;
mod simulation;

use anyhow::{Context, Result};

pub use answer::Answer;
pub use colour::Colour;
pub use drawing::{Draw, Drawing, Still};
pub use example::{Example, assert_examples};
pub use frame::{Frame, side_by_side, strip};
pub use generate::{Generate, edge_case};
pub use look::{Look, Trail};
pub use mistake::{Explanation, Hint, Mistake, Verdict, mistake_table};
pub use progress::Progress;
pub use question::{Part, Question};
pub use setting::{Form, Setting};
pub use simulation::{Simulation, Style};

use crate::{ParseError, Size, parse};

/// A parsed input that can answer its puzzle. This is all that a day needs.
pub trait Puzzle: Sized + 'static {
    /// The name in `day-NAME` and `inputs/NAME`.
    const NAME: &str;
    /// One line for `--help`.
    const ABOUT: &str;
    /// The input to use when the user has none. It is bytes, to be decoded like any other file.
    const EXAMPLE: &[u8];
    /// Part 1, part 2 and so on.
    const PARTS: &[Part];
    /// What the statement asks of its examples. If none is listed, each part is asked of
    /// [`Self::EXAMPLE`].
    const EXAMPLES: &[Example] = &[];
    /// What the input does not say, such as where to start. Each is a flag of every command.
    const SETTINGS: &[Setting<Self>] = &[];
    /// The ways in which people get it wrong, for `check` and `explain` to name.
    const MISTAKES: &[Mistake<Self>] = &[];

    /// Reads an input, and solves nothing yet. An error that is a [`ParseError`] is shown with its
    /// line and a caret.
    fn parse(text: &str) -> Result<Self>;

    /// Answers `question`, or gives `None` for a part that is not written yet.
    fn solve(&self, question: Question, progress: &Progress) -> Result<Option<Answer>>;

    /// The size of the input's grid, if it has one. The report shows it, to give away a bad paste.
    fn grid_size(&self) -> Option<Size> {
        None
    }

    /// Decodes and parses a file, as every command does. A code fence round the input is dropped,
    /// and a file that is empty, a web page or a log-in notice is refused.
    fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let text = parse::decode(bytes);
        Self::parse(parse::input_in(&text)?).map_err(|error| ParseError::relocate(error, &text))
    }

    /// Gives `value` to the one of [`Self::SETTINGS`] that is called `name`.
    fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let setting = Self::SETTINGS.iter().find(|setting| setting.name == name);
        let setting = setting.with_context(|| format!("{} has no setting {name:?}", Self::NAME))?;
        (setting.apply)(self, value)
    }
}
