//! Turns what the judge of a part has seen into its verdict.

use crate::dossier::Sizes;
use crate::grids;
use crate::judge::{Judge, Standing};
use crate::report::{Agreement, Diagnosis, Doubt, Failure, Verdict};
use crate::samples::Samples;
use crate::setup::Setup;
use crate::trial::Trial;
use crate::unplaced;

/// A failure is not diagnosed yet. `was_in_time` is whether the search came to its own end.
pub fn of(judge: &Judge, samples: &Samples, was_in_time: bool, setup: &Setup) -> Verdict {
    let part = judge.dossier.part;
    if let Some(failure) = on_the_file_as_saved(judge, samples) {
        return Verdict::Fails(Box::new(failure));
    }
    let doubt = match &judge.standing {
        Standing::Failed(trial) => return Verdict::Fails(Box::new(failure(judge, trial, setup))),
        Standing::Right => match agreement(judge, setup) {
            Some(agreement) => return Verdict::Agrees(Box::new(agreement)),
            None if was_in_time => Doubt::TooFewGrids,
            None => Doubt::OutOfBudget,
        },
        Standing::Erratic(trial) => Doubt::Erratic(Box::new(trial.case())),
        Standing::Slow(trial) => Doubt::Slow(Box::new(trial.case())),
        Standing::Stale(trial) => Doubt::Stale(Box::new(trial.case())),
        Standing::Stops(trial) => unplaced::stops(&trial.run, samples, part, setup),
    };
    Verdict::Unknown(doubt)
}

/// The failure of a program that is right on the user's input only once it is saved more plainly.
fn on_the_file_as_saved(judge: &Judge, samples: &Samples) -> Option<Failure> {
    let as_saved = judge.dossier.judge(samples.tripped.as_ref()?);
    let plainer = judge.dossier.judge(&samples.runs[0]);
    if !as_saved.has_failed() || !plainer.is_right() {
        return None;
    }
    Some(Failure {
        first: as_saved.case(),
        trips_on_file: true,
        is_hidden_at_real_size: false,
        diagnosis: Diagnosis::default(),
    })
}

fn failure(judge: &Judge, first: &Trial, setup: &Setup) -> Failure {
    let mut real = judge.dossier.trials().iter().filter(|trial| setup.has_real_size(&trial.run));
    Failure {
        first: first.case(),
        trips_on_file: false,
        is_hidden_at_real_size: real.all(Trial::is_right),
        diagnosis: Diagnosis::default(),
    }
}

fn agreement(judge: &Judge, setup: &Setup) -> Option<Agreement> {
    let counted: Vec<&Trial> =
        judge.dossier.trials().iter().filter(|trial| judge.counts(trial, setup)).collect();
    // A failure is still on file if the budget ran out before it could be repeated.
    let is_cleared = counted.iter().all(|trial| !trial.has_failed());
    if !is_cleared || !judge.dossier.has_two_right_answers() {
        return None;
    }
    let right: Vec<&Trial> = counted.into_iter().filter(|trial| trial.is_right()).collect();
    let has_failed_the_probes = judge.dossier.sizes == Sizes::RealOnly && !setup.is_size_pinned();
    Some(Agreement {
        first: right.first()?.case(),
        grids: right.len(),
        real_grids: right.iter().filter(|trial| setup.has_real_size(&trial.run)).count(),
        is_real_size_only: judge.dossier.sizes != Sizes::Any,
        failed_probe: has_failed_the_probes.then(|| grids::probes(setup.real_size)[0]),
    })
}
