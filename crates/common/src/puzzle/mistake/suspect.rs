//! A mistake whose answer is worked out on demand, within a limit on the work.

use std::cell::Cell;
use std::ops::RangeInclusive;

use crate::{Puzzle, Question};

type Calculation<'a> = Box<dyn Fn(&Inquiry) -> Option<String> + 'a>;

/// A mistake that a program might make on one input. Its answer is worked out only on demand.
pub struct Suspect<'a> {
    /// A short name that no other suspect of the same question has. It is the same on every input.
    pub name: String,
    /// What to look for in a program.
    pub look_for: String,
    pub(super) answer: Calculation<'a>,
}

impl<'a> Suspect<'a> {
    /// Every mistake that a day knows of: its [`MISTAKES`](Puzzle::MISTAKES), and then the rest of
    /// its [`suspects`](Puzzle::suspects).
    pub fn all<P: Puzzle>(puzzle: &'a P, question: Question) -> Vec<Self> {
        let mut all = Vec::new();
        for mistake in P::MISTAKES {
            all.extend(mistake.suspect(puzzle, question));
        }
        for suspect in puzzle.suspects(question) {
            // By default, `suspects` repeats the list.
            let is_listed = P::MISTAKES.iter().any(|mistake| mistake.name == suspect.name);
            if !is_listed {
                all.push(suspect);
            }
        }
        all
    }

    /// The answer of a program with this mistake, or `None` if it has none or that would take long.
    pub fn answer(&self) -> Option<String> {
        self.answer_for(&Inquiry::new(None))
    }

    /// Like [`Self::answer`], but the work is charged to `inquiry`. The result may also be `None`
    /// because the answer is not the number that the inquiry is about.
    pub fn answer_for(&self, inquiry: &Inquiry) -> Option<String> {
        (self.answer)(inquiry)
    }
}

/// What lets a suspect stop early: the number to be explained, and a budget of work.
#[derive(Debug)]
pub struct Inquiry {
    number: Option<u64>,
    work_done: Cell<u64>,
    was_cut_short: Cell<bool>,
}

impl Inquiry {
    /// The most work. One unit is one simple step, such as moving to the next cell of a grid.
    const BUDGET: u64 = 400_000_000;

    /// An inquiry into whether a suspect gives `number`, or with `None`, into what it gives.
    pub fn new(number: Option<u64>) -> Self {
        Self { number, work_done: Cell::new(0), was_cut_short: Cell::new(false) }
    }

    /// Takes `work` from the budget. If too little is left, it takes nothing and returns `None`.
    #[must_use]
    pub fn spend(&self, work: u64) -> Option<()> {
        let total = self.work_done().saturating_add(work);
        if total > Self::BUDGET {
            self.give_up();
            return None;
        }
        self.work_done.set(total);
        Some(())
    }

    /// Notes that a suspect has an answer, but that finding it would take too much time or memory.
    pub fn give_up(&self) {
        self.was_cut_short.set(true);
    }

    /// Returns `None` if the number lies outside `range`, so that a suspect which has narrowed its
    /// answer down to that range can stop.
    #[must_use]
    pub fn may_be_in(&self, range: RangeInclusive<u64>) -> Option<()> {
        match self.number {
            Some(number) if !range.contains(&number) => None,
            _ => Some(()),
        }
    }

    /// How much of the budget has been spent.
    pub fn work_done(&self) -> u64 {
        self.work_done.get()
    }

    /// Whether a suspect gave up, by itself or because the budget was too small.
    pub fn was_cut_short(&self) -> bool {
        self.was_cut_short.get()
    }
}
