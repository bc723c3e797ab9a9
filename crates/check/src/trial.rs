//! One run, judged for one part.

use std::rc::Rc;

use common::Symptom;

use crate::reading::Reader;
use crate::report::{Case, Number};
use crate::run::{Ending, Run};

#[derive(Clone)]
pub struct Trial {
    pub run: Rc<Run>,
    part: usize,
    /// The number at the place of the part's answer.
    answer: Option<Number>,
    /// This is `None` if the program has not failed.
    fault: Option<Fault>,
}

/// The way in which a program fails. A grid is shrunk only for as long as this stays the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    WrongAnswer,
    /// It finishes without the answer.
    NoAnswer,
    Crash(Vec<Symptom>),
    /// It runs or prints until we end it.
    Hang,
}

impl Trial {
    pub fn new(run: Rc<Run>, part: usize, reader: &Reader) -> Self {
        let answer = reader.read(&run);
        let fault = match (&answer, run.right_answer(part)) {
            (_, None) => None,
            (Some(answer), Some(right)) => (answer.value != right).then_some(Fault::WrongAnswer),
            (None, Some(_)) => fault_without_answer(&run, part),
        };
        Self { run, part, answer, fault }
    }

    pub fn value(&self) -> Option<i128> {
        self.answer.as_ref().map(|number| number.value)
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    pub fn has_failed(&self) -> bool {
        self.fault.is_some()
    }

    /// A trial may be neither right nor failed: see [`fault_without_answer`].
    pub fn is_right(&self) -> bool {
        self.value().is_some() && self.value() == self.run.right_answer(self.part)
    }

    /// Whether the time ran out before the program answered.
    pub fn has_timed_out(&self) -> bool {
        self.has_failed() && self.answer.is_none() && self.run.has_timed_out()
    }

    pub fn case(&self) -> Case {
        Case::new(&self.run, self.part, self.answer.clone())
    }
}

impl Fault {
    pub fn symptoms(&self) -> &[Symptom] {
        match self {
            Self::WrongAnswer | Self::NoAnswer => &[],
            Self::Crash(symptoms) => symptoms,
            Self::Hang => &[Symptom::Hang],
        }
    }
}

/// A program may word its answer differently on some grid, as in `1 tile`. So if it finishes and
/// prints the right answer anywhere, it has not failed, although we cannot read it.
fn fault_without_answer(run: &Run, part: usize) -> Option<Fault> {
    match &run.ending {
        Ending::Finished if run.shows_right_answer(part) => None,
        Ending::Finished => Some(Fault::NoAnswer),
        Ending::Crashed(crash) => Some(Fault::Crash(crash.symptoms.clone())),
        Ending::TimedOut(_) | Ending::Flooded => Some(Fault::Hang),
    }
}
