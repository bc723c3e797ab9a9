//! Judges a user's program against a day, and says where its bug is.
//!
//! A front end calls [`check`], answers its questions as the [`User`], and puts the [`Report`] into
//! words. The steps are in `procedure`, which is the file to read first.
//!
//! | step | module | with |
//! | --- | --- | --- |
//! | copy the project, and run the program on a grid | `runs` | `program`, `oracle`, `grids` |
//! | find where it prints its answers | `reading` | `samples`, `unplaced` |
//! | look for a grid that it fails on | `search` | `judge`, `dossier`, `trial`, `verdict` |
//! | shrink that grid, and find the cause | `diagnosis` | `mistakes` |

#![warn(missing_docs)]

mod deadline;
mod diagnosis;
mod dossier;
mod grids;
mod judge;
mod mistakes;
mod oracle;
mod procedure;
mod program;
mod reading;
mod report;
mod run;
mod runs;
mod samples;
mod search;
mod setup;
mod trial;
mod unplaced;
mod verdict;

pub use grids::{Source, marks};
pub use procedure::{User, check};
pub use program::{Crash, MAX_OUTPUT_MIB, Obstacle, Quirk, TEMP_VARIABLE};
pub use reading::{Line, Stream, Told};
pub use report::*;
pub use run::Ending;
pub use setup::Options;
