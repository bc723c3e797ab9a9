//! A day without its types, which the command line, `check` and the web page all use.
//!
//! A day's `main` describes it with the [`Day`] builder, which hands an [`AnyDay`] to a
//! [`FrontEnd`]. The front end puts what the user asks into a [`Query`], and then:
//!
//! | to | call | and get |
//! | --- | --- | --- |
//! | solve, or try mistakes | [`AnyDay::load`] | a [`Loaded`] puzzle |
//! | watch the rules | [`AnyDay::open`] | a [`View`] at step 0 |
//! | judge a rejected answer | [`explain()`] | an [`Explanation`] of each part |
//! | make up an input | [`AnyDay::generator`] | text for another query |
//!
//! Only `builder`, `adapter` and `simulation` are generic, so only they are compiled for each day.

#![warn(missing_docs)]

mod adapter;
mod builder;
mod day;
mod explain;
pub mod number;
pub mod panic;
mod query;
mod simulation;
pub mod text;
mod view;

pub use builder::{Day, FrontEnd};
pub use day::{AnyDay, Generator, Loaded, SettingInfo, StyleInfo};
pub use explain::{ChangedSetting, Comparison, Explanation, NamedMistake, explain};
pub use query::{BadInput, BadOption, Input, Query};
pub use simulation::AnySimulation;
pub use view::{RunningAnswer, View};
