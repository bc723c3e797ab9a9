//! Whether a failing program takes grids of other sizes, so that a small one can show its bug.
//!
//! A program that is made for one size fails on nearly all others, but so may one with a bug. Only
//! some of the time can the two be told apart, and the report says when they cannot.

use super::{Investigation, naming};
use crate::deadline::{Deadline, Stop};
use crate::dossier::Sizes;
use crate::grids::{self, SMALL_SIDES};
use crate::trial::Trial;

/// How many small grids are compared with what a known mistake gives.
const COMPARED: usize = 6;

/// If a known mistake gives the program's answers at the real size, we know what it would give at
/// another. So a few small grids settle the matter, although it may be right on none.
pub fn settle(investigation: &mut Investigation, deadline: Deadline) -> Result<(), Stop> {
    if investigation.dossier.sizes == Sizes::Any || investigation.setup.is_size_pinned() {
        return Ok(());
    }
    // Probes that it failed before may have shown its bug, now that it is known to have one.
    investigation.dossier.sizes = Sizes::Unknown;

    let real_size = investigation.setup.real_size;
    let mut real = investigation.counted();
    real.retain(|trial| investigation.setup.has_real_size(&trial.run));
    real.sort_by_key(Trial::is_right);
    real.truncate(COMPARED);
    if !real.first().is_some_and(|trial| trial.has_failed() && trial.value().is_some()) {
        return Ok(());
    }
    let mistakes = naming::fitting(investigation, &real, None, deadline)?;
    if mistakes.is_empty() {
        return Ok(());
    }

    let mut explained = 0;
    for source in grids::crowded(SMALL_SIDES, real_size).take(COMPARED) {
        let Some(trial) = investigation.try_source(source, deadline)? else { continue };
        if trial.value().is_none() {
            continue;
        }
        let fitting = naming::fitting(investigation, &[trial], Some(mistakes.clone()), deadline)?;
        explained += usize::from(!fitting.is_empty());
    }
    investigation.dossier.sizes =
        if 2 * explained > COMPARED { Sizes::Any } else { Sizes::RealOnly };
    Ok(())
}

/// A program that is made for one size is right on far fewer than a third of the grids of others.
pub fn takes_other_sizes(investigation: &Investigation) -> bool {
    let mut others = investigation.counted();
    others.retain(|trial| !investigation.setup.has_real_size(&trial.run));
    let right = others.iter().filter(|trial| trial.is_right()).count();
    investigation.dossier.sizes == Sizes::Any || 3 * right >= others.len()
}
