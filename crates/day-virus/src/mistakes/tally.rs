//! Everything that a program might count on a right walk, so that one walk serves them all.

use common::{Grid, Size};

use super::plane::Plane;
use super::rulebook::Rulebook;
use super::walk::{Opening, Walk};
use crate::Node;

/// The bursts between two looks at how far the carrier has gone.
const STRETCH: u64 = 1 << 15;

/// A carrier that is this far from its start is on a highway, and would go on to fill the memory.
const FURTHEST: u32 = 40_000;

/// The counts of one walk. A *new* node is one that starts clean.
#[derive(Default)]
pub struct Tally {
    /// How many bursts found their node in each state.
    pub bursts_finding: [u64; 4],
    pub infections: u64,
    pub infections_of_new_nodes: u64,
    /// The nodes that a burst ever infected.
    pub nodes: u64,
    pub new_nodes: u64,
}

impl Tally {
    /// It is `None` if the carrier goes too far.
    pub fn of(opening: &Opening, rules: &Rulebook) -> Option<Self> {
        let start = opening.carrier.at;
        let nothing = Grid::filled(Size::square(1), false);
        let mut ever_infected = Plane::new(&nothing, false, start, rules.bursts);
        let mut walk = Walk::new(opening, rules);
        let mut tally = Self::default();

        for done in (0..rules.bursts).step_by(STRETCH as usize) {
            if walk.carrier.at.distance(start) >= FURTHEST {
                return None;
            }
            walk.run(STRETCH.min(rules.bursts - done), |at, found| {
                tally.bursts_finding[found as usize] += 1;
                if rules.burst.counts[found as usize] {
                    let is_new = opening.nodes.get(at) != Some(&Node::Infected);
                    let place = ever_infected.place(at);
                    tally.add_infection(is_new, !ever_infected[place]);
                    ever_infected[place] = true;
                }
            });
        }
        Some(tally)
    }

    fn add_infection(&mut self, is_new_node: bool, is_its_first: bool) {
        self.infections += 1;
        self.infections_of_new_nodes += u64::from(is_new_node);
        self.nodes += u64::from(is_its_first);
        self.new_nodes += u64::from(is_new_node && is_its_first);
    }
}
