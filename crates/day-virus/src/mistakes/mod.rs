//! The ways in which people get this puzzle wrong, and the answer that each leads to.
//!
//! - `rulebook` holds the rules as data.
//! - `list` has the mistakes. Each is a change to the right rules, with a name and a hint.
//! - `interpreter` answers under any rules, with the help of `walk`, `plane` and `tally`.

mod interpreter;
mod list;
mod plane;
mod rulebook;
mod tally;
mod walk;

use common::{Question, Suspect};

use crate::{Map, Strain};
use interpreter::Interpreter;
pub use rulebook::Rulebook;
pub use walk::{Opening, Walk};

pub fn suspects(map: &Map, question: Question) -> Vec<Suspect<'_>> {
    let list = list::all(map, Strain::of_part(question.part), question.last_step::<Map>());
    let interpreter = Interpreter::new(map);
    list.interpreted_by(move |rules, inquiry| interpreter.answer(rules, inquiry))
}
