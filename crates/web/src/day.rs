//! Puts a day on the page, by the same call that gives it a command line.

use std::cell::RefCell;
use std::process::ExitCode;

use anyhow::{Context, Result};
use engine::{AnyDay, FrontEnd};

thread_local! {
    static DAYS: RefCell<Vec<AnyDay>> = const { RefCell::new(Vec::new()) };
}

/// What stands in for `runner::Day` when a day's `main.rs` is compiled for the page.
pub type Day<P> = engine::Day<P, WebPage>;

/// The front end that lists a day for every [`Session`](crate::Session) of this thread.
pub struct WebPage;

impl FrontEnd for WebPage {
    fn run(day: AnyDay) -> ExitCode {
        DAYS.with_borrow_mut(|days| days.push(day));
        ExitCode::SUCCESS
    }
}

pub fn all() -> Vec<AnyDay> {
    DAYS.with_borrow(Vec::clone)
}

pub fn named(name: &str) -> Result<AnyDay> {
    let day = all().into_iter().find(|day| day.name == name);
    day.with_context(|| format!("there is no day {name:?}"))
}
