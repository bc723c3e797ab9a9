//! The infections after any number of bursts.
//!
//! Both strains run on one engine. `block` says what the carrier does in any 2×2 nodes, `visits`
//! makes tables of that, `page` crosses a block with two loads, and `plane` adds pages wherever
//! the carrier goes. The original strain ends up building a `highway`, and once that is proved the
//! rest is a multiplication.

mod block;
mod highway;
mod page;
mod plane;
mod visits;

use anyhow::{Result, ensure};
use common::Progress;
use common::parse::grouped;

use crate::{Map, Strain};
use plane::Plane;

/// When the solver gives up, and how it goes about its work. Tests change these.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// The most bursts that are really made. Those along a proved highway do not count.
    pub burst_limit: u64,
    /// The most bytes that the plane may grow to.
    pub memory_limit: usize,
    /// The bursts before the first look for a highway.
    pub first_look: u64,
}

impl Default for Settings {
    fn default() -> Self {
        Self { burst_limit: 100_000_000_000, memory_limit: 1 << 30, first_look: 1 << 14 }
    }
}

/// The most bursts between two reports of progress.
const LONGEST_STRETCH: u64 = 1 << 24;

/// How many of the first `bursts` infect a node.
pub fn infections(map: &Map, strain: Strain, bursts: u64, progress: &Progress) -> Result<u64> {
    infections_with(map, strain, bursts, Settings::default(), progress)
}

/// [`infections`] under other settings.
pub fn infections_with(
    map: &Map,
    strain: Strain,
    bursts: u64,
    settings: Settings,
    progress: &Progress,
) -> Result<u64> {
    let limit = settings.burst_limit;
    ensure!(
        strain == Strain::Original || bursts <= limit,
        "part 2 has no known shortcut, so every burst must be made; ask for at most {} steps",
        grouped(limit),
    );

    let mut plane = Plane::new(map, strain, settings.memory_limit)?;
    let reachable = bursts.min(limit);
    while plane.bursts() < reachable {
        // Stretches grow with the run, so that failed looks cost next to nothing.
        let stretch = (plane.bursts() / 2).max(settings.first_look).clamp(1, LONGEST_STRETCH);
        plane.run(stretch.min(reachable - plane.bursts()))?;
        progress.report(plane.bursts(), reachable);

        if strain == Strain::Original
            && bursts - plane.bursts() >= highway::PERIOD
            && let Some(infections_per_period) = highway::prove(&mut plane)?
        {
            // Every period is alike, so the odd bursts may as well come first.
            let left = bursts - plane.bursts();
            plane.run(left % highway::PERIOD)?;
            return Ok(plane.infections() + left / highway::PERIOD * infections_per_period);
        }
    }
    ensure!(
        plane.bursts() == bursts,
        "the carrier found no highway within {0} bursts; any count up to {0} would work",
        grouped(limit),
    );
    Ok(plane.infections())
}
