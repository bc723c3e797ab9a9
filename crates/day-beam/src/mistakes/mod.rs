//! The ways in which people get this puzzle wrong, and the answer that each leads to.
//!
//! - `rulebook` holds the rules as data.
//! - `list` has the mistakes. Each is a change to the right rules, with a name and a hint.
//! - `interpreter` answers under any rules: it lays out the room, and tries each entry.
//! - `light` follows the beams from one entry.

mod interpreter;
mod light;
mod list;
mod rulebook;

use common::{Question, Suspect};

use crate::Room;

pub fn suspects(room: &Room, question: Question) -> Vec<Suspect<'_>> {
    let list = list::all(room, question.part);
    list.interpreted_by(move |rules, inquiry| interpreter::answer(rules, &room.tiles, inquiry))
}
