//! The ways in which people get this puzzle wrong, the likeliest first. Each is a change to the
//! right [`Rulebook`], with a hint that says where to look in a program.

mod rulebook;

use common::Direction::{self, Down, Left, Right, Up};
use common::{Point, Question, Suspect, Tile as _, Variants};
use itertools::{Itertools, iproduct};

use crate::Tile::{self, FallingMirror, FlatSplitter, Floor, RisingMirror, UprightSplitter};
use crate::{Beam, Room};
use rulebook::{Counted, Edge, Rulebook};

type List = Variants<Rulebook>;

/// The word for each [`Tile`] in a mistake's name.
const TILE_NAMES: [&str; 5] = ["floor", "slash", "backslash", "pipe", "dash"];

/// The sets of edges that one line of a program may deal with: a name, a phrase and the sides.
const EDGES: [(&str, &str, &[Direction]); 9] = [
    ("all-edges", "every edge", &Direction::ALL),
    ("far-edges", "the right and bottom edges", &[Right, Down]),
    ("side-edges", "the left and right edges", &[Left, Right]),
    ("top-and-bottom", "the top and bottom edges", &[Up, Down]),
    ("right-edge", "the right edge", &[Right]),
    ("bottom-edge", "the bottom edge", &[Down]),
    ("left-edge", "the left edge", &[Left]),
    ("top-edge", "the top edge", &[Up]),
    ("near-edges", "the left and top edges", &[Left, Up]),
];

pub fn suspects(room: &Room, question: Question) -> Vec<Suspect<'_>> {
    let right = Rulebook::right(room, question.part);
    let mut list = Variants::of(right.clone());
    let hint = "The entry tile does not act on the beam. Look for a move before the first turn.";
    list.add("first-tile-skipped", hint).skips_first_tile = true;
    if question.part == 1 {
        // Few rooms tell this from the last, so they share a hint, which is then shown once.
        list.add("first-tile-erased", hint).erases_first_tile = true;
        let downward = Some(Beam { at: Point::ORIGIN, heading: Down });
        let hint = "The beam enters heading down; it should enter heading right.";
        list.add("enters-heading-down", hint).entry = downward;
        let hint = "The beam always leaves the first tile heading down, as if that tile were `\\`.";
        let rules = list.add("first-tile-assumed", hint);
        (rules.entry, rules.skips_first_tile) = (downward, true);
    } else {
        wrong_loops(&mut list);
    }
    wrong_seen_set(&mut list, question.part);
    wrong_count(&mut list);
    if question.part == 2 {
        wrong_entries(&mut list);
    }
    wrong_room(&mut list, question.part);
    wrong_exits(&mut list, &right);
    list.interpreted_by(move |rules, inquiry| rules.answer(room, inquiry))
}

fn wrong_loops(list: &mut List) {
    let loops = [
        ("end-early", [0, -2], "ends one short, so it misses the last tile"),
        ("start-late", [1, -1], "starts at 1, so it misses the first tile"),
        ("skip-corners", [1, -2], "misses the corners, each of which has two entries"),
        ("not-entered", [1, 0], "is missing, or starts its beams outside the room"),
        ("use-first-tile", [0, 0], "always enters at index 0, and not at its own index"),
        ("use-last-tile", [-1, -1], "always enters at the last index, and not at its own"),
    ];
    for ((fault, covers, what), (name, edges, sides)) in iproduct!(loops, EDGES) {
        // Scripts know these four by these older names.
        let name = match (name, fault) {
            ("side-edges", "end-early") => "last-row-not-entered",
            ("side-edges", "skip-corners") => "corners-not-entered-sideways",
            ("side-edges", "use-first-tile") => "sides-not-entered",
            ("top-and-bottom", "skip-corners") => "corners-not-entered-upright",
            _ => &format!("{name}-{fault}"),
        };
        let rules = list.add(name, format!("The loop over {edges} {what}."));
        sides.iter().for_each(|&side| rules.edges[side as usize].covers = covers);
    }
}

fn wrong_entries(list: &mut List) {
    for (name, edges, sides) in EDGES {
        let mut add = |fault: &str, what: &str, change: &dyn Fn(&mut Edge)| {
            let rules = list.add(format!("{name}-{fault}"), format!("Beams for {edges} {what}."));
            sides.iter().for_each(|&side| change(&mut rules.edges[side as usize]));
        };
        let what = "start heading out of the room; they should head into it";
        add("heading-out", what, &|edge| edge.heading = edge.side);
        add("one-tile-in", "start one tile too far into the room", &|edge| edge.depth = 1);
        // For two opposite edges, this would be the same as heading out.
        if !sides.iter().any(|side| sides.contains(&side.reverse())) {
            let what = "start on the opposite side of the room";
            add("start-opposite", what, &|edge| edge.side = edge.heading);
        }
        if let &[side] = sides {
            for way in [side.turn_left(), side.turn_right()] {
                let what = format!("start heading {way}; they should head {}", side.reverse());
                add(&format!("heading-{way}"), &what, &|edge| edge.heading = way);
            }
        }
    }
}

fn wrong_seen_set(list: &mut List, part: usize) {
    if part == 2 {
        let hint = "The lit tiles pile up over all entries. Clear them, and the count, for each.";
        let rules = list.add("lit-tiles-kept-between-entries", hint);
        (rules.keeps, rules.counted) = ([true; 2], Counted::RunningTotal);
        let hint = "The counts of all entries are added up. Reset the count, and keep the highest.";
        list.add("count-kept-between-entries", hint).counted = Counted::RunningTotal;
        let hint = "The seen beams are not cleared for each entry, so later ones end too soon.";
        list.add("beams-kept-between-entries", hint).keeps = [true, false];
        list.add("beams-and-tiles-kept-between-entries", hint).keeps = [true, true];
    }
    let keys = [
        ("heading-not-remembered", 1, "A beam ends on any lit tile"),
        ("only-axis-remembered", 2, "A beam ends on a tile that was entered on the same axis"),
    ];
    // What a wrong key gives depends on the order of the work, so each comes in the usual orders.
    // `swaps` has the headings for which a splitter's two arms are taken the other way round. The
    // first four orders use a stack, and the last a queue, in which the arms' order hardly matters.
    let swaps: [&[Direction]; 5] = [&[], &Direction::ALL, &[Up, Right], &[Down, Left], &[]];
    for (name, seen_headings, what) in keys {
        for (order, swapped) in swaps.into_iter().enumerate() {
            let name = if order == 0 { name.into() } else { format!("{name}-{}", order + 1) };
            let rules = list.add(name, format!("{what}. Key the seen set by tile and heading."));
            (rules.seen_headings, rules.breadth_first) = (seen_headings, order == 4);
            for (tile, &heading) in iproduct!(Tile::OPTICS, swapped) {
                rules.exits[tile as usize][heading as usize].reverse();
            }
        }
    }
}

fn wrong_count(list: &mut List) {
    let hint = "A tile is counted for each heading that crosses it. Count positions alone.";
    list.add("crossings-counted-again", hint).counted = Counted::Headings;
    let hint = "Positions just outside the room are counted. Check the bounds before you mark.";
    list.add("exits-counted", hint).margins = [1; 4];
    let hint = "The count is one too high. Is a starting position outside the room counted?";
    list.add("one-tile-too-many", hint).surplus = 1;
    let hint = "Tiles are marked only after a move, which misses the entry tile.";
    list.add("entry-tile-not-marked", hint).counted = Counted::Destinations;
    let hint = "The count is one too low. Look for a - 1 for a start that was never counted.";
    list.add("one-tile-too-few", hint).surplus = -1;
    for (name, glyphs) in [("optics", r"/\|-"), ("mirrors", r"/\"), ("splitters", "|-")] {
        let hint = format!("The tiles `{glyphs}` are not counted, but a beam energizes them too.");
        list.add(format!("{name}-not-counted"), hint).counted = Counted::Except(glyphs);
    }
}

fn wrong_room(list: &mut List, part: usize) {
    let hint = "The room is read with x for y. Look for grid[x][y] where the rows come first.";
    list.add("rows-and-columns-swapped", hint).transposed = true;
    let hint = "A beam goes on past the left or top edge, where index -1 wraps. Check for < 0.";
    list.add("negative-indices-wrap", hint).negative_indices = true;
    let errors = [(1, "large"), (-1, "small")];
    for ((margin, size), (name, edges, sides)) in iproduct!(errors, EDGES) {
        let is_far = !sides.contains(&Left) && !sides.contains(&Up);
        // In part 1, any bounds that exclude the top-left tile give 0, so one stands for all.
        if part == 1 && margin < 0 && !is_far && sides.len() < 4 {
            continue;
        }
        // The second variant differs from the first only at a far edge in part 2.
        let margins = Direction::ALL.map(|side| if sides.contains(&side) { margin } else { 0 });
        let hint = format!("The room is a tile too {size} at {edges}. Check its size and bounds.");
        list.add(format!("{name}-bounds-too-{size}"), hint).margins = margins;
        let hint = format!("The room is a tile too {size} at {edges}. Check how it is measured.");
        let rules = list.add(format!("{name}-measured-too-{size}"), hint);
        (rules.margins, rules.enters_on_margins) = (margins, is_far && part == 2);
    }
}

fn wrong_exits(list: &mut List, right: &Rulebook) {
    let hint = "`/` and `\\` are swapped: heading right, `/` sends a beam up, to smaller y.";
    list.add("mirrors-swapped", hint).exits.swap(RisingMirror as usize, FallingMirror as usize);
    let hint = "`|` and `-` are swapped: `|` should split a beam that heads left or right.";
    list.add("splitters-swapped", hint).exits.swap(UprightSplitter as usize, FlatSplitter as usize);

    let tiles = [RisingMirror, FallingMirror, UprightSplitter, FlatSplitter, Floor];
    for (tile, other) in iproduct!(Tile::OPTICS, tiles) {
        let name = format!("{}-as-{}", TILE_NAMES[tile as usize], TILE_NAMES[other as usize]);
        let hint = format!("`{}` is treated as if it were `{}`.", tile.glyph(), other.glyph());
        list.add(name, hint).exits[tile as usize] = right.exits[other as usize].clone();
    }
    let kinds = [&tiles[..1], &tiles[1..2], &tiles[2..3], &tiles[3..4], &tiles[..2], &tiles[2..4]];
    let turns = [("left", Direction::turn_left as fn(_) -> _), ("right", Direction::turn_right)];
    for (kinds, (way, turn)) in iproduct!(kinds, turns) {
        let glyphs = kinds.iter().map(|tile| format!("`{}`", tile.glyph())).join(" or ");
        let name = kinds.iter().map(|&tile| TILE_NAMES[tile as usize]).join("-and-");
        let hint = format!("At {glyphs}, a beam that changes course only ever turns to its {way}.");
        let exits = &mut list.add(format!("{name}-only-turn-{way}"), hint).exits;
        for (&tile, heading) in iproduct!(kinds, Direction::ALL) {
            let exits = &mut exits[tile as usize][heading as usize];
            *exits = if *exits == [heading] { vec![heading] } else { vec![turn(heading)] };
        }
    }
    // One line of a program deals with a tile for one heading, or for the two along an axis.
    let ways = [Up, Down, Left, Right];
    let groups = ways.chunks(1).chain(ways.chunks(2));
    for (exits, tile, headings) in iproduct!(ways.into_iter().powerset(), tiles, groups) {
        if exits.len() > 2 || tile == Floor && headings.len() > 1 {
            continue;
        }
        let (glyph, rightly) = (tile.glyph(), &right.exits[tile as usize]);
        let should = headings.iter().map(|&it| rightly[it as usize].iter().join(" and ")).dedup();
        let (arriving, should) = (headings.iter().join(" or "), should.format(" or "));
        let to = if exits.is_empty() { "nowhere".into() } else { exits.iter().join("-") };
        let goes = to.replace('-', " and ").replace("nowhere", "back or nowhere");
        let beam = format!("At `{glyph}`, a beam heading {arriving}");
        let name = format!("{}-{}-to-{to}", TILE_NAMES[tile as usize], headings.iter().join("-"));
        let rules = list.add(name, format!("{beam} goes {goes}; it should go {should}."));
        for &heading in headings {
            // A beam that turns back lights almost nothing new, so that exit is dropped.
            let onward = exits.iter().copied().filter(|&it| it != heading.reverse());
            rules.exits[tile as usize][heading as usize] = onward.collect();
        }
    }
}
