//! The ways in which people get this puzzle wrong, the likeliest first. Each is a change to the
//! right [`Rulebook`], with a sentence that says where to look in a program.

mod rulebook;

use common::Direction::{self, Down, Left, Right, Up};
use common::parse::grouped;
use common::{Point, Question, Suspect, Variants};
use itertools::Itertools;

use crate::{MOVES, Tank};
use rulebook::{Collisions, Fish, Rulebook, Score, Survivor, Wall};

type List = Variants<Rulebook>;

pub fn suspects(tank: &Tank, question: Question) -> Vec<Suspect<'_>> {
    let moves = question.last_step::<Tank>();
    let mut list = Variants::of(Rulebook::right(moves));
    wrong_score(&mut list, moves);
    wrong_swim(&mut list, &Direction::ALL);
    wrong_collision(&mut list);
    // One line of a program may also deal with only some of the headings.
    for headings in [[Left, Right], [Up, Down], [Right, Down], [Left, Up]] {
        wrong_swim(&mut list, &headings);
    }
    Direction::ALL.into_iter().for_each(|heading| wrong_swim(&mut list, &[heading]));
    list.interpreted_by(move |rules, inquiry| rules.answer(tank, inquiry))
}

fn wrong_score(list: &mut List, asked: u64) {
    list.add("one-move-too-many", |it| it.moves = asked.saturating_add(1))
        .says("The loop makes one move more than is asked. Look for <= where < belongs.");
    list.add("one-move-too-few", |it| it.moves = asked.saturating_sub(1))
        .says("The loop makes one move fewer than is asked. The tank as given is move 0.");
    for moves in [15, MOVES, 6, 30, 50, 100] {
        let name =
            if moves == 15 { "moves-of-the-example".into() } else { format!("{moves}-moves") };
        list.add(name, |it| it.moves = moves).says(format!(
            "The answer is the right one after {moves} moves; the puzzle asks for {}.",
            grouped(asked)
        ));
    }
    for (name, x, y) in [("counted", 1, 1), ("x-counted", 1, 0), ("y-counted", 0, 1)] {
        list.add(format!("{name}-from-1"), |it| it.score = Score::Product(Point::new(x, y)))
            .says(format!("The score takes the top-left cell for {x},{y}; it should be 0,0."));
    }
    list.add("y-counted-from-the-bottom", |it| it.score = Score::ProductFromBottom)
        .says("The score counts y from the last line; it should count from the first.");
    list.add("shared-cell-scored-once", |it| it.score = Score::ProductPerCell).says(
        "The score is summed over cells; it should be over fish, since two can share a cell.",
    );
    list.add("coordinates-added", |it| it.score = Score::Sum)
        .says("A fish scores x plus y; it should score x times y.");
    list.add("fish-counted", |it| it.score = Score::Count)
        .says("The answer is the sum of x times y over all fish, not how many there are.");
    list.add("rows-and-columns-swapped", |it| it.transposed = true).says(
        "The tank is read with x for y, so the fish sets off down a column, not along its row.",
    );
}

/// Mistakes at an obstacle or the wall, made only for fish with one of `headings`.
fn wrong_swim(list: &mut List, headings: &[Direction]) {
    let (suffix, fish) = match headings.len() {
        4 => (String::new(), "a fish".into()),
        _ => (
            format!("-heading-{}", headings.iter().join("-")),
            format!("a fish heading {}", headings.iter().join(" or ")),
        ),
    };
    let mut split = |name: &str, does: &str, change: &dyn Fn(Fish, Direction) -> Option<Fish>| {
        let apply = |it: &mut Rulebook| {
            for &parent in headings {
                let young = &mut it.splits[parent as usize];
                *young = young.iter().filter_map(|&fish| change(fish, parent)).collect();
            }
        };
        list.add(format!("{name}{suffix}"), apply)
            .says(format!("When {fish} meets an obstacle, {does}. Two should flank the obstacle, facing away from it."));
    };
    split(
        "splits-beside-the-fish",
        "the new fish appear beside the old one",
        &|(at, own), parent| Some((at - parent.offset(), own)),
    );
    split("splits-on-the-spot", "the new fish appear on its own cell", &|(_, own), _| {
        Some((Point::ORIGIN, own))
    });
    split("splits-facing-inward", "the new fish face each other", &|(at, own), _| {
        Some((at, own.reverse()))
    });
    split("splits-facing-onward", "the new fish keep its heading", &|(at, _), parent| {
        Some((at, parent))
    });
    split("splits-only-left", "only the fish on its left is born", &|fish, parent| {
        (fish.1 == parent.turn_left()).then_some(fish)
    });
    split("splits-only-right", "only the fish on its right is born", &|fish, parent| {
        (fish.1 == parent.turn_right()).then_some(fish)
    });

    for (name, wall, does) in [
        ("swims-on-after-the-wall", Wall::SwimsOn, "turns round and swims on in the same move"),
        ("steps-back-from-the-wall", Wall::StepsBack, "turns round and also moves back a cell"),
        ("lost-at-the-wall", Wall::Lost, "disappears"),
        ("turns-before-the-wall", Wall::TurnsEarly, "has turned a cell too early"),
        ("turns-beyond-the-wall", Wall::TurnsLate, "swims one cell out of the tank"),
        ("wraps-at-the-wall", Wall::Wraps, "comes in on the other side"),
        ("stuck-at-the-wall", Wall::Turns(0), "keeps its heading"),
        ("turns-right-at-the-wall", Wall::Turns(1), "turns right"),
        ("turns-left-at-the-wall", Wall::Turns(3), "turns left"),
    ] {
        list.add(format!("{name}{suffix}"), |it| {
            headings.iter().for_each(|&heading| it.walls[heading as usize] = wall)
        })
        .says(format!(
            "At the wall, {fish} {does}. It should stay on the last cell and turn round."
        ));
    }
}

fn wrong_collision(list: &mut List) {
    for (name, when, allowed) in [
        ("born", "A split or a collision", [true; 2]),
        ("split", "A split", [true, false]),
        ("burst", "A collision", [false, true]),
    ] {
        list.add(format!("{name}-on-obstacles"), |it| it.born_on_obstacles = allowed)
            .says(format!("{when} puts a new fish on an obstacle; no fish should be born there."));
    }
    list.add("swimmer-not-replaced", |it| it.survivor = Survivor::Everyone).says(
        "A fish that is born in a collision should replace one that has just swum to its cell.",
    );
    list.add("newborn-gives-way", |it| it.survivor = Survivor::Swimmer)
        .says("When a collision gives birth on a taken cell, it is the new fish that should stay.");
    for (name, last) in [("one-fish-to-a-cell", true), ("first-newborn-keeps-the-cell", false)] {
        list.add(name, |it| it.survivor = Survivor::OneNewborn { last })
            .says("Two collisions can give birth on one cell, and both fish live. Keep a list for each cell.");
    }
    list.add("newborn-lost-in-collision", |it| it.survivor = Survivor::NewbornsOutsideCollisions)
        .says("A fish born on the cell of another collision is removed with it. Clear all those cells first.");
    list.add("only-pairs-collide", |it| it.collisions = Collisions::OnlyPairs)
        .says("Three or four fish on one cell collide too. Look for == 2 where >= 2 belongs.");
    list.add("collides-before-swimming", |it| it.collisions = Collisions::BeforeSwimming)
        .says("Collisions are handled at the start of the next move; they should end the move that causes them.");
    list.add("no-collisions", |it| it.collisions = Collisions::None).says(
        "Fish that share a cell swim on. Look for a test that compares headings as well as cells.",
    );
    list.add("collision-leaves-nothing", |it| it.burst.clear()).says(
        "Colliding fish disappear; they should leave a new fish on each of the four cells around.",
    );
    list.add("burst-on-the-spot", |it| it.burst.iter_mut().for_each(|fish| fish.0 = Point::ORIGIN))
        .says("A collision's four new fish appear on its own cell; they should appear on the cells around.");
    list.add("burst-facing-inward", |it| {
        it.burst.iter_mut().for_each(|fish| fish.1 = fish.1.reverse())
    })
    .says("A collision's new fish face its cell; they should face away from it.");
    for (side, place) in Direction::ALL.into_iter().zip(["above", "right of", "below", "left of"]) {
        list.add(format!("burst-lacks-{side}"), |it| it.burst.retain(|fish| fish.1 != side))
            .says(format!("No fish is born {place} a collision; one should be, heading {side}."));
        for heading in Direction::ALL {
            list.add(format!("burst-{side}-faces-{heading}"), |it| {
                it.burst[side as usize].1 = heading
            })
            .says(format!(
                "The fish born {place} a collision heads {heading}; it should head {side}."
            ));
        }
    }
}
