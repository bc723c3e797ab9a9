//! Tries grid after grid, until each part has failed or the program has had enough of them.

use std::rc::Rc;
use std::time::{Duration, Instant};

use crate::deadline::{Deadline, Stop};
use crate::dossier::Sizes;
use crate::grids::{self, Source};
use crate::judge::{Hearing, Judge};
use crate::run::Run;
use crate::runs::Runs;
use crate::setup::Setup;

/// How much of one kind of grid a right program gets, unless the user has given a number of grids.
struct Share {
    time: Duration,
    most: usize,
}

const SMALL_GRIDS: Share = Share { time: Duration::from_secs(2), most: 200 };
const REAL_GRIDS: Share = Share { time: Duration::from_millis(8500), most: 500 };

pub struct Search<'a, 'b> {
    pub setup: &'a Setup<'a>,
    pub runs: &'a mut Runs<'b>,
    /// One for each part whose answer has a place.
    pub judges: &'a mut [Judge],
    pub deadline: Deadline<'a>,
}

impl Search<'_, '_> {
    /// `samples` are the runs that have been made so far.
    pub fn run(&mut self, samples: &[Rc<Run>]) -> Result<(), Stop> {
        let real_size = self.setup.real_size;
        for run in samples {
            self.judge(run)?;
        }

        self.probe_sizes()?;
        for source in grids::chosen_by_the_day(self.setup.generator.edge_cases.len()) {
            if self.is_open(Judge::wants_small_grids) {
                self.try_source(source)?;
            }
        }
        let crowded = grids::crowded(grids::SMALL_SIDES, real_size);
        self.try_share(crowded, &SMALL_GRIDS, Judge::wants_small_grids)?;
        self.try_share(grids::real(real_size), &REAL_GRIDS, Judge::wants_real_grids)
    }

    /// Small grids count for a part only if the program gets one probe right.
    fn probe_sizes(&mut self) -> Result<(), Stop> {
        let real_size = self.setup.real_size;
        let is_unprobed = |judge: &Judge| judge.is_open() && judge.dossier.sizes == Sizes::Unknown;
        // A program that is too slow for real grids may be so for the usual probes too.
        let is_slow = !self.is_open(Judge::wants_real_grids);
        let probes = if is_slow { grids::tiny(real_size) } else { grids::probes(real_size) };
        for source in probes {
            if !self.is_open(is_unprobed) {
                return Ok(());
            }
            let Some(run) = self.runs.on_source(source, self.deadline)? else { continue };
            for judge in self.judges.iter_mut().filter(|judge| is_unprobed(judge)) {
                if judge.dossier.judge(&run).is_right() {
                    judge.dossier.sizes = Sizes::Any;
                    judge.dossier.add(&run);
                }
            }
        }
        for judge in self.judges.iter_mut().filter(|judge| is_unprobed(judge)) {
            if judge.wants_real_grids() {
                judge.dossier.sizes = Sizes::RealOnly;
            }
        }
        Ok(())
    }

    fn try_share(
        &mut self,
        sources: impl Iterator<Item = Source>,
        share: &Share,
        is_wanted: fn(&Judge) -> bool,
    ) -> Result<(), Stop> {
        let given_count = self.setup.options.grids.map(|grids| grids / 2);
        let start = Instant::now();
        for source in sources.take(given_count.unwrap_or(share.most)) {
            let has_had_its_time = given_count.is_none() && start.elapsed() > share.time;
            if has_had_its_time || !self.is_open(is_wanted) {
                break;
            }
            self.try_source(source)?;
        }
        Ok(())
    }

    /// Whether any part still wants another run, and there is time for one.
    fn is_open(&self, is_wanted: impl Fn(&Judge) -> bool) -> bool {
        let has_time = self.setup.options.grids.is_some() || !self.runs.have_taken_long();
        has_time && self.judges.iter().any(is_wanted)
    }

    fn try_source(&mut self, source: Source) -> Result<(), Stop> {
        match self.runs.on_source(source, self.deadline)? {
            Some(run) => self.judge(&run),
            None => Ok(()),
        }
    }

    /// Has each part judge `run`. If any of them would fail the program for it, it is made again
    /// first, with the whole time-out.
    fn judge(&mut self, run: &Rc<Run>) -> Result<(), Stop> {
        let setup = self.setup;
        let mut must_repeat = false;
        for judge in self.judges.iter_mut() {
            let trial = judge.dossier.add(run);
            must_repeat |= judge.wants_repeated(&trial, setup);
        }
        let mut hearing =
            Hearing { first: Rc::clone(run), repeat: None, before: self.runs.before(run) };
        if must_repeat {
            let timeout = setup.options.timeout;
            hearing.repeat = Some(self.runs.again(run, &run.file, timeout, self.deadline)?);
        }
        for judge in self.judges.iter_mut() {
            judge.decide(&hearing, setup);
        }
        Ok(())
    }
}
