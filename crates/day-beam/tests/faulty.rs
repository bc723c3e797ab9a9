//! Tests a sample of the mistakes against a small solver that really has them. It is written as a
//! player would write it, and shares no code with the mistakes' interpreter.

#[path = "../../common/tests/support/faulty.rs"]
mod support;

use std::collections::HashSet;

use common::{Generate, Question, Rng, Size};
use day_beam::Room;

#[derive(Clone, Copy, PartialEq)]
enum Bug {
    FirstTileSkipped,
    HeadingNotRemembered,
    HeadingsCounted,
    ExitsCounted,
    NegativeIndicesWrap,
    LastRowOutOfBounds,
    MirrorsSwapped,
    DashLosesAnArmHeadingUp,
    LastRowNotEntered,
    RightEdgeEnteredHeadingRight,
    SeenNotCleared,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Beam {
    x: i32,
    y: i32,
    dx: i32,
    dy: i32,
}

struct Solver<'a> {
    bug: Bug,
    rows: Vec<&'a [u8]>,
    width: i32,
    height: i32,
    seen: HashSet<Beam>,
    lit: HashSet<(i32, i32)>,
}

impl<'a> Solver<'a> {
    fn new(text: &'a str, bug: Bug) -> Self {
        let rows: Vec<&[u8]> = text.lines().map(str::as_bytes).collect();
        let width = rows[0].len() as i32;
        let height = rows.len() as i32;
        Self { bug, rows, width, height, seen: HashSet::new(), lit: HashSet::new() }
    }

    fn part_1(mut self) -> u64 {
        self.energized(Beam { x: 0, y: 0, dx: 1, dy: 0 })
    }

    fn part_2(mut self) -> u64 {
        let rows = if self.bug == Bug::LastRowNotEntered { self.height - 1 } else { self.height };
        let from_the_right = if self.bug == Bug::RightEdgeEnteredHeadingRight { 1 } else { -1 };
        let mut best = 0;
        for y in 0..rows {
            best = best.max(self.energized(Beam { x: 0, y, dx: 1, dy: 0 }));
            best =
                best.max(self.energized(Beam { x: self.width - 1, y, dx: from_the_right, dy: 0 }));
        }
        for x in 0..self.width {
            best = best.max(self.energized(Beam { x, y: 0, dx: 0, dy: 1 }));
            best = best.max(self.energized(Beam { x, y: self.height - 1, dx: 0, dy: -1 }));
        }
        best
    }

    fn energized(&mut self, entry: Beam) -> u64 {
        self.lit.clear();
        if self.bug != Bug::SeenNotCleared {
            self.seen.clear();
        }
        self.follow(entry, true);
        let count = if self.bug == Bug::HeadingsCounted { self.seen.len() } else { self.lit.len() };
        count as u64
    }

    fn follow(&mut self, beam: Beam, is_first: bool) {
        let Beam { x, y, dx, dy } = beam;
        if self.bug == Bug::HeadingNotRemembered && self.lit.contains(&(x, y)) {
            return;
        }
        let Some(tile) = self.tile(x, y) else {
            if self.bug == Bug::ExitsCounted {
                self.lit.insert((x, y));
            }
            return;
        };
        if !self.seen.insert(beam) {
            return;
        }
        self.lit.insert((x, y));

        let onward = match tile {
            _ if is_first && self.bug == Bug::FirstTileSkipped => vec![(dx, dy)],
            b'/' if self.bug == Bug::MirrorsSwapped => vec![(dy, dx)],
            b'\\' if self.bug == Bug::MirrorsSwapped => vec![(-dy, -dx)],
            b'-' if dy == -1 && self.bug == Bug::DashLosesAnArmHeadingUp => vec![(-1, 0)],
            b'/' => vec![(-dy, -dx)],
            b'\\' => vec![(dy, dx)],
            b'|' if dx != 0 => vec![(0, -1), (0, 1)],
            b'-' if dy != 0 => vec![(-1, 0), (1, 0)],
            _ => vec![(dx, dy)],
        };
        for (dx, dy) in onward {
            self.follow(Beam { x: x + dx, y: y + dy, dx, dy }, false);
        }
    }

    fn tile(&self, mut x: i32, mut y: i32) -> Option<u8> {
        if self.bug == Bug::NegativeIndicesWrap && x < 0 {
            x += self.width;
        }
        if self.bug == Bug::NegativeIndicesWrap && y < 0 {
            y += self.height;
        }
        let rows = if self.bug == Bug::LastRowOutOfBounds { self.height - 1 } else { self.height };
        let is_inside = (0..self.width).contains(&x) && (0..rows).contains(&y);
        is_inside.then(|| self.rows[y as usize][x as usize])
    }
}

fn rooms() -> Vec<String> {
    let mut rng = Rng::new(1);
    let mut rooms: Vec<String> = Room::EDGE_CASES.iter().map(|&room| room.into()).collect();
    for _ in 0..30 {
        let size = Size::new(rng.within(2..=12), rng.within(2..=12));
        rooms.push(Room::crowded(size, &mut rng).unwrap().to_string());
    }
    rooms
}

#[test]
fn mistakes_of_both_parts_give_what_a_faulty_solver_gives() {
    let rooms = rooms();
    for (name, bug) in [
        ("first-tile-skipped", Bug::FirstTileSkipped),
        ("heading-not-remembered-2", Bug::HeadingNotRemembered),
        ("crossings-counted-again", Bug::HeadingsCounted),
        ("exits-counted", Bug::ExitsCounted),
        ("negative-indices-wrap", Bug::NegativeIndicesWrap),
        ("bottom-edge-bounds-too-small", Bug::LastRowOutOfBounds),
        ("mirrors-swapped", Bug::MirrorsSwapped),
        ("dash-up-to-left", Bug::DashLosesAnArmHeadingUp),
    ] {
        let part_1 = |text: &str| Solver::new(text, bug).part_1();
        support::assert_mistake::<Room>(name, Question::part(1), &rooms, part_1);
        let part_2 = |text: &str| Solver::new(text, bug).part_2();
        support::assert_mistake::<Room>(name, Question::part(2), &rooms, part_2);
    }
}

#[test]
fn mistakes_of_part_2_give_what_a_faulty_solver_gives() {
    let rooms = rooms();
    for (name, bug) in [
        ("side-edges-end-early", Bug::LastRowNotEntered),
        ("right-edge-heading-out", Bug::RightEdgeEnteredHeadingRight),
        ("beams-kept-between-entries", Bug::SeenNotCleared),
    ] {
        let part_2 = |text: &str| Solver::new(text, bug).part_2();
        support::assert_mistake::<Room>(name, Question::part(2), &rooms, part_2);
    }
}
