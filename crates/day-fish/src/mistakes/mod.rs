//! The ways in which people get this puzzle wrong, and the answer that each leads to.
//!
//! - `rulebook` holds the rules as data.
//! - `list` has the mistakes. Each is a change to the right rules, with a name and a hint.
//! - `interpreter` follows any rules.

mod interpreter;
mod list;
mod rulebook;

use common::{Question, Suspect};

use crate::Tank;
pub use interpreter::Interpreter;
pub use rulebook::{Fish, Rulebook};

pub fn suspects(tank: &Tank, question: Question) -> Vec<Suspect<'_>> {
    let list = list::all(question.last_step::<Tank>());
    list.interpreted_by(move |rules, inquiry| interpreter::answer(rules, tank, inquiry))
}
