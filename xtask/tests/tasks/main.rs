//! The tasks, run on scratch workspaces of stand-in days.

mod bench;
mod dist;
mod examples;
mod new;
mod record;
mod run_all;
mod scratch;
#[cfg(unix)]
mod signals;
mod usage;
#[cfg(unix)]
mod web;
