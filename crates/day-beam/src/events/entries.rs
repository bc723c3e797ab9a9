//! Where the best entries of part 2 are.
//!
//! A program that misses some entries is wrong only if it misses all that tie for the best. So
//! each event here is about *every* best entry.

use common::Direction::{self, Down, Left, Right, Up};
use common::{Event, Point, Size};

use crate::Beam;

/// The edges that one loop of a program may deal with.
pub struct Edges {
    pub words: &'static str,
    pub sides: &'static [Direction],
}

pub const EDGES: [Edges; 9] = [
    Edges { words: "", sides: &Direction::ALL },
    Edges { words: " through the left or right edge", sides: &[Left, Right] },
    Edges { words: " through the top or bottom edge", sides: &[Up, Down] },
    Edges { words: " through the right or bottom edge", sides: &[Right, Down] },
    Edges { words: " through the left or top edge", sides: &[Left, Up] },
    Edges { words: " through the left edge", sides: &[Left] },
    Edges { words: " through the right edge", sides: &[Right] },
    Edges { words: " through the top edge", sides: &[Up] },
    Edges { words: " through the bottom edge", sides: &[Down] },
];

/// Where an entry is along its edge, which runs from left to right or from top to bottom.
#[derive(Clone, Copy)]
enum Spot {
    Anywhere,
    Corner,
    Last,
    First,
}

impl Spot {
    const ALL: [Self; 4] = [Self::Anywhere, Self::Corner, Self::Last, Self::First];

    fn fits(self, entry: Beam, size: Size) -> bool {
        let is_on_a_side = entry.heading.is_horizontal();
        let index = if is_on_a_side { entry.at.y } else { entry.at.x };
        let length = if is_on_a_side { size.height } else { size.width };
        let is_first = index == 0;
        let is_last = index as usize == length - 1;
        match self {
            Self::Anywhere => true,
            Self::Corner => is_first || is_last,
            Self::Last => is_last,
            Self::First => is_first,
        }
    }

    fn words(self) -> &'static str {
        match self {
            Self::Anywhere => "",
            Self::Corner => " at a corner",
            Self::Last => " at the last tile of its edge",
            Self::First => " at the first tile of its edge",
        }
    }
}

/// Every way into a room of `size`.
pub fn all(size: Size) -> Vec<Beam> {
    let last = Point::new(size.width as i32 - 1, size.height as i32 - 1);
    let mut entries = Vec::new();
    for y in 0..=last.y {
        entries.push(Beam { at: Point::new(0, y), heading: Right });
        entries.push(Beam { at: Point::new(last.x, y), heading: Left });
    }
    for x in 0..=last.x {
        entries.push(Beam { at: Point::new(x, 0), heading: Down });
        entries.push(Beam { at: Point::new(x, last.y), heading: Up });
    }
    entries
}

/// What is true of all of `best_entries`, of which there must be one at least.
pub fn events(best_entries: &[Beam], size: Size) -> Vec<Event> {
    let mut events = Vec::new();
    for spot in Spot::ALL {
        for edges in EDGES {
            let fits = |&entry: &Beam| {
                edges.sides.contains(&entry.heading.reverse()) && spot.fits(entry, size)
            };
            let place = format!("{}{}", edges.words, spot.words());
            if !place.is_empty() && best_entries.iter().all(fits) {
                let event = Event::new(format!("every best entry comes in{place}"));
                events.push(event.at(best_entries[0].at));
            }
        }
    }
    events
}
