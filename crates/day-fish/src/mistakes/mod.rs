//! The ways in which people get this puzzle wrong, the likeliest first. Each is a change to the
//! right [`Rulebook`], with a hint that says where to look in a program.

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
    let pairs = [[Left, Right], [Up, Down], [Right, Down], [Left, Up]];
    pairs.iter().for_each(|headings| wrong_swim(&mut list, headings));
    Direction::ALL.into_iter().for_each(|heading| wrong_swim(&mut list, &[heading]));
    list.interpreted_by(move |rules, inquiry| rules.answer(tank, inquiry))
}

fn wrong_score(list: &mut List, asked: u64) {
    let hint = "The loop makes one move more than is asked. Look for <= where < belongs.";
    list.add("one-move-too-many", hint).moves = asked.saturating_add(1);
    let hint = "The loop makes one move fewer than is asked. The tank as given is move 0.";
    list.add("one-move-too-few", hint).moves = asked.saturating_sub(1);
    for moves in [15, MOVES, 6, 30, 50, 100] {
        let name = if moves == 15 { "moves-of-the-example" } else { &format!("{moves}-moves") };
        let asked = grouped(asked);
        let hint = format!("That is the answer after {moves} moves, and not after {asked}.");
        list.add(name, hint).moves = moves;
    }
    for (name, x, y) in [("counted", 1, 1), ("x-counted", 1, 0), ("y-counted", 0, 1)] {
        let hint = format!("The score takes the top-left cell for {x},{y}; it should be 0,0.");
        list.add(format!("{name}-from-1"), hint).score = Score::Product(Point::new(x, y));
    }
    let hint = "The score is summed over cells; it should be over fish, as two can share a cell.";
    list.add("shared-cell-scored-once", hint).score = Score::ProductPerCell;
    let hint = "A fish scores x plus y; it should score x times y.";
    list.add("coordinates-added", hint).score = Score::Sum;
    let hint = "The answer is the number of fish; it should be the sum of x times y over them.";
    list.add("fish-counted", hint).score = Score::Count;
    let hint = "The tank is read with x for y, so the fish sets off down a column.";
    list.add("rows-and-columns-swapped", hint).transposed = true;
}

/// Mistakes at an obstacle or the wall, made only for fish with one of `headings`.
fn wrong_swim(list: &mut List, headings: &[Direction]) {
    let only = |separator| headings.iter().join(separator);
    let (suffix, fish) = match headings.len() {
        4 => (String::new(), "a fish".into()),
        _ => (format!("-heading-{}", only("-")), format!("a fish heading {}", only(" or "))),
    };
    // `change` takes a right newborn and its parent's heading.
    let mut split = |name: &str, fault: &str, change: &dyn Fn(Fish, Direction) -> Option<Fish>| {
        let hint = format!("When {fish} splits, {fault}.");
        let splits = &mut list.add(format!("splits-{name}{suffix}"), hint).splits;
        for &parent in headings {
            let young = &mut splits[parent as usize];
            *young = young.iter().filter_map(|&fish| change(fish, parent)).collect();
        }
    };
    let fault = "the new fish appear beside the old one; they should flank the obstacle";
    split("beside-the-fish", fault, &|(_, own), _| Some((own.offset(), own)));
    let fault = "the new fish appear on the old one's cell; they should flank the obstacle";
    split("on-the-spot", fault, &|(_, own), _| Some((Point::ORIGIN, own)));
    let fault = "the new fish face the obstacle; they should face away from it";
    split("facing-inward", fault, &|(at, own), _| Some((at, own.reverse())));
    let fault = "the new fish keep its heading; they should face away from the obstacle";
    split("facing-onward", fault, &|(at, _), parent| Some((at, parent)));
    let fault = "only the fish on its left is born; there should be one on each side";
    split("only-left", fault, &|fish, parent| (fish.1 == parent.turn_left()).then_some(fish));
    let fault = "only the fish on its right is born; there should be one on each side";
    split("only-right", fault, &|fish, parent| (fish.1 == parent.turn_right()).then_some(fish));
    for lost in Direction::ALL.into_iter().filter(|_| headings.len() == 4) {
        let fault = format!("no new fish heads {lost}; there should be one on each side");
        split(&format!("never-{lost}"), &fault, &|fish, _| (fish.1 != lost).then_some(fish));
    }

    for (margin, way) in [(-1, "in"), (1, "out")] {
        let hint = format!("The wall that {fish} meets is one cell too far {way}.");
        let margins = &mut list.add(format!("wall-too-far-{way}{suffix}"), hint).margins;
        headings.iter().for_each(|&heading| margins[heading as usize] = margin);
    }
    for (name, wall, does) in [
        ("swims-on-after", Wall::SwimsOn, "turns round and swims on in the same move"),
        ("steps-back-from", Wall::StepsBack, "turns round and also moves back a cell"),
        ("lost-at", Wall::Lost, "disappears"),
        ("wraps-at", Wall::Wraps, "comes in on the other side"),
        ("stuck-at", Wall::Turns(0), "keeps its heading"),
        ("turns-right-at", Wall::Turns(1), "turns right"),
        ("turns-left-at", Wall::Turns(3), "turns left"),
    ] {
        let hint = format!("At the wall, {fish} {does}; it should just turn round there.");
        let walls = &mut list.add(format!("{name}-the-wall{suffix}"), hint).walls;
        headings.iter().for_each(|&heading| walls[heading as usize] = wall);
    }
}

fn wrong_collision(list: &mut List) {
    let hint = "A split or a collision puts new fish on obstacles; none should be born there.";
    list.add("born-on-obstacles", hint).born_on_obstacles = [true; 2];
    for (index, event) in ["split", "collision"].into_iter().enumerate() {
        let hint = format!("A {event} puts new fish on obstacles; none should be born there.");
        list.add(format!("{event}-onto-obstacles"), hint).born_on_obstacles[index] = true;
    }
    let hint = "A collision's new fish joins one that swam to its cell; it should replace it.";
    list.add("swimmer-not-replaced", hint).survivor = Survivor::Everyone;
    let hint = "A collision's new fish gives way to one that swam there; it should replace it.";
    list.add("newborn-gives-way", hint).survivor = Survivor::Swimmer;
    for (name, last) in [("one-fish-to-a-cell", true), ("first-newborn-keeps-the-cell", false)] {
        let hint = "Of two fish that collisions put on one cell, one is lost; both should live.";
        list.add(name, hint).survivor = Survivor::OneNewborn { last };
    }
    let hint = "A fish born on another collision's cell is removed. Clear all those cells first.";
    list.add("newborn-lost-in-collision", hint).survivor = Survivor::NewbornsOutsideCollisions;
    let hint = "Three or four fish on one cell do not collide. Look for == 2 where >= 2 belongs.";
    list.add("only-pairs-collide", hint).collisions = Collisions::OnlyPairs;
    let hint = "Three or four fish on one cell just vanish. Look for == 2 where >= 2 belongs.";
    list.add("only-pairs-give-birth", hint).collisions = Collisions::OnlyPairsBurst;
    let hint = "Collisions are handled at the start of a move; they should come after the swim.";
    list.add("collides-before-swimming", hint).collisions = Collisions::BeforeSwimming;
    let hint = "Fish that share a cell swim on; they should collide, whatever their headings.";
    list.add("no-collisions", hint).collisions = Collisions::None;
    let hint = "Colliding fish just disappear; they should leave a new fish on each side.";
    list.add("collision-leaves-nothing", hint).burst.clear();
    let hint = "A collision's new fish appear on its own cell; they should be on the four around.";
    list.add("burst-on-the-spot", hint).burst.iter_mut().for_each(|it| it.0 = Point::ORIGIN);
    let hint = "A collision's new fish face its cell; they should face away from it.";
    list.add("burst-facing-inward", hint).burst.iter_mut().for_each(|it| it.1 = it.1.reverse());
    for (side, place) in Direction::ALL.into_iter().zip(["above", "right of", "below", "left of"]) {
        let hint = format!("No fish is born {place} a collision; one should be, heading {side}.");
        list.add(format!("burst-lacks-{side}"), hint).burst.remove(side as usize);
        for way in Direction::ALL {
            let hint = format!("The fish born {place} a collision heads {way}, and not {side}.");
            list.add(format!("burst-{side}-faces-{way}"), hint).burst[side as usize].1 = way;
        }
    }
}
