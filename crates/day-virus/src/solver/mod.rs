//! Counts the infections after any number of bursts.
//!
//! Both strains run on one engine, which is generic over the bits that a node takes:
//!
//! - `block` packs nodes into a byte, and says what the carrier does there.
//! - `visits` tabulates that for every block and every `way` into it.
//! - `page` is the inner loop, which crosses a block with two loads.
//! - `plane` adds pages wherever the carrier goes.
//! - `highway` proves that the original strain has begun to repeat. The rest is a multiplication.

mod block;
mod highway;
mod page;
mod plane;
mod visits;
mod way;

use anyhow::{Result, ensure};
use common::Progress;
use common::parse::grouped;

use crate::{Map, Strain};
use plane::Plane;

/// When the solver gives up, and when it looks for a highway. Only tests change these.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// The most bursts that the solver makes. Those skipped along a proved highway do not count.
    pub burst_limit: u64,
    /// The most bytes that the plane may grow to.
    pub memory_limit: usize,
    /// How many bursts are made before the first look for a highway.
    pub first_look: u64,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { burst_limit: 100_000_000_000, memory_limit: 1 << 30, first_look: 1 << 14 }
    }
}

/// The most bursts between two reports of progress.
const LONGEST_STRETCH: u64 = 1 << 24;

/// How many of the first `bursts` infect a node.
pub fn infections(map: &Map, strain: Strain, bursts: u64, progress: &Progress) -> Result<u64> {
    infections_with(map, strain, bursts, Tuning::default(), progress)
}

/// [`infections`] with another tuning.
pub fn infections_with(
    map: &Map,
    strain: Strain,
    bursts: u64,
    tuning: Tuning,
    progress: &Progress,
) -> Result<u64> {
    if strain == Strain::Original {
        return count::<1>(map, bursts, tuning, progress);
    }
    ensure!(
        bursts <= tuning.burst_limit,
        "part 2 has no known shortcut, so every burst must be made; ask for at most {} steps",
        grouped(tuning.burst_limit),
    );
    count::<2>(map, bursts, tuning, progress)
}

/// Counts the infections of the strain whose nodes take `BITS` bits.
fn count<const BITS: usize>(
    map: &Map,
    bursts: u64,
    Tuning { burst_limit, memory_limit, first_look }: Tuning,
    progress: &Progress,
) -> Result<u64> {
    let mut plane = Plane::<BITS>::new(map, memory_limit)?;
    let reachable = bursts.min(burst_limit);
    while plane.carrier.bursts < reachable {
        // Each stretch is half of the run so far, so failed looks for a highway cost very little.
        let stretch = (plane.carrier.bursts / 2).max(first_look).clamp(1, LONGEST_STRETCH);
        plane.run(stretch.min(reachable - plane.carrier.bursts))?;
        progress.report(plane.carrier.bursts, reachable);

        if BITS == 1
            && bursts - plane.carrier.bursts >= highway::PERIOD
            && let Some(infections_per_period) = highway::prove(&mut plane)?
        {
            // All periods are alike, so the bursts left over after whole periods can be made now.
            let left = bursts - plane.carrier.bursts;
            plane.run(left % highway::PERIOD)?;
            return Ok(plane.carrier.infections + left / highway::PERIOD * infections_per_period);
        }
    }
    ensure!(
        plane.carrier.bursts == bursts,
        "the carrier found no highway within {0} bursts; any count up to {0} would work",
        grouped(burst_limit),
    );
    Ok(plane.carrier.infections)
}
