//! Works out which part a number without a label answers, from the values that it takes.
//!
//! A number points to a part if it is that part's right answer on some grids, or if it is always
//! what one known mistake gives. It must point to one part only.

use std::collections::BTreeMap;
use std::time::Duration;

use itertools::Itertools;

use super::Reading;
use super::place::Printout;
use super::series::{Series, Sighting};
use crate::deadline::{Deadline, Stop};
use crate::grids;
use crate::mistakes::{self, Given};
use crate::oracle::Oracle;
use crate::run::TELLING;
use crate::runs::Runs;
use crate::setup::Setup;

/// Small answers match by chance, so it takes this many to point to a part.
const SMALL_MATCHES: usize = 3;
/// A program that is wrong on every real grid is often right on these, where its bug has no room.
const TINY_GRIDS: usize = 16;
const TINY_TIME: Duration = Duration::from_secs(5);

/// The candidates that are always right, by their index, each with its part.
pub fn of_right_answers(all: &[Series]) -> BTreeMap<usize, usize> {
    let mut evident_parts = BTreeMap::new();
    for (index, series) in all.iter().enumerate().filter(|(_, series)| series.is_candidate) {
        let parts = series.sightings[0].run.solution.keys().copied();
        if let Ok(part) = parts.filter(|&part| series.is_always_right_for(part)).exactly_one() {
            evident_parts.insert(index, part);
        }
    }
    evident_parts
}

/// Makes what further runs are needed to pair off the candidates, if that is possible at all.
pub fn gather(
    reading: &mut Reading,
    setup: &Setup,
    oracle: &Oracle,
    runs: &mut Runs,
    deadline: Deadline,
) -> Result<(), Stop> {
    let mut gatherer = Gatherer { setup, oracle, runs, deadline, separator: reading.separator };
    let parts_without_evidence = reading.parts_without_evidence();
    for index in reading.pairable_candidates() {
        let series = &reading.series[index];
        let part = match reading.evident_parts.get(&index) {
            Some(&part) => gatherer.second_look(series, part, &parts_without_evidence)?,
            None => gatherer.part_of_a_wrong_number(series, &reading.parts)?,
        };
        match part {
            Some(part) => reading.evident_parts.insert(index, part),
            None => reading.evident_parts.remove(&index),
        };
    }
    Ok(())
}

struct Gatherer<'a, 'b> {
    setup: &'a Setup<'a>,
    oracle: &'a Oracle<'a>,
    runs: &'a mut Runs<'b>,
    deadline: Deadline<'a>,
    separator: Option<char>,
}

impl Gatherer<'_, '_> {
    /// The part of a number that is wrong on some sample.
    fn part_of_a_wrong_number(
        &mut self,
        series: &Series,
        all_parts: &[usize],
    ) -> Result<Option<usize>, Stop> {
        let sightings = series.sightings.iter().collect_vec();
        let mut parts = Vec::new();
        for &part in all_parts {
            if is_sometimes_right(&series.sightings, part)
                || self.fits_a_mistake(&sightings, part)?
            {
                parts.push(part);
            }
        }
        if parts.is_empty() {
            let on_tiny_grids = self.on_tiny_grids(series)?;
            parts
                .extend(all_parts.iter().filter(|&&part| is_sometimes_right(&on_tiny_grids, part)));
        }
        Ok(parts.into_iter().exactly_one().ok())
    }

    /// The part of a number that is right for `part` on every sample. A bug in one of the `others`
    /// can give just that on real grids, as when beam's part 2 never gets past its first entry.
    fn second_look(
        &mut self,
        series: &Series,
        part: usize,
        others: &[usize],
    ) -> Result<Option<usize>, Stop> {
        if others.is_empty() {
            return Ok(Some(part));
        }
        let on_tiny_grids = self.on_tiny_grids(series)?;
        if on_tiny_grids.iter().all(|sighting| sighting.is_right_for(part)) {
            return Ok(Some(part));
        }
        let sightings = on_tiny_grids.iter().chain(&series.sightings).collect_vec();
        for &other in others {
            if self.fits_a_mistake(&sightings, other)? {
                return Ok(Some(other));
            }
        }
        let has_another_label = series.first.label.is_some_and(|label| label != part);
        Ok((!has_another_label).then_some(part))
    }

    fn fits_a_mistake(&self, sightings: &[&Sighting], part: usize) -> Result<bool, Stop> {
        let wrong_first = sightings.iter().sorted_by_key(|sighting| sighting.is_right_for(part));
        let given =
            wrong_first.map(|it| Given { grid: &it.run.grid, answer: it.value }).collect_vec();
        let question = self.setup.question(part);
        let fitting = mistakes::that_give(&given, None, question, self.oracle, self.deadline)?;
        Ok(!fitting.is_empty())
    }

    fn on_tiny_grids(&mut self, series: &Series) -> Result<Vec<Sighting>, Stop> {
        let mut sightings = Vec::new();
        let end = self.runs.time_spent() + TINY_TIME;
        for source in grids::crowded(2..=3, self.setup.real_size).take(TINY_GRIDS) {
            if self.setup.is_size_pinned() || self.runs.time_spent() > end {
                break;
            }
            if let Some(run) = self.runs.on_source(source, self.deadline)? {
                sightings.extend(Sighting::at(&series.place, &Printout::of(&run, self.separator)));
            }
        }
        Ok(sightings)
    }
}

/// Whether the number is the answer to `part` more often than chance would make it, and never that
/// of another part. A grid on which two parts have the same answer tells nothing.
fn is_sometimes_right(sightings: &[Sighting], part: usize) -> bool {
    let mut matches = Vec::new();
    for sighting in sightings {
        match sighting.run.parts_answered_by(sighting.value)[..] {
            [only] if only == part => matches.push(sighting.value),
            [_] => return false,
            _ => {}
        }
    }
    matches.iter().any(|&value| value >= TELLING) || matches.len() >= SMALL_MATCHES
}
