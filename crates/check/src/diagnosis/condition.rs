//! Finds the condition under which a program fails, whether or not any list names its bug.
//!
//! A bug shows only on grids that make its line run. So the day tags each grid with what happens on
//! it under the right rules, and we report the event that best separates the failing grids from the
//! others. This is spectrum-based fault localisation, with events in place of lines of code.

use std::collections::HashMap;

use common::{Event, Size};

use super::Investigation;
use crate::deadline::{Deadline, Stop};
use crate::grids::{self, Source};
use crate::report::{Condition, Tally};
use crate::trial::{Fault, Trial};

/// Events are slow to find on a large grid, so only this many of those are looked at.
const MAX_LARGE_GRIDS: usize = 80;

/// An event stands out if its [`correlation`] is at least this.
const MIN_CORRELATION: f64 = 0.5;
/// Pearson's chi-squared keeps chance out when grids are few. The best of a hundred events that have
/// nothing to do with the bug passes this about once in a thousand times.
const MIN_CHI_SQUARED: f64 = 20.0;
/// There must be this many failing grids, and this many passing ones.
const MIN_OF_EACH: usize = 5;

/// An event, and how well it separates the failing grids from the others.
pub struct Ranked<'a> {
    pub event: &'a Event,
    pub correlation: f64,
    pub chi_squared: f64,
}

/// The events of the grids that were surveyed, and how the program did on those.
pub struct Events {
    /// Each event, with the tally of the grids that have it.
    tallies: HashMap<String, Seen>,
    all: Tally,
    /// The events of the smallest failing grid.
    pub on_smallest: Vec<Event>,
}

struct Seen {
    event: Event,
    tally: Tally,
}

impl Events {
    pub fn gather(investigation: &Investigation, deadline: Deadline) -> Result<Self, Stop> {
        let events_of = |trial: &Trial| {
            let grid = &trial.run.grid;
            let mut events =
                investigation.oracle.events(grid, investigation.dossier.part, deadline)?;
            events.extend(size_events(grid.size(), investigation.setup.real_size));
            Ok::<_, Stop>(events)
        };
        let mut events = Self {
            tallies: HashMap::new(),
            all: Tally::default(),
            on_smallest: events_of(&investigation.smallest)?,
        };
        let fault = investigation.smallest.fault();
        let trials = surveyed(investigation);
        // With one outcome for all, no event can separate them.
        if trials.iter().all(|trial| trial.fault() == fault) {
            return Ok(events);
        }
        for trial in trials {
            events.add(events_of(&trial)?, trial.fault() == fault);
        }
        Ok(events)
    }

    fn add(&mut self, events: Vec<Event>, has_failed: bool) {
        self.all.add(has_failed);
        for event in events {
            let seen = self.tallies.entry(event.description.clone());
            seen.or_insert(Seen { event, tally: Tally::default() }).tally.add(has_failed);
        }
    }

    pub fn condition(&self) -> Option<Condition> {
        self.standing_out().map(|best| self.condition_of(best.event))
    }

    /// The event that stands out most, if any does.
    pub fn standing_out(&self) -> Option<Ranked<'_>> {
        if self.all.failed.min(self.all.passed()) < MIN_OF_EACH {
            return None;
        }
        let best = self.best(|_| true)?;
        let stands_out = best.correlation >= MIN_CORRELATION && best.chi_squared >= MIN_CHI_SQUARED;
        stands_out.then_some(best)
    }

    /// Of the events that `is_wanted` accepts, the one that goes best with failing.
    pub fn best(&self, is_wanted: impl Fn(&Event) -> bool) -> Option<Ranked<'_>> {
        let mut best = None;
        let mut best_correlation = 0.0;
        for seen in self.in_order_of_preference() {
            let correlation = correlation(seen.tally, self.all);
            if is_wanted(&seen.event)
                && self.may_be_a_cause(seen.tally)
                && correlation > best_correlation
            {
                let chi_squared = self.all.tried as f64 * correlation * correlation;
                best = Some(Ranked { event: &seen.event, correlation, chi_squared });
                best_correlation = correlation;
            }
        }
        best
    }

    /// A bug shows only where its line runs, so its event is on most failing grids. With a second
    /// bug it need not be, but then we must see that the program nearly always fails on it.
    fn may_be_a_cause(&self, with: Tally) -> bool {
        let covers_two_thirds = 3 * with.failed >= 2 * self.all.failed;
        let nearly_always_fails = with.failed >= 10 && 10 * with.failed >= 9 * with.tried;
        covers_two_thirds || nearly_always_fails
    }

    /// Of events that separate equally well, one on the smallest grid is best, since it can be
    /// pointed at. Among those the day lists a general one first; otherwise the shortest is taken.
    fn in_order_of_preference(&self) -> Vec<&Seen> {
        let mut all: Vec<&Seen> = self.tallies.values().collect();
        all.sort_by_key(|seen| {
            let description = &seen.event.description;
            let position = self.on_smallest.iter().position(|it| it.description == *description);
            (position.unwrap_or(usize::MAX), description.len(), description)
        });
        all
    }

    pub fn condition_of(&self, event: &Event) -> Condition {
        let with = self.tallies[&event.description].tally;
        let on_smallest = self.on_smallest.iter().find(|it| it.description == event.description);
        Condition {
            description: event.description.clone(),
            with,
            without: self.all.without(with),
            is_on_smallest: on_smallest.is_some(),
            at: on_smallest.and_then(|event| event.at),
        }
    }
}

/// The trials on grids that were not chosen for failing, as shrunk ones are.
fn surveyed(investigation: &Investigation) -> Vec<Trial> {
    let mut trials = investigation.counted();
    trials.retain(|trial| trial.run.source != Source::Shrunk);
    // A day need not list the events of a grid that is larger than a real one.
    trials.retain(|trial| trial.run.grid.size().area() <= investigation.setup.real_size.area());
    if investigation.smallest.fault() == Some(&Fault::WrongAnswer) {
        // A run without an answer might have been right or wrong.
        trials.retain(|trial| trial.value().is_some());
    }
    let (mut kept, large): (Vec<Trial>, Vec<Trial>) =
        trials.into_iter().partition(|trial| !grids::is_large(trial.run.grid.size()));
    kept.extend(large.into_iter().rev().take(MAX_LARGE_GRIDS));
    kept
}

/// More happens on a larger grid. Without these, a bug that depends on the size alone would be
/// blamed on whichever event is likeliest on large grids.
fn size_events(size: Size, real: Size) -> impl Iterator<Item = Event> {
    let longer_side = size.width.max(size.height).min(real.width.max(real.height));
    (1..longer_side).map(|side| Event::new(format!("a side is over {side} long")))
}

/// Matthews's correlation between having an event and failing: 1 if they always go together, and 0
/// if they have nothing to do with each other.
fn correlation(with: Tally, all: Tally) -> f64 {
    let without = all.without(with);
    let agreeing = (with.failed * without.passed()) as f64;
    let disagreeing = (with.passed() * without.failed) as f64;
    let margins = [with.tried, without.tried, all.failed, all.passed()];
    if margins.contains(&0) {
        return 0.0;
    }
    let product: f64 = margins.iter().map(|&margin| margin as f64).product();
    (agreeing - disagreeing) / product.sqrt()
}

impl Tally {
    fn add(&mut self, has_failed: bool) {
        self.tried += 1;
        self.failed += usize::from(has_failed);
    }

    fn passed(self) -> usize {
        self.tried - self.failed
    }

    /// This tally, less some of its grids.
    fn without(self, some: Self) -> Self {
        Self { failed: self.failed - some.failed, tried: self.tried - some.tried }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Events from groups of grids, each with its event names, its failures and its size.
    fn events(groups: &[(&[&str], usize, usize)]) -> Events {
        let mut events =
            Events { tallies: HashMap::new(), all: Tally::default(), on_smallest: Vec::new() };
        for &(names, failed, tried) in groups {
            for index in 0..tried {
                events.add(names.iter().copied().map(Event::new).collect(), index < failed);
            }
        }
        events
    }

    #[test]
    fn the_event_that_separates_best_is_reported_with_its_counts() {
        let found =
            events(&[(&["turn", "split"], 52, 65), (&["turn"], 0, 100), (&[], 0, 35)]).condition();
        let expected = Condition {
            description: "split".into(),
            with: Tally { failed: 52, tried: 65 },
            without: Tally { failed: 0, tried: 135 },
            is_on_smallest: false,
            at: None,
        };
        assert_eq!(found, Some(expected));
    }

    #[test]
    fn an_event_that_most_failing_grids_lack_is_no_condition() {
        assert_eq!(events(&[(&["long"], 6, 6), (&[], 9, 330)]).condition(), None);
    }

    #[test]
    fn one_of_two_bugs_has_a_condition_if_it_nearly_always_shows() {
        let found = events(&[(&["bottom"], 24, 25), (&[], 36, 148)]).condition();
        assert_eq!(found.unwrap().description, "bottom");
    }

    #[test]
    fn nothing_stands_out_among_few_failures_or_nearly_all() {
        assert_eq!(events(&[(&["split"], 4, 4), (&[], 0, 196)]).condition(), None);
        assert_eq!(events(&[(&["split"], 145, 150), (&[], 45, 50)]).condition(), None);
        assert_eq!(events(&[(&["split"], 5, 5), (&[], 0, 5)]).condition(), None);
    }
}
