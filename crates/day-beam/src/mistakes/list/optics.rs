//! Mistakes in what a tile does to a beam.

use common::Direction::{self, Down, Left, Right, Up};
use common::Tile as _;
use itertools::Itertools;

use super::List;
use crate::Tile::{self, FallingMirror, FlatSplitter, Floor, RisingMirror, UprightSplitter};
use crate::mistakes::rulebook::{Exits, Optics};

/// The tiles that one line of a program may deal with.
const TILE_GROUPS: [&[Tile]; 6] = [
    &[RisingMirror],
    &[FallingMirror],
    &[UprightSplitter],
    &[FlatSplitter],
    &Tile::MIRRORS,
    &Tile::SPLITTERS,
];

/// The headings that one line may deal with: one, or the two along an axis.
const HEADING_GROUPS: [&[Direction]; 6] =
    [&[Up], &[Down], &[Left], &[Right], &[Up, Down], &[Left, Right]];

/// Where such a line may send a beam: nowhere, one way, or two ways.
const EXIT_GROUPS: [&[Direction]; 11] = [
    &[],
    &[Up],
    &[Down],
    &[Left],
    &[Right],
    &[Up, Down],
    &[Up, Left],
    &[Up, Right],
    &[Down, Left],
    &[Down, Right],
    &[Left, Right],
];

pub fn wrong_optics(list: &mut List) {
    let right = Optics::right();
    swapped_tiles(list);
    tiles_taken_for_others(list, &right);
    for tiles in TILE_GROUPS {
        only_one_turn(list, tiles, "left", Direction::turn_left);
        only_one_turn(list, tiles, "right", Direction::turn_right);
    }
    for exits in EXIT_GROUPS {
        for tile in Tile::ALL {
            for headings in HEADING_GROUPS {
                // A program moves a beam over floor by one heading at a time, if not by a formula.
                if tile != Floor || headings.len() == 1 {
                    wrong_exits(list, &right, tile, headings, exits);
                }
            }
        }
    }
}

fn swapped_tiles(list: &mut List) {
    let hint = "`/` and `\\` are swapped: heading right, `/` sends a beam up, to smaller y.";
    list.add("mirrors-swapped", hint).optics.swap(RisingMirror, FallingMirror);

    let hint = "`|` and `-` are swapped: `|` should split a beam that heads left or right.";
    list.add("splitters-swapped", hint).optics.swap(UprightSplitter, FlatSplitter);
}

fn tiles_taken_for_others(list: &mut List, right: &Optics) {
    for tile in Tile::OPTICS {
        for other in Tile::ALL {
            let name = format!("{}-as-{}", tile_name(tile), tile_name(other));
            let hint = format!("`{}` is treated as if it were `{}`.", tile.glyph(), other.glyph());
            list.add(name, hint).optics[tile] = right[other];
        }
    }
}

/// Wherever `tiles` should turn or split a beam, they only make one `turn`.
fn only_one_turn(list: &mut List, tiles: &[Tile], way: &str, turn: fn(Direction) -> Direction) {
    let names = tiles.iter().map(|&tile| tile_name(tile)).join("-and-");
    let glyphs = tiles.iter().map(|tile| format!("`{}`", tile.glyph())).join(" or ");
    let hint = format!("At {glyphs}, a beam that changes course only ever turns to its {way}.");
    let rules = list.add(format!("{names}-only-turn-{way}"), hint);

    for &tile in tiles {
        for heading in Direction::ALL {
            let exits = &mut rules.optics[tile][heading as usize];
            let goes_straight = *exits == Exits::of([heading]);
            if !goes_straight {
                *exits = Exits::of([turn(heading)]);
            }
        }
    }
}

/// A beam that meets `tile` on one of `headings` leaves it by `exits`.
fn wrong_exits(
    list: &mut List,
    right: &Optics,
    tile: Tile,
    headings: &[Direction],
    exits: &[Direction],
) {
    let from = headings.iter().join("-");
    let to = if exits.is_empty() { "nowhere".into() } else { exits.iter().join("-") };
    let name = format!("{}-{from}-to-{to}", tile_name(tile));

    let glyph = tile.glyph();
    let arriving = headings.iter().join(" or ");
    let goes = if exits.is_empty() { "back or nowhere".into() } else { exits.iter().join(" and ") };
    let right_way = |&heading: &Direction| right[tile][heading as usize].iter().join(" and ");
    let should = headings.iter().map(right_way).dedup().join(" or ");
    let hint =
        format!("At `{glyph}`, a beam heading {arriving} goes {goes}; it should go {should}.");

    let rules = list.add(name, hint);
    for &heading in headings {
        // A beam that turns back lights almost nothing new, so that exit is dropped.
        let onward = exits.iter().copied().filter(|&exit| exit != heading.reverse());
        rules.optics[tile][heading as usize] = Exits::of(onward);
    }
}

/// The word for `tile` in a mistake's name.
fn tile_name(tile: Tile) -> &'static str {
    match tile {
        Floor => "floor",
        RisingMirror => "slash",
        FallingMirror => "backslash",
        UprightSplitter => "pipe",
        FlatSplitter => "dash",
    }
}
