//! Mistakes at the edges of the room: where beams come in, and where they end.

use common::Direction::{self, Down, Left, Right, Up};

use super::List;
use crate::mistakes::rulebook::{Edge, Span};

/// The edges that one line of a program may deal with.
struct Edges {
    /// What begins a mistake's name.
    name: &'static str,
    words: &'static str,
    sides: &'static [Direction],
}

const EDGES: [Edges; 9] = [
    Edges { name: "all-edges", words: "every edge", sides: &Direction::ALL },
    Edges { name: "far-edges", words: "the right and bottom edges", sides: &[Right, Down] },
    Edges { name: "side-edges", words: "the left and right edges", sides: &[Left, Right] },
    Edges { name: "top-and-bottom", words: "the top and bottom edges", sides: &[Up, Down] },
    Edges { name: "right-edge", words: "the right edge", sides: &[Right] },
    Edges { name: "bottom-edge", words: "the bottom edge", sides: &[Down] },
    Edges { name: "left-edge", words: "the left edge", sides: &[Left] },
    Edges { name: "top-edge", words: "the top edge", sides: &[Up] },
    Edges { name: "near-edges", words: "the left and top edges", sides: &[Left, Up] },
];

impl Edges {
    /// Adds a mistake that makes `change` to the entries of each of these edges.
    fn add(&self, list: &mut List, fault: &str, hint: String, change: &dyn Fn(&mut Edge)) {
        let rules = list.add(format!("{}-{fault}", self.name), hint);
        for &side in self.sides {
            change(&mut rules.edges[side as usize]);
        }
    }

    fn has_opposite_sides(&self) -> bool {
        self.sides.iter().any(|side| self.sides.contains(&side.reverse()))
    }

    /// Whether these are only edges that move when the room's size changes.
    fn are_all_far(&self) -> bool {
        self.sides.iter().all(|side| matches!(side, Right | Down))
    }
}

pub fn wrong_loops(list: &mut List) {
    let mut add = |fault: &str, what: &str, span: Span| {
        for edges in EDGES {
            let hint = format!("The loop over {} {what}.", edges.words);
            edges.add(list, fault, hint, &|edge| edge.span = span);
        }
    };
    add("end-early", "ends one short, so it misses the last tile", Span::AllButLast);
    add("start-late", "starts at 1, so it misses the first tile", Span::AllButFirst);
    add("skip-corners", "misses the corners, each of which has two entries", Span::AllButCorners);
    add("not-entered", "is missing, or starts its beams outside the room", Span::None);
    add("use-first-tile", "always enters at index 0, and not at its own index", Span::OnlyFirst);
    add("use-last-tile", "always enters at the last index, and not at its own", Span::OnlyLast);
}

pub fn wrong_entries(list: &mut List) {
    for edges in EDGES {
        let beams = format!("Beams for {}", edges.words);

        let hint = format!("{beams} start heading out of the room; they should head into it.");
        edges.add(list, "heading-out", hint, &|edge| edge.heading = edge.side);

        let hint = format!("{beams} start one tile too far into the room.");
        edges.add(list, "one-tile-in", hint, &|edge| edge.depth = 1);

        // For two opposite edges, this would be the same as heading out.
        if !edges.has_opposite_sides() {
            let hint = format!("{beams} start on the opposite side of the room.");
            edges.add(list, "start-opposite", hint, &|edge| edge.side = edge.side.reverse());
        }

        if let &[side] = edges.sides {
            let inward = side.reverse();
            for way in [side.turn_left(), side.turn_right()] {
                let hint = format!("{beams} start heading {way}; they should head {inward}.");
                edges.add(list, &format!("heading-{way}"), hint, &|edge| edge.heading = way);
            }
        }
    }
}

pub fn wrong_bounds(list: &mut List, part: usize) {
    for edges in EDGES {
        add_margin(list, &edges, "large", 1, part);
    }
    for edges in EDGES {
        // In part 1, any bounds that exclude the top-left tile give 0, so one stands for all.
        if part == 2 || edges.are_all_far() || edges.sides == Direction::ALL {
            add_margin(list, &edges, "small", -1, part);
        }
    }
}

fn add_margin(list: &mut List, edges: &Edges, too: &str, margin: i32, part: usize) {
    let mut margins = [0; 4];
    for &side in edges.sides {
        margins[side as usize] = margin;
    }
    let fault = format!("The room is a tile too {too} at {}.", edges.words);

    let hint = format!("{fault} Check its size and bounds.");
    list.add(format!("{}-bounds-too-{too}", edges.name), hint).margins = margins;

    // A wrong size also moves the entries on the far edges, which only part 2 has.
    if part == 2 && edges.are_all_far() {
        let hint = format!("{fault} Check how it is measured.");
        let rules = list.add(format!("{}-measured-too-{too}", edges.name), hint);
        rules.margins = margins;
        rules.enters_on_margins = true;
    }
}
