//! Finds the cycle of a run whose [key](Rules::key) repeats, to skip it or to know that it loops.
//!
//! Brent's algorithm finds the period without a table of states. It keeps one earlier state as a
//! landmark, and compares each new key with the landmark's. The landmark moves on whenever the step
//! count has doubled, so it soon lies in the cycle, and then stays long enough to be met again.
//!
//! People's keys often leave something out, such as a heading or the shape of a pile, and then
//! repeat before the state does. So a repeat is tested over a few more periods. If it proves false,
//! the search goes on.
//!
//! To skip, the run goes to a step that is a whole number of periods before the goal, and notes the
//! answer there and after each tested period. If it grew evenly, the rest is a product.
//!
//! ```text
//!   step      ...  s      s+p      s+2p      s+3p     ...     goal = s+np
//!   answer         a      a+g      a+2g      a+3g             a+ng
//! ```

use anyhow::{Result, bail, ensure};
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

const MEND_A_FALSE_REPEAT: &str = "put all that decides the later steps into the key";

/// How a search for a cycle ended.
enum Search<T> {
    /// A repeat passed its test, which gave this.
    Found(T),
    NoRepeat,
    OnlyFalseRepeats,
}

impl<P: Rules> Run<P> {
    /// The step at which the search for a cycle to skip is given up. It is well below the limit on a
    /// run, because a key that never repeats is a slip, and a growing world would fill the memory.
    pub(super) const SEARCH_LIMIT: u64 = P::STEP_LIMIT / 100;

    /// Whether the rules of `part` go round for ever: the [key](Rules::key) keeps repeating, and no
    /// step returns `false`. The part's step count is not used.
    pub fn loops(puzzle: &P, part: usize) -> Result<bool> {
        let mut run = Self::start(puzzle, part)?;
        ensure!(run.has_key(), "`Run::loops` needs `Rules::key`, to see that a state comes back");
        let test = |run: &mut Self, period| run.keeps_repeating(period).then_some(());
        match run.search(P::STEP_LIMIT, &|_| (), test) {
            Search::Found(()) => Ok(true),
            _ if run.is_over => Ok(false),
            Search::NoRepeat => bail!("the run does not end, and {}", run.no_repeat()),
            Search::OnlyFalseRepeats => {
                bail!("`Rules::key` repeats, but not in a steady cycle; {MEND_A_FALSE_REPEAT}")
            }
        }
    }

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
        let test = |run: &mut Self, period| run.extrapolate(period, steps, report);
        let problem = match self.search(steps.min(Self::SEARCH_LIMIT), report, test) {
            Search::Found(answer) => return Ok(Some(answer)),
            _ if self.is_over || steps <= P::STEP_LIMIT => return Ok(None),
            Search::NoRepeat => self.no_repeat(),
            Search::OnlyFalseRepeats => format!(
                "`Rules::key` repeats, but not in a cycle over which the answer comes back or \
                 grows evenly; {MEND_A_FALSE_REPEAT}, or have `Rules::answer` give a plain total \
                 and compute the part from `Run::last_number(self, {})?`",
                self.now.part
            ),
        };
        bail!("{} steps are too many to take one by one, and {problem}", grouped(steps))
    }

    fn no_repeat(&self) -> String {
        format!(
            "no repeat of `Rules::key` was found in {} steps; leave out of it whatever counts up \
             or drifts away, or raise `Rules::STEP_LIMIT`",
            grouped(self.now.step)
        )
    }

    /// Looks for repeats up to step `last`, until `test` accepts the period of one.
    fn search<T>(
        &mut self,
        last: u64,
        report: &impl Fn(u64),
        test: impl Fn(&mut Self, u64) -> Option<T>,
    ) -> Search<T> {
        let mut false_repeats = 0;
        while false_repeats < MOST_FALSE_REPEATS
            && let Some(period) = self.find_period(last, report)
        {
            if let Some(found) = test(self, period) {
                return Search::Found(found);
            }
            false_repeats += 1;
            // The state may still be settling, so give it as long again.
            self.step_to(last.min(2 * self.now.step), report);
        }
        if false_repeats == 0 { Search::NoRepeat } else { Search::OnlyFalseRepeats }
    }

    /// Steps until a key comes back, and returns the number of steps that it was away. Gives `None`
    /// if the run reaches step `last` or is over first.
    fn find_period(&mut self, last: u64, report: &impl Fn(u64)) -> Option<u64> {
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

    /// Takes `period` steps, and says whether the run is still going and has the key of `first`.
    fn comes_back_to(&mut self, first: &Self, period: u64, report: &impl Fn(u64)) -> bool {
        self.step_to(self.now.step + period, report);
        !self.is_over && self.has_key_of(first)
    }

    /// Whether the key comes back after each of the tested periods.
    fn keeps_repeating(&mut self, period: u64) -> bool {
        let first = self.clone();
        (0..periods_to_test(period)).all(|_| self.comes_back_to(&first, period, &|_| ()))
    }

    /// The answer after `steps` steps, if the key and the answer pass the test of `period`.
    fn extrapolate(&mut self, period: u64, steps: u64, report: &impl Fn(u64)) -> Option<Answer> {
        let mut periods_left = (steps - self.now.step) / period;
        self.step_to(steps - periods_left * period, report);

        let first = self.clone();
        let mut answers = vec![self.answer().to_string()];
        for _ in 0..periods_to_test(period).min(periods_left) {
            if !self.comes_back_to(&first, period, report) {
                return None;
            }
            answers.push(self.answer().to_string());
            periods_left -= 1;
        }
        if periods_left == 0 {
            return Some(Answer::new(self.answer()));
        }
        if answers.iter().all_equal() {
            return Some(Answer::new(self.answer()).with("cycle length", period));
        }

        let numbers: Vec<i128> = answers.iter().map(|answer| answer.parse()).try_collect().ok()?;
        let growth = even_growth(&numbers)?;
        let total = numbers.last()? + growth * i128::from(periods_left);
        let answer = Answer::new(total).with("cycle length", period);
        // No test can show that the growth has no cap or modulus ahead, so the answer says it.
        Some(answer.with("growth assumed for each cycle", growth))
    }
}

fn periods_to_test(period: u64) -> u64 {
    TESTED_PERIODS.max(TESTED_STEPS.div_ceil(period))
}

/// The difference between each of `numbers` and the next, if it is always the same.
fn even_growth(numbers: &[i128]) -> Option<i128> {
    let mut growths = numbers.iter().tuple_windows().map(|(before, after)| after - before);
    growths.all_equal_value().ok()
}
