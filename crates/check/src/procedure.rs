//! A whole check, from copying the project to the report.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use engine::AnyDay;

use crate::deadline::{Deadline, Stop, was_in_time};
use crate::diagnosis::Investigation;
use crate::dossier::{Dossier, Sizes};
use crate::judge::{Judge, Standing};
use crate::oracle::Oracle;
use crate::program::Program;
use crate::reading::{Finding, Focus, Reading, Told, gather_evidence};
use crate::report::{Choices, Diagnosis, Doubt, Failure, PartReport, Report, Verdict};
use crate::run::Ending;
use crate::runs::Runs;
use crate::samples::Samples;
use crate::search::Search;
use crate::setup::{Options, Setup};
use crate::{unplaced, verdict};

/// The person whose program is checked.
pub trait User {
    /// Whether they want the check to stop.
    fn is_interrupted(&self) -> bool;

    /// Asks which of `choices` is the program's answer to `part`. This gives `None` if they cannot
    /// be asked, or do not know.
    fn ask(&self, part: usize, choices: &Choices) -> Option<Told>;
}

/// Checks the program. It is an error if the user interrupts that before a failure is found.
pub fn check(day: &AnyDay, options: &Options, user: &dyn User) -> Result<Report> {
    let setup = Setup::new(day, options)?;
    let is_interrupted = || user.is_interrupted();
    let no_deadline = Deadline::never(&is_interrupted);
    let oracle = Oracle::new(&setup);
    let program = Program::new(options, no_deadline).map_err(as_error)?;

    let mut procedure = Procedure {
        setup: &setup,
        oracle: &oracle,
        runs: Runs::new(&setup, &oracle, program),
        samples: Samples::default(),
        judges: Vec::new(),
        no_deadline,
    };
    let parts = match procedure.run(user) {
        Ok(parts) => parts,
        Err(Stop::ProjectChanged(path)) => procedure.all_unknown(&path),
        Err(stop) => return Err(as_error(stop)),
    };
    Ok(procedure.report(parts))
}

struct Procedure<'a> {
    setup: &'a Setup<'a>,
    oracle: &'a Oracle<'a>,
    runs: Runs<'a>,
    samples: Samples,
    /// One for each judged part whose answer has a place.
    judges: Vec<Judge>,
    no_deadline: Deadline<'a>,
}

impl<'a> Procedure<'a> {
    fn run(&mut self, user: &dyn User) -> Result<Vec<PartReport>, Stop> {
        let deadline = self.take_first_sample()?;
        let mut reading = self.read_samples(deadline)?;

        let start = Instant::now();
        self.ask_where_unclear(&mut reading, user);
        self.no_deadline.check()?;
        let deadline = deadline.later_by(start.elapsed());

        self.appoint_judges(&reading);
        let has_searched = self.search(deadline)?;

        let mut parts = Vec::new();
        for part in self.judged_parts() {
            let verdict = match self.judges.iter().find(|judge| judge.dossier.part == part) {
                Some(judge) => verdict::of(judge, &self.samples, has_searched, self.setup),
                None => unplaced::verdict(part, &reading, &self.samples, self.setup),
            };
            parts.push(PartReport { question: self.setup.question(part), verdict });
        }
        self.diagnose(&mut parts)?;
        // This look is the last, so not even an interrupt may skip it.
        self.runs.program().look_at_real_files(Deadline::never(&|| false))?;
        Ok(parts)
    }

    /// Makes the first run, and returns the deadline for finding a failure. That run may include a
    /// build, so only a budget that the user gave covers it.
    fn take_first_sample(&mut self) -> Result<Deadline<'a>, Stop> {
        let options = self.setup.options;
        let given_deadline = options.budget.map(|budget| self.no_deadline.within(budget));
        let deadline = given_deadline.unwrap_or(self.no_deadline);
        was_in_time(self.samples.take_first(self.setup, &mut self.runs, deadline))?;
        if self.judged_parts().is_empty() {
            return Err(anyhow!("the day has no whole number to compare with here").into());
        }
        Ok(given_deadline.unwrap_or_else(|| self.no_deadline.within(options.budget())))
    }

    /// Makes the other sample runs, and finds what they show of where the answers are.
    fn read_samples(&mut self, deadline: Deadline) -> Result<Reading, Stop> {
        let setup = self.setup;
        let options = setup.options;
        let focus = Focus { part: options.query.part, has_line: options.line.is_some() };

        was_in_time(self.samples.take_the_rest(setup, &mut self.runs, deadline))?;
        let mut reading = Reading::new(&self.samples, focus, options.answer);
        if options.answer.is_none() && reading.may_have_a_constant_answer() {
            was_in_time(self.samples.take_small(setup, &mut self.runs, deadline))?;
            reading = Reading::new(&self.samples, focus, options.answer);
        }
        let gathering = gather_evidence(&mut reading, setup, self.oracle, &mut self.runs, deadline);
        was_in_time(gathering)?;
        Ok(reading)
    }

    /// The parts that the user asks about, and to which the day's answer is a whole number.
    fn judged_parts(&self) -> Vec<usize> {
        let mut parts = self.samples.parts();
        if self.samples.runs.is_empty() {
            parts = self.setup.questions.iter().map(|question| question.part).collect();
        }
        if let Some(only) = self.setup.options.query.part {
            parts.retain(|&part| part == only);
        }
        parts
    }

    /// A part that the evidence says nothing of is asked about first, since its answer may leave
    /// just one candidate for the other.
    fn ask_where_unclear(&self, reading: &mut Reading, user: &dyn User) {
        let mut parts = self.judged_parts();
        parts.sort_by_key(|&part| reading.has_evidence_for(part));
        for part in parts {
            if let Finding::Placed(_) = reading.finding(part) {
                continue;
            }
            let verdict = unplaced::verdict(part, reading, &self.samples, self.setup);
            if let Verdict::Unknown(Doubt::WhichNumber(choices)) = verdict
                && let Some(told) = user.ask(part, &choices)
            {
                reading.tell(part, told);
            }
        }
    }

    fn appoint_judges(&mut self, reading: &Reading) {
        let sizes = if self.setup.is_size_pinned() { Sizes::RealOnly } else { Sizes::Unknown };
        for part in self.judged_parts() {
            let Finding::Placed(reader) = reading.finding(part) else { continue };
            let mut dossier = Dossier::new(part, reader, sizes);
            for run in &self.samples.runs {
                dossier.add(run);
            }
            self.judges.push(Judge::new(dossier));
        }
    }

    /// Returns whether the search came to its own end. An interrupt does not lose a failure.
    fn search(&mut self, deadline: Deadline) -> Result<bool, Stop> {
        let mut search =
            Search { setup: self.setup, runs: &mut self.runs, judges: &mut self.judges, deadline };
        let result = search.run(&self.samples.runs);
        let has_failed = |judge: &Judge| matches!(judge.standing, Standing::Failed(_));
        if matches!(result, Err(Stop::Interrupted)) && self.judges.iter().any(has_failed) {
            return Ok(false);
        }
        was_in_time(result)
    }

    /// Looks for the cause of each failure, with an equal share of the budget for each. If one crash
    /// or hang takes several parts with it, its cause is looked for only once.
    fn diagnose(&mut self, parts: &mut [PartReport]) -> Result<(), Stop> {
        let mut failures: Vec<(usize, &mut Failure)> = Vec::new();
        for PartReport { question, verdict } in parts {
            if let Verdict::Fails(failure) = verdict
                && !failure.trips_on_file
            {
                failures.push((question.part, failure));
            }
        }
        let groups = failures.chunk_by_mut(|(_, one), (_, other)| one.is_the_same_stop_as(other));
        let groups: Vec<_> = groups.collect();
        let budget = self.setup.options.budget() / groups.len().max(1) as u32;

        for group in groups {
            let (first_part, _) = group[0];
            let diagnosis = self.investigate(first_part, budget)?;
            for (part, failure) in group {
                failure.diagnosis = diagnosis.clone();
                if let Some(smallest) = &mut failure.diagnosis.smallest {
                    smallest.right = self.runs.right_answer(&smallest.grid, *part);
                }
            }
        }
        Ok(())
    }

    fn investigate(&mut self, part: usize, budget: Duration) -> Result<Diagnosis, Stop> {
        let judge = self.judges.iter_mut().find(|judge| judge.dossier.part == part);
        let Some(Judge { dossier, standing: Standing::Failed(first) }) = judge else {
            return Ok(Diagnosis::default());
        };
        let mut investigation = Investigation {
            setup: self.setup,
            oracle: self.oracle,
            runs: &mut self.runs,
            dossier,
            smallest: first.clone(),
        };
        investigation.diagnose(budget, self.no_deadline)
    }

    fn all_unknown(&self, changed: &Path) -> Vec<PartReport> {
        let mut parts = Vec::new();
        for part in self.judged_parts() {
            let verdict = Verdict::Unknown(Doubt::ProjectChanged(changed.to_owned()));
            parts.push(PartReport { question: self.setup.question(part), verdict });
        }
        parts
    }

    fn report(&self, parts: Vec<PartReport>) -> Report {
        Report {
            ending_after_answers: self.ending_after_answers(&parts),
            parts,
            runs: self.runs.program().times_started(),
            real_size: self.setup.real_size,
            copied: self.runs.program().copied().to_vec(),
            quirks: self.samples.quirks.clone(),
            skipped: self.oracle.skipped(),
        }
    }

    /// If every part agrees, the way in which a sample run went wrong after its answers.
    fn ending_after_answers(&self, parts: &[PartReport]) -> Option<Ending> {
        if !parts.iter().all(|part| matches!(part.verdict, Verdict::Agrees(_) | Verdict::Absent)) {
            return None;
        }
        let dossier = &self.judges.first()?.dossier;
        let trial = dossier.trials().iter().find(|it| it.is_right() && !it.run.has_finished())?;
        Some(trial.run.ending.clone())
    }
}

fn as_error(stop: Stop) -> anyhow::Error {
    match stop {
        Stop::Error(error) => error,
        Stop::Interrupted => anyhow!("interrupted"),
        Stop::OutOfTime => anyhow!("the budget ran out"),
        Stop::ProjectChanged(path) => anyhow!("{} changed", path.display()),
    }
}
