//! Skips the cycles of a run whose [key](Rules::key) repeats.
//!
//! Brent's algorithm finds the period without a table of states. It keeps one earlier state as a
//! landmark, and compares each new key with the landmark's. The landmark moves on whenever the step
//! count has doubled, so it soon lies in the cycle, and then stays long enough to be met again.
//!
//! The run then goes to a step that is a whole number of periods before the goal, and notes the
//! answer there and after each of a few more periods. If it grew evenly, the rest is a product.
//!
//! ```text
//!   step      ...  s      s+p      s+2p      s+3p     ...     goal = s+np
//!   answer         a      a+g      a+2g      a+3g             a+ng
//! ```
//!
//! Those periods also test the key. People's keys often leave something out, such as the shape of
//! a pile, and then repeat before the state does. After such a false repeat the search goes on.

use anyhow::{Result, bail};
use itertools::Itertools;

use super::Run;
use crate::parse::grouped;
use crate::{Answer, Rules, Simulation};

/// A repeat is trusted once it has held for this many more periods, and this many more steps.
const TESTED_PERIODS: u64 = 3;
const TESTED_STEPS: u64 = 200;

/// After this many false repeats, the key is taken to be of no use.
const MOST_FALSE_REPEATS: u32 = 10;

/// The fewest steps for which a landmark stays, since each one costs a copy of the state.
const SHORTEST_STAY: u64 = 64;

impl<P: Rules> Run<P> {
    /// The step at which the search for a cycle is given up. It is well below the limit on a run,
    /// because a key that never repeats is a slip, and a growing world would fill the memory first.
    pub(super) const SEARCH_LIMIT: u64 = P::STEP_LIMIT / 100;

    /// Whether the day gives a key. The default one does not even equal itself.
    pub(super) fn has_key(&self) -> bool {
        self.has_key_of(self)
    }

    fn has_key_of(&self, other: &Self) -> bool {
        self.state.key(self.now) == other.state.key(other.now)
    }

    /// The answer after `steps` steps, or `None` if the rest of them are to be taken one by one.
    pub(super) fn skip_cycles(
        &mut self,
        steps: u64,
        report: &impl Fn(u64),
    ) -> Result<Option<Answer>> {
        let last_searched = steps.min(Self::SEARCH_LIMIT);
        let mut false_repeats = 0;
        while false_repeats < MOST_FALSE_REPEATS
            && let Some(period) = self.find_period(last_searched, report)
        {
            if let Some(answer) = self.extrapolate(period, steps, report) {
                return Ok(Some(answer));
            }
            false_repeats += 1;
            // The state may still be settling, so give it as long again.
            self.step_to(last_searched.min(2 * self.now.step), report);
        }

        if self.is_over || steps <= P::STEP_LIMIT {
            return Ok(None);
        }
        let problem = if false_repeats == 0 {
            format!(
                "`Rules::key` has not repeated in {}; leave counters out of it, or raise \
                 `Rules::STEP_LIMIT`",
                grouped(self.now.step)
            )
        } else {
            "`Rules::key` repeats, but not in a cycle over which the answer comes back or grows \
             evenly; the key must hold all that decides the later steps"
                .into()
        };
        bail!("{} steps are too many to take one by one, and {problem}", grouped(steps))
    }

    /// Steps until a key comes back, and returns the number of steps that it was away. Gives `None`
    /// if the run reaches step `last` or is over first.
    pub(super) fn find_period(&mut self, last: u64, report: &impl Fn(u64)) -> Option<u64> {
        while self.now.step < last && !self.is_over {
            let landmark = self.clone();
            let stay = landmark.now.step.max(SHORTEST_STAY);
            for period in 1..=stay.min(last - landmark.now.step) {
                self.step_to(landmark.now.step + period, report);
                if self.is_over {
                    return None;
                }
                if self.has_key_of(&landmark) {
                    return Some(period);
                }
            }
        }
        None
    }

    /// The answer after `steps` steps, if the run passes the test of repeating with `period`.
    fn extrapolate(&mut self, period: u64, steps: u64, report: &impl Fn(u64)) -> Option<Answer> {
        let mut periods_left = (steps - self.now.step) / period;
        self.step_to(steps - periods_left * period, report);

        let first = self.clone();
        let mut answers = vec![self.answer().to_string()];
        let tested = TESTED_PERIODS.max(TESTED_STEPS.div_ceil(period));
        for _ in 0..tested.min(periods_left) {
            self.step_to(self.now.step + period, report);
            if self.is_over || !self.has_key_of(&first) {
                return None;
            }
            answers.push(self.answer().to_string());
            periods_left -= 1;
        }
        continued(&answers, periods_left)
    }
}

/// The answer that comes `places` after the last of `answers`, if they are all the same text, or
/// whole numbers that grow evenly.
fn continued(answers: &[String], places: u64) -> Option<Answer> {
    if answers.iter().all_equal() {
        return answers.last().map(Answer::new);
    }
    let numbers: Vec<i128> = answers.iter().map(|answer| answer.parse()).try_collect().ok()?;
    let growths = numbers.iter().tuple_windows().map(|(before, after)| after - before);
    let growth = growths.dedup().exactly_one().ok()?;
    Some(Answer::new(numbers.last()? + growth * i128::from(places)))
}
