//! Works out the answer that a [`Rulebook`] leads to, in the quickest of three ways.
//!
//! - If only the count is wrong, it is read from a [`Tally`] of the right walk, which is shared.
//! - If the bursts are right, the solver answers, on a map that is redrawn to hold the mistake.
//! - Otherwise the wrong carrier [walks](count_by_walking).

use std::cell::OnceCell;

use common::{Grid, Inquiry, Point, Progress, Rect};

use super::rulebook::{Axes, BurstRules, Counted, Rulebook};
use super::tally::Tally;
use super::walk::{Opening, Walk};
use crate::Node::{self, Clean, Infected};
use crate::{Map, Strain, solver};

/// The bursts between two looks at whether a walk can end early.
const STRETCH: u64 = 1 << 15;

/// Recording a stretch slows it, so only one in so many is searched for a period.
const SEARCH_EVERY: u64 = 8;

/// A stretch is taken to go on for ever if it is the same bursts over this many times.
const LEAST_REPEATS: usize = 32;

/// The work of preparing one node of the map, where one burst of a walk is 1.
const WORK_PER_NODE: u64 = 8;

/// How many bursts the solver makes in the time that a walk makes one.
const SOLVER_SPEED: u64 = 5;

/// Answers one question about one map, under any rules.
pub struct Interpreter<'a> {
    map: &'a Map,
    tally: OnceCell<Option<Tally>>,
}

impl<'a> Interpreter<'a> {
    pub fn new(map: &'a Map) -> Self {
        Self { map, tally: OnceCell::new() }
    }

    pub fn answer(&self, rules: &Rulebook, inquiry: &Inquiry) -> Option<u64> {
        inquiry.spend(WORK_PER_NODE * self.map.nodes.size().area() as u64)?;
        let tally = || self.tally(rules, inquiry);
        let infected_on_map = || self.map.nodes.find_all(Infected).count() as u64;
        Some(match rules.counted {
            Counted::Infections => self.infections(rules, inquiry)?,
            Counted::InfectionsAndMap => tally()?.infections + infected_on_map(),
            Counted::InfectionsOfBothParts => tally()?.infections + self.answer_to_part_1()?,
            Counted::InfectionsOfNewNodes => tally()?.infections_of_new_nodes,
            Counted::Nodes => tally()?.nodes,
            Counted::NewNodes => tally()?.new_nodes,
            Counted::NodesAtTheEnd => {
                let tally = tally()?;
                infected_on_map() + tally.infections - tally.bursts_finding[Infected as usize]
            }
            Counted::BurstsFinding(state) => tally()?.bursts_finding[state as usize],
        })
    }

    /// Each suspect pays for the shared walk, so its cost does not depend on which came first.
    fn tally(&self, rules: &Rulebook, inquiry: &Inquiry) -> Option<&Tally> {
        inquiry.spend(rules.bursts)?;
        let opening = Opening::of(self.map, rules)?;
        let tally = self.tally.get_or_init(|| Tally::of(&opening, rules));
        if tally.is_none() {
            inquiry.give_up();
        }
        tally.as_ref()
    }

    fn answer_to_part_1(&self) -> Option<u64> {
        let strain = Strain::Original;
        solver::infections(self.map, strain, strain.bursts(), &Progress::default()).ok()
    }

    fn infections(&self, rules: &Rulebook, inquiry: &Inquiry) -> Option<u64> {
        inquiry.may_be_in(0..=rules.bursts)?;
        let opening = Opening::of(self.map, rules)?;
        let Some(strain) = strain_for_solver(rules) else {
            return count_by_walking(Walk::new(&opening, rules), rules.bursts, inquiry);
        };
        inquiry.spend(rules.bursts / SOLVER_SPEED)?;
        let map = redrawn(&opening, rules.axes);
        let count_after = |bursts| solver::infections(&map, strain, bursts, &Progress::default());
        // The count never falls, so a short run can show that it will end above the number.
        let early_count = count_after(rules.bursts / 8).ok()?;
        inquiry.may_be_in(early_count..=rules.bursts)?;
        count_after(rules.bursts).ok()
    }
}

/// The strain whose bursts these are, if the solver can also hold the nodes that they start with.
fn strain_for_solver(rules: &Rulebook) -> Option<Strain> {
    let fits_a_map = |node| matches!(node, Clean | Infected);
    if rules.outside != Clean || !fits_a_map(rules.dot_means) || !fits_a_map(rules.hash_means) {
        return None;
    }
    let mut strains = [Strain::Original, Strain::Evolved].into_iter();
    strains.find(|&strain| BurstRules::right(strain) == rules.burst)
}

/// The map on which a right carrier does what this one does. It is turned so that the carrier
/// faces up, and it reaches as far as the carrier.
fn redrawn(opening: &Opening, axes: Axes) -> Map {
    let turns_to_face_up = -(opening.carrier.heading as i32);
    let x_step = axes.x.turned(turns_to_face_up).offset();
    let y_step = axes.y.turned(turns_to_face_up).offset();
    let seen_from_carrier = |at: Point| {
        let offset = at - opening.carrier.at;
        x_step * offset.x + y_step * offset.y
    };
    let infected = || opening.nodes.find_all(Infected).map(seen_from_carrier);

    let bounds = Rect::enclosing(infected().chain([Point::ORIGIN]));
    let mut nodes = Grid::filled(bounds.size, Clean);
    for at in infected() {
        nodes[at - bounds.corner] = Infected;
    }
    Map { nodes, chosen_start: Some(-bounds.corner) }
}

/// How many of the next `bursts` count.
///
/// Many wrong carriers soon circle, or run off for ever, which would fill the memory. So when a
/// whole stretch on an endless plane repeats with a short period, the rest is extrapolated.
fn count_by_walking(mut walk: Walk, bursts: u64, inquiry: &Inquiry) -> Option<u64> {
    let counts = walk.rules.counts;
    let count_for = |node: Node| u64::from(counts[node as usize]);
    let count_among = |found: &[Node]| -> u64 { found.iter().copied().map(count_for).sum() };
    let may_extrapolate = walk.rules.edge.is_none();

    let mut count = 0;
    let mut bursts_left = bursts;
    for number in 0.. {
        if bursts_left == 0 || walk.has_stopped() {
            break;
        }
        inquiry.may_be_in(count..=count + bursts_left)?;
        let stretch = bursts_left.min(STRETCH);
        inquiry.spend(stretch)?;
        bursts_left -= stretch;
        if !may_extrapolate || number % SEARCH_EVERY != 0 {
            walk.run(stretch, |_, node| count += count_for(node));
            continue;
        }

        let mut found = Vec::new();
        walk.run(stretch, |_, node| found.push(node));
        count += count_among(&found);
        if let Some(period) = period_of(&found) {
            let cycle = &found[found.len() - period..];
            let whole_cycles = bursts_left / period as u64;
            let rest = &cycle[..(bursts_left % period as u64) as usize];
            return Some(count + whole_cycles * count_among(cycle) + count_among(rest));
        }
    }
    Some(count)
}

/// The shortest period with which all of `found` repeats, if it does so often enough.
fn period_of(found: &[Node]) -> Option<usize> {
    (1..found.len() / LEAST_REPEATS).find(|&period| found.starts_with(&found[period..]))
}

#[cfg(test)]
mod tests {
    use common::{Generate, Rng, Simulation, Size};
    use itertools::iproduct;

    use super::*;
    use crate::mistakes::rulebook::Turn;
    use crate::simulation::Outbreak;

    fn maps() -> Vec<Map> {
        let map = |seed: usize| {
            let nodes = Map::generate(Size::new(2 * seed - 1, 5), &mut Rng::new(seed as u64));
            Map { nodes: nodes.unwrap(), chosen_start: None }
        };
        (1..8).map(map).collect()
    }

    /// 300,001 bursts of part 1 reach the highway, and so test the extrapolation.
    #[test]
    fn each_way_agrees_with_the_simulation_under_the_right_rules() {
        for (map, part, bursts) in iproduct!(maps(), [1, 2], [0, 1, 70, 300_001]) {
            let mut outbreak = Outbreak::start(&map, part).unwrap();
            for _ in 0..bursts {
                outbreak.step();
            }
            let rules = Rulebook::right(Strain::of_part(part), bursts);
            let opening = Opening::of(&map, &rules).unwrap();
            let inquiry = Inquiry::new(None);

            let tallied = Tally::of(&opening, &rules).map(|tally| tally.infections);
            let solved = Interpreter::new(&map).answer(&rules, &inquiry);
            let walked = count_by_walking(Walk::new(&opening, &rules), bursts, &inquiry);
            let expected = [Some(outbreak.answer()); 3];
            assert_eq!([tallied, solved, walked], expected, "part {part}\n{}", map.nodes);
        }
    }

    #[test]
    fn extrapolating_a_wrong_carrier_gives_what_walking_gives() {
        let turns = [Turn::Straight, Turn::Right, Turn::Back, Turn::Left];
        for (map, state, turn) in iproduct!(maps(), 0..4, turns) {
            let mut rules = Rulebook::right(Strain::Evolved, 300_003);
            rules.burst.turns[state] = turn;
            let opening = Opening::of(&map, &rules).unwrap();

            let mut walked = 0;
            let mut walk = Walk::new(&opening, &rules);
            walk.run(rules.bursts, |_, node| walked += u64::from(node == Node::Weakened));
            let walk = Walk::new(&opening, &rules);
            let counted = count_by_walking(walk, rules.bursts, &Inquiry::new(None));
            assert_eq!(counted, Some(walked), "state {state}\n{}", map.nodes);
        }
    }
}
