//! The mistakes, the likeliest first. Each is a change to the right [`Rulebook`], with a hint that
//! says where to look in a program.

use common::Direction::{self, Down, Left, Right, Up};
use common::parse::grouped;
use common::{Point, Variants};
use itertools::Itertools;

use super::rulebook::{Collisions, Fish, Rulebook, Score, Survivor, Wall};
use crate::MOVES;

type List = Variants<Rulebook>;

/// The moves after which the statement gives the example's score.
const EXAMPLE_MOVES: u64 = 15;

/// The headings that one line of a program may deal with, if it does not deal with all.
const SOME_HEADINGS: [&[Direction]; 8] =
    [&[Left, Right], &[Up, Down], &[Right, Down], &[Left, Up], &[Up], &[Right], &[Down], &[Left]];

pub fn all(moves: u64) -> List {
    let mut list = Variants::of(Rulebook::right(moves));
    wrong_number_of_moves(&mut list, moves);
    wrong_score(&mut list);
    let every_fish = Affected { headings: &Direction::ALL };
    wrong_split(&mut list, every_fish);
    wrong_wall(&mut list, every_fish);
    births_on_obstacles(&mut list);
    wrong_survivor(&mut list);
    wrong_collision(&mut list);
    wrong_burst(&mut list);
    for headings in SOME_HEADINGS {
        wrong_split(&mut list, Affected { headings });
        wrong_wall(&mut list, Affected { headings });
    }
    list
}

/// The fish that a mistake is made for.
#[derive(Clone, Copy)]
struct Affected {
    headings: &'static [Direction],
}

impl Affected {
    fn is_every_fish(self) -> bool {
        self.headings.len() == Direction::ALL.len()
    }

    /// The name of `mistake` when it is made for these fish.
    fn name(self, mistake: &str) -> String {
        if self.is_every_fish() {
            return mistake.into();
        }
        format!("{mistake}-heading-{}", self.headings.iter().join("-"))
    }

    /// Such as `a fish heading up or down`.
    fn words(self) -> String {
        if self.is_every_fish() {
            return "a fish".into();
        }
        format!("a fish heading {}", self.headings.iter().join(" or "))
    }
}

fn wrong_number_of_moves(list: &mut List, asked: u64) {
    let hint = "The loop makes one move more than is asked. Look for <= where < belongs.";
    list.add("one-move-too-many", hint).moves = asked.saturating_add(1);

    let hint = "The loop makes one move fewer than is asked. The tank as given is move 0.";
    list.add("one-move-too-few", hint).moves = asked.saturating_sub(1);

    let asked = grouped(asked);
    let hint = |moves| format!("That is the answer after {moves} moves, and not after {asked}.");
    list.add("moves-of-the-example", hint(EXAMPLE_MOVES)).moves = EXAMPLE_MOVES;
    for moves in [MOVES, 6, 30, 50, 100] {
        list.add(format!("{moves}-moves"), hint(moves)).moves = moves;
    }
}

fn wrong_score(list: &mut List) {
    let mut counted_from = |name: &str, corner: Point| {
        let hint = format!("The score takes the top-left cell for {corner}; it should be 0,0.");
        list.add(name, hint).score = Score::Product(corner);
    };
    counted_from("counted-from-1", Point::new(1, 1));
    counted_from("x-counted-from-1", Point::new(1, 0));
    counted_from("y-counted-from-1", Point::new(0, 1));

    let hint = "The score is summed over cells; it should be over fish, as two can share a cell.";
    list.add("shared-cell-scored-once", hint).score = Score::ProductPerCell;

    let hint = "A fish scores x plus y; it should score x times y.";
    list.add("coordinates-added", hint).score = Score::Sum;

    let hint = "The answer is the number of fish; it should be the sum of x times y over them.";
    list.add("fish-counted", hint).score = Score::Count;

    let hint = "The tank is read with x for y, so the fish sets off down a column.";
    list.add("rows-and-columns-swapped", hint).is_transposed = true;
}

/// What goes wrong with the two fish that a split gives birth to.
#[derive(Clone, Copy)]
enum SplitFault {
    BesideTheFish,
    OnTheSpot,
    FacingInward,
    FacingOnward,
    OnlyLeft,
    OnlyRight,
    NeverHeading(Direction),
}

impl SplitFault {
    /// What becomes of the `right` newborn of a fish that was heading `parent`.
    fn newborn(self, right: Fish, parent: Direction) -> Option<Fish> {
        match self {
            Self::BesideTheFish => Some(Fish::leaving(Point::ORIGIN, right.heading)),
            Self::OnTheSpot => Some(Fish { at: Point::ORIGIN, ..right }),
            Self::FacingInward => Some(Fish { heading: right.heading.reverse(), ..right }),
            Self::FacingOnward => Some(Fish { heading: parent, ..right }),
            Self::OnlyLeft => (right.heading == parent.turn_left()).then_some(right),
            Self::OnlyRight => (right.heading == parent.turn_right()).then_some(right),
            Self::NeverHeading(lost) => (right.heading != lost).then_some(right),
        }
    }
}

fn wrong_split(list: &mut List, affected: Affected) {
    let mut add = |name: &str, what: &str, fault: SplitFault| {
        let hint = format!("When {} splits, {what}.", affected.words());
        let rules = list.add(affected.name(name), hint);
        for &parent in affected.headings {
            let young = &mut rules.splits[parent as usize].young;
            *young = young.iter().filter_map(|&right| fault.newborn(right, parent)).collect();
        }
    };

    let what = "the new fish appear beside the old one; they should flank the obstacle";
    add("splits-beside-the-fish", what, SplitFault::BesideTheFish);

    let what = "the new fish appear on the old one's cell; they should flank the obstacle";
    add("splits-on-the-spot", what, SplitFault::OnTheSpot);

    let what = "the new fish face the obstacle; they should face away from it";
    add("splits-facing-inward", what, SplitFault::FacingInward);

    let what = "the new fish keep its heading; they should face away from the obstacle";
    add("splits-facing-onward", what, SplitFault::FacingOnward);

    let what = "only the fish on its left is born; there should be one on each side";
    add("splits-only-left", what, SplitFault::OnlyLeft);

    let what = "only the fish on its right is born; there should be one on each side";
    add("splits-only-right", what, SplitFault::OnlyRight);

    if affected.is_every_fish() {
        for lost in Direction::ALL {
            let what = format!("no new fish heads {lost}; there should be one on each side");
            add(&format!("splits-never-{lost}"), &what, SplitFault::NeverHeading(lost));
        }
    }
}

fn wrong_wall(list: &mut List, affected: Affected) {
    let fish = affected.words();

    let mut add_margin = |way: &str, margin: i32| {
        let hint = format!("The wall that {fish} meets is one cell too far {way}.");
        let rules = list.add(affected.name(&format!("wall-too-far-{way}")), hint);
        for &heading in affected.headings {
            rules.margins[heading as usize] = margin;
        }
    };
    add_margin("in", -1);
    add_margin("out", 1);

    let mut add = |name: &str, does: &str, wall: Wall| {
        let hint = format!("At the wall, {fish} {does}; it should just turn round there.");
        let rules = list.add(affected.name(name), hint);
        for &heading in affected.headings {
            rules.walls[heading as usize] = wall;
        }
    };
    add("swims-on-after-the-wall", "turns round and swims on in the same move", Wall::SwimsOn);
    add("steps-back-from-the-wall", "turns round and also moves back a cell", Wall::StepsBack);
    add("lost-at-the-wall", "disappears", Wall::Lost);
    add("wraps-at-the-wall", "comes in on the other side", Wall::Wraps);
    add("stuck-at-the-wall", "keeps its heading", Wall::Sticks);
    add("turns-right-at-the-wall", "turns right", Wall::TurnsRight);
    add("turns-left-at-the-wall", "turns left", Wall::TurnsLeft);
}

fn births_on_obstacles(list: &mut List) {
    let hint = |cause| format!("{cause} puts new fish on obstacles; none should be born there.");

    let rules = list.add("born-on-obstacles", hint("A split or a collision"));
    rules.burst.may_be_on_obstacles = true;
    for split in &mut rules.splits {
        split.may_be_on_obstacles = true;
    }

    for split in &mut list.add("split-onto-obstacles", hint("A split")).splits {
        split.may_be_on_obstacles = true;
    }

    list.add("collision-onto-obstacles", hint("A collision")).burst.may_be_on_obstacles = true;
}

fn wrong_survivor(list: &mut List) {
    let hint = "A collision's new fish joins one that swam to its cell; it should replace it.";
    list.add("swimmer-not-replaced", hint).survivor = Survivor::Everyone;

    let hint = "A collision's new fish gives way to one that swam there; it should replace it.";
    list.add("newborn-gives-way", hint).survivor = Survivor::Swimmer;

    let hint = "Of two fish that collisions put on one cell, one is lost; both should live.";
    list.add("one-fish-to-a-cell", hint).survivor = Survivor::LastNewborn;
    list.add("first-newborn-keeps-the-cell", hint).survivor = Survivor::FirstNewborn;

    let hint = "A fish born on another collision's cell is removed. Clear all those cells first.";
    list.add("newborn-lost-in-collision", hint).survivor = Survivor::NewbornsOutsideCollisions;
}

fn wrong_collision(list: &mut List) {
    let hint = "Three or four fish on one cell do not collide. Look for == 2 where >= 2 belongs.";
    list.add("only-pairs-collide", hint).collisions = Collisions::OnlyPairs;

    let hint = "Three or four fish on one cell just vanish. Look for == 2 where >= 2 belongs.";
    list.add("only-pairs-give-birth", hint).collisions = Collisions::OnlyPairsBurst;

    let hint = "Collisions are handled at the start of a move; they should come after the swim.";
    list.add("collides-before-swimming", hint).collisions = Collisions::BeforeSwimming;

    let hint = "Fish that share a cell swim on; they should collide, whatever their headings.";
    list.add("no-collisions", hint).collisions = Collisions::None;
}

fn wrong_burst(list: &mut List) {
    let hint = "Colliding fish just disappear; they should leave a new fish on each side.";
    list.add("collision-leaves-nothing", hint).burst.young.clear();

    let hint = "A collision's new fish appear on its own cell; they should be on the four around.";
    for fish in &mut list.add("burst-on-the-spot", hint).burst.young {
        fish.at = Point::ORIGIN;
    }

    let hint = "A collision's new fish face its cell; they should face away from it.";
    for fish in &mut list.add("burst-facing-inward", hint).burst.young {
        fish.heading = fish.heading.reverse();
    }

    for side in Direction::ALL {
        let place = match side {
            Up => "above",
            Right => "right of",
            Down => "below",
            Left => "left of",
        };
        let hint = format!("No fish is born {place} a collision; one should be, heading {side}.");
        list.add(format!("burst-lacks-{side}"), hint).burst.young.remove(side as usize);

        for way in Direction::ALL {
            let hint = format!("The fish born {place} a collision heads {way}, and not {side}.");
            let rules = list.add(format!("burst-{side}-faces-{way}"), hint);
            rules.burst.young[side as usize].heading = way;
        }
    }
}
