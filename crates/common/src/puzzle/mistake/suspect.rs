//! A mistake whose answer is worked out on demand, within a limit on the work.

use std::cell::Cell;
use std::ops::RangeInclusive;

type Calculation<'a> = Box<dyn Fn(&Inquiry) -> Option<String> + 'a>;

/// A mistake that a program might make on one input. Its answer is worked out only on demand.
pub struct Suspect<'a> {
    /// A short name that no other suspect of the same question has. It is the same on every input.
    pub name: String,
    /// What to look for in a program.
    pub look_for: String,
    pub(super) answer: Calculation<'a>,
}

impl Suspect<'_> {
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

/// What lets suspects stop early: the number to be explained, and a budget of work that they share.
#[derive(Debug)]
pub struct Inquiry {
    number: Option<u64>,
    work_left: Cell<u64>,
    was_cut_short: Cell<bool>,
}

impl Inquiry {
    /// The budget. One unit is one simple step, such as moving to the next cell of a grid.
    const WORK: u64 = 400_000_000;

    /// An inquiry into which suspects give `number`, or with `None`, into what each one gives.
    pub fn new(number: Option<u64>) -> Self {
        Self { number, work_left: Cell::new(Self::WORK), was_cut_short: Cell::new(false) }
    }

    /// Takes `work` from the budget. If too little is left, it takes nothing and returns `None`.
    #[must_use]
    pub fn spend(&self, work: u64) -> Option<()> {
        let left = self.work_left.get().checked_sub(work);
        self.was_cut_short.set(self.was_cut_short() || left.is_none());
        left.map(|left| self.work_left.set(left))
    }

    /// Returns `None` if the number lies outside `range`, so that a suspect which has narrowed its
    /// answer down to that range can stop.
    #[must_use]
    pub fn may_be_in(&self, range: RangeInclusive<u64>) -> Option<()> {
        self.number.is_none_or(|number| range.contains(&number)).then_some(())
    }

    /// Whether any suspect gave up because the budget was too small.
    pub fn was_cut_short(&self) -> bool {
        self.was_cut_short.get()
    }
}
