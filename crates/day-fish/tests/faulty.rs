//! Tests a sample of the mistakes against a small solver that really has them. It is written as a
//! player would write it, and shares no code with the mistakes' interpreter.

#[path = "../../common/tests/support/faulty.rs"]
mod support;

use std::collections::BTreeMap;

use common::{Generate, Question, Rng, Size};
use day_fish::Tank;

#[derive(Clone, Copy, PartialEq)]
enum Bug {
    OneMoveTooFew,
    CountedFrom1,
    SplitsBesideTheFish,
    LostAtTheBottomWall,
    WallTooFarOut,
    BornOnObstacles,
    SwimmerNotReplaced,
    OneFishToACell,
    OnlyPairsGiveBirth,
    CollidesFirst,
}

/// A cell as its row and column, or a heading as the step in each.
type Pair = (i32, i32);

/// The headings of the fish on each cell that has any.
type School = BTreeMap<Pair, Vec<Pair>>;

struct Solver<'a> {
    bug: Bug,
    rows: Vec<&'a [u8]>,
}

impl Solver<'_> {
    fn solve(text: &str, bug: Bug) -> u64 {
        let solver = Solver { bug, rows: text.lines().map(str::as_bytes).collect() };
        let mut school = School::new();
        for (y, line) in (0..).zip(text.lines()) {
            if let Some(x) = line.find('>') {
                school.insert((y, x as i32), vec![(0, 1)]);
            }
        }
        let moves = if bug == Bug::OneMoveTooFew { 59 } else { 60 };
        for _ in 0..moves {
            school = match bug {
                Bug::CollidesFirst => solver.swim(&solver.collide(&school)),
                _ => solver.collide(&solver.swim(&school)),
            };
        }
        let first = i32::from(bug == Bug::CountedFrom1);
        let mut score = 0;
        for ((y, x), fish) in school {
            score += (first + x) * (first + y) * fish.len() as i32;
        }
        score as u64
    }

    fn swim(&self, school: &School) -> School {
        let mut next = School::new();
        for (&(y, x), fish) in school {
            for &(dy, dx) in fish {
                let ahead = (y + dy, x + dx);
                match self.tile(ahead) {
                    None if dy == 1 && self.bug == Bug::LostAtTheBottomWall => {}
                    None => next.entry((y, x)).or_default().push((-dy, -dx)),
                    Some(b'#') => {
                        let origin =
                            if self.bug == Bug::SplitsBesideTheFish { (y, x) } else { ahead };
                        self.give_birth(origin, (dx, dy), &mut next);
                        self.give_birth(origin, (-dx, -dy), &mut next);
                    }
                    Some(_) => next.entry(ahead).or_default().push((dy, dx)),
                }
            }
        }
        next
    }

    fn collide(&self, school: &School) -> School {
        let mut next = School::new();
        for (&cell, fish) in school {
            if fish.len() == 2 || fish.len() > 2 && self.bug != Bug::OnlyPairsGiveBirth {
                for heading in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                    self.give_birth(cell, heading, &mut next);
                }
            }
        }
        if self.bug == Bug::OneFishToACell {
            for fish in next.values_mut() {
                fish.drain(..fish.len() - 1);
            }
        }
        for (&cell, fish) in school {
            let is_replaced = next.contains_key(&cell) && self.bug != Bug::SwimmerNotReplaced;
            if fish.len() == 1 && !is_replaced {
                next.entry(cell).or_default().push(fish[0]);
            }
        }
        next
    }

    fn give_birth(&self, (y, x): Pair, (dy, dx): Pair, school: &mut School) {
        let cell = (y + dy, x + dx);
        let Some(tile) = self.tile(cell) else { return };
        if tile != b'#' || self.bug == Bug::BornOnObstacles {
            school.entry(cell).or_default().push((dy, dx));
        }
    }

    fn tile(&self, (y, x): Pair) -> Option<u8> {
        let height = self.rows.len() as i32;
        let width = self.rows[0].len() as i32;
        if (0..height).contains(&y) && (0..width).contains(&x) {
            return Some(self.rows[y as usize][x as usize]);
        }
        let is_in_loose_bounds = (0..=height).contains(&y) && (0..=width).contains(&x);
        (is_in_loose_bounds && self.bug == Bug::WallTooFarOut).then_some(b'.')
    }
}

#[test]
fn mistakes_give_what_a_faulty_solver_gives() {
    let mut rng = Rng::new(1);
    let mut tanks = Vec::new();
    for _ in 0..20 {
        let size = Size::new(rng.within(3..=12), rng.within(3..=12));
        tanks.push(Tank::crowded(size, &mut rng).unwrap().to_string());
    }
    for (name, bug) in [
        ("one-move-too-few", Bug::OneMoveTooFew),
        ("counted-from-1", Bug::CountedFrom1),
        ("splits-beside-the-fish", Bug::SplitsBesideTheFish),
        ("lost-at-the-wall-heading-down", Bug::LostAtTheBottomWall),
        ("wall-too-far-out-heading-right-down", Bug::WallTooFarOut),
        ("born-on-obstacles", Bug::BornOnObstacles),
        ("swimmer-not-replaced", Bug::SwimmerNotReplaced),
        ("one-fish-to-a-cell", Bug::OneFishToACell),
        ("only-pairs-give-birth", Bug::OnlyPairsGiveBirth),
        ("collides-before-swimming", Bug::CollidesFirst),
    ] {
        let solve = |text: &str| Solver::solve(text, bug);
        support::assert_mistake::<Tank>(name, Question::part(1), &tanks, solve);
    }
}
