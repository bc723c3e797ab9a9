//! The ways in which people get this puzzle wrong, the likeliest first. Each is a change to the
//! right [`Rulebook`], with a sentence that says where to look in a program.

mod rulebook;

use common::Direction::{self, Down, Left, Right, Up};
use common::{Directions, Point, Question, Suspect, Tile as _, Variants};
use itertools::{Itertools, iproduct};

use crate::Tile::{FallingMirror, FlatSplitter, RisingMirror, UprightSplitter};
use crate::{Beam, Room};
use rulebook::{Counted, Edge, Kept, Layout, Rulebook, Seen, TILES};

type List = Variants<Rulebook>;

/// The words for each of [`TILES`] in a mistake's name.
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
    list.add("first-tile-skipped", |it| it.skips_first_tile = true).says(
        "The tile that the beam enters on acts on it too. Look for a move before the first turn.",
    );
    if question.part == 1 {
        list.add("enters-heading-down", |it| {
            it.entry = Some(Beam { at: Point::ORIGIN, heading: Down })
        })
        .says("The beam comes in heading right, and only then does the first tile turn it.");
    } else {
        wrong_entries(&mut list);
        state_kept(&mut list);
    }
    wrong_marks(&mut list);
    wrong_room(&mut list);
    wrong_exits(&mut list, &right);
    list.interpreted_by(move |rules, inquiry| rules.answer(room, inquiry))
}

fn wrong_entries(list: &mut List) {
    let covering = |covers| move |edge: &mut Edge| edge.covers = covers;
    let on = |sides: &'static [Direction]| {
        move |it: &mut Rulebook, change: &dyn Fn(&mut Edge)| {
            sides.iter().for_each(|&side| change(&mut it.edges[side as usize]));
        }
    };
    let loops = [
        ("end-early", [true, true, false], "ends one short, so it misses the last tile"),
        ("start-late", [false, true, true], "starts at 1, so it misses the first tile"),
        ("skip-corners", [false, true, false], "misses the corners, each of which has two entries"),
        (
            "not-entered",
            [false; 3],
            "is missing, starts outside the room, or its counts are unused",
        ),
        (
            "use-first-tile",
            [true, false, false],
            "always enters at index 0. Use the loop's variable",
        ),
        (
            "use-last-tile",
            [false, false, true],
            "always enters at the last index. Use the loop's variable",
        ),
    ];
    for ((fault, covers, what), (name, edges, sides)) in iproduct!(loops, EDGES) {
        let name = match (name, fault) {
            ("side-edges", "end-early") => "last-row-not-entered".into(),
            ("side-edges", "skip-corners") => "corners-not-entered-sideways".into(),
            ("side-edges", "use-first-tile") => "sides-not-entered".into(),
            ("top-and-bottom", "skip-corners") => "corners-not-entered-upright".into(),
            _ => format!("{name}-{fault}"),
        };
        list.add(name, |it| on(sides)(it, &covering(covers)))
            .says(format!("The loop over the entries on {edges} {what}."));
    }
    for (name, edges, sides) in EDGES {
        list.add(format!("{name}-heading-out"), |it| {
            on(sides)(it, &|edge| edge.heading = edge.line.0)
        })
        .says(format!("Beams on {edges} start heading out of the room; they should head into it."));
        list.add(format!("{name}-one-tile-in"), |it| on(sides)(it, &|edge| edge.line.1 = 1)).says(
            format!("Beams from {edges} start one tile too far in; they should start on the edge."),
        );
        // With two opposite edges, this would be the same as heading out.
        if !sides.iter().any(|side| sides.contains(&side.reverse())) {
            list.add(format!("{name}-start-opposite"), |it| on(sides)(it, &|edge| edge.line.0 = edge.heading))
                .says(format!("Beams meant for {edges} start on the opposite side. Look for 0 swapped with the last index."));
        }
        let &[side] = sides else { continue };
        for heading in [side.turn_left(), side.turn_right()] {
            list.add(format!("{name}-heading-{heading}"), |it| {
                it.edges[side as usize].heading = heading
            })
            .says(format!(
                "Beams on {edges} start heading {heading}; they should head {}.",
                side.reverse()
            ));
        }
    }
}

fn state_kept(list: &mut List) {
    list.add("lit-tiles-kept-between-entries", |it| it.kept = Kept::Count).says(
        "Each entry starts in a dark room. Clear the energized tiles, and their count, each time.",
    );
    for (order, columns_first) in [("", false), ("-columns-first", true)] {
        list.add(format!("beams-kept-between-entries{order}"), |it| (it.kept, it.columns_first) = (Kept::SeenBeams, columns_first))
            .says("Each entry starts afresh. Clear the beams already seen, or later entries end too soon.");
        list.add(format!("only-count-cleared{order}"), |it| {
            (it.kept, it.columns_first) = (Kept::LitTiles, columns_first)
        })
        .says(
            "Only the count is reset between entries. Clear the seen beams and lit tiles as well.",
        );
    }
}

fn wrong_marks(list: &mut List) {
    for (order, breadth_first) in [("", false), ("-in-queue", true)] {
        list.add(format!("heading-not-remembered{order}"), |it| (it.seen, it.breadth_first) = (Seen::Tile, breadth_first))
            .says("A beam may cross a lit tile. End it only if that tile was entered on the same heading.");
        list.add(format!("only-axis-remembered{order}"), |it| (it.seen, it.breadth_first) = (Seen::TileAndAxis, breadth_first))
            .says("The seen set takes opposite headings for the same, but a mirror sends them different ways.");
    }
    list.add("crossings-counted-again", |it| it.counted = Counted::Headings).says(
        "A tile counts once, however many beams cross it. Count positions, without headings.",
    );
    list.add("exits-counted", |it| it.counted = Counted::TilesAndExits).says(
        "A beam that leaves the room lights nothing there. Check the bounds before you mark.",
    );
    list.add("one-tile-too-many", |it| it.surplus = 1)
        .says("The count is one too high. If the beam starts just outside the room, do not count that position.");
    list.add("entry-tile-not-marked", |it| it.counted = Counted::Destinations)
        .says("Tiles are marked only after a move, which misses the tile that the beam enters on.");
    list.add("one-tile-too-few", |it| it.surplus = -1).says(
        "The count is one too low. Look for a - 1 for a starting position that was never counted.",
    );
    list.add("last-tile-not-marked", |it| it.counted = Counted::Origins)
        .says("A tile is marked only if the next is in the room, which misses a beam's last tile.");
    let (all, mirrors, splitters) = (&TILES[1..], &TILES[1..3], &TILES[3..]);
    for (name, kinds) in [("optics", all), ("mirrors", mirrors), ("splitters", splitters)] {
        let glyphs = kinds.iter().map(|tile| format!("`{}`", tile.glyph())).join(" or ");
        list.add(format!("{name}-not-counted"), |it| it.counted = Counted::Except(kinds)).says(
            format!("A tile with {glyphs} is not counted; a beam energizes it as it does floor."),
        );
    }
}

fn wrong_room(list: &mut List) {
    list.add("rows-and-columns-swapped", |it| it.layout = Layout::Transposed)
        .says("The room is read with x for y. Look for grid[x][y] where the rows come first.");
    list.add("newline-read-as-tile", |it| it.layout = Layout::Resized(1, 0))
        .says("The room is one column too wide. Strip each line's newline, and look for <= width.");
    list.add("extra-row", |it| it.layout = Layout::Resized(0, 1))
        .says("The room is one row too tall. Look for an empty last line, or for <= height.");
    list.add("extra-row-and-column", |it| it.layout = Layout::Resized(1, 1)).says(
        "The bounds check lets a beam go one tile past the right and bottom edges. Look for <=.",
    );
    list.add("negative-indices-wrap", |it| it.layout = Layout::NegativeIndices).says(
        "A beam that leaves at the left or top goes on, as index -1 is the last. Check for < 0.",
    );
    for (name, x, y) in [("row", 0, -1), ("column", -1, 0), ("row-and-column", -1, -1)] {
        list.add(format!("last-{name}-lost"), |it| it.layout = Layout::Resized(x, y)).says(
            format!(
                "The room lacks its last {}. Check how you read and measure it.",
                name.replace('-', " ")
            ),
        );
    }
    for (name, edges, sides) in EDGES {
        list.add(format!("{name}-out-of-bounds"), |it| {
            it.layout = Layout::Short(sides.iter().copied().collect())
        })
        .says(format!(
            "The bounds check rejects the tiles on {edges}. Look for > 0 or < size - 1."
        ));
    }
}

fn wrong_exits(list: &mut List, right: &Rulebook) {
    list.add("mirrors-swapped", |it| it.exits.swap(RisingMirror as usize, FallingMirror as usize))
        .says("Heading right, `/` sends the beam up and `\\` sends it down. Check which way your y grows.");
    list.add("splitters-swapped", |it| {
        it.exits.swap(UprightSplitter as usize, FlatSplitter as usize)
    })
    .says("A `|` splits a beam that heads left or right, and a `-` one that heads up or down.");

    // One line of a program may deal with a tile for every heading, for an axis, or for a heading.
    let groups: [&[Direction]; 3] = [&Direction::ALL, &[Left, Right], &[Up, Down]];
    for (headings, tile, other) in iproduct!(groups, 1..TILES.len(), 0..TILES.len()) {
        let (name, beam) = match headings {
            [a, b] => (format!("-{a}-{b}"), format!("a beam heading {a} or {b}")),
            _ => (String::new(), "every beam".into()),
        };
        let copy = |it: &mut Rulebook| {
            headings
                .iter()
                .for_each(|&h| it.exits[tile][h as usize] = right.exits[other][h as usize]);
        };
        list.add(format!("{}-as-{}{name}", TILE_NAMES[tile], TILE_NAMES[other]), copy).says(
            format!("`{}` acts as `{}` does on {beam}.", TILES[tile].glyph(), TILES[other].glyph()),
        );
    }
    let singles = Direction::ALL.map(|heading| vec![heading]);
    let groups = singles.iter().map(Vec::as_slice).chain(groups);
    let exit_sets =
        [1, 0, 2].into_iter().flat_map(|count| Direction::ALL.into_iter().combinations(count));
    for (exits, headings, tile) in iproduct!(exit_sets, groups, [1, 2, 3, 4, 0]) {
        let rightly = |heading: &Direction| right.exits[tile][*heading as usize];
        let Ok(should) = headings.iter().map(rightly).all_equal_value() else { continue };
        let set = |it: &mut Rulebook| {
            headings
                .iter()
                .for_each(|&h| it.exits[tile][h as usize] = Directions::from_iter(exits.clone()));
        };
        let (glyph, arriving) = (TILES[tile].glyph(), headings.iter().join(" or "));
        let (name, does) = match exits.iter().join(" and ") {
            none if none.is_empty() => ("nowhere".into(), format!("ends at `{glyph}`")),
            ways => (exits.iter().join("-"), format!("leaves `{glyph}` heading {ways}")),
        };
        list.add(format!("{}-{}-to-{name}", TILE_NAMES[tile], headings.iter().join("-")), set)
            .says(format!(
                "A beam heading {arriving} {does}; it should leave heading {}.",
                should.iter().join(" and ")
            ));
    }
}
