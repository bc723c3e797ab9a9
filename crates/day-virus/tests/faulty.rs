//! Tests a sample of the mistakes against a small solver that really has them. It is written as a
//! player would write it, and shares no code with the mistakes' interpreter.

#[path = "../../common/tests/support/faulty.rs"]
mod support;

use std::collections::{HashMap, HashSet};

use common::{Generate, Question, Size};
use day_virus::Map;

/// Far fewer than part 2 has, since a hash map is slow.
const BURSTS: u64 = 70_002;

#[derive(Clone, Copy, PartialEq)]
enum Bug {
    TurnsSwapped,
    AxesSwapped,
    FacesRight,
    CentreRoundedUp,
    OneBurstTooMany,
    MovesBeforeTurning,
    Wraps,
    NodesCountedOnce,
    CountedAtTheEnd,
    OutsideIs(char),
    FlaggedGoesStraight,
    MapKept,
    AllKept,
}

struct Solver {
    bug: Bug,
    nodes: HashMap<(i32, i32), char>,
    side: i32,
    at: (i32, i32),
    heading: (i32, i32),
}

impl Solver {
    fn new(text: &str, bug: Bug) -> Self {
        let mut nodes = HashMap::new();
        for (y, line) in (0..).zip(text.lines()) {
            for (x, node) in (0..).zip(line.chars()) {
                nodes.insert(if bug == Bug::AxesSwapped { (y, x) } else { (x, y) }, node);
            }
        }
        let side = text.lines().count() as i32;
        let centre = if bug == Bug::CentreRoundedUp { (side + 1) / 2 } else { side / 2 };
        let heading = if bug == Bug::FacesRight { (1, 0) } else { (0, -1) };
        Self { bug, nodes, side, at: (centre, centre), heading }
    }

    fn solve(text: &str, bug: Bug, part: usize) -> u64 {
        let mut solver = Self::new(text, bug);
        if matches!(bug, Bug::MapKept | Bug::AllKept) {
            solver.run(1, 10_000);
        }
        if bug == Bug::MapKept {
            solver = Self { nodes: solver.nodes, ..Self::new(text, bug) };
        }
        solver.run(part, BURSTS + u64::from(bug == Bug::OneBurstTooMany))
    }

    fn run(&mut self, part: usize, bursts: u64) -> u64 {
        let mut infected = Vec::new();
        for _ in 0..bursts {
            let at = self.at;
            if self.burst(part) == '#' {
                infected.push(at);
            }
        }
        let count = match self.bug {
            Bug::NodesCountedOnce => infected.iter().collect::<HashSet<_>>().len(),
            Bug::CountedAtTheEnd => self.nodes.values().filter(|&&node| node == '#').count(),
            _ => infected.len(),
        };
        count as u64
    }

    /// Returns what the node becomes.
    fn burst(&mut self, part: usize) -> char {
        let outside = if let Bug::OutsideIs(node) = self.bug { node } else { '.' };
        let node = self.nodes.entry(self.at).or_insert(outside);
        let (dx, dy) = self.heading;
        self.heading = match *node {
            '.' if self.bug == Bug::TurnsSwapped => (-dy, dx),
            '#' if self.bug == Bug::TurnsSwapped => (dy, -dx),
            '.' => (dy, -dx),
            '#' => (-dy, dx),
            'F' if self.bug != Bug::FlaggedGoesStraight => (-dx, -dy),
            _ => (dx, dy),
        };
        *node = match (part, *node) {
            (1, '.') | (2, 'W') => '#',
            (2, '.') => 'W',
            (2, '#') => 'F',
            _ => '.',
        };

        let (dx, dy) = if self.bug == Bug::MovesBeforeTurning { (dx, dy) } else { self.heading };
        let (x, y) = (self.at.0 + dx, self.at.1 + dy);
        self.at = match self.bug {
            Bug::Wraps => (x.rem_euclid(self.side), y.rem_euclid(self.side)),
            _ => (x, y),
        };
        *node
    }
}

#[track_caller]
fn assert_mistake(name: &str, bug: Bug, part: usize) {
    let maps =
        [3, 5, 7, 9, 11, 25].map(|side| Map::sample(Size::square(side), side as u64).unwrap());
    let question = Question::part(part).after(BURSTS);
    support::assert_mistake::<Map>(name, question, &maps, |text| Solver::solve(text, bug, part));
}

#[test]
fn mistakes_of_both_parts_give_what_a_faulty_solver_gives() {
    for part in [1, 2] {
        assert_mistake("turns-swapped", Bug::TurnsSwapped, part);
        assert_mistake("rows-and-columns-swapped", Bug::AxesSwapped, part);
        assert_mistake("starts-facing-right", Bug::FacesRight, part);
        assert_mistake("starts-past-the-centre", Bug::CentreRoundedUp, part);
        assert_mistake("one-burst-too-many", Bug::OneBurstTooMany, part);
        assert_mistake("moves-before-turning", Bug::MovesBeforeTurning, part);
        assert_mistake("wraps-round-the-map", Bug::Wraps, part);
        assert_mistake("reinfections-not-counted", Bug::NodesCountedOnce, part);
        assert_mistake("counted-at-the-end", Bug::CountedAtTheEnd, part);
        assert_mistake("outside-starts-infected", Bug::OutsideIs('#'), part);
    }
}

#[test]
fn mistakes_of_part_2_give_what_a_faulty_solver_gives() {
    assert_mistake("outside-starts-flagged", Bug::OutsideIs('F'), 2);
    assert_mistake("outside-starts-weakened", Bug::OutsideIs('W'), 2);
    assert_mistake("no-turning-back", Bug::FlaggedGoesStraight, 2);
    assert_mistake("map-kept-from-part-1", Bug::MapKept, 2);
    assert_mistake("all-kept-from-part-1", Bug::AllKept, 2);
}
