//! The tasks, run on scratch workspaces of stand-in days.

#[cfg(unix)]
mod aoc;
mod bench;
mod dist;
#[cfg(unix)]
mod download;
mod examples;
mod new;
mod record;
mod run_all;
mod scratch;
#[cfg(unix)]
mod signals;
#[cfg(unix)]
mod submit;
mod usage;
#[cfg(unix)]
mod watch;
#[cfg(unix)]
mod web;
