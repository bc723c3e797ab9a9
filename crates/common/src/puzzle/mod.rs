//! What a day implements, and what it is asked.

mod answer;
mod colour;
mod drawing;
mod event;
mod example;
mod frame;
mod generate;
mod look;
mod method;
mod mistake;
mod progress;
mod question;
mod rules;
mod run;
mod setting;
mod simulation;

use std::fmt::Display;

use anyhow::{Context, Result};

pub use answer::Answer;
pub use colour::Colour;
pub use drawing::{Draw, Drawing, Still};
pub use event::{Event, Hazard, Symptom};
pub use example::{Example, assert_examples};
pub use frame::{Frame, side_by_side, strip};
pub use generate::{CharOrTile, Generate, generated_text, glyphs_of};
pub use look::{Look, Trail};
pub use method::{Simulated, Unsolved, unsolved};
pub use mistake::{Inquiry, Mistake, Suspect, Variants};
pub use progress::Progress;
pub use question::{Part, Question};
pub use rules::{Moment, Rules};
pub use run::Run;
pub use setting::{Form, Setting};
pub use simulation::{Simulation, Style};

use crate::{Size, parse};

/// A parsed input that can answer its puzzle. This is all that a day needs.
pub trait Puzzle: Sized + 'static {
    /// The name in `day-NAME` and `inputs/NAME`.
    const NAME: &str;
    /// One line for `--help`.
    const ABOUT: &str = "";
    /// The input to use when the user has none. It is bytes, to be decoded like any other file.
    const EXAMPLE: &[u8];
    /// What each part counts, and after how many steps. The default is two parts with no steps.
    /// A day that writes [`Self::part_2`] has that part, even if only one is listed here.
    const PARTS: &[Part] = &[Part::counting(""), Part::counting("")];
    /// The statement's examples and their answers. The default is [`Self::EXAMPLE`] for each part,
    /// with no answer to compare.
    const EXAMPLES: &[Example] = &[];
    /// What the input does not say, such as where to start. Each is a flag of every command.
    const SETTINGS: &[Setting<Self>] = &[];
    /// Common mistakes in solving it, for `check` and `explain` to name.
    const MISTAKES: &[Mistake<Self>] = &[];

    /// Reads an input. A [`ParseError`](crate::ParseError) is shown with its line and a caret.
    fn parse(text: &str) -> Result<Self>;

    /// The answer to part 1, as any type that prints. [`Rules::simulated`] has the day's rules
    /// answer it instead. Until it is written, the part is unsolved.
    fn part_1(&self) -> Result<impl Display> {
        unsolved()
    }

    /// The answer to part 2, written as [`Self::part_1`] is.
    fn part_2(&self) -> Result<impl Display> {
        unsolved()
    }

    /// Answers `question`, or gives `None` for a part that is not written yet. Write this in place
    /// of `part_1` and `part_2` if a solver needs the step count, or reports details or progress.
    /// A part whose own method is written is answered by that method: see [`Question::ask`].
    fn solve(&self, question: Question, progress: &Progress) -> Result<Option<Answer>> {
        method::call(self, question, progress)
    }

    /// The mistakes that a program might make on `question`, the likeliest first. The default is
    /// [`Self::MISTAKES`]; a day overrides it to generate more. [`Suspect::all`] has both kinds.
    fn suspects(&self, question: Question) -> Vec<Suspect<'_>> {
        Self::MISTAKES.iter().filter_map(|mistake| mistake.suspect(self, question)).collect()
    }

    /// What happens on this input on the way to answering `question`, for `check` to say where a
    /// program's bug is. List each event once, and a general one before its special cases.
    fn events(&self, _question: Question) -> Vec<Event> {
        Vec::new()
    }

    /// The size of the input's grid, if it has one. The report shows it, to expose a bad paste.
    fn grid_size(&self) -> Option<Size> {
        None
    }

    /// Decodes and parses a file, as every command does. A code fence round the input is dropped,
    /// and a file that is empty, a web page or a log-in notice is refused.
    fn from_bytes(bytes: &[u8]) -> Result<Self> {
        parse::file(bytes, Self::parse)
    }

    /// Applies the setting called `name`, from [`Self::SETTINGS`], with the text `value`.
    fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let setting = Self::SETTINGS.iter().find(|setting| setting.name == name);
        let setting = setting.with_context(|| format!("{} has no setting {name:?}", Self::NAME))?;
        (setting.apply)(self, value)
    }
}
