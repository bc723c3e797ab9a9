//! From the command line's arguments to the engine's queries.

mod origin;
mod request;
pub mod stdin;

pub use origin::Origin;
pub use request::{EmptyPipe, Request, arguments, query};
