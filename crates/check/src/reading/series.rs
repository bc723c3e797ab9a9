//! What one place shows across the sample runs, and whether that could be an answer.
//!
//! An answer differs from grid to grid, and repeats on the same grid. That one test drops clocks,
//! `Day 16` and the example's answers, with no list of words.

use std::rc::Rc;

use itertools::Itertools;

use super::place::{Place, Printed, Printout};
use crate::run::Run;
use crate::samples::Samples;

pub struct Series {
    pub place: Place,
    /// The number at this place on the first grid that has one.
    pub first: Printed,
    /// One for each sample that has a whole number at this place. Never empty.
    pub sightings: Vec<Sighting>,
    /// Whether it behaves as an answer does.
    pub is_candidate: bool,
}

/// The whole number at a place in one run.
pub struct Sighting {
    pub run: Rc<Run>,
    pub value: i128,
    pub is_grouped: bool,
}

impl Sighting {
    pub fn at(place: &Place, printout: &Printout) -> Option<Self> {
        let number = place.find(printout)?.number;
        let run = Rc::clone(&printout.run);
        Some(Self { run, value: number.value?, is_grouped: number.is_grouped })
    }

    pub fn is_right_for(&self, part: usize) -> bool {
        self.run.right_answer(part) == Some(self.value)
    }

    pub fn is_right_for_any_part(&self) -> bool {
        !self.run.parts_answered_by(self.value).is_empty()
    }

    /// Whether it is a fact that the day gives beside an answer, such as the number of fish.
    fn is_detail(&self) -> bool {
        let mut details = self.run.solution.values().flat_map(|answer| &answer.details);
        details.any(|(_, detail)| *detail == self.value.to_string())
    }
}

impl Series {
    /// The series of every place in the samples, in the order in which they are printed.
    pub fn all_in(samples: &Samples, separator: Option<char>) -> Vec<Self> {
        let Some(model) = samples.model() else { return Vec::new() };
        let model = Printout::of(model, separator);
        let printouts = samples.runs.iter().map(|run| Printout::of(run, separator)).collect_vec();
        let repeat = samples.repeat.as_ref().map(|run| Printout::of(run, separator));
        let finished =
            printouts.iter().chain(&repeat).filter(|it| it.run.has_finished()).collect_vec();

        let mut all = Vec::new();
        for (in_model, places) in model.numbers.iter().zip(Place::of_each(&model, &finished)) {
            let mut readings = Vec::new();
            for place in places {
                let repeated = repeat.as_ref().and_then(|printout| place.find(printout));
                let repeats = repeated.is_some_and(|again| again.number == in_model.number);
                readings.extend(Self::at(place, &printouts, repeats));
            }
            // Of the ways to count one number, take the first that makes it a candidate, if any does.
            let best = readings.into_iter().find_or_first(|series| series.is_candidate);
            if let Some(series) = best {
                all.retain(|earlier: &Self| !series.restates(earlier));
                all.push(series);
            }
        }
        all
    }

    /// `repeats` is whether `place` showed the same number in both runs on one grid.
    fn at(place: Place, printouts: &[Printout], repeats: bool) -> Option<Self> {
        let mut found = printouts.iter().filter_map(|printout| place.find(printout));
        let first = found.next().filter(|printed| printed.number.value.is_some())?.clone();
        let sightings = printouts.iter().filter_map(|it| Sighting::at(&place, it)).collect_vec();
        let mut series = Self { place, first, sightings, is_candidate: false };
        series.is_candidate = series.could_be_an_answer(repeats);
        Some(series)
    }

    fn could_be_an_answer(&self, repeats: bool) -> bool {
        if self.place.is_inside_log() || self.is_constant() {
            return false;
        }
        // A number that is always right needs no second run, for which there may have been no time.
        if self.sightings.iter().all(Sighting::is_right_for_any_part) {
            return true;
        }
        repeats && !self.sightings.iter().all(Sighting::is_detail)
    }

    /// Whether this prints an `earlier` candidate again under the same label, as a program does that
    /// redraws its line with the time added.
    fn restates(&self, earlier: &Self) -> bool {
        let has_its_label = self.first.label.is_some() && self.first.label == earlier.first.label;
        has_its_label
            && self.is_candidate
            && earlier.is_candidate
            && self.values().eq(earlier.values())
    }

    fn values(&self) -> impl Iterator<Item = i128> {
        self.sightings.iter().map(|sighting| sighting.value)
    }

    pub fn is_constant(&self) -> bool {
        self.values().all_equal()
    }

    /// The number on the first grid, which is the one that the user knows.
    pub fn first_value(&self) -> i128 {
        self.sightings[0].value
    }

    pub fn is_always_right_for(&self, part: usize) -> bool {
        self.sightings.iter().all(|sighting| sighting.is_right_for(part))
    }

    /// The part other than `part` to which it is always the right answer, if it is not so to `part`.
    pub fn answers_instead_of(&self, part: usize) -> Option<usize> {
        if self.is_always_right_for(part) {
            return None;
        }
        let mut parts = self.sightings[0].run.solution.keys().copied();
        parts.find(|&other| self.is_always_right_for(other))
    }
}
