//! What happens on an input under the right rules, from which `check` works out where a bug is.
//!
//! A bug shows only on the inputs that make its line run. So `check` compares the events of the
//! inputs that a program fails on with those of the inputs that it gets right, and reports the
//! event that tells them apart.

use crate::Point;

/// Something that happens on an input under the right rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    /// Completes "the grids in which …", such as `a beam is split on the last row`. Events on
    /// different inputs are the same event if they have the same description.
    pub description: String,
    /// The cell at which it first happens, if it happens at a cell.
    pub at: Option<Point>,
    /// Set if this event is known to make programs crash or hang.
    pub hazard: Option<Hazard>,
}

impl Event {
    /// An event with no place and no hazard.
    pub fn new(description: impl Into<String>) -> Self {
        Self { description: description.into(), at: None, hazard: None }
    }

    /// The same event, which first happens at `cell`.
    #[must_use]
    pub fn at(self, cell: Point) -> Self {
        Self { at: Some(cell), ..self }
    }

    /// The same event, which is known to make programs crash or hang.
    #[must_use]
    pub fn with_hazard(self, hazard: Hazard) -> Self {
        Self { hazard: Some(hazard), ..self }
    }
}

/// Advice for a program that crashes or hangs on an [`Event`]. `check` gives it only if the program
/// shows one of the symptoms, and shows it on the inputs with that event and not on others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hazard {
    /// A short name, such as `plane-too-small`.
    pub name: &'static str,
    /// What to look for in a program.
    pub look_for: &'static str,
    /// The ways in which such a program ends.
    pub symptoms: &'static [Symptom],
}

/// A way in which a program ends without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// It runs, or prints, for ever.
    Hang,
    /// Its recursion goes too deep.
    StackOverflow,
    /// It fills the memory.
    OutOfMemory,
    /// It uses an index or a key that does not exist.
    OutOfBounds,
}
