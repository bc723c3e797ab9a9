//! The mistakes, the likeliest first. Each is a change to the right [`Rulebook`], with a hint that
//! says where to look in a program.

mod edges;
mod optics;

use common::Direction::{self, Down, Left, Right, Up};
use common::{Point, Tile as _, Variants};

use super::rulebook::{Counted, Exits, KeptBetweenEntries, Rulebook, SeenKey};
use crate::{Beam, Room, Tile};

type List = Variants<Rulebook>;

pub fn all(room: &Room, part: usize) -> List {
    let mut list = Variants::of(Rulebook::right(room, part));
    wrong_first_tile(&mut list, part);
    if part == 1 && room.entry() == Room::USUAL_ENTRY {
        wrong_first_heading(&mut list);
    }
    if part == 2 {
        edges::wrong_loops(&mut list);
        kept_between_entries(&mut list);
    }
    wrong_seen_set(&mut list);
    wrong_count(&mut list);
    if part == 2 {
        edges::wrong_entries(&mut list);
    }
    wrong_indices(&mut list);
    edges::wrong_bounds(&mut list, part);
    optics::wrong_optics(&mut list);
    list
}

fn wrong_first_tile(list: &mut List, part: usize) {
    // Few rooms tell these two apart, so they share a hint, which is then shown once.
    let hint = "The entry tile does not act on the beam. Look for a move before the first turn.";
    list.add("first-tile-skipped", hint).skips_first_tile = true;
    if part == 1 {
        list.add("first-tile-erased", hint).erases_first_tile = true;
    }
}

fn wrong_first_heading(list: &mut List) {
    let downward = Beam { at: Point::ORIGIN, heading: Down };

    let hint = "The beam enters heading down; it should enter heading right.";
    list.add("enters-heading-down", hint).entry = Some(downward);

    let hint = "The beam always leaves the first tile heading down, as if that tile were `\\`.";
    let rules = list.add("first-tile-assumed", hint);
    rules.entry = Some(downward);
    rules.skips_first_tile = true;
}

fn kept_between_entries(list: &mut List) {
    let hint = "The lit tiles pile up over all entries. Clear them, and the count, for each.";
    list.add("lit-tiles-kept-between-entries", hint).kept =
        KeptBetweenEntries { seen_beams: true, lit_tiles: true, count: true };

    let hint = "The counts of all entries are added up. Reset the count, and keep the highest.";
    list.add("count-kept-between-entries", hint).kept.count = true;

    let hint = "The seen beams are not cleared for each entry, so later ones end too soon.";
    list.add("beams-kept-between-entries", hint).kept.seen_beams = true;
    list.add("beams-and-tiles-kept-between-entries", hint).kept =
        KeptBetweenEntries { seen_beams: true, lit_tiles: true, count: false };
}

/// An order in which a program follows its beams.
struct Order {
    /// What it adds to a mistake's name.
    suffix: &'static str,
    /// The headings for which a splitter's two arms are listed the other way round.
    arms_swapped_for: &'static [Direction],
    is_breadth_first: bool,
}

/// The usual orders. With a queue, the order of the arms hardly matters.
const ORDERS: [Order; 5] = [
    Order { suffix: "", arms_swapped_for: &[], is_breadth_first: false },
    Order { suffix: "-2", arms_swapped_for: &Direction::ALL, is_breadth_first: false },
    Order { suffix: "-3", arms_swapped_for: &[Up, Right], is_breadth_first: false },
    Order { suffix: "-4", arms_swapped_for: &[Down, Left], is_breadth_first: false },
    Order { suffix: "-5", arms_swapped_for: &[], is_breadth_first: true },
];

fn wrong_seen_set(list: &mut List) {
    let hint = "A beam ends on any lit tile. Key the seen set by tile and heading.";
    add_in_every_order(list, "heading-not-remembered", hint, SeenKey::Tile);

    let hint = "A beam ends on a tile that was entered on the same axis. Key the seen set by tile \
                and heading.";
    add_in_every_order(list, "only-axis-remembered", hint, SeenKey::TileAndAxis);
}

/// What a wrong key gives depends on which beam reaches a tile first.
fn add_in_every_order(list: &mut List, name: &str, hint: &str, seen_key: SeenKey) {
    for order in ORDERS {
        let rules = list.add(format!("{name}{}", order.suffix), hint);
        rules.seen_key = seen_key;
        rules.is_breadth_first = order.is_breadth_first;
        for splitter in Tile::SPLITTERS {
            for &heading in order.arms_swapped_for {
                let exits = &mut rules.optics[splitter][heading as usize];
                *exits = Exits::of(exits.iter().rev());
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

    let mut add_left_out = |name: &str, tiles: &'static [Tile]| {
        let glyphs: String = tiles.iter().map(|tile| tile.glyph()).collect();
        let hint = format!("The tiles `{glyphs}` are not counted, but a beam energizes them too.");
        list.add(name, hint).counted = Counted::TilesExcept(tiles);
    };
    add_left_out("optics-not-counted", &Tile::OPTICS);
    add_left_out("mirrors-not-counted", &Tile::MIRRORS);
    add_left_out("splitters-not-counted", &Tile::SPLITTERS);
}

fn wrong_indices(list: &mut List) {
    let hint = "The room is read with x for y. Look for grid[x][y] where the rows come first.";
    list.add("rows-and-columns-swapped", hint).is_transposed = true;

    let hint = "A beam goes on past the left or top edge, where index -1 wraps. Check for < 0.";
    list.add("negative-indices-wrap", hint).negative_indices_wrap = true;
}
