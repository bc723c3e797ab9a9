//! One module a command. Each has its `Options`, its `EXAMPLES` for `--help`, and its `run`.

pub mod check;
pub mod examples;
pub mod explain;
pub mod generate;
pub mod play;
pub mod render;
pub mod show;
pub mod solve;
pub mod trace;
mod view;
