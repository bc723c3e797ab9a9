//! The ways in which people get this puzzle wrong, and the answer that each leads to.
//!
//! Most only change the room or the entries, and leave the rest to the solver. Those that break a
//! rule are played out by [`shine`].

use common::Direction::{self, Down, Left, Right, Up};
use common::{Answer, Directions, Grid, Point, Progress, Puzzle, Question, Size};
use itertools::{Itertools, chain};

use crate::simulation::exits;
use crate::{Beam, Room, Tile, solver};

type Mistake = common::Mistake<Room>;

/// Entries times tiles. Past this, trying each entry in turn takes too long.
const WORK_LIMIT: usize = 50_000_000;

pub const ALL: &[Mistake] = &[
    Mistake::new(
        "first-tile-skipped",
        "The tile that the beam enters on acts on it too. Look for a move before the first turn.",
        |room, question| with_flaw(room, question, Flaw::SkipsFirstTile),
    ),
    Mistake::new(
        "mirrors-swapped",
        "Heading right, / sends the beam up and \\ sends it down. Check which way your y grows.",
        |room, question| swapping(room, question, Tile::RisingMirror, Tile::FallingMirror),
    ),
    Mistake::new(
        "splitters-swapped",
        "A | splits a beam that heads left or right, and a - one that heads up or down.",
        |room, question| swapping(room, question, Tile::UprightSplitter, Tile::FlatSplitter),
    ),
    Mistake::new(
        "rows-and-columns-swapped",
        "The room is read with x for y. Look for grid[x][y] where the rows come first.",
        |room, question| solve_with(room, question, room.tiles.transposed()),
    ),
    Mistake::new(
        "heading-not-remembered",
        "A beam may cross a lit tile. End it only if that tile was entered on the same heading.",
        |room, question| with_flaw(room, question, Flaw::EndsOnLitTile),
    ),
    Mistake::new(
        "crossings-counted-again",
        "A tile counts once, however many beams cross it. Count positions, without headings.",
        |room, question| with_flaw(room, question, Flaw::CountsHeadings),
    ),
    Mistake::new(
        "exits-counted",
        "A beam that leaves the room lights nothing there. Check the bounds before you mark.",
        |room, question| with_flaw(room, question, Flaw::CountsExits),
    ),
    Mistake::new(
        "one-tile-too-many",
        "If your beam starts just outside the room, that place must not be counted.",
        |room, question| Some(Answer::new(right(room, question)? + 1)),
    ),
    Mistake::new(
        "one-tile-too-few",
        "The tile that the beam enters on is energized too.",
        |room, question| Some(Answer::new(right(room, question)? - 1)),
    ),
    Mistake::new(
        "enters-heading-down",
        "The beam comes in heading right, and only then does the first tile turn it.",
        |room, _| best_of(room, |entry, _| entry == Beam { at: Point::ORIGIN, heading: Down }),
    )
    .only_in(1),
    Mistake::new(
        "lit-tiles-kept-between-entries",
        "Each entry starts in a dark room. Clear the energized tiles, and their count, each time.",
        |room, _| Some(Answer::new(never_cleared(room, None)?.iter().sum::<usize>())),
    )
    .only_in(2),
    Mistake::new(
        "beams-kept-between-entries",
        "Each entry starts afresh. Clear the beams already seen, or later entries end too soon.",
        |room, _| {
            never_cleared(room, Some(Flaw::RecountsOldTiles))?.into_iter().max().map(Answer::new)
        },
    )
    .only_in(2),
    Mistake::new(
        "corners-not-entered-sideways",
        "A corner has two entries. Try the first and last rows from the left and right as well.",
        |room, _| {
            best_of(room, |Beam { at, heading }, last| {
                !heading.is_horizontal() || (1..last.y).contains(&at.y)
            })
        },
    )
    .only_in(2),
    Mistake::new(
        "corners-not-entered-upright",
        "A corner has two entries. Try the first and last columns from above and below as well.",
        |room, _| {
            best_of(room, |Beam { at, heading }, last| {
                heading.is_horizontal() || (1..last.x).contains(&at.x)
            })
        },
    )
    .only_in(2),
    Mistake::new(
        "last-row-not-entered",
        "The loop over the rows ends one short, so the last is never entered from the side.",
        |room, _| {
            best_of(room, |entry, last| !entry.heading.is_horizontal() || entry.at.y < last.y)
        },
    )
    .only_in(2),
    Mistake::new(
        "far-edges-not-entered",
        "Beams also come in from the right and from below, on the last column and the last row.",
        |room, _| best_of(room, |entry, _| matches!(entry.heading, Right | Down)),
    )
    .only_in(2),
    Mistake::new(
        "sides-not-entered",
        "Every row is entered from the left and the right. Check that your loop uses its row.",
        |room, _| best_of(room, |entry, _| !entry.heading.is_horizontal() || entry.at.y == 0),
    )
    .only_in(2),
];

fn right(room: &Room, question: Question) -> Option<usize> {
    room.solve(question, &Progress::default()).ok()??.value.parse().ok()
}

/// The answer for other tiles, which are entered at the same place.
fn solve_with(room: &Room, question: Question, tiles: Grid<Tile>) -> Option<Answer> {
    let mut changed = Room::new(tiles);
    changed.enter_at(room.entry()).ok()?;
    right(&changed, question).map(Answer::new)
}

fn swapping(room: &Room, question: Question, a: Tile, b: Tile) -> Option<Answer> {
    let swapped = |&tile: &Tile| match tile {
        _ if tile == a => b,
        _ if tile == b => a,
        _ => tile,
    };
    solve_with(room, question, room.tiles.map(swapped))
}

/// Row by row and then column by column, as most programs try them.
fn entries(room: &Room) -> Option<Vec<Beam>> {
    let size = room.tiles.size();
    if size.area().saturating_mul(2 * (size.width + size.height)) > WORK_LIMIT {
        return None;
    }
    let last = last_tile(room);
    let beam = |x, y, heading| Beam { at: Point::new(x, y), heading };
    let rows = (0..=last.y).flat_map(|y| [beam(0, y, Right), beam(last.x, y, Left)]);
    let columns = (0..=last.x).flat_map(|x| [beam(x, 0, Down), beam(x, last.y, Up)]);
    Some(chain(rows, columns).collect())
}

fn last_tile(room: &Room) -> Point {
    let Size { width, height } = room.tiles.size();
    Point::new(width as i32 - 1, height as i32 - 1)
}

/// The most tiles lit from an entry that `is_tried`, which is also told the bottom-right tile.
fn best_of(room: &Room, is_tried: fn(Beam, Point) -> bool) -> Option<Answer> {
    let (mut room, last) = (room.clone(), last_tile(room));
    let tried = entries(&room)?.into_iter().filter(|&entry| is_tried(entry, last));
    let lit = |entry| room.enter_at(entry).ok().map(|()| solver::energized(&room).tiles);
    tried.filter_map(lit).max().map(Answer::new)
}

/// What each entry counts, if it finds the light of those before it still there.
fn never_cleared(room: &Room, flaw: Option<Flaw>) -> Option<Vec<usize>> {
    let mut arrivals = dark(room);
    Some(entries(room)?.into_iter().map(|entry| shine(room, entry, flaw, &mut arrivals)).collect())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Flaw {
    SkipsFirstTile,
    EndsOnLitTile,
    CountsHeadings,
    CountsExits,
    /// Tiles that earlier entries lit count again, if reached on a new heading.
    RecountsOldTiles,
}

fn with_flaw(room: &Room, question: Question, flaw: Flaw) -> Option<Answer> {
    let entries = if question.part == 1 { vec![room.entry()] } else { entries(room)? };
    let count = |entry| shine(room, entry, Some(flaw), &mut dark(room));
    entries.into_iter().map(count).max().map(Answer::new)
}

fn dark(room: &Room) -> Grid<Directions> {
    Grid::filled(room.tiles.size(), Directions::default())
}

/// Follows the light from `entry`, and counts the tiles that it is the first to reach.
fn shine(room: &Room, entry: Beam, flaw: Option<Flaw>, arrivals: &mut Grid<Directions>) -> usize {
    let has = |this| flaw == Some(this);
    let (mut beams, mut count, mut extras) = (vec![entry], 0, Vec::new());
    while let Some(beam @ Beam { at, heading }) = beams.pop() {
        let Some(&tile) = room.tiles.get(at) else {
            extras.extend(has(Flaw::CountsExits).then_some(at));
            continue;
        };
        let was_dark = arrivals[at].is_empty();
        if !arrivals[at].insert(heading) || (has(Flaw::EndsOnLitTile) && !was_dark) {
            continue;
        }
        if has(Flaw::RecountsOldTiles) {
            extras.push(at);
        } else {
            count += usize::from(was_dark || has(Flaw::CountsHeadings));
        }
        let tile = if has(Flaw::SkipsFirstTile) && beam == entry { Tile::Floor } else { tile };
        let onward = |heading: Direction| Beam { at: at.step(heading), heading };
        exits(tile, heading).for_each(|heading| beams.push(onward(heading)));
    }
    count + extras.into_iter().unique().count()
}
